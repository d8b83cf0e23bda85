"""The gateway: a session for each shard, which outlives its socket so that it can be resumed."""

import json
import secrets
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum

from aiohttp import WSMsgType, web

from tests.loopback import payloads
from tests.loopback.channels import Channel
from tests.loopback.payloads import Json


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


@dataclass
class Session:
    socket: web.WebSocketResponse | None
    id: str = field(default_factory=secrets.token_hex)
    sequence: int = 0
    recent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=200))

    async def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)

    async def resume(self, socket: web.WebSocketResponse, heard: int) -> None:
        while missed := [each for each in self.recent if each[0] > heard]:
            heard, frame = missed[0]
            await socket.send_str(frame)
        self.socket = socket
        await self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, shards: int, channels: Mapping[int, Channel]) -> None:
        self.shards = shards
        self.url = ""
        self.sessions: dict[int, Session] = {}
        self.identified = self.resumed = 0
        self.allowance = 1000
        """How many times the bot may identify before Discord resets its token."""
        self._channels = channels

    def to_json(self) -> Json:
        limit = {"remaining": self.allowance - self.identified, "reset_after": 3_600_000}
        return {"url": self.url, "shards": self.shards, "session_start_limit": limit}

    def shard_of(self, server: int) -> int:
        return (server >> 22) % self.shards

    def is_connected(self) -> bool:
        return sum(each.socket is not None for each in self.sessions.values()) == self.shards

    async def dispatch(self, server: int, event: str, data: Json) -> bool:
        """Returns whether there was a session to take it."""
        if session := self.sessions.get(self.shard_of(server)):
            await session.dispatch(event, data)
        return session is not None

    async def drop(self, shard: int = 0, *, resumable: bool = True, code: int = 4000) -> None:
        session = self.sessions[shard] if resumable else self.sessions.pop(shard)
        socket, session.socket = session.socket, None
        if socket is not None:
            await socket.close(code=code)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": Op.HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(socket, **frame.json())
        for session in self.sessions.values():
            if session.socket is socket:
                session.socket = None
        return socket

    async def _hear(self, socket: web.WebSocketResponse, op: int, d: Json) -> None:
        if op == Op.HEARTBEAT:
            await socket.send_json({"op": Op.HEARTBEAT_ACK})
        elif op == Op.IDENTIFY:
            await self._identify(socket, *d["shard"])
        elif op == Op.RESUME:
            known = {session.id: session for session in self.sessions.values()}
            if session := known.get(d["session_id"]):
                self.resumed += 1
                await session.resume(socket, d["seq"])
            else:
                await socket.send_json({"op": Op.INVALID_SESSION, "d": False})

    async def _identify(self, socket: web.WebSocketResponse, shard: int, shards: int) -> None:
        if shards != self.shards:
            await socket.close(code=4010)
            return
        servers: dict[int, list[int]] = {}
        for channel in self._channels.values():
            if self.shard_of(channel.server) == shard:
                servers.setdefault(channel.server, []).append(channel.id)
        session = Session(socket)
        ready = {
            "user": payloads.user(payloads.BOT),
            "application": {"id": str(payloads.BOT), "flags": 0},
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
        }
        await session.dispatch("READY", ready)
        for server, channels in servers.items():
            await session.dispatch("GUILD_CREATE", payloads.server(server, channels))
        self.sessions[shard] = session
        self.identified += 1
