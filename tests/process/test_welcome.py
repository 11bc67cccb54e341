"""The welcome, from the real process, which Discord tells of every server at each start."""

from tests.support.rooms import WireRoom
from tests.support.shown import Shown
from tests.wire import BotProcess, until


def welcomes(channel):
    return [m for m in channel.messages() if Shown(m).offering("game.start")]


async def test_each_new_server_gets_one_and_a_mention_gets_another(fake, tmp_path):
    old = WireRoom(fake, ["Ana", "Ben"])
    (while_down,) = fake.invite_bot("Early", "general").channels
    async with BotProcess(fake, tmp_path):
        (while_up,) = fake.invite_bot("Late", "general").channels
        await until(lambda: welcomes(while_down) and welcomes(while_up), 20)

    fake.nonces.seconds = 0  # or Discord itself would drop a repeat
    async with BotProcess(fake, tmp_path):
        marker = fake.invite_bot("Last", "general").channels[0]
        await until(lambda: welcomes(marker), 20)
        await old.slash(old.host, "elf start")
        await old.host.say(old.channel, "count me in", reply_to=old.table.payload)
        hall = old.guild.add_channel("hall")
        await old.people[1].say(hall, f"<@{fake.application_id}>")
        await until(lambda: welcomes(hall), 20)

    posted = [len(welcomes(c)) for c in (while_down, while_up, old.channel, hall)]
    assert posted == [1, 1, 0, 1]
