"""Forms for one card, for a pack or as a suggestion. Ids hold `target.shape[.choices]`.

A menu holds 25 choices and a form five fields, so rules about actions have a form of their own.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from discord import ui

from bot.games.imp.packs import screens
from bot.games.imp.packs.cards import Kind, PackCard, PackError
from bot.games.imp.packs.cells import cells_of
from bot.games.imp.packs.check_wording import family_label, family_name
from bot.games.imp.packs.families import PARAMETERS
from bot.games.imp.packs.pack_service import Suggestion
from bot.games.imp.packs.typed import items, loose
from bot.locales import Words, catalog, languages
from bot.screens import notices, parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Form, Part, Screen, field, menu
from rules.imp import deed_checks, word_checks
from rules.imp.cards import Gesture, When
from rules.imp.conduct import WHO

TYPED = ("text", "detail", "count")
MENUS = ("kind", "check", "who")
LONGEST_TYPED = 500  # more than a card holds, so that a long line is handed back and not cut off
ROOM = {"text": LONGEST_TYPED, "detail": 2 * LONGEST_TYPED, "count": 50}
UNCHECKED = "none"
FAMILIES = (*word_checks.FAMILIES, *deed_checks.FAMILIES)
KINDS = {
    f"{kind}-{when}": (kind, when) for kind in (Kind.TEXT_RULE, Kind.VOICE_RULE) for when in When
}
# The refusals that a file's reader gives in terms of columns, and that the form says otherwise.
REWORDED = (
    *("unused-by-type", "no-check", "unused-by-check", "needed-by-check", "deed-in-answer"),
    *("bad-count", "bad-who", "bad-gesture", "many-samples", "long-sample", "large-card"),
    *("garbled", "formula"),
)


def invitation(words: Words, earlier: Sequence[Suggestion] = ()) -> Screen:
    return parts.screen(
        words("packs-invitation"),
        screens.suggested(earlier, words),
        screens.adding("0", "suggest.form", words),
    )


def form(custom_id: CustomId, typed: Sequence[str | None], words: Words) -> Form:
    target, shape, *chosen = custom_id.value.split(".")
    text, detail, count = (
        ui.TextInput[Form](
            custom_id=name,
            default=said[: ROOM[name]] if said else None,
            max_length=ROOM[name],
            required=name == "text",
        )
        for name, said in zip(TYPED, typed, strict=True)
    )
    if shape == "rule" and chosen and chosen[1] in deed_checks.FAMILIES:  # from release 98f04ce
        shape, chosen = "action", [chosen[1], WHO[0]]
    controls: dict[str, Part]
    if shape == "question":
        seasons = {"all-year": 0, "christmas": 1}
        labels = {name: words("packs-season", christmas=on) for name, on in seasons.items()}
        season = menu("kind", labels, chosen=chosen[0] if chosen else "all-year")
        controls = {"question": text, "season": season, "samples": detail}
    elif shape == "action":
        family, who = chosen or ("gesture", WHO[0])
        checks = {name: family_name(name, words) for name in deed_checks.FAMILIES}
        controls = {
            "rule": text,
            "action": menu("check", checks, chosen=family),
            "who": menu("who", _names("who", WHO, words), chosen=who),
            "gestures": detail,
            "times": count,
        }
    else:
        kind, family = chosen or (next(iter(KINDS)), UNCHECKED)
        checks = {name: family_label(name, words) for name in word_checks.FAMILIES}
        controls = {
            "rule": text,
            "kind": menu(
                "kind", {name: words(f"packs-kind-{name}") for name in KINDS}, chosen=kind
            ),
            "check": menu("check", {UNCHECKED: words("packs-unchecked")} | checks, chosen=family),
            "detail": detail,
            "count": count,
        }
    return parts.form(
        replace(custom_id, value=f"{target}.{shape}"),
        words(f"packs-title-{shape}"),
        *(
            field(words(f"packs-field-{name}"), control, words(f"packs-about-{name}"))
            for name, control in controls.items()
        ),
    )


def filled_in(card: PackCard, custom_id: CustomId, words: Words) -> Form:
    """The form that gives this very card if it is sent untouched. The id holds only the target."""
    row, check = cells_of(card), card.check
    if card.kind is Kind.QUESTION:
        chosen, detail = ["question", row["season"]], " | ".join(card.samples)
    elif check and check.family in deed_checks.FAMILIES:
        chosen = ["action", check.family, check.who or WHO[0]]
        detail = ", ".join(words("card-gesture", gesture=name) for name in check.words)
    else:
        chosen = ["rule", f"{card.kind}-{card.when}", row["check"] or UNCHECKED]
        who = row["who"] and words("card-who", who=row["who"])
        detail = who or row["letters"] or row["words"].replace("|", ", ")
    custom_id = replace(custom_id, value=".".join([custom_id.value, *chosen]))
    return form(custom_id, [card.text, detail, row["count"]], words)


def cells(values: Mapping[str, str]) -> dict[str, str]:
    """A submitted form, as a row of a spreadsheet."""
    text, detail = values["text"], values["detail"]
    if "check" not in values:
        return {"type": Kind.QUESTION, "text": text, "season": values["kind"], "samples": detail}
    family = values["check"].replace(UNCHECKED, "")
    taken = PARAMETERS.get(family, ())
    kind, when = KINDS[values.get("kind", f"{Kind.TEXT_RULE}-{When.ROUND}")]
    row = {"type": kind, "text": text, "when": when, "check": family, "count": values["count"]}
    if "who" in values:
        return row | {"who": values["who"] if "who" in taken else "", "words": _gestures(detail)}
    if "who" in taken:
        return row | {"who": _meant("who", WHO, detail) or detail}
    return row | {"letters" if "letters" in taken else "words": detail}


def cause(error: PackError, values: Mapping[str, str], words: Words) -> str:
    """A refusal, with the form's own labels and choices in place of columns and keywords."""
    name = error.key.removeprefix("pack-")
    if name not in REWORDED:
        return screens.cause(error, words)
    family, is_action = values.get("check", UNCHECKED), "who" in values
    if name == "bad-count" or error.values.get("column") == "count":
        label = "times" if is_action else "count"
    else:
        label = "gestures" if is_action else "detail" if "check" in values else "samples"
    if name == "bad-who":
        label = "who" if is_action else label
        choices = _names("who", str(error.values["choices"]).split(", "), words)
    else:
        choices = _names("gesture", Gesture, words)
    said = {
        "field": words(f"packs-field-{label}"),
        "check": "" if family == UNCHECKED else family_name(family, words),
        "choices": ", ".join(choices.values()),
    }
    if name == "bad-who" and is_action:
        said["quoted"] = words("card-who", who=values["who"])
    return screens.cause(PackError(f"card-refused-{name}", None, **error.values | said), words)


def handed_back(cause: str, values: Mapping[str, str], reopen: CustomId, words: Words) -> Screen:
    """The menus' choices go in the button, since a message keeps only text."""
    chosen = (values[name] for name in MENUS if name in values)
    reopen = replace(reopen, value=".".join([reopen.value, *chosen]))
    return notices.form_refused(cause, [values.get(name, "") for name in TYPED], reopen, words)


def _names(kind: str, keywords: Iterable[str], words: Words) -> dict[str, str]:
    return {str(each): words(f"card-{kind}", **{kind: str(each)}) for each in keywords}


def _meant(kind: str, keywords: Iterable[str], typed: str) -> str | None:
    """The keyword that has this name in any of the bot's languages."""
    named = (pair for each in languages() for pair in _names(kind, keywords, catalog(each)).items())
    return next((keyword for keyword, name in named if loose(name) == loose(typed)), None)


def _gestures(typed: str) -> str:
    return "|".join(_meant("gesture", Gesture, each) or each for each in items(typed, "|,; "))
