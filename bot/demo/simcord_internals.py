"""Every use of a part of SimCord that it does not document.

Its preview is made for inspecting a world that stands still, and the demo's moves. pyproject.toml
holds the minor version, and tests/browser/test_demo.py fails when an upgrade moves one of these.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from importlib.resources import files
from typing import Any

from cachetools import LRUCache
from simcord import ChannelHandle, Env, MemberActor, UserHandle
from simcord.actors import _component_interaction
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._actions import _Action
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.locales import catalog

BUTTON, MENU = 2, 3
REVISIONS_KEPT = 200

Viewer = MemberActor | UserHandle  # of a server's channel, or of their own DM with the bot


class LivePreview(Preview):
    """A channel that goes on while it is looked at, as Discord's does."""

    def __init__(
        self,
        env: Env,
        channel: ChannelHandle,
        viewers: Sequence[Viewer],
        *,
        assets: Mapping[str, tuple[str, bytes]],
        port: int,
        turn: Callable[[], AbstractAsyncContextManager[None]],
    ) -> None:
        """Whatever a page does happens inside `turn()`."""
        super().__init__(
            env,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=390,
            height=844,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=assets,
            port=port,
        )
        self._server = _ServerWithScript(self, port)
        self._turn = turn
        self._controls: LRUCache[tuple[str, int], dict[str, Any]] = LRUCache(REVISIONS_KEPT)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """A page with no message in focus follows the newest."""

    def _publish(self, page: _Page, **details: Any) -> None:
        self._advance_presentation_time()
        super()._publish(page, **details)
        self._controls[page.id, page.revision] = {
            part["control_key"]: part
            for message in page.snapshot["messages"].values()
            for part in walk_components(message["components"])
            if part["type"] in (BUTTON, MENU) and "custom_id" in part
        }
        if self.channel.guild:
            self._offer_dms(page)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """SimCord refuses a page that is behind. Discord passes on what the person saw and used."""
        async with self._turn():
            page = self._get_page(context_id)
            if isinstance(body, Mapping) and isinstance(
                seen := body.get("published_revision"), int
            ):
                control = self._controls.get((page.id, seen), {}).get(str(body.get("control_key")))
                if control or body.get("kind") not in ("click", "select"):
                    body = {**body, "published_revision": page.revision}
                body = {**body, "control": control}
            result = await super()._action(context_id, body)
            for other in list(self._pages.values()):
                if other is not page:
                    self._publish(other)
            return result

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        if kind in ("click", "select") and body["control"]:
            return self._prepare_use(page, body)
        plan = super()._prepare_action(page, kind, body)
        if kind == "viewer":
            dms = self.env.backend.dm_channels.get(int(body["viewer_id"]))
            page.channel_id = dms if dms and body.get("dms") else self.channel.id
        return plan

    def _prepare_use(self, page: _Page, body: Mapping[str, Any]) -> Any:
        message = self._target_message(page, int(body["target_id"]))
        control = body["control"]
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] == MENU:
            data["values"] = self._select_values(
                page, None, body.get("values"), None, component_override=control
            )

        async def use(action: _Action, cursor: int) -> dict[str, Any]:
            interaction = _component_interaction(page.viewer, message, data)
            return await self._run_interaction_action(page, action, cursor, interaction)

        return use

    def _offer_dms(self, page: _Page) -> None:
        """Tells page.js what its button says. DMs can be read, but not written in."""
        backend, words = self.env.backend, catalog()
        if page.channel_id != self.channel.id:
            page.snapshot["channel"] |= {
                "canSendMessages": False,
                "canUseApplicationCommands": False,
            }
            name = f"#{self.channel.name}"  # in a DM, SimCord would show the mention's markup
            shown = json.dumps(page.snapshot["messages"]).replace(f"<#{self.channel.id}>", name)
            page.snapshot["messages"] = json.loads(shown)
            page.snapshot["dmButton"] = words("demo-to-channel", channel=name)
        elif dms := backend.messages.get(backend.dm_channels.get(page.viewer.id, 0)):
            page.snapshot["dmButton"] = words("demo-to-dms", count=len(dms))


class _ServerWithScript(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/app.js":
            response.text += files(__package__).joinpath("page.js").read_text(encoding="utf-8")
        return response
