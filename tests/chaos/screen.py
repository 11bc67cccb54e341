"""A message as the chaos run reads it: once, and by what its controls do."""

import re
from functools import cached_property

from bot.screens.custom_id import CustomId
from tests.support.shown import Shown


class Screen(Shown):
    parts = cached_property(Shown.parts.fget)
    text = cached_property(Shown.text.fget)

    @cached_property
    def addresses(self):
        found = (CustomId.parse(part.get("custom_id", "")) for part in self.parts)
        return [address for address in found if address]

    @cached_property
    def controls(self):
        """Those that can be used."""
        return [part for part in self.parts if "custom_id" in part and not part.get("disabled")]

    @property
    def table_id(self):
        return next((address.table for address in self.addresses if address.table), None)

    @property
    def prompt(self):
        return max((address.prompt or 0 for address in self.addresses), default=0)

    def offering(self, action):
        return [part for part in self.controls if part["custom_id"].startswith(f"{action}:")]

    def names(self, pattern):
        return re.findall(pattern, self.text, re.MULTILINE)
