"""Discord as a test sees it: things for people to do, and faults to cause."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Self

from aiohttp import web

from tests.loopback.application import Application
from tests.loopback.channels import Channel, Message
from tests.loopback.commands import command
from tests.loopback.faults import Fault
from tests.loopback.interactions import TOKEN_LIFE, Interaction
from tests.loopback.payloads import Json
from tests.loopback.realism import Realism
from tests.loopback.rest import PREFIX, Rest
from tests.loopback.routes import Route
from tests.loopback.waiting import PATIENCE
from tests.loopback.world import World

DEADLINE = 3
"""Seconds that Discord allows for a first response."""


class Discord(World):
    def __init__(
        self,
        shards: int = 1,
        deadline: float | None = None,
        *,
        realistic: bool = False,
        scale: float = 1,
    ) -> None:
        """Since a busy machine may miss it, the 3 s `deadline` holds only while `realistic`.

        The `scale` shortens calls and rate limits, but neither the deadline nor a token's life,
        which the bot knows as constants.
        """
        super().__init__(shards)
        self.application = Application()
        self.realism = Realism(realistic, scale)
        self.rest = Rest(self, self.application, self.realism)
        self.api_url = ""
        self.deadline = deadline
        self.token_life: float = TOKEN_LIFE

    @property
    def realistic(self) -> bool:
        return self.realism.on

    @realistic.setter
    def realistic(self, on: bool) -> None:
        self.realism.on = on

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        app = web.Application(client_max_size=25 * 2**20)
        app.add_routes([web.get("/", self.gateway.serve), *self.rest.routes()])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
            address = "{}:{}".format(*runner.addresses[0])
            self.api_url, self.gateway.url = f"http://{address}{PREFIX}", f"ws://{address}/"
            yield self
        finally:
            await runner.cleanup()
        assert not self.rest.violations, self.rest.violations[0]

    async def slash(
        self, user: int, channel: Channel, name: str, /, **options: object
    ) -> Interaction:
        """Like `tap`, it returns when the interaction has had its first response or never will.

        An option may be a `User`, a `Channel` or a `Role`.
        """
        data = command(name, options, channel, self.people)
        return await self._ask(Interaction(user, channel, data))

    async def autocomplete(
        self, user: int, channel: Channel, name: str, focused: str, /, **options: object
    ) -> Interaction:
        """The user is typing in the option that is `focused`. The answer is in `choices`."""
        data = command(name, {focused: ""} | options, channel, self.people, focused)
        return await self._ask(Interaction(user, channel, data, autocomplete=True))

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

    def slow_uploads(self, seconds: float, channel: Channel | None = None) -> Fault:
        return self.fault(channel=channel, with_files=True, seconds=seconds, times=math.inf)

    def refuse_uploads(self, channel: Channel | None = None) -> Fault:
        return self.fault(channel=channel, with_files=True, status=400, code=50035, times=math.inf)

    def expire_tokens(self, channel: Channel | None = None) -> None:
        """Those of every interaction so far, in one channel or everywhere."""
        for interaction in self.rest.interactions.values():
            if channel in (None, interaction.channel):
                interaction.life = 0

    def remove_bot(self, server: int | None = None) -> None:
        super().remove_bot(server)
        self.application.commands.pop(server or self.server, None)

    def forget_the_bot(self) -> None:
        """Its process is gone, so what it has not answered it never will."""
        self.gateway.sessions.clear()
        for interaction in self.rest.interactions.values():
            interaction.closed.set()

    async def _ask(self, asked: Interaction) -> Interaction:
        """In realistic mode it takes half of a call's time to reach the bot."""
        channel = asked.channel
        if channel.installer and not channel.has_commands and not asked.tapped:
            assert asked.user == channel.installer, "only the installer has the commands here"
        self.rest.interactions[asked.token] = asked
        asked.life = self.token_life
        deadline = self.deadline or (DEADLINE if self.realistic else PATIENCE)
        expiry = asyncio.get_running_loop().call_later(deadline, asked.closed.set)
        event = asked.to_json(self.people[asked.user])
        if self.realistic:
            await asyncio.sleep(self.realism.one_way())
        reachable = (channel.has_commands or channel.installer) and (
            not channel.guild or channel.guild.available
        )
        if reachable and self.gateway.send(channel.server, "INTERACTION_CREATE", event):
            await asked.closed.wait()
        asked.closed.set()
        expiry.cancel()
        return asked
