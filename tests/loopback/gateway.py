"""The gateway: a session for each shard, which outlives its socket so that it can be resumed."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSMsgType, web

from tests.loopback.guilds import Guild
from tests.loopback.payloads import BOT, Json
from tests.loopback.people import Person
from tests.loopback.waiting import until


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Session:
    """Events leave in the order in which they happened, whenever there is a way out."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket: web.WebSocketResponse | None = socket
        self.id = secrets.token_hex()
        self.sequence = self.heartbeats = 0
        self.silent = False
        self.transport: asyncio.Transport | None = None
        self._recent = deque[tuple[int, str]](maxlen=200)
        self._unsent = deque[str]()
        self._sender: asyncio.Task[None] | None = None

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self._recent.append((self.sequence, frame))
        self._unsent.append(frame)
        self.flush()

    def resume(self, socket: web.WebSocketResponse, heard: int) -> None:
        self.socket = socket
        self._unsent = deque(frame for sequence, frame in self._recent if sequence > heard)
        self.dispatch("RESUMED", {})

    def flush(self) -> None:
        if not self._sender or self._sender.done():
            self._sender = asyncio.create_task(self._send())

    async def _send(self) -> None:
        while self._unsent and self.socket is not None and not self.silent:
            with suppress(ConnectionError):
                await self.socket.send_str(self._unsent.popleft())


class Gateway:
    def __init__(self, shards: int, guilds: Callable[[], Iterable[Guild]]) -> None:
        self.shards = shards
        self.url = ""
        self.sessions: dict[int, Session] = {}
        self.identified = self.resumed = self.heartbeats = 0
        self.heartbeat_interval = 41.25
        """Seconds, for the connections that are made from now on."""
        self.allowance = 1000
        """How many times the bot may identify before Discord resets its token."""
        self._guilds = guilds
        self._held: set[int] = set()

    def to_json(self) -> Json:
        limit = {"remaining": self.allowance - self.identified, "reset_after": 3_600_000}
        limit |= {"total": 1000, "max_concurrency": 1}
        return {"url": self.url, "shards": self.shards, "session_start_limit": limit}

    def shard_of(self, server: int) -> int:
        return (server >> 22) % self.shards

    def is_connected(self) -> bool:
        return sum(each.socket is not None for each in self.sessions.values()) == self.shards

    def send(self, server: int, event: str, data: Json) -> bool:
        """Returns whether there was a session to take it."""
        if session := self.sessions.get(self.shard_of(server)):
            session.dispatch(event, data)
        return session is not None

    async def dispatch(self, server: int, event: str, data: Json) -> bool:
        """`send`, and give the event its turn to leave."""
        taken = self.send(server, event, data)
        await asyncio.sleep(0)
        return taken

    async def drop(self, shard: int = 0, *, resumable: bool = True, code: int = 4000) -> None:
        session = self.sessions[shard] if resumable else self.sessions.pop(shard)
        socket, session.socket = session.socket, None
        if socket is not None:
            await socket.close(code=code)

    def hold(self, shard: int = 0) -> None:
        """Until `release`, this shard can neither resume nor identify."""
        self._held.add(shard)

    def silence(self, shard: int = 0) -> None:
        """Until `release`, its socket stays open but says nothing, and a new one does no better."""
        self.hold(shard)
        self.sessions[shard].silent = True

    def cut(self, shard: int = 0) -> None:
        """Its socket is dead without a word, and hears not even a close. A new one works."""
        session = self.sessions[shard]
        assert session.transport
        session.transport.pause_reading()
        session.socket = None

    def release(self, shard: int = 0) -> None:
        """The events that happened meanwhile arrive now."""
        self._held.discard(shard)
        if session := self.sessions.get(shard):
            session.silent = False
            session.flush()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            hello = {"heartbeat_interval": round(1000 * self.heartbeat_interval)}
            await socket.send_json({"op": Op.HELLO, "d": hello})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(request, socket, **frame.json())
                if session := self._session_on(socket):
                    session.transport = request.transport
        if session := self._session_on(socket):
            session.socket = None
        return socket

    def _session_on(self, socket: web.WebSocketResponse) -> Session | None:
        return next((each for each in self.sessions.values() if each.socket is socket), None)

    async def _hear(
        self, request: web.Request, socket: web.WebSocketResponse, op: int, d: Json
    ) -> None:
        if op == Op.HEARTBEAT:
            self.heartbeats += 1
            if session := self._session_on(socket):
                session.heartbeats += 1
            # A new socket has named no shard yet, so it is ignored only if all are silent.
            concerned = [session] if session else self.sessions.values()
            if not (concerned and all(each.silent for each in concerned)):
                await socket.send_json({"op": Op.HEARTBEAT_ACK})
        elif op == Op.IDENTIFY:
            await self._wait_while_held(request, d["shard"][0])
            await self._identify(socket, *d["shard"])
        elif op == Op.RESUME:
            shard = {each.id: shard for shard, each in self.sessions.items()}.get(d["session_id"])
            await self._wait_while_held(request, shard)
            if shard in self.sessions:
                self.resumed += 1
                self.sessions[shard].resume(socket, d["seq"])
            else:
                await socket.send_json({"op": Op.INVALID_SESSION, "d": False})

    async def _wait_while_held(self, request: web.Request, shard: int | None) -> None:
        await until(lambda: shard not in self._held or not request.transport, float("inf"))
        if not request.transport:
            raise ConnectionResetError("the bot gave this connection up")

    async def _identify(self, socket: web.WebSocketResponse, shard: int, shards: int) -> None:
        if shards != self.shards:
            await socket.close(code=4010)
            return
        guilds = [each for each in self._guilds() if self.shard_of(each.id) == shard]
        session = self.sessions[shard] = Session(socket)
        ready = {
            "user": Person(BOT).to_json(),
            "application": {"id": str(BOT), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if guild.available:
                session.dispatch("GUILD_CREATE", guild.to_json() | {"unavailable": False})
        self.identified += 1
