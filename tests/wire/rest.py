"""HTTP in and out. Every REST request passes through `Rest.answer`."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from aiohttp import web

from tests.wire.clock import snowflake
from tests.wire.errors import Error, Refused
from tests.wire.faults import Dropped, Faults
from tests.wire.limits import RateLimits
from tests.wire.responses import json_response
from tests.wire.routes import find_route

PREFIX = "/api/v10"
NO_RESPONSE = 499  # the status recorded for a connection that was cut

# These carry a token in the path, or need none.
_WITHOUT_BOT_TOKEN = ("/interactions/", "/webhooks/")


class Call(NamedTuple):
    method: str
    path: str
    query: Mapping[str, str]
    authorization: str | None
    body: Any
    files: dict[str, bytes]


class Request(NamedTuple):
    method: str
    path: str
    body: Any
    status: int


class Rest:
    def __init__(self, world):
        self.world = world
        self.requests = []
        self.unknown_routes = []
        self.outside_requests = []  # with the bot's token, to a channel where the bot is absent
        self.refusals = Counter()  # by Discord's code
        self.faults = Faults(world)
        self.limits = RateLimits(world)

    async def serve(self, request):
        path, body = request.path.removeprefix(PREFIX), None
        try:
            body, files = await _read(request)
            authorization = request.headers.get("Authorization")
            call = Call(request.method, path, request.query, authorization, body, files)
            response = await self.answer(call)
        except Refused as refusal:
            response = json_response(refusal.status, refusal.body)
        except (Dropped, ConnectionError):
            response = web.Response(status=NO_RESPONSE)
            if request.transport:
                request.transport.abort()
        if self.world.record_requests:
            self.requests.append(Request(request.method, path, body, response.status))
        return response

    async def answer(self, call):
        self.world.on_request(call)
        named = re.match(r"/channels/(\d+)", call.path)
        if named and (channel := self.world.channels.get(int(named[1]))) and channel.is_outside:
            self.outside_requests.append((call.method, call.path))
        return await self.faults.carry(call, lambda call: self.limits.guard(call, self._outcome))

    def _outcome(self, call):
        try:
            return self._apply(call)
        except Refused as refusal:
            self.refusals[refusal.body["code"]] += 1
            return json_response(refusal.status, refusal.body)

    def _apply(self, call):
        found = find_route(call.method, call.path)
        if found is None:
            self.unknown_routes.append((call.method, call.path))
            raise Refused(Error.UNKNOWN_ROUTE)
        is_open = call.path == "/gateway" or call.path.startswith(_WITHOUT_BOT_TOKEN)
        if not is_open and call.authorization != f"Bot {self.world.token}":
            raise Refused(Error.UNAUTHORIZED)
        if call.files:
            call = call._replace(body=self._with_uploads(call.body, call.files))
        handler, arguments = found
        result = handler(self.world, call, *arguments)
        return web.Response(status=204) if result is None else json_response(200, result)

    def _with_uploads(self, body, files):
        """The body, with each attachment that names a part of the form made a real one."""
        if "data" in body:
            return body | {"data": self._with_uploads(body["data"], files)}
        attachments = []
        for attachment in body.get("attachments") or ():
            content = files.get(f"files[{attachment['id']}]")
            attachments.append(attachment if content is None else self._store(attachment, content))
        return body | {"attachments": attachments}

    def _store(self, attachment, content):
        upload_id = str(snowflake())
        self.world.uploads[upload_id] = content
        url = f"attachment://{attachment['filename']}"
        return attachment | {"id": upload_id, "size": len(content), "url": url, "proxy_url": url}


async def _read(request):
    """The JSON body, and any files by the name of their part."""
    files = {}
    if request.content_type == "multipart/form-data":
        files = {part.name: bytes(await part.read()) async for part in await request.multipart()}
        encoded = files.pop("payload_json", b"{}")
    else:
        encoded = await request.read()
    try:
        return json.loads(encoded) if encoded else None, files
    except ValueError:
        raise Refused(Error.INVALID_JSON) from None
