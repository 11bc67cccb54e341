"""Would Discord accept this request? Paths are given without the /api/v10 prefix.

It takes two checks, because Discord's OpenAPI description is looser than Discord: it totals
neither text nor nested components, and allows a modal 40 of them.
"""

import json
import os
import re
from collections import Counter, defaultdict
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import unquote

import pytest
from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

ACTION_ROW, BUTTON, STRING_SELECT, TEXT_INPUT, SECTION, TEXT_DISPLAY = 1, 2, 3, 4, 9, 10
CONTAINER, LABEL, RADIO_GROUP, CHECKBOX_GROUP, CHECKBOX = 17, 18, 21, 22, 23
COMPONENTS_V2 = 1 << 15

_OPTION_COUNTS = {STRING_SELECT: (1, 25), RADIO_GROUP: (2, 10), CHECKBOX_GROUP: (1, 10)}
_CALLBACK = re.compile(r"POST /interactions/[^/]+/[^/]+/callback")
_MESSAGE_CREATE = re.compile(r"POST /(channels/[^/]+/messages|webhooks/[^/]+/[^/]+)")
_MESSAGE_EDIT = re.compile(r"PATCH /(channels/[^/]+|webhooks/[^/]+/[^/]+)/messages/[^/]+")
_COMMANDS = re.compile(r"(PUT|POST) /applications/[^/]+(/guilds/[^/]+)?/commands")
_COMMAND_NAME = re.compile(r"[-_'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")


def limit_breaches(method, path, body):
    """Each of Discord's limits that the request breaks, and any message left free to ping."""
    route = f"{method.upper()} {_bare(path)}"
    body = {} if body is None else body
    if _CALLBACK.fullmatch(route):
        return list(_callback_breaches(body))
    if _MESSAGE_CREATE.fullmatch(route):
        return list(_message_breaches(body, is_edit=False))
    if _MESSAGE_EDIT.fullmatch(route):
        return list(_message_breaches(body, is_edit=True))
    if _COMMANDS.fullmatch(route):
        return list(_command_list_breaches(body if isinstance(body, list) else [body]))
    return []


def walk_components(components):
    """Every component, each before those nested in it."""
    for component in components or ():
        yield component
        if "components" in component:
            yield from walk_components(component["components"])
        for key in ("accessory", "component"):
            if key in component:
                yield from walk_components([component[key]])


def _bare(path):
    return unquote(path.partition("?")[0])


def _utf16_length(text):
    return len((text or "").encode("utf-16-le", "surrogatepass")) // 2


def _count(what, count, least, most):
    if not least <= count <= most:
        yield f"{what}: {count}, allowed {least} to {most}"


def _length(what, text, least, most):
    if not least <= (length := _utf16_length(text)) <= most:
        yield f"{what} length: {length}, allowed {least} to {most}: {(text or '')[:40]!r}"


def _repeats(what, values):
    if len(set(values)) < len(values):
        yield from (f"repeated {what}: {value!r}" for value, n in Counter(values).items() if n > 1)


def _callback_breaches(body):
    data = body.get("data") or {}
    match body.get("type"):
        case 4:
            yield from _message_breaches(data, is_edit=False)
        case 7:
            yield from _message_breaches(data, is_edit=True)
        case 8:
            yield from _choice_breaches(data.get("choices") or [])
        case 9:
            yield from _modal_breaches(data)


def _message_breaches(message, is_edit):
    top_level = message.get("components") or []
    components = list(walk_components(top_level))
    flagged = (message.get("flags") or 0) & COMPONENTS_V2
    needs_v2 = any(component.get("type") != ACTION_ROW for component in top_level)

    if message.get("allowed_mentions") is None:
        yield "no allowed_mentions"
    yield from _length("content", message.get("content"), 0, 2000)
    yield from _length("nonce", str(message.get("nonce") or ""), 0, 25)
    if flagged or needs_v2:
        yield from _count("components", len(components), 0, 40)
        yield from (f"{key} with V2" for key in ("content", "embeds") if message.get(key))
    else:
        yield from _count("action rows", len(top_level), 0, 5)
    # An edit may leave the flag out: the message keeps the one it has.
    if needs_v2 and not flagged and not is_edit:
        yield "V2 components without the V2 flag"
    yield from _shared_breaches(components)


def _modal_breaches(modal):
    top_level = modal.get("components") or []
    components = list(walk_components(top_level))

    yield from _length("modal title", modal.get("title"), 1, 45)
    yield from _length("custom id", modal.get("custom_id"), 1, 100)
    yield from _count("modal components", len(top_level), 1, 5)
    for component in components:
        if component.get("disabled"):
            yield f"disabled in a modal: {component.get('custom_id')!r}"
        if component.get("type") == BUTTON:
            yield "button in a modal"
    yield from _shared_breaches(components)


def _shared_breaches(components):
    """The limits that messages and modals have in common, over a flattened list."""
    texts = [each.get("content") for each in components if each.get("type") == TEXT_DISPLAY]
    custom_ids = [each["custom_id"] for each in components if each.get("custom_id") is not None]

    yield from _count("text in all", sum(map(_utf16_length, texts)), 0, 4000)
    yield from ("empty text display" for text in texts if not (text or "").strip())
    yield from _repeats("custom id", custom_ids)
    for custom_id in custom_ids:
        yield from _length("custom id", custom_id, 1, 100)
    for component in components:
        yield from _component_breaches(component)


def _component_breaches(component):
    kind = component.get("type")
    children = component.get("components") or []
    if kind == ACTION_ROW:
        only_buttons = all(child.get("type") == BUTTON for child in children)
        yield from _count("components in a row", len(children), 1, 5 if only_buttons else 1)
    elif kind == SECTION:
        yield from _count("texts in a section", len(children), 1, 3)
    elif kind == CONTAINER:
        yield from _count("components in a container", len(children), 1, 40)
    elif kind == BUTTON:
        has_face = component.get("emoji") or component.get("sku_id")
        yield from _length("button label", component.get("label"), 0 if has_face else 1, 80)
    elif kind == LABEL:
        yield from _length("label", component.get("label"), 1, 45)
        yield from _length("label description", component.get("description"), 0, 100)
    elif kind == TEXT_INPUT:
        yield from _length("label", component.get("label"), 0, 45)
    elif kind in _OPTION_COUNTS:
        yield from _option_breaches(component)
    if "placeholder" in component:
        most = 100 if kind == TEXT_INPUT else 150
        yield from _length("placeholder", component["placeholder"], 0, most)


def _option_breaches(component):
    options = component.get("options") or []
    yield from _count("options", len(options), *_OPTION_COUNTS[component["type"]])
    yield from _repeats("option value", [option.get("value") for option in options])
    for option in options:
        yield from _length("option label", option.get("label"), 1, 100)
        yield from _length("option value", option.get("value"), 1, 100)
        yield from _length("option description", option.get("description"), 0, 100)

    most = component.get("max_values") or (
        len(options) if component["type"] == CHECKBOX_GROUP else 1
    )
    yield from _count("max_values", most, 0, len(options))
    yield from _count("defaults", sum(bool(option.get("default")) for option in options), 0, most)


def _command_list_breaches(commands):
    # Context menus (types 2 and 3) have no description, and their names may hold anything.
    slash_commands = [command for command in commands if command.get("type") in (None, 1)]
    yield from _count("commands", len(slash_commands), 0, 100)
    yield from _sibling_breaches(slash_commands)


def _sibling_breaches(siblings):
    """Commands, subcommands and options follow the same rules at every depth."""
    yield from _repeats("name", [each.get("name") for each in siblings])
    for each in siblings:
        for name in _in_every_language(each, "name"):
            if not _COMMAND_NAME.fullmatch(name) or name != name.lower():
                yield f"command name must be 1 to 32 lower-case characters, no spaces: {name!r}"
        for description in _in_every_language(each, "description"):
            yield from _length("command description", description, 1, 100)
        options = each.get("options") or []
        required = [bool(option.get("required")) for option in options]
        if required != sorted(required, reverse=True):
            yield f"required option after an optional one: {each.get('name')!r}"
        yield from _count("command options", len(options), 0, 25)
        yield from _choice_breaches(each.get("choices") or [])
        yield from _sibling_breaches(options)


def _choice_breaches(choices):
    yield from _count("choices", len(choices), 0, 25)
    for choice in choices:
        for name in _in_every_language(choice, "name"):
            yield from _length("choice name", name, 1, 100)
        if isinstance(choice.get("value"), str):
            yield from _length("choice value", choice["value"], 0, 100)


def _in_every_language(thing, key):
    return [thing.get(key) or "", *(thing.get(f"{key}_localizations") or {}).values()]


class OpenApi:
    """Discord's OpenAPI description, as a check on request bodies."""

    def __init__(self, path):
        description = json.loads(Path(path).read_text(encoding="utf-8"))
        self._schemas = {
            f"#/components/schemas/{name}": schema
            for name, schema in description["components"]["schemas"].items()
        }
        # Discord takes an id as a number too, and discord.py sends it so for a DM's recipient,
        # allowed mentions and attachments. The description admits only strings.
        snowflake = self._schemas["#/components/schemas/SnowflakeType"]
        snowflake.update(type=["string", "integer"], minimum=0)

        self._operations = _index_operations(description["paths"])
        self._validator_class = validators.extend(
            Draft202012Validator,
            {
                "$ref": self._follow_ref,
                "oneOf": self._union("oneOf"),
                "anyOf": self._union("anyOf"),
            },
        )
        self._validators = {
            ref: self._validator_class(schema) for ref, schema in self._schemas.items()
        }
        # Most parts of a screen are the same from one request to the next.
        self._conforms = lru_cache(maxsize=20_000)(self._conforms_uncached)

    def errors(self, method, path, body):
        operation = self._operation(method.lower(), _bare(path).split("/"))
        if operation is None:
            return [f"unknown route: {method} {path}"]
        expected = operation.get("requestBody", {})
        if body is None:
            return ["a body is required"] if expected.get("required") else []
        schema = expected.get("content", {}).get("application/json", {}).get("schema")
        if schema is None:
            return ["the route takes no JSON body"] if body else []
        errors = self._validator_class(schema).iter_errors(body)
        causes = (best_match([error]) for error in errors)
        return [f"{cause.json_path}: {cause.message[-300:]}" for cause in causes]

    def _operation(self, method, segments):
        for template, operation in self._operations.get((method, len(segments)), ()):
            if all(map(_segment_fits, template, segments)):
                return operation
        return None

    def _conforms_uncached(self, ref, encoded):
        return self._validators[ref].is_valid(json.loads(encoded))

    def _follow_ref(self, validator, ref, instance, schema):
        if not self._conforms(ref, json.dumps(instance)):
            yield from validator.descend(instance, self._schemas[ref])

    def _union(self, keyword):
        """Try only the branches that could match, which is quicker and gives sharper errors."""
        try_all = Draft202012Validator.VALIDATORS[keyword]

        def check(validator, branches, instance, schema):
            possible = [branch for branch in branches if self._could_match(branch, instance)]
            if len(possible) == 1:
                return validator.descend(instance, possible[0])
            return try_all(validator, possible or branches, instance, schema)

        return check

    def _could_match(self, branch, instance):
        branch = self._schemas.get(branch.get("$ref"), branch)
        if branch.get("type") == "null":
            return instance is None
        tags = branch.get("properties", {}).get("type", {}).get("enum")
        if tags and isinstance(instance, dict) and "type" in instance:
            return instance["type"] in tags
        return True


def _index_operations(paths):
    operations = defaultdict(list)
    # "{" sorts after letters and "@", so /messages/@original wins over /messages/{message_id}.
    for template in sorted(paths):
        segments = template.split("/")
        for method, operation in paths[template].items():
            operations[method, len(segments)].append((segments, operation))
    return operations


def _segment_fits(template, segment):
    if template.endswith("_id}"):
        return segment.isdecimal()
    return bool(segment) if template.startswith("{") else template == segment


@cache
def load_openapi():
    path = os.environ.get("DISCORD_OPENAPI")
    if not path:
        pytest.skip("set DISCORD_OPENAPI to the path of Discord's OpenAPI description")
    return OpenApi(path)
