"""Discord as a test sees it: channels to make, things for people to do, and faults to cause."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Self

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.channels import Channel, Message
from tests.loopback.faults import Fault, Route
from tests.loopback.gateway import Gateway
from tests.loopback.interactions import Interaction
from tests.loopback.payloads import Json, snowflake
from tests.loopback.rest import PREFIX, Rest
from tests.loopback.waiting import PATIENCE


class Discord:
    def __init__(self, shards: int = 1, deadline: float = PATIENCE) -> None:
        """The `deadline` for a first response is 3 s on Discord, which a busy machine may miss."""
        self.channels: dict[int, Channel] = {}
        self.server = snowflake()
        self.gateway = Gateway(shards, self.channels)
        self.rest = Rest(self.gateway, self.channels)
        self.api_url = ""
        self._deadline = deadline

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        app = web.Application(client_max_size=25 * 2**20)
        app.add_routes([web.get("/", self.gateway.serve), *self.rest.routes()])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            address = "{}:{}".format(*runner.addresses[0])
            self.api_url, self.gateway.url = f"http://{address}{PREFIX}", f"ws://{address}/"
            yield self
        finally:
            await runner.cleanup()
        assert not self.rest.violations, self.rest.violations[0]

    def channel(self, server: int | None = None) -> Channel:
        channel = Channel(server or self.server)
        self.channels[channel.id] = channel
        return channel

    async def slash(self, user: int, channel: Channel, name: str, **options: object) -> Interaction:
        """Like `tap`, it returns when the interaction has had its first response or never will."""
        return await self._ask(Interaction(user, channel, payloads.command(name, options)))

    async def tap(
        self, user: int, message: Message, control: str | Json, value: str | None = None
    ) -> Interaction:
        """`control` is a button or a menu, perhaps one that is gone by now, or names an action."""
        part = message.controls(control)[0] if isinstance(control, str) else control
        data = {"custom_id": part["custom_id"], "component_type": part["type"]}
        data |= {} if value is None else {"values": [value]}
        return await self._ask(Interaction(user, message.channel, data, message))

    def fault(self, *routes: Route, channel: Channel | None = None, **how: Any) -> Fault:
        """On these routes or on all, in one channel or everywhere. `Fault` has the options."""
        self.rest.faults.append(Fault(routes, channel, **how))
        return self.rest.faults[-1]

    def forget_the_bot(self) -> None:
        """Its process is gone, so what it has not answered it never will."""
        self.gateway.sessions.clear()
        for interaction in self.rest.interactions.values():
            interaction.closed.set()

    async def _ask(self, asked: Interaction) -> Interaction:
        self.rest.interactions[asked.token] = asked
        expiry = asyncio.get_running_loop().call_later(self._deadline, asked.closed.set)
        if await self.gateway.dispatch(asked.channel.server, "INTERACTION_CREATE", asked.to_json()):
            await asked.closed.wait()
        asked.closed.set()
        expiry.cancel()
        return asked
