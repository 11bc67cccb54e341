"""What the demo adds to SimCord's page."""

import asyncio
import re
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from bot.clock import Clock
from bot.demo.preview import open_demo
from bot.tables.timing import COMPUTER_SECONDS
from tests.browser.phone import opened
from tests.support import lobby_players
from tests.support.rooms import SimRoom

pytestmark = pytest.mark.slow

COMPUTER_GIVES_FIRST = 1  # a seed
BELOW_THE_SCREEN = "box => box.scrollHeight - box.scrollTop - box.clientHeight"


class SkippingClock(Clock):
    skipped = 0

    def now(self):
        return super().now() + self.skipped


class DemoRoom(SimRoom):
    """The demo's channel, for scripted players. Its timers fire only when a test lets them."""

    def __init__(self, demo, clock, page):
        self.demo, self.clock, self.page = demo, clock, page
        self.env, self.channel = demo.preview.env, demo.preview.channel
        self.people = demo.preview.viewers

    @asynccontextmanager
    async def behind_the_page(self):
        async with self.demo.time.turn():
            yield
            await self.demo.preview.refresh()

    async def start(self):
        async with self.behind_the_page():
            await lobby_players.add_computers(self, self.host)
            await lobby_players.start(self, self.host)
        await expect(self.button("game.panel")).to_be_visible()

    async def skip(self, seconds):
        self.clock.skipped += seconds
        async with self.behind_the_page():
            pass

    async def chat(self, lines):
        async with self.behind_the_page():
            for line in lines:
                await self.people[1].send(self.channel, line)
        await expect(self.page.locator("#channel-message-list")).to_contain_text(lines[-1])

    def button(self, action):
        label = self.table.offering(action)[0]["label"]
        table = self.page.locator(f".channel-message[data-message-id='{self.table.id}']")
        return table.get_by_role("button", name=label)

    async def last_action(self):
        await self.page.wait_for_function("() => simcordPreview.ready")
        return await self.page.evaluate("simcordPreview.lastAction")

    def answers(self):
        return sum(request.path.endswith("/callback") for request in self.env.http_requests)


@pytest.fixture
async def room(game):
    clock = SkippingClock()
    async with (
        open_demo(game, 0, COMPUTER_GIVES_FIRST, clock) as demo,
        opened(demo.preview.url) as page,
    ):
        errors = []
        page.on("pageerror", errors.append)
        yield DemoRoom(demo, clock, page)
        assert not errors
        demo.preview.env.raise_errors()


async def test_the_bot_and_the_players_have_names_and_the_cards_are_drawn(room):
    await room.start()
    await room.button("game.panel").click()

    page = room.page
    await expect(page.locator(".message-author").first).to_have_text("Elf")
    await expect(page.locator("#viewer-picker option").first).to_have_text("Ana")
    await expect(page.locator(".message-avatar img").first).not_to_have_js_property(
        "naturalWidth", 0
    )
    card = page.locator(".channel-message:has(.message-ephemeral-note) p img")
    await expect(card.first).to_be_visible()
    await expect(card.first).not_to_have_js_property("naturalWidth", 0)


async def test_it_stays_at_the_bottom_until_the_reader_scrolls_up(room):
    page, channel = room.page, room.page.locator("#channel-timeline")
    await room.start()
    await room.chat([f"line {number}." for number in range(60)])
    assert await channel.evaluate(BELOW_THE_SCREEN) <= 1

    await page.locator("#viewer-picker").select_option(label="Ben")
    await room.chat(["long\n" * 40, "the end"])
    assert await channel.evaluate(BELOW_THE_SCREEN) <= 1

    await channel.evaluate("box => box.scrollBy(0, -300)")
    await room.chat(["unread"])
    assert await channel.evaluate(BELOW_THE_SCREEN) > 300


async def test_a_countdown_runs_and_agrees_with_the_deadline(room):
    async with room.behind_the_page():
        await lobby_players.leave(room, room.host)
        await room.seat("elf", 4, pace="quick")
        await lobby_players.start(room, room.host)
    (deadline,) = room.table.find(r"<t:(\d+):R>")
    countdown = room.page.locator(f"[data-message-id='{room.table.id}'] .discord-timestamp")
    await expect(countdown).to_contain_text("seconds")

    await asyncio.sleep(4)

    shown = int(re.fullmatch(r"in (\d+) seconds", await countdown.inner_text())[1])
    assert shown <= 41
    assert shown == pytest.approx(int(deadline) - Clock().now(), abs=1.5)


async def test_a_click_is_not_lost_if_a_computer_moves_while_the_button_is_down(room):
    await room.start()
    before, answers = room.table.text, room.answers()
    await room.button("game.panel").hover()

    await room.page.mouse.down()
    await room.skip(max(COMPUTER_SECONDS))
    await asyncio.sleep(1)  # the page asks for news twice a second
    await room.page.mouse.up()

    assert room.table.text != before
    assert not (await room.last_action())["rejected"]
    assert room.answers() == answers + 1


async def test_a_click_waits_for_the_simulator_and_goes_to_the_button_that_was_seen(room):
    heard = []

    async def on_interaction(interaction):
        heard.append(interaction.data["custom_id"])

    async with room.behind_the_page():
        await lobby_players.add_computers(room, room.host)
    seen, button = room.table.offering("lobby.start")[0]["custom_id"], room.button("lobby.start")
    await expect(button).to_be_visible()
    await room.last_action()

    async with room.behind_the_page():
        await button.click()
        await lobby_players.start(room, room.host)
        room.env.bot.add_listener(on_interaction)

    assert not (await room.last_action())["rejected"]
    assert heard == [seen]


async def test_tapping_does_not_hold_the_computers_up(room):
    await room.start()
    before, give_up = room.table.text, room.clock.now() + max(COMPUTER_SECONDS) + 3
    timers = asyncio.create_task(room.demo.keep_time())

    while room.table.text == before and room.clock.now() < give_up:
        await room.button("game.panel").click()

    timers.cancel()
    assert room.table.text != before


async def test_the_demo_goes_on_after_a_night_asleep(room):
    await room.skip(8 * 60 * 60)

    assert room.env.now().timestamp() == pytest.approx(room.clock.now(), abs=60)
    assert not lobby_players.is_lobby(room.table)


@pytest.mark.parametrize("game", ["imp"])
async def test_a_role_dm_can_be_read_and_its_link_leads_back(room):
    page, channel = room.page, room.page.locator("#channel-message-list")
    await expect(page.locator("#dms")).to_be_hidden()
    await room.start()
    while not room.dms(room.host):
        await room.skip(30)
    (dm,) = room.dms(room.host)

    await page.get_by_role("button", name="DMs (1)").click()

    role = dm.payload["embeds"][0]["description"]
    await expect(channel).to_contain_text(re.search(r"\*\*(.+?)\*\*", role)[1])
    await expect(page.locator("#channel-composer")).to_be_hidden()
    await expect(channel).to_contain_text("#games")
    await channel.get_by_role("link").last.click()
    await expect(room.button("table.more")).to_be_visible()
    await page.locator("#viewer-picker").select_option(label="Ben")
    await expect(page.locator("#dms")).to_be_hidden()
