"""Reading a message or a form as a player would."""

import re
from dataclasses import dataclass
from functools import cached_property

from bot.locales import catalog, languages
from bot.nights.screens.board import GOLD
from bot.screens.custom_id import CustomId
from bot.screens.parts import small
from bot.screens.table import GREY
from rules.elf.cards import Card
from tests.support.payloads import walk_components

ROW, BUTTON, MENU, TEXT, LABEL = 1, 2, 3, 10, 18
EPHEMERAL = 1 << 6
_TEXT_CARDS = {card.name.lower(): f"`{catalog()('elf-card', rank=card.value)}`" for card in Card}


def as_text_cards(text):
    """A card reads the same with or without its emoji, as `Ace`. Any other reads as :santa:."""
    return re.sub(r"(?<!\\)<:(\w+):\d+>", lambda m: _TEXT_CARDS.get(m[1], f":{m[1]}:"), text)


def label_of(part):
    """A card's button has the same label with or without its emoji."""
    picture = (part.get("emoji") or {}).get("name")
    return part.get("label") or (picture and _TEXT_CARDS.get(picture, picture).strip("`"))


@dataclass
class Shown:
    """A copy of a message or a form, as it was when it was looked at."""

    payload: dict
    handle: object = None

    @property
    def id(self):
        return int(self.payload["id"])

    @property
    def is_private(self):
        return bool(self.payload["flags"] & EPHEMERAL)

    @property
    def is_record(self):
        return any(part.get("accent_color") == GREY for part in self.parts)

    @property
    def is_board(self):
        """A game night's."""
        return any(part.get("accent_color") == GOLD for part in self.parts)

    @property
    def is_placeholder(self):
        """A table's next message, which is about to show it."""
        return any(self.text == small(catalog(each)("table-goes-on")) for each in languages())

    @cached_property
    def parts(self):
        return list(walk_components(self.payload.get("components") or []))

    @cached_property
    def text(self):
        texts = [part["content"] for part in self.parts if part["type"] == TEXT]
        return as_text_cards("\n".join(filter(None, [self.payload.get("content"), *texts])))

    @property
    def buttons(self):
        """The labels that can be tapped."""
        return [label_of(p) for p in self.parts if p["type"] == BUTTON and not p.get("disabled")]

    @cached_property
    def controls(self):
        """The buttons, menus and fields that can be used."""
        return [part for part in self.parts if "custom_id" in part and not part.get("disabled")]

    @cached_property
    def addresses(self):
        found = (CustomId.parse(part.get("custom_id", "")) for part in self.parts)
        return [address for address in found if address]

    @property
    def table_id(self):
        return next((address.table for address in self.addresses if address.table), None)

    @property
    def prompt(self):
        return max((address.prompt or 0 for address in self.addresses), default=0)

    def offering(self, action, value=None):
        """The usable controls with this action: of buttons, only those with `value`, if given."""
        return [
            part
            for part in self.controls
            if part["custom_id"].startswith(f"{action}:")
            and (value is None or part["type"] != BUTTON or part["custom_id"].endswith(f":{value}"))
        ]

    def find(self, pattern):
        return re.findall(pattern, self.text, re.MULTILINE)

    def control(self, label):
        for part in self.parts:
            if label in (label_of(part), part.get("placeholder"), part.get("custom_id")):
                return part
        raise AssertionError(f"no {label!r} among {self.buttons} on:\n{self.text}")

    def options(self, label):
        return {option["label"]: option["value"] for option in self.control(label)["options"]}

    def defaults(self):
        """What a form holds if nothing is touched."""
        values = {}
        for control in (part["component"] for part in self.parts if part["type"] == LABEL):
            chosen = [o["value"] for o in control.get("options", []) if o.get("default")]
            if preset := (chosen[0] if chosen else control.get("value")):
                values[control["custom_id"]] = preset
        return values
