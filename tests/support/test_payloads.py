import io
import json

import discord
import pytest
from discord import app_commands, ui
from discord.http import handle_message_parameters
from discord.webhook.async_ import interaction_message_response_params

from tests.support.payloads import COMPONENTS_V2, limit_breaches, load_openapi

SEND = ("POST", "/channels/1/messages")
EDIT = ("PATCH", "/channels/1/messages/2")
FOLLOW_UP = ("POST", "/webhooks/1/token")
EDIT_ORIGINAL = ("PATCH", "/webhooks/1/token/messages/@original")
CALLBACK = ("POST", "/interactions/1/token/callback")
SYNC = ("PUT", "/applications/1/commands")
OPEN_DM = ("POST", "/users/@me/channels")


def plain(**fields):
    return {"allowed_mentions": {"parse": []}, **fields}


def screen(*components, **fields):
    return plain(flags=COMPONENTS_V2, components=list(components), **fields)


def text(content="x"):
    return {"type": 10, "content": content}


def row(*components):
    return {"type": 1, "components": list(components)}


def container(*components):
    return {"type": 17, "components": list(components)}


def button(custom_id="b", **fields):
    return {"type": 2, "style": 1, "label": "x", "custom_id": custom_id, **fields}


def buttons(count):
    return [button(str(n)) for n in range(count)]


def options(count, **fields):
    return [{"label": "x", "value": str(n), **fields} for n in range(count)]


def select(**fields):
    return {"type": 3, "custom_id": "s", "options": options(2), **fields}


def radio(count):
    return {"type": 21, "custom_id": "r", "options": options(count)}


def label(component, **fields):
    return {"type": 18, "label": "x", "component": component, **fields}


def modal(*components, title="x"):
    return {"type": 9, "data": {"custom_id": "m", "title": title, "components": list(components)}}


def command(**fields):
    return {"name": "elf", "description": "x", **fields}


def option_with(choices):
    return command(options=[command(type=3, choices=choices)])


def one_option(**fields):
    return screen(row(select(options=options(1, **fields))))


# What the breach is called, the route, the limit, and a payload of any size.
LIMITS = [
    ("components", SEND, 40, lambda n: screen(container(*[text()] * (n - 1)))),
    ("text in all", SEND, 4000, lambda n: screen(text("x" * 2000), text("x" * (n - 2000)))),
    ("text in all", SEND, 2000, lambda n: screen(text("🃏" * n))),
    ("in a row", SEND, 5, lambda n: screen(row(*buttons(n)))),
    ("action rows", SEND, 5, lambda n: plain(components=[row(each) for each in buttons(n)])),
    ("button label", SEND, 80, lambda n: screen(row(button(label="x" * n)))),
    ("custom id", SEND, 100, lambda n: screen(row(button("x" * n)))),
    ("options", SEND, 25, lambda n: screen(row(select(options=options(n))))),
    ("option label", SEND, 100, lambda n: one_option(label="x" * n)),
    ("option value", SEND, 100, lambda n: one_option(value="x" * n)),
    ("option description", SEND, 100, lambda n: one_option(description="x" * n)),
    ("placeholder", SEND, 150, lambda n: screen(row(select(placeholder="x" * n)))),
    ("max_values", SEND, 2, lambda n: screen(row(select(max_values=n)))),
    ("content", EDIT, 2000, lambda n: plain(content="x" * n)),
    ("nonce", SEND, 25, lambda n: plain(content="x", nonce="x" * n)),
    ("modal components", CALLBACK, 5, lambda n: modal(*[text()] * n)),
    ("modal title", CALLBACK, 45, lambda n: modal(text(), title="x" * n)),
    ("label", CALLBACK, 45, lambda n: modal(label(select(), label="x" * n))),
    ("label description", CALLBACK, 100, lambda n: modal(label(select(), description="x" * n))),
    ("options", CALLBACK, 10, lambda n: modal(label(radio(n)))),
    ("command name", SYNC, 32, lambda n: [command(name="x" * n)]),
    ("command description", SYNC, 100, lambda n: [command(description="x" * n)]),
    ("choices", SYNC, 25, lambda n: [option_with([{"name": "x", "value": "x"}] * n)]),
    ("choice name", SYNC, 100, lambda n: [option_with([{"name": "x" * n, "value": "x"}])]),
]

MISTAKES = [
    ("repeated custom id", SEND, screen(row(button()), container(row(button())))),
    ("repeated option value", SEND, screen(row(select(options=options(2, value="same"))))),
    ("defaults", SEND, screen(row(select(options=options(2, default=True))))),
    ("in a row", SEND, screen(row(button(), select()))),
    ("content with V2", SEND, screen(text(), content="x")),
    ("embeds with V2", EDIT, screen(text(), embeds=[{"title": "x"}])),
    ("without the V2 flag", SEND, plain(components=[text()])),
    ("empty text display", SEND, screen(text(" "))),
    ("modal components", CALLBACK, modal()),
    ("options", CALLBACK, modal(label(radio(1)))),
    ("disabled", CALLBACK, modal(label(select(disabled=True)))),
    ("button in a modal", CALLBACK, modal(row(button()))),
    ("command name", SYNC, [command(name="Elf")]),
    ("command name", SYNC, [command(name_localizations={"es-ES": "el duende"})]),
    ("repeated name", SYNC, [command(), command()]),
    *[("allowed_mentions", to, {"content": "x"}) for to in (SEND, EDIT, FOLLOW_UP, EDIT_ORIGINAL)],
    *[("allowed_mentions", CALLBACK, {"type": kind, "data": {"content": "x"}}) for kind in (4, 7)],
]


@pytest.mark.parametrize(("name", "route", "limit", "sized"), LIMITS)
def test_a_limit_can_be_reached_but_not_passed(name, route, limit, sized):
    assert limit_breaches(*route, sized(limit)) == []
    (breach,) = limit_breaches(*route, sized(limit + 1))
    assert name in breach


@pytest.mark.parametrize(("name", "route", "body"), MISTAKES)
def test_a_mistake_is_named(name, route, body):
    (breach,) = limit_breaches(*route, body)
    assert name in breach


@pytest.mark.parametrize(
    ("expected", "route", "body"),
    [
        ("unknown route", ("GET", "/elves"), None),
        ("unknown route", ("PUT", "/channels/1/messages"), None),
        ("unknown route", ("DELETE", "/channels/1/messages/None"), None),
        ("body is required", SEND, None),
        ("$.components[0].components[0].style", SEND, screen(row(button(style=99)))),
        ("$.components[0]", SEND, screen(button())),
        ("'content' is a required", EDIT_ORIGINAL, screen({"type": 10})),
        ("$.data.title", CALLBACK, modal(text(), title="")),
        ("$.recipient_id", OPEN_DM, {"recipient_id": "me"}),
        ("$.recipient_id", OPEN_DM, {"recipient_id": -1}),
    ],
)
def test_the_description_rejects(expected, route, body):
    assert expected in "\n".join(load_openapi().errors(*route, body))


def test_a_valid_body_does_not_vouch_for_its_lookalike():
    assert load_openapi().errors(*SEND, screen(row(button(disabled=True)))) == []
    assert load_openapi().errors(*SEND, screen(row(button(disabled=1)))) != []


def test_without_the_description_tests_are_skipped(monkeypatch):
    monkeypatch.delenv("DISCORD_OPENAPI", raising=False)
    with pytest.raises(pytest.skip.Exception, match="DISCORD_OPENAPI"):
        load_openapi.__wrapped__()


def real_view():
    return ui.LayoutView().add_item(
        ui.Container(
            ui.TextDisplay("# Elf"),
            ui.Separator(),
            ui.Section("Your move", accessory=ui.Button(label="Hand", custom_id="hand")),
            ui.ActionRow(
                ui.Button(emoji="🃏", custom_id="take", disabled=True),
                ui.Button(label="Rules", url="https://example.com"),
            ),
            ui.ActionRow(ui.Select(custom_id="seat", options=[discord.SelectOption(label="A")])),
            ui.MediaGallery(discord.MediaGalleryItem("attachment://table.png")),
            accent_colour=0x00FF00,
        )
    )


def real_modal():
    form = ui.Modal(title="Offer", custom_id="offer")
    for field in (
        ui.RadioGroup(options=[discord.RadioGroupOption(label=card) for card in "A2"]),
        ui.Select(options=[discord.SelectOption(label="The truth", default=True)]),
        ui.CheckboxGroup(options=[discord.CheckboxGroupOption(label="Wink")]),
        ui.Checkbox(),
        ui.TextInput(required=False),
    ):
        form.add_item(ui.Label(text="Field", description="Help", component=field))
    return form


def real_commands():
    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    group = app_commands.Group(
        name="elf",
        description="Play Elf",
        guild_only=True,
        allowed_installs=app_commands.AppInstallationType(guild=True),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @group.command(description="Open a lobby")
    @app_commands.choices(pace=[app_commands.Choice(name="Quick", value="quick")])
    async def start(interaction, pace: str, seats: app_commands.Range[int, 4, 13] = 4): ...

    return [group.to_dict(tree)]


@pytest.fixture
async def real_requests():
    quiet = {"allowed_mentions": discord.AllowedMentions.none()}
    ping = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(5)])
    message = handle_message_parameters(view=real_view(), **quiet).payload
    upload = handle_message_parameters(file=discord.File(io.BytesIO(b"x"), "a.txt"), **quiet)
    answers = [
        interaction_message_response_params(type=kind, view=real_view(), **quiet).payload
        for kind in (4, 7)
    ]
    return [
        *[(*route, message) for route in (SEND, EDIT, FOLLOW_UP, EDIT_ORIGINAL)],
        *[(*CALLBACK, answer) for answer in answers],
        (*SEND, handle_message_parameters("<@5>", nonce=7, allowed_mentions=ping).payload),
        (*SEND, json.loads(upload.multipart[0]["value"])),
        (*CALLBACK, {"type": 5, "data": {"flags": 64}}),
        (*CALLBACK, {"type": 6}),
        (*CALLBACK, {"type": 9, "data": real_modal().to_dict()}),
        (*SYNC, real_commands()),
        (*OPEN_DM, {"recipient_id": 5}),
        ("DELETE", "/webhooks/1/token/messages/%40original", None),
        ("GET", "/applications/1/commands?with_localizations=true", None),
    ]


def test_what_discord_py_sends_is_within_the_limits(real_requests):
    for request in real_requests:
        assert limit_breaches(*request) == [], request


def test_what_discord_py_sends_fits_the_description(real_requests):
    for request in real_requests:
        assert load_openapi().errors(*request) == [], request
