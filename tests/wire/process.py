"""The bot as a subprocess, connected to a fake Discord."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.wire.waiting import until

CHECKOUT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = 60


class BotProcess:
    def __init__(self, fake, directory, command=(sys.executable, "-m", "bot", "run"), env=None):
        self.fake = fake
        self.directory = Path(directory).resolve()
        self.command = command
        self.env = {
            **os.environ,
            # Run this checkout's bot, whether or not it is the one installed.
            "PYTHONPATH": str(CHECKOUT),
            "PYTHONUNBUFFERED": "1",
            **fake.env,
            "DATABASE_URL": f"sqlite:///{self.directory / 'elf.db'}",
            **(env or {}),
        }
        self.process = None
        self._output = bytearray()
        self._finished = None

    @property
    def log(self):
        return self._output.decode(errors="replace")

    @property
    def is_running(self):
        return self.process is not None and self.process.returncode is None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *exception):
        await self.kill()

    async def start(self):
        """Return at the next identify. They all look alike, so start one process at a time."""
        if self.is_running:
            return
        earlier = self.fake.gateway.identifies
        self.process = await asyncio.create_subprocess_exec(
            *self.command,
            cwd=self.directory,
            env=self.env,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._finished = asyncio.create_task(self._gather_output(self.process))

        def identified():
            return self.fake.gateway.identifies > earlier

        try:
            with suppress(TimeoutError):
                await until(lambda: identified() or not self.is_running, PATIENCE_SECONDS)
        finally:
            if not identified():
                await self.kill()
        if not identified():
            code = self.process.returncode
            raise RuntimeError(f"the bot ended with code {code} before identifying:\n{self.log}")

    async def kill(self):
        return await self._stop(signal.SIGKILL)

    async def terminate(self):
        try:
            return await self._stop(signal.SIGTERM)
        except TimeoutError:
            await self.kill()
            raise RuntimeError(f"the bot ignored SIGTERM:\n{self.log}") from None

    async def _stop(self, signal_number):
        if self.process is None:
            return None
        if self.is_running:
            # Not send_signal: it may reap a child that has just exited, and lose its exit code.
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, signal_number)
        return await asyncio.wait_for(asyncio.shield(self._finished), PATIENCE_SECONDS)

    async def _gather_output(self, process):
        while chunk := await process.stdout.read(2**16):
            self._output += chunk
        return await process.wait()
