"""Reading a message or a form as a player would."""

from dataclasses import dataclass

from tests.support.payloads import walk_components

ROW, BUTTON, MENU, TEXT, LABEL = 1, 2, 3, 10, 18
EPHEMERAL = 1 << 6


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
    def parts(self):
        return list(walk_components(self.payload.get("components") or []))

    @property
    def text(self):
        texts = [part["content"] for part in self.parts if part["type"] == TEXT]
        return "\n".join(filter(None, [self.payload.get("content"), *texts]))

    @property
    def buttons(self):
        """The labels that can be tapped."""
        return [p["label"] for p in self.parts if p["type"] == BUTTON and not p.get("disabled")]

    def control(self, label):
        for part in self.parts:
            if label in (part.get("label"), part.get("placeholder"), part.get("custom_id")):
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
