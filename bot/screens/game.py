"""What a game's screens offer the rest of the bot."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from bot.locales import Words
from bot.screens.parts import Part, Screen
from bot.tables.views import AnyView
from rules.game import PLAYED, WON, NoOptions


class WithOptions(Protocol):
    @property
    def options(self) -> Any: ...


@dataclass(frozen=True, slots=True)
class Records:
    """For a game whose finished rounds stay in the channel, each as a message without buttons."""

    count: Callable[[AnyView], int]  # of the rounds that have left the table
    split: Callable[[Sequence[Any]], Sequence[Any]]  # the log into rounds, the current one last
    draw: Callable[[AnyView, Any, Words], list[Part | str | None]]  # one of those rounds


class GameScreens(Protocol):
    """A game writes the three that have no default, and whatever else it uses.

    The catalog supplies the rest: see docs/adding-a-game.md.
    """

    statistics: Sequence[str] = (WON, PLAYED)  # of the scoreboard
    feats: Sequence[str] = ()
    has_levels: bool = False  # of computer player
    has_practice: bool = False
    records: Records | None = None
    series_statistic: str = WON  # or LOST: what the running score of rematches counts
    series_message: str = "series-wins"  # for that score. One ending in "-begins" goes with it

    def table(self, view: AnyView, words: Words) -> list[Part | str | None]:
        """The public table while the game is on."""

    def ending(self, view: AnyView, words: Words) -> list[Part | str | None]:
        """The result, short enough for a phone."""

    def panel(self, view: AnyView, words: Words) -> Screen:
        """What a seat knows in private."""

    def details(self, view: AnyView, words: Words) -> list[Part | str | None]:
        """The rest of the ending, under a button. With none, there is no button."""
        return []

    def more_buttons(self, view: AnyView, words: Words) -> list[Part]:
        """The game's own buttons under More, while it is on."""
        return []

    def options_text(self, view: AnyView, words: Words) -> list[str]:
        """For the lobby: the options that differ from the default, and any worth suggesting."""
        usual = self.options_summary(type(view.options)(), words)
        return [line for line in self.options_summary(view.options, words) if line not in usual]

    def options_summary(self, options: Any, words: Words) -> list[str]:
        return []

    def options_fields(self, view: WithOptions, words: Words) -> list[Part]:
        return []

    def read_options(self, values: Mapping[str, str]) -> Any:
        """The options that a form made of `options_fields` was submitted with."""
        return NoOptions()

    def replay_steps(self, view: AnyView) -> int:
        """With none, the ending has no Replay button."""
        return 0

    def replay(self, view: AnyView, step: int, words: Words) -> str:
        """One step of a finished game, with all its secrets open."""
        return ""

    def highlights(self, totals: Counter[str]) -> dict[str, int]:
        """The values for `<game>-record`, a player's own line of statistics, if it has one."""
        return {}

    def lobby_buttons(self, view: AnyView, words: Words) -> list[Part]:
        """The game's own buttons on a seated player's panel, before it begins."""
        return []

    def secret(self, view: AnyView, words: Words) -> str | None:
        """What a seat is sent by DM, in a game that sends any."""
        return None
