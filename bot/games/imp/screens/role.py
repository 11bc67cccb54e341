"""What one player sees in private: their role, and whatever they are in the middle of."""

from discord import ButtonStyle

from bot.games.imp.screens import story
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Part, Screen, answering, button, lines, row, small
from bot.screens.text import escape
from rules.imp.cards import SantaCard, Side, When
from rules.imp.facts import Role
from rules.imp.views import Secrets, Stage, View

_HELP = {
    Stage.OPENING: "opening",
    Stage.WAITING: "opening",
    Stage.POINTING: "pointing",
    Stage.CHOOSING: "choosing",
    Stage.DRAFTING: "drafting",
    Stage.PRESENTING: "answering",
    Stage.REDRAFTING: "answering",
    Stage.SPEAKING: "answering",
    Stage.ACCUSING: "accusing",
}


def secret(view: ImpTable, words: Words) -> str | None:
    """The role, as its DM has it."""
    role = view.play.secrets.role
    return (
        lines(words("imp-round", round=view.play.number), describe(role, words)) if role else None
    )


def describe(role: Role, words: Words) -> str:
    if role.rule:
        checked = "imp-rule-checked" if role.rule.check else "imp-rule-judged"
        return lines(
            words("imp-you-imp", rule=escape(role.rule.text)),
            small(f"{words(f'imp-rule-{role.rule.when}')} {words(checked)}"),
        )
    hint = words("imp-hint", hint=escape(role.hint.text)) if role.hint else None
    return lines(
        words("imp-you-elf" if hint else "imp-you-plain-elf"), hint, small(words("imp-elf-aim"))
    )


def panel(view: ImpTable, words: Words) -> Screen:
    game, mine = view.play, view.play.secrets
    if mine.role:
        who = describe(mine.role, words)
    else:
        is_santa = mine.seat == game.santa and game.stage not in (Stage.OPENING, Stage.WAITING)
        who = words("imp-you-santa" if is_santa else "imp-you-between")
    business = _business(view, game, mine, words)
    return parts.screen(
        who, parts.gap() if any(business) else None, *business, first_help(view, words)
    )


def first_help(view: ImpTable, words: Words) -> str | None:
    """The same for an Elf and an Imp."""
    topic = _HELP.get(view.play.stage, "disputing")
    if topic in ("pointing", "drafting") and view.seat == view.play.santa:
        topic = "answering"  # Santa does neither, and only watches
    return small(words(f"imp-help-{topic}")) if view.first_game else None


def _business(view: ImpTable, game: View, mine: Secrets, words: Words) -> list[Part | str | None]:
    names = Names.of(view, words)
    redrafting = game.stage is Stage.REDRAFTING and mine.awaited
    if mine.card:
        return _sides(view, mine.card, words)
    if mine.draft and (game.stage is Stage.DRAFTING or redrafting):
        return _receipt(view, mine, mine.draft, words)
    if redrafting:
        again = button(
            words("imp-button-answer"), answering(view, "imp.answer"), ButtonStyle.primary
        )
        return [words("imp-your-repeat"), row(again)]
    if game.disputed is not None and (mine.awaited or mine.ballot is not None):
        return _ballot(view, mine, names[game.disputed], words)
    pointing = game.stage is Stage.POINTING and mine.pointed_at is not None
    return [
        lines(
            words("imp-your-point", target=names[mine.pointed_at or 0]) if pointing else None,
            obeying(mine, words) if game.chatting else None,
        )
    ]


def _sides(view: ImpTable, card: SantaCard, words: Words) -> list[Part | str | None]:
    questions = [story.side_of_card(s, card.side(s), words) for s in Side]
    styles = {Side.RED: ButtonStyle.danger, Side.BLUE: ButtonStyle.primary}
    buttons = [
        button(words(f"imp-button-{side}"), answering(view, "imp.side", side), styles[side])
        for side in Side
    ]
    return [lines(*questions), row(*buttons)]


def _receipt(view: ImpTable, mine: Secrets, draft: str, words: Words) -> list[Part | str | None]:
    return [
        lines(
            words("imp-your-draft" if mine.awaited else "imp-your-locked"),
            words("imp-quoted", text=escape(draft)),
            obeying(mine, words),
        ),
        row(
            button(words("button-edit"), answering(view, "imp.answer")),
            button(
                words("imp-button-lock"),
                answering(view, "imp.lock"),
                ButtonStyle.success,
                live=mine.awaited,
            ),
        ),
    ]


def obeying(mine: Secrets, words: Words) -> str | None:
    rule = mine.role.rule if mine.role else None
    if rule is None or mine.obeying is None or (rule.when is When.ANSWER and not mine.draft):
        return None
    return words(f"imp-{'obeying' if mine.obeying else 'not-obeying'}-{rule.when}")


def _ballot(view: ImpTable, mine: Secrets, imp: str, words: Words) -> list[Part | str | None]:
    cast = {True: "imp-voted-obeyed", False: "imp-voted-broken", None: "imp-ballot"}[mine.ballot]
    return [
        words(cast, imp=imp),
        row(
            button(words("imp-button-obeyed"), answering(view, "imp.vote", 1), ButtonStyle.success),
            button(words("imp-button-broken"), answering(view, "imp.vote", 0), ButtonStyle.danger),
        ),
    ]
