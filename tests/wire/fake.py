"""The server that puts a world, its REST API and its gateway on one loopback port."""

from aiohttp import web

from tests.wire.rest import PREFIX, Rest
from tests.wire.waiting import until
from tests.wire.world import World


class FakeDiscord(World):
    def __init__(self, record_requests=True):
        super().__init__(record_requests)
        self.rest = Rest(self)
        self.requests = self.rest.requests
        self.unknown_routes = self.rest.unknown_routes
        self.outside_requests = self.rest.outside_requests
        self.faults = self.rest.faults
        self.limits = self.rest.limits
        self.env = {}
        self._runner = None

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_route("*", "/{path:.+}", self.rest.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        # A burst of clicks opens a connection each, far more than the default backlog holds.
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        host, port = self._runner.addresses[0]
        self.gateway.url = f"ws://{host}:{port}"
        self.env = {
            "DISCORD_TOKEN": self.token,
            "DISCORD_API_URL": f"http://{host}:{port}{PREFIX}",
            "DISCORD_GATEWAY_URL": self.gateway.url,
        }
        return self

    async def __aexit__(self, *exception):
        await self.gateway.disconnect()
        await self._runner.cleanup()

    async def connected(self, seconds=30):
        await until(lambda: self.gateway.is_connected, seconds)
