"""The HTTP API. Every payload is held to Discord's limits."""

import asyncio
import json
import traceback
from collections import Counter
from functools import partial
from http import HTTPStatus
from importlib import import_module
from typing import Any

from aiohttp import web

from tests.loopback import channel_routes, other_routes
from tests.loopback.application import Application
from tests.loopback.channels import Message
from tests.loopback.faults import Fault
from tests.loopback.interactions import Interaction, Response
from tests.loopback.messages import walk
from tests.loopback.payloads import TOKEN, ApiError, invalid
from tests.loopback.realism import Realism
from tests.loopback.routes import Call, Route
from tests.loopback.world import World

PREFIX = "/api/v10"
# By name, since that module has no annotations and mypy checks this one with bench/.
_check_request = import_module("tests.limits").check_request


class Rest:
    def __init__(self, world: World, application: Application, realism: Realism) -> None:
        self.interactions: dict[str, Interaction] = {}
        self.faults: list[Fault] = []
        self.calls = Counter[Route]()
        self.statuses = Counter[int]()
        self.violations: list[str] = []
        """What a correct bot never does. Any one of them fails the test."""
        self._world = world
        self._application = application
        self._realism = realism

    def routes(self) -> list[web.RouteDef]:
        known = [
            web.route(method, PREFIX + path, partial(self._serve, route))
            for route in Route
            for method, path in [route.value.split()]
        ]
        return [*known, web.route("*", PREFIX + "/{path:.*}", self._unknown)]

    async def _unknown(self, request: web.Request) -> web.Response:
        self.violations.append(f"no such route: {request.method} {request.path}")
        return web.Response(status=404)

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        """A call takes effect halfway through its time."""
        try:
            call = await self._read(route, request)
        except ConnectionError:  # The bot died while it was sending.
            return web.Response(status=400)
        self.calls[route] += 1
        # discord.py reads no JSON that has a charset, and retries no 429 that has no `Via`.
        headers = {"Content-Type": "application/json", "Via": "loopback"}
        half, answer = self._realism.one_way(), None
        try:
            try:
                self._realism.admit(route, call.id("channel"), headers)
            finally:
                await _pause(half)
            self._check(call, request)
            await self._suffer_faults(call, request)
            answer = self._perform(call)
            status = 204 if answer is None else 200
        except ApiError as error:
            answer, status = error.body, error.status
        self.statuses[status] += 1
        if answer is None:
            del headers["Content-Type"]
        body = None if answer is None else json.dumps(answer).encode()
        await _pause(half)
        return web.Response(status=status, body=body, headers=headers)

    async def _read(self, route: Route, request: web.Request) -> Call:
        """Files come in the parts after the JSON, and are dropped."""
        raw, has_files = await request.read(), False
        if request.content_type.startswith("multipart/"):
            _, first, rest = raw.split(raw[: raw.index(b"\r\n")], 2)
            raw, has_files = first.partition(b"\r\n\r\n")[2], not rest.startswith(b"--")
        body: Any = json.loads(raw) if raw else None
        address = {**request.query, **request.match_info}
        asked = self.interactions.get(address.get("token", ""))
        named = self._world.channels.get(int(address.get("channel", 0)))
        return Call(route, address, body, has_files, asked, asked.channel if asked else named)

    def _check(self, call: Call, request: web.Request) -> None:
        asked, channel = call.asked, call.channel
        if not asked and request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise ApiError(401)
        if call.route.by_token and not (asked and (asked.response or call.route is Route.RESPOND)):
            raise ApiError(404, 10015)
        if asked and asked.expired:
            raise ApiError(401, 50027)
        if not asked and channel and channel.installer and not channel.has_bot:
            self.violations.append(f"a channel route where the bot is absent: {call.route.value}")
            raise ApiError(403, 50001)
        try:
            _check_request(request.method, request.path, call.body)
        except (AssertionError, KeyError):
            self.violations.append(traceback.format_exc())
            raise ApiError(400, 50035) from None

    async def _suffer_faults(self, call: Call, request: web.Request) -> None:
        call.message = _addressed(call)
        if fault := next((each for each in self.faults if each.matches(call)), None):
            if call.asked and call.route is Route.RESPOND and fault.status == HTTPStatus.NOT_FOUND:
                call.asked.closed.set()
            await fault.befall(request)
            call.message = _addressed(call)  # It may have gone while the request was held.

    def _perform(self, call: Call) -> object:
        if not call.channel and "channel" not in call.address:
            return other_routes.serve(self._world, self._application, call)
        if not call.channel or call.channel.id not in self._world.channels:
            raise ApiError(404, 10003)
        self._check_content(call)
        if call.asked:
            return _by_token(call, call.asked)
        return channel_routes.serve(self._world, call, call.channel)

    def _check_content(self, call: Call) -> None:
        if (
            call.has_files
            and call.channel
            and (guild := call.channel.guild)
            and guild.uploads_limited
        ):
            raise ApiError(403, 400001)
        body = call.body or {}
        blocked = call.channel.guild.blocked_words if call.channel and call.channel.guild else ()
        if any(word in str(body) for word in blocked):
            raise ApiError(400, 200000)
        known = {each["id"] for each in self._application.emojis.values()}
        for part in walk((body.get("data") or body).get("components")):
            for each in (part, *part.get("options", ())):
                if (emoji := (each.get("emoji") or {}).get("id")) and str(emoji) not in known:
                    path = "components.0.components.0.emoji.id"
                    raise invalid(path, "COMPONENT_INVALID_EMOJI", "Invalid emoji")


def _addressed(call: Call) -> Message | None:
    if "message" not in call.address:
        return None
    if call.asked:
        return call.asked.find(call.address["message"])
    if not call.channel:
        raise ApiError(404, 10003)
    if (message := call.channel.find(call.id("message"))).reader:  # Only a token reaches it.
        raise ApiError(404, 10008)
    return message


def _by_token(call: Call, asked: Interaction) -> object:
    if call.route is Route.RESPOND:
        return asked.respond(Response(call.body["type"]), call.body.get("data") or {})
    if not (message := call.message):
        return asked.follow_up(call.body).to_json()
    if call.route is Route.DELETE_BY_TOKEN:
        del message.channel.messages[message.id]
        return None
    if call.route is Route.EDIT_BY_TOKEN:
        message.edit(call.body)
    return message.to_json()


async def _pause(seconds: float) -> None:
    if seconds:
        await asyncio.sleep(seconds)
