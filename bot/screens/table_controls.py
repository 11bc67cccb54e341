"""What any table shows and offers besides its game: notices, votes, pausing, coming and going."""

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.game import GameScreens
from bot.screens.names import Names
from bot.screens.parts import (
    Form,
    Part,
    Screen,
    answering,
    any_time,
    beside,
    button,
    countdown,
    row,
    small,
)
from bot.screens.shortcuts import shortcuts
from bot.tables.types import Person, Place, Status
from bot.tables.views import AnyView, Poll


def foot(view: AnyView, words: Words) -> list[Part | str | None]:
    """Under the game, where a phone shows it."""
    names = Names.of(view, words)
    items: list[Part | str | None] = [notice(view, words), _last_minutes(view, words)]
    items += [_poll(view, poll, names, words) for poll in view.polls]
    when = countdown(view.deadline or 0)
    if view.time_limit and view.time_limit.stopped_at and not (view.barred or view.hold):
        night = button(words("night-button-mine"), CustomId("night.show", view.part_of or 0))
        items.append(beside(words("table-all-paused"), night))
    elif view.paused:
        why = "barred" if view.barred else f"held-{view.hold}" if view.hold else "paused"
        why = "paused-elsewhere" if why == "paused" and view.place.tokens_only else why
        text = words(f"table-{why}", when=when)
        items.append(beside(text, _button(view, "resume", words, ButtonStyle.primary)))
    elif view.deserted:
        items.append(beside(words("table-deserted", when=when), sit_button(view, words)))
    return items if any(items) else []


def notice(view: AnyView, words: Words) -> str | None:
    if view.notice is None:
        return None
    seat = view.notice.seat
    name = words("name-of-several") if seat is None else Names.of(view, words)[seat]
    key = f"notice-{view.notice.happening}"
    return small(
        words(key, name=name, stand_in=int(view.has_stand_ins), fixed=int(bool(view.part_of)))
    )


def more(
    view: AnyView, words: Words, moderation: Part | None = None, game: GameScreens | None = None
) -> Screen:
    """Whatever this person can do about the table itself."""
    rules = button(words("button-rules"), CustomId("game.rules", value=view.game))
    host = Names.of(view, words)[view.host or 0]
    about = small(words("table-about", pace=words(f"pace-{view.pace}"), host=host))
    about = parts.lines(about, _time_limit(view, words))
    own = game.more_buttons(view, words) if game and view.status is Status.PLAYING else []
    if view.seat is None or view.seat in view.away:
        ways_in = _ways_in(view, words)
        return parts.screen(
            about,
            _guess_menu(view, words),
            *ways_in,
            row(rules, *own),
            moderation,
            shortcuts(view, words),
        )
    own += [move_on_button(view, words)] if view.may_move_on else []
    votes = ["ask-stop"] if view.place is Place.OWN_DM else ["ask-stop", "ask-kick"]
    return parts.screen(
        about,
        row(*own) if own else None,
        row(
            _button(view, "resume" if view.paused else "pause", words),
            _button(view, "leave", words),
            rules,
        ),
        row(*(_button(view, vote, words) for vote in votes)),
        moderation,
        shortcuts(view, words),
    )


def move_on_button(view: AnyView, words: Words) -> Part:
    return button(words("button-move-on"), answering(view, "table.move-on"))


def more_time_button(view: AnyView, words: Words) -> Part:
    return button(words("button-more-time"), answering(view, "table.more-time"))


def what_next_button(view: AnyView, words: Words) -> Part:
    """At a table that is part of a game night. Its value tells it from the night's own buttons."""
    onward = CustomId("night.mine", view.part_of or 0, value=str(view.id))
    return button(words("button-what-next"), onward, ButtonStyle.success)


def sit_button(view: AnyView, words: Words) -> Part:
    return _button(view, "sit", words, ButtonStyle.success)


def confirm_stop(view: AnyView, words: Words) -> Screen:
    question = f"stop-game-in-{view.place}" if view.place.is_dm else "stop-game"
    question = "stop-game-at-night" if view.part_of else question
    return parts.note(
        words("stop-lobby" if view.status is Status.LOBBY else question),
        _button(view, "stop", words, ButtonStyle.danger),
        _button(view, "keep", words),
    )


def confirm_leaving(view: AnyView, words: Words) -> Screen:
    end = any_time(view, "table.leave-and-end")
    return parts.note(
        words("refused-last-person"),
        button(words("button-leave-and-end"), end, ButtonStyle.danger),
        *([] if view.paused else [_button(view, "pause", words)]),
        _button(view, "keep", words),
    )


def kick_form(view: AnyView, words: Words) -> Form:
    names = Names.of(view, words)
    people = [
        (s, p) for s, p in enumerate(view.players) if isinstance(p, Person) and s != view.seat
    ]
    people.sort(key=lambda seated: seated[0] in view.away)
    choices = {str(person.user): names.label(seat) for seat, person in people[:25]}
    chooser = parts.field(words("kick-field"), parts.menu("user", choices), words("kick-about"))
    return parts.form(any_time(view, "table.kick"), words("kick-title"), chooser)


def _last_minutes(view: AnyView, words: Words) -> str | None:
    limit = view.time_limit
    if limit and limit.is_called:
        return small(words("table-last-round"))
    return _time_limit(view, words) if limit and (limit.is_near or view.paused) else None


def _time_limit(view: AnyView, words: Words) -> str | None:
    limit = view.time_limit
    if limit is None or limit.stopped_at or limit.is_called or not view.status.is_open:
        return None
    return small(words("table-time-limit", when=countdown(int(limit.at))))


def _guess_menu(view: AnyView, words: Words) -> Part | None:
    if not view.suspects:
        return None
    names = Names.of(view, words)
    suspects = {str(seat): names.label(seat) for seat in view.suspects}
    custom_id, question = any_time(view, "table.guess"), words(f"{view.game}-menu-guess")
    return row(parts.menu(custom_id, suspects, placeholder=question))


def _ways_in(view: AnyView, words: Words) -> list[Part | str]:
    if view.seat is not None:
        return [row(sit_button(view, words))]
    if view.part_of:
        return [beside(words("refused-players-fixed"), what_next_button(view, words))]
    if not view.has_stand_ins:
        return [row(button(words("button-join"), any_time(view, "table.sit"), ButtonStyle.success))]
    names = Names.of(view, words)
    seats = {str(seat): names.label(seat) for seat in view.open_seats}
    if not seats:
        return [words("refused-no-seat")]
    return [row(parts.menu(any_time(view, "table.take"), seats, placeholder=words("menu-take")))]


def _poll(view: AnyView, poll: Poll, names: Names, words: Words) -> Part:
    target = None if poll.target is None else view.players[poll.target]
    text = words(
        "poll-stop" if poll.target is None else "poll-remove",
        name="" if poll.target is None else names[poll.target],
        ayes=poll.ayes,
        needed=poll.needed,
        when=countdown(poll.until),
    )
    custom_id = any_time(view, "table.agree", target.user if isinstance(target, Person) else "")
    return beside(text, button(words("button-agree"), custom_id))


def _button(
    view: AnyView, action: str, words: Words, style: ButtonStyle = ButtonStyle.secondary
) -> Part:
    return button(words(f"button-{action}"), any_time(view, f"table.{action}"), style)
