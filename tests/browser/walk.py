"""A room that looks at its people's phones while scripted players play in it."""

from dataclasses import dataclass

from bot.locales import catalog
from bot.screens.custom_id import CustomId
from tests.browser.phone import Sight
from tests.support.rooms import SimRoom

NAMES = [
    *("Ana", "Christopher", "Mei", "Oluwaseun", "Sam", "María José", "Priya", "Bartholomew"),
    *("Lena", "Giovanni", "Noor", "Alejandro", "Kim", "Yusuf", "Ingrid"),
]
GAP_PIXELS = 16  # between two messages
FULLER = 1.15  # a phase is looked at again when it has this many times the text


@dataclass(frozen=True)
class Look:
    phase: str
    view: object  # of whoever looked
    sight: Sight
    table_id: int
    replies: frozenset[int]  # the ids of answers to slash commands, which are not the panel

    @property
    def table(self):
        return self.sight.message(self.table_id)

    @property
    def below(self):
        """The private messages under the table."""
        return [m for m in self.sight.messages if m.is_private and m.id > self.table_id]

    @property
    def height(self):
        """Of the table and the panel together."""
        panels = [message for message in self.below if message.id not in self.replies]
        return self.table.height + sum(GAP_PIXELS + panel.height for panel in panels)


class WatchedRoom(SimRoom):
    """`phase_of(view)` names what a seat is going through, or is None if that needs no look.

    `is_move(view, custom_id)` says whether that seat would play by tapping the control. Given it,
    the room collects in `slips` each move that a tap puts under the same finger.
    """

    def __init__(self, simulation, people, phase_of, is_move=None):
        super().__init__(simulation, NAMES[:people])
        self.looks = []
        self.slips = []
        self._phase_of, self._is_move = phase_of, is_move
        self._replies, self._taps = set(), set()
        self._phone = self._pictures = None
        self._fullest = {}

    async def speak(self, language):
        await self.change_settings(await self.add_owner(), "speech", language=language)
        for person in self.people:
            await self.slash(person, "elf-me language")
            menu = self.private(person)[-1]
            await self.pick(person, "me.language:0::", catalog(language)("language"), on=menu)

    async def watch(self, phone, pictures):
        """`pictures(phase)` is the path of that phase's screenshot, or None."""
        self._phone, self._pictures = phone, pictures
        await self._look_around()

    async def view(self, person=None):
        tables = self.simulation.bot.services.tables
        return await tables.look(self.table_id, person and person.id)

    def has_seen(self, *phases):
        return all(any(phase in look.phase for look in self.looks) for phase in phases)

    async def _look_around(self):
        if self._phone is None:
            return
        table, tables = self.table, self.simulation.bot.services.tables
        for person in self.people:
            view = await tables.look(table.table_id, person.id)
            if view.seat is None or (phase := self._phase_of(view)) is None:
                continue
            shown = [table, *(panel for panel in self.private(person) if panel.id > table.id)]
            # A page of the panel, such as a picker, is told apart by what its buttons do.
            actions = {address.action for panel in shown[1:] for address in panel.addresses}
            phase = " ".join([phase, *sorted(action.partition(".")[2] for action in actions)])
            fullness = sum(len(each.text) + 20 * each.text.count("\n") for each in shown)
            if fullness > FULLER * self._fullest.get(phase, 0):
                self._fullest[phase] = fullness
                sight = await self._phone.look(person, self._pictures(phase))
                self.looks.append(Look(phase, view, sight, table.id, frozenset(self._replies)))

    async def slash(self, person, command, **options):
        before = {message.id for message in self.private(person)}
        form = await super().slash(person, command, **options)
        self._replies |= {message.id for message in self.private(person)} - before
        await self._look_around()
        return form

    async def submit(self, person, form, **values):
        await super().submit(person, form, **values)
        await self._look_around()

    async def wait(self, seconds=3.1):
        await super().wait(seconds)
        await self._look_around()

    async def _use(self, person, on, custom_id, values):
        tapped = CustomId.parse(custom_id)
        finger = await self._finger(person, on, tapped)
        if form := await super()._use(person, on, custom_id, values):
            return form
        if finger:
            await self._look_under(finger, person, tapped)
        return await self._look_around()

    async def _finger(self, person, on, tapped):
        """The control about to be tapped, unless the same has been tapped on a screen like it."""
        if not (self._phone and self._is_move):
            return None
        place = on.addresses.index(tapped)
        tap = (place, *(address.action for address in on.addresses))
        if tap in self._taps:
            return None
        self._taps.add(tap)
        return (await self._phone.look(person)).message(on.id).controls[place]

    async def _look_under(self, finger, person, tapped):
        sight, view = await self._phone.look(person), await self.view(person)
        addresses = {message.id: message.addresses for message in self.messages(person)}
        for message in sight.messages:
            for control, address in zip(message.controls, addresses[message.id], strict=True):
                is_other = control.is_under(finger) and address != tapped
                if is_other and view.in_play and self._is_move(view, address):
                    self.slips.append(f"a tap on {tapped} puts {address} under the finger")
