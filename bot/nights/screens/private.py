"""What one person sees of a night: where they stand, where to go, and what they can do."""

from math import ceil

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.nights import standings
from bot.nights.model import (
    FINAL_FROM,
    FINALISTS,
    PLAYERS,
    Entrant,
    Match,
    Night,
    NightRefusal,
    Stage,
)
from bot.nights.screens import wording
from bot.nights.screens.board import status
from bot.nights.screens.wording import button
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Part, Screen, lines, row, small
from rules.game import Refusal

PAGE = 12  # standings
WATCH_SHOWN = 5  # tables


def mine(
    night: Night, user: int, words: Words, *, here: int, organises: bool, sends_dms: bool
) -> Screen:
    """`here` is the channel that they are in, to which they need no link."""
    entrant = night.entrant(user)
    is_in, is_open = entrant in night.playing, night.stage is not Stage.OVER
    match = (
        night.round.match_of(entrant.number) if entrant and night.stage is Stage.PLAYING else None
    )
    table = match.channel if is_in and match and match.points is None else None
    is_new = entrant is None or not any(each.match_of(entrant.number) for each in night.rounds)
    buttons = [button(night, "standings", words)] if night.rounds else []
    buttons.append(button(night, "rules", words))
    if is_open and is_in:
        buttons.append(button(night, "leave", words))
    elif night.can_be_joined and not (entrant and entrant.number in night.removed):
        buttons.insert(0, button(night, "join", words, ButtonStyle.success))  # far from Leave
    return parts.screen(
        lines(_where(night, entrant, match, words), _score(night, entrant, match, words)),
        _link(night, table, here, words) if table else _to_watch(night, here, words),
        row(*buttons),
        _controls(night, words) if organises and is_open else None,
        # The foot appears where Join was just tapped, so it holds no button.
        small(words("lobby-dms" if sends_dms and is_new and is_open else "night-show-hint")),
        accent=None,
    )


def page(night: Night, user: int, number: int | None, words: Words) -> Screen:
    """With no `number`, the page that has this user."""
    ranked = standings.ranked(night)
    pages = max(1, ceil(len(ranked) / PAGE))
    own = next((each.place for each in ranked if each.entrant.user == user), 1)
    number = min(max(number or ceil(own / PAGE), 1), pages)
    steps = {"back": number - 1, "next": number + 1}
    turning = [
        parts.button(words(f"button-{name}"), CustomId("night.standings", night.id, value=str(to)))
        for name, to in steps.items()
        if 1 <= to <= pages
    ]
    return parts.screen(
        lines(
            words("night-standings-heading", page=number, pages=pages),
            wording.standing_lines(night, ranked[(number - 1) * PAGE : number * PAGE], words, user),
            small(words("night-ties")),
        ),
        row(*turning, button(night, "mine", words)),
        accent=None,
    )


def rules(night: Night, words: Words) -> Screen:
    games = [
        parts.button(words(f"{game}-title"), CustomId("game.rules", value=game))
        for game in night.plan.games
    ]
    return parts.screen(
        words("night-rules", finalists=FINALISTS, crowd=FINAL_FROM), *parts.rows(games), accent=None
    )


def confirm_skipping(night: Night, words: Words) -> Screen:
    def skip(label: str, value: str = "") -> Part:
        custom_id = CustomId("night.skip", night.id, night.prompt, value)
        return parts.button(words(label), custom_id, ButtonStyle.danger)

    is_on = night.stage is Stage.PLAYING and not night.round.is_over
    what = ("cut" if night.round.calls else "call") if is_on else "next"
    buttons = [skip(f"night-button-skip-{what}")]
    rest = "final" if night.has_final else "end"
    if night.games_left:
        buttons.append(skip(f"night-button-skip-to-{rest}", "all"))
    # The explanation is where Skip was just tapped, so that a double tap skips nothing.
    about = [words(f"night-skip-{what}"), words(f"night-skip-to-{rest}") if buttons[1:] else None]
    return parts.screen(
        words("night-skip"),
        row(*buttons),
        lines(*map(small, about)),
        row(_keep(night, words)),
        accent=None,
    )


def confirm_ending(night: Night, words: Words) -> Screen:
    has_result = any(each.is_over for each in night.rounds)
    return parts.note(
        words("night-end", result=int(has_result)),
        button(night, "end", words, ButtonStyle.danger),
        _keep(night, words),
    )


def confirm_leaving(night: Night, words: Words) -> Screen:
    leave = CustomId("night.leave", night.id, value="sure")
    sure = parts.button(words("night-button-leave"), leave, ButtonStyle.danger)
    return parts.note(words("night-leave-table"), sure, _keep(night, words))


def refusal(reason: Refusal, night: Night | None, words: Words) -> Screen:
    text = words(reason.value, fewest=min(PLAYERS), most=max(PLAYERS))
    if night and reason is NightRefusal.CHANNEL_BUSY:
        return parts.note(text, button(night, "mine", words, ButtonStyle.primary))
    return parts.note(text)


def _where(night: Night, entrant: Entrant | None, match: Match | None, words: Words) -> str:
    if night.stage is Stage.OVER:
        return words("night-mine-over", channel=f"<#{night.channel}>")
    if entrant and entrant.number in night.removed:
        return words("night-refused-removed")
    if entrant is None or entrant.number in night.out:
        own = "sitting-out" if entrant and night.rounds and night.can_be_joined else "not-in"
    elif night.stage is Stage.SIGN_UP:
        own = "signed-up"
    elif match and match.points is None:
        own = "playing"
    elif night.games_left or not night.has_final:
        own = "waiting" if night.games_left else "done"
    elif night.round.is_final or night.stage is Stage.BREAK:
        is_through = not night.round.is_final and entrant.number in standings.finalists(night)
        own = "finalist" if is_through else "done" if match else "audience"
    else:
        own = "before-final"
    mine = words(f"night-mine-{own}", count=FINALISTS, channel=f"<#{night.channel}>")
    is_held_up = night.stage is Stage.BREAK or night.paused_at
    return lines(mine, status(night, words)) if is_held_up else mine


def _score(night: Night, entrant: Entrant | None, match: Match | None, words: Words) -> str | None:
    ranked = standings.ranked(night)
    own = next((standing for standing in ranked if standing.entrant == entrant), None)
    if own is None or not any(standing.points for standing in ranked):
        return None
    total = words("night-mine-score", place=own.place, players=len(ranked), points=own.points)
    if match and match.points and own.entrant.number in match.points:
        return f"{words('night-mine-earned', points=match.points[own.entrant.number])} {total}"
    return total


def _to_watch(night: Night, here: int, words: Words) -> str | None:
    live = night.round.unfinished if night.stage is Stage.PLAYING else []
    places = [f"<#{match.channel}>" for match in live if match.channel not in (None, here)][
        :WATCH_SHOWN
    ]
    return lines(words("night-watch"), *places) if places else None


def _link(night: Night, channel: int, here: int, words: Words) -> Part | None:
    url = parts.link_to(night.guild, channel)
    return None if channel == here else row(ui.Button(label=words("button-table"), url=url))


def _controls(night: Night, words: Words) -> Part:
    actions = ["resume" if night.paused_at else "pause", "ask-skip", "ask-end"]
    if night.stage is Stage.SIGN_UP:
        actions = [actions[0], "ask-end"] if night.is_scheduled or night.paused_at else ["ask-end"]
    return row(*(button(night, action, words) for action in actions))


def _keep(night: Night, words: Words) -> Part:
    return parts.button(words("button-back"), CustomId("night.mine", night.id))
