"""Forms for one card, for a pack or as a suggestion. Ids hold `target.shape[.choices]`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from discord import ui

from bot.games.imp.packs import screens
from bot.games.imp.packs.cards import Kind
from bot.games.imp.packs.families import PARAMETERS
from bot.locales import Words
from bot.screens import notices, parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Form, Part, Screen, field, menu
from rules.imp import word_checks
from rules.imp.cards import When

TYPED = ("text", "detail", "count")
LONGEST_TYPED = 500  # more than a card holds, so that a long line is handed back and not cut off
UNCHECKED = "none"
# A menu holds 25. The other families are for files.
FAMILIES = (*word_checks.FAMILIES, "gesture", "point_at")
KINDS = {
    f"{kind}-{when}": (kind, when) for kind in (Kind.TEXT_RULE, Kind.VOICE_RULE) for when in When
}


def invitation(words: Words) -> Screen:
    return parts.screen(words("packs-invitation"), screens.adding("0", "suggest.form", words))


def form(custom_id: CustomId, typed: Sequence[str | None], words: Words) -> Form:
    target, shape, *chosen = custom_id.value.split(".")
    text, detail, count = (
        ui.TextInput[Form](
            custom_id=name, default=said, max_length=LONGEST_TYPED, required=name == "text"
        )
        for name, said in zip(TYPED, typed, strict=True)
    )
    controls: dict[str, Part]
    if shape == "question":
        seasons = {"all-year": 0, "christmas": 1}
        labels = {name: words("packs-season", christmas=on) for name, on in seasons.items()}
        season = menu("kind", labels, chosen=chosen[0] if chosen else "all-year")
        controls = {"question": text, "season": season, "samples": detail}
    else:
        kind, family = chosen or (next(iter(KINDS)), UNCHECKED)
        checks = {name: words(f"pack-family-{name.replace('_', '-')}") for name in FAMILIES}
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


def cells(values: Mapping[str, str]) -> dict[str, str]:
    """A submitted form, as a row of a spreadsheet."""
    text, detail = values["text"], values["detail"]
    if values["kind"] not in KINDS:
        return {"type": Kind.QUESTION, "text": text, "season": values["kind"], "samples": detail}
    (kind, when), family = KINDS[values["kind"]], values["check"].replace(UNCHECKED, "")
    parameter = next((name for name in PARAMETERS.get(family, ()) if name != "count"), "words")
    row = {"type": kind, "text": text, "when": when, "check": family, "count": values["count"]}
    return row | {parameter: detail}


def handed_back(cause: str, values: Mapping[str, str], reopen: CustomId, words: Words) -> Screen:
    """The menus' choices go in the button, since a message keeps only text."""
    chosen = (values[name] for name in ("kind", "check") if name in values)
    reopen = replace(reopen, value=".".join([reopen.value, *chosen]))
    return notices.form_refused(cause, [values.get(name, "") for name in TYPED], reopen, words)
