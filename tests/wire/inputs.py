"""What a person typed or picked, as the `data` of an interaction."""

from tests.support.payloads import (
    ACTION_ROW,
    CHECKBOX,
    LABEL,
    RADIO_GROUP,
    TEXT_DISPLAY,
    TEXT_INPUT,
    walk_components,
)

USER_OPTION, CHANNEL_OPTION = 6, 7


def as_strings(values):
    return [str(value) for value in (values if isinstance(values, list | tuple) else [values])]


def command_named(commands, invocation):
    return _named(commands, invocation.split()[0])


def command_data(command, invocation, values, in_server):
    name, *subcommands = invocation.split()
    resolved = {}
    options = _options(command, subcommands, values, resolved)
    if not in_server:
        resolved.pop("members", None)
    return {
        "id": command["id"],
        "name": name,
        "type": 1,
        "options": options,
        "resolved": resolved,
    }


def _named(candidates, name):
    by_name = {candidate["name"]: candidate for candidate in candidates}
    if name not in by_name:
        raise ValueError(f"the bot has not synced {name!r}, only {list(by_name)}")
    return by_name[name]


def _options(command, subcommands, values, resolved):
    declared = command.get("options") or []
    if subcommands:
        inner = _named(declared, subcommands[0])
        options = _options(inner, subcommands[1:], values, resolved)
        return [{"name": inner["name"], "type": inner["type"], "options": options}]
    return [_option(_named(declared, name), value, resolved) for name, value in values.items()]


def _option(declared, value, resolved):
    if declared["type"] == USER_OPTION:
        resolved.setdefault("users", {})[str(value.id)] = value.user
        resolved.setdefault("members", {})[str(value.id)] = value.payload()
        value = str(value.id)
    elif declared["type"] == CHANNEL_OPTION:
        permissions = {"permissions": str(value.app_permissions)}
        resolved.setdefault("channels", {})[str(value.id)] = value.payload() | permissions
        value = str(value.id)
    return {"name": declared["name"], "type": declared["type"], "value": value}


def modal_data(modal, values):
    fields = {component.get("custom_id") for component in walk_components(modal["components"])}
    if unknown := values.keys() - fields:
        raise ValueError(f"the modal has no {unknown}, only {fields - {None}}")
    return {
        "custom_id": modal["custom_id"],
        "components": [_submitted(component, values) for component in modal["components"]],
    }


def _submitted(component, values):
    head = {"type": component["type"], "id": component["id"]}
    if component["type"] == TEXT_DISPLAY:
        return head
    if component["type"] == LABEL:
        return head | {"component": _submitted(component["component"], values)}
    if component["type"] == ACTION_ROW:
        return head | {"components": [_submitted(each, values) for each in component["components"]]}

    custom_id = component["custom_id"]
    key, answer = _answer(component, values)
    if not answer and component["type"] != CHECKBOX and component.get("required", True):
        raise ValueError(f"{custom_id!r} is required, and has no value")
    return head | {"custom_id": custom_id, key: answer}


def _answer(field, values):
    custom_id = field["custom_id"]
    if field["type"] == TEXT_INPUT:
        return "value", values.get(custom_id, field.get("value") or "")
    if field["type"] == CHECKBOX:
        return "value", values.get(custom_id, bool(field.get("default")))
    defaults = [option["value"] for option in field.get("options", ()) if option.get("default")]
    given = values.get(custom_id, defaults)
    picked = [] if given is None else as_strings(given)
    if field["type"] == RADIO_GROUP:
        return "value", picked[0] if picked else None
    return "values", picked
