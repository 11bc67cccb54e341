"""What one player sees in private: their role, and a receipt for the step at hand.

An edit of a panel can be overheard, so an Imp's changes only when an Elf's would: at a new stage,
or with a move of their own.
"""

from discord import ButtonStyle

from bot.games.imp.screens import controls, story
from bot.games.imp.screens.story import ImpTable, with_icon
from bot.locales import Words
from bot.screens import parts, table_controls
from bot.screens.names import Names
from bot.screens.parts import Part, Screen, answering, button, lines, row, small
from bot.screens.text import escape
from rules.imp import deed_checks, word_checks
from rules.imp.cards import Rule, SantaCard, Side, When
from rules.imp.facts import Role
from rules.imp.moves import GESTURES_A_ROUND, REMARKS_A_ROUND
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
_BEFORE_ANSWERS = (Stage.POINTING, Stage.CHOOSING, Stage.DRAFTING)
# The referee's finding on these can change with somebody else's move.
_UNSETTLED = (deed_checks.copy_gesture.__name__, word_checks.borrow.__name__)


def secret(view: ImpTable, words: Words) -> str | None:
    """The role, as its DM has it."""
    game = view.play
    if game.secrets.role is None:
        return None
    return lines(words("imp-round", round=game.number), in_full(game, words))


def in_full(game: View, words: Words) -> str | None:
    """The role with all its advice, for a DM or a form."""
    role = game.secrets.role
    if role is None:
        return santa(words) if game.secrets.seat == game.santa else None
    if role.rule is None:
        advice = words("imp-elf-aim", imps=game.imps)
    else:
        advice = words("imp-rule-checked" if role.rule.check else "imp-rule-judged")
    return lines(describe(role, words, game.imps), small(advice))


def describe(role: Role, words: Words, imps: int = 1) -> str:
    if role.rule:
        when = "pointing" if story.is_about_pointing(role.rule) else role.rule.when
        return lines(in_brief(role, words, imps), small(words(f"imp-rule-{when}")))
    hint = words("imp-hint", hint=escape(role.hint.text)) if role.hint else None
    return lines(in_brief(role, words, imps), small(hint))


def in_brief(role: Role, words: Words, imps: int) -> str:
    if role.rule:
        return with_icon("imp", words("imp-you-imp", rule=escape(role.rule.text), imps=imps))
    return with_icon("elf", words("imp-you-elf"))


def panel(view: ImpTable, words: Words) -> Screen:
    """With no frame, like Elf's, which leaves the table more room."""
    return parts.screen(*_panel(view, words), accent=None)


def _panel(view: ImpTable, words: Words) -> list[Part | str | None]:
    game, mine = view.play, view.play.secrets
    text, buttons = _contents(view, words)
    if view.may_take_time:
        buttons.append(table_controls.more_time_button(view, words))
    if view.may_move_on and game.stage is Stage.DRAFTING:
        buttons.append(table_controls.move_on_button(view, words))
    is_pointing = game.stage is Stage.POINTING and mine.role is not None
    targets = controls.pointing(view, words) if is_pointing else []
    return [text, *targets, row(*buttons) if buttons else None]


def _contents(view: ImpTable, words: Words) -> tuple[str, list[Part]]:
    game, mine = view.play, view.play.secrets
    if mine.card:
        return _sides(view, mine.card, words)
    if game.unmasked or not game.number or mine.seat not in game.circle:
        return lines(_between_roles(view, words), _side_guess(view, words)), []
    receipt, buttons = _receipt(view, words)
    if mine.role is None:
        helping = first_help(view, words) if game.stage is Stage.DRAFTING else None
        return lines(santa(words), _acts(game, words), receipt, helping), buttons
    # Once the answers or a receipt need the room, the role is only a reminder.
    is_roomy = game.stage is Stage.POINTING or (game.stage in _BEFORE_ANSWERS and not receipt)
    if game.options.voice or is_roomy:
        who: str | None = describe(mine.role, words, game.imps)
    else:
        who = small(in_brief(mine.role, words, game.imps))
    return lines(who, _acts(game, words), receipt), buttons


def first_help(view: ImpTable, words: Words) -> str | None:
    """The same for an Elf and an Imp."""
    topic = _HELP.get(view.play.stage, "disputing")
    if topic in ("pointing", "drafting") and view.seat == view.play.santa:
        topic = "answering"  # Santa does neither, and only watches
    return small(words(f"imp-help-{topic}")) if view.first_game else None


def obeying(mine: Secrets, words: Words) -> str | None:
    """The referee's finding on what this Imp has done so far."""
    rule = mine.role.rule if mine.role else None
    if rule is None or (finding := mine.finding) is None:
        return None
    if story.is_about_pointing(rule):
        topic = "pointing" if mine.pointed_at is not None else None
    elif rule.when is When.ANSWER:
        topic = "answer" if mine.draft else None
    else:
        topic = "so-far" if finding.obeyed and _is_unsettled(rule) else "round"
    if topic is None:
        return None
    key = f"imp-{'obeying' if finding.obeyed else 'not-obeying'}-{topic}"
    found = words(key if finding.certain else "imp-not-obeying-unsure")
    # A reason that rests on the others' moves would redraw this panel and no other.
    is_explained = not finding.obeyed and (topic == "answer" or not _is_unsettled(rule))
    return story.with_reason(found, finding, rule, words) if is_explained else found


def takes_acts(mine: Secrets) -> bool:
    """Whether this player has a rule that is carried out by remarks or gestures."""
    rule = mine.role.rule if mine.role else None
    return rule is not None and rule.when is When.ROUND and not story.is_about_pointing(rule)


def _is_unsettled(rule: Rule) -> bool:
    return rule.check is not None and rule.check.family in _UNSETTLED


def santa(words: Words) -> str:
    return with_icon("santa", words("imp-you-santa"))


def _between_roles(view: ImpTable, words: Words) -> str:
    game, ballot = view.play, view.play.secrets.ballot
    if game.disputed is not None and ballot is not None:
        key = "imp-voted-obeyed" if ballot else "imp-voted-broken"
        return words(key, imp=Names.of(view, words)[game.disputed])
    if game.disputed is not None and (role := game.secrets.role):
        was = words("imp-you-were-imp", imps=game.imps) if role.rule else words("imp-you-were-elf")
        return with_icon("imp" if role.rule else "elf", was)
    if game.disputed is not None and game.secrets.seat == game.santa:
        return santa(words)
    return lines(words("imp-you-between"), None if game.number else first_help(view, words))


def _sides(view: ImpTable, card: SantaCard, words: Words) -> tuple[str, list[Part]]:
    questions = [story.side_of_card(side, card.side(side), words) for side in Side]
    styles = {Side.RED: ButtonStyle.danger, Side.BLUE: ButtonStyle.primary}
    buttons = [
        button(words(f"imp-button-{side}"), answering(view, "imp.side", side), styles[side])
        for side in Side
    ]
    return lines(*questions), buttons


def _acts(game: View, words: Words) -> str | None:
    """The count changes with each remark and gesture, so an Imp's finding may change with it."""
    mine = game.secrets
    if (mine.remarks_left, mine.gestures_left) == (REMARKS_A_ROUND, GESTURES_A_ROUND):
        return None
    left = words("imp-acts-left", remarks=mine.remarks_left, gestures=mine.gestures_left)
    rule = mine.role.rule if mine.role else None
    is_told = rule is not None and takes_acts(mine) and not _is_unsettled(rule)
    return lines(small(left), small(obeying(mine, words)) if is_told else None)


def _receipt(view: ImpTable, words: Words) -> tuple[str | None, list[Part]]:
    game, mine = view.play, view.play.secrets
    rule = mine.role.rule if mine.role else None
    is_pointing_rule = rule is not None and story.is_about_pointing(rule)
    if game.stage is Stage.POINTING and mine.role:
        if mine.pointed_at is None:
            return words("imp-point-below"), []
        pointed = words("imp-your-point", target=Names.of(view, words)[mine.pointed_at])
        return lines(pointed, obeying(mine, words) if is_pointing_rule else None), []
    redrafting = game.stage is Stage.REDRAFTING and game.turn == mine.seat
    reword = answering(view, "imp.answer")
    if mine.draft and (game.stage is Stage.DRAFTING or redrafting):
        finding = None if is_pointing_rule or takes_acts(mine) else obeying(mine, words)
        buttons = [button(words("imp-button-reword"), reword)]
        if mine.awaited:  # drafted under release 98f04ce, and not yet counted
            lock = answering(view, "imp.lock")
            buttons.append(button(words("imp-button-lock"), lock, ButtonStyle.success))
        key = "imp-your-draft" if mine.awaited else "imp-your-answer"
        return lines(words(key, text=escape(mine.draft)), finding), buttons
    if redrafting:
        again = button(words("imp-button-reword"), reword, ButtonStyle.primary)
        return words("imp-your-repeat"), [again]
    return _side_guess(view, words), []


def _side_guess(view: ImpTable, words: Words) -> str | None:
    game, names = view.play, Names.of(view, words)
    if (pick := game.secrets.pick) is None:
        return None
    if pick.suspect is None:
        named = words("imp-your-guess-late")
    elif any(imp.seat == pick.suspect for imp in game.unmasked):
        named = words("imp-your-guess-right", name=names[pick.suspect])
    else:
        named = words("imp-your-guess", name=names[pick.suspect], over=int(bool(game.unmasked)))
    if pick.funniest is None or (game.unmasked and pick.suspect is not None):
        return small(named)
    return small(story.dotted([named, words("imp-your-laugh", name=names[pick.funniest])]))
