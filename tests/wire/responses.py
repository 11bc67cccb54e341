import json

from aiohttp import web


def json_response(status, body):
    # discord.py parses JSON only under exactly this type; aiohttp's own helper adds a charset.
    return web.Response(
        status=status, body=json.dumps(body).encode(), content_type="application/json"
    )
