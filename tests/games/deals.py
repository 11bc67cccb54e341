"""Elf at a table of four, with the deal on the page and people seated in order."""

from bot.tables import lobby
from rules.elf import play
from rules.elf.game import ELF
from tests.rules.elf.helpers import cards

MIXED = ("A234J", "A234", "A234", "A234")


async def deal(room, monkeypatch, *hands, people=4, **options):
    def start(options, setup):
        return play.begin(options, setup.seed, [cards(hand) for hand in hands or MIXED])

    with monkeypatch.context() as patch:
        patch.setattr(ELF, "start", start)
        patch.setattr(lobby, "draw_seats", lambda players, *_: players)
        await room.begin("elf", people, **options)
    return room.people[:people]
