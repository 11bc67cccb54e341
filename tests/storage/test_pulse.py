from bot.shards import UNSHARDED, all_of
from bot.storage.queries.heartbeat import Heartbeat
from bot.storage.queries.key_values import KeyValues


async def test_each_shard_goes_by_its_own_mark_until_their_number_changes(database):
    pulse, two, three = Heartbeat(KeyValues(database)), all_of(2), all_of(3)
    assert await pulse.last_alive(UNSHARDED, now=5) == {0: 5}
    await pulse.beat(UNSHARDED, 10)
    assert await pulse.last_alive(two, now=99) == {0: 10, 1: 10}

    await pulse.beat(two, 20)
    await pulse.beat(two.only(1), 30)
    assert await pulse.last_alive(two, now=99) == {0: 20, 1: 30}

    await pulse.beat(three.only(2), 40)
    assert await pulse.last_alive(three, now=99) == {0: 20, 1: 20, 2: 40}
    assert await pulse.last_alive(UNSHARDED, now=99) == {0: 40}
