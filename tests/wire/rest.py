"""HTTP in and out. Every REST request passes through `Rest.answer`."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from aiohttp import web

from tests.wire.clock import snowflake
from tests.wire.errors import Error, Refused
from tests.wire.routes import find_route

PREFIX = "/api/v10"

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

    async def serve(self, request):
        path, body = request.path.removeprefix(PREFIX), None
        try:
            body, files = await _read(request)
            authorization = request.headers.get("Authorization")
            call = Call(request.method, path, request.query, authorization, body, files)
            response = await self.answer(call)
        except Refused as refusal:
            response = json_response(refusal.status, refusal.body)
        if self.world.record_requests:
            self.requests.append(Request(request.method, path, body, response.status))
        return response

    async def answer(self, call):
        """The choke point: wrap this to delay, refuse or lose requests."""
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


def json_response(status, body):
    # discord.py parses JSON only under exactly this type; aiohttp's own helper adds a charset.
    return web.Response(
        status=status, body=json.dumps(body).encode(), content_type="application/json"
    )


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
