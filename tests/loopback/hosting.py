"""The real bot, started as `serve` starts it but in the test's own process, which is cheaper."""

import asyncio
import base64
import re
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import discord as library
import yarl

import bot as program
from ai.pool import EnginePool
from render import pictures
from settings import Settings
from tests.loopback import until
from tests.loopback.payloads import TOKEN


class _Idle(EnginePool):
    async def warm_up(self):
        pass


class Host:
    def __init__(self, discord, folder, monkeypatch):
        self.discord, self.database = discord, folder / "purrnyard.sqlite3"
        discord.application.icon = discord.application.description = "set"  # Ours is slow to draw.
        gateway = yarl.URL(discord.gateway.url)
        monkeypatch.setattr(library.http.Route, "BASE", discord.api_url)
        monkeypatch.setattr(library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        monkeypatch.setattr(program.memory, "after_start_up", lambda: None)
        monkeypatch.setattr(pictures, "warm_up", lambda: None)

    @asynccontextmanager
    async def starting(self, clock=None, **values):
        settings = Settings(**{"discord_token": TOKEN, "database_path": self.database} | values)
        async with program.Bot(settings, clock, engines=_Idle(1)) as self.bot:
            self._running = asyncio.create_task(
                program._connect(self.bot, settings.require_token())
            )
            try:
                yield self.bot
            finally:
                self._running.cancel()
                await asyncio.wait([self._running])
        self.discord.forget_the_bot()

    async def ready(self):
        """Raises whatever ended the start."""
        time = self.bot.app.tables.time
        await until(lambda: (self.bot.is_ready() and not time.held) or self._running.done())
        if self._running.done():
            self._running.result()

    @asynccontextmanager
    async def serving(self, **values):
        async with self.starting(**values) as bot:
            await self.ready()
            yield bot

    async def log_in(self, **values):
        """Only as far as the registration of the commands."""
        settings = Settings(database_path=self.database, **values)
        async with program.Bot(settings, engines=_Idle(1)) as bot:
            await bot.login(TOKEN)


class Proxy:
    """An HTTP proxy that leads to this Discord and nowhere else. It is down until `start`."""

    def __init__(self, discord, credentials=None):
        self._target = urlsplit(discord.api_url)
        self._expected = base64.b64encode(credentials.encode()) if credentials else b""
        self._sent = []
        self._connections = set()

    @asynccontextmanager
    async def bound(self):
        server = await asyncio.start_server(self._serve, "127.0.0.1", 0, start_serving=False)
        self.address, self.start = (
            "{}:{}".format(*server.sockets[0].getsockname()),
            server.start_serving,
        )
        try:
            yield self
        finally:
            server.close()
            await asyncio.gather(*self._connections)

    @property
    def paths(self):
        """Of every request that went through."""
        lines = re.compile(rb"[A-Z]+ (?:http|ws)://[\d.:]+(/[^ ?]*)\S* HTTP/1.1\r\n")
        return [path.decode() for sent in self._sent for path in lines.findall(sent)]

    async def _serve(self, reader, writer):
        self._connections.add(asyncio.current_task())
        head = await reader.readuntil(b"\r\n\r\n")
        if self._expected and b"Proxy-Authorization: Basic " + self._expected not in head:
            writer.write(b"HTTP/1.1 407 Who is it\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        back, onward = await asyncio.open_connection(self._target.hostname, self._target.port)
        onward.write(head)
        self._sent.append(sent := bytearray(head))
        await asyncio.gather(_copy(reader, onward, sent), _copy(back, writer, bytearray()))


async def _copy(reader, writer, record):
    with suppress(ConnectionError):
        while data := await reader.read(2**16):
            record += data
            writer.write(data)
    writer.close()
