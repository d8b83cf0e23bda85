"""The HTTP API. Every payload is held to Discord's limits."""

import json
import traceback
from collections import Counter
from collections.abc import Mapping
from functools import partial
from http import HTTPStatus
from importlib import import_module
from typing import Any

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.channels import Channel, Message
from tests.loopback.faults import Fault, Route
from tests.loopback.gateway import Gateway
from tests.loopback.interactions import Interaction, Response
from tests.loopback.payloads import ApiError

PREFIX = "/api/v10"
# By name, since that module has no annotations and mypy checks this one with bench/.
_check_request = import_module("tests.limits").check_request


class Rest:
    def __init__(self, gateway: Gateway, channels: Mapping[int, Channel]) -> None:
        self.interactions: dict[str, Interaction] = {}
        self.faults: list[Fault] = []
        self.calls = Counter[Route]()
        self.violations: list[str] = []
        self._gateway = gateway
        self._channels = channels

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
        try:
            body = await _read(request)
        except ConnectionError:  # The bot died while it was sending.
            return web.Response(status=400)
        self.calls[route] += 1
        try:
            answer = await self._admit(route, request, body)
        except ApiError as error:
            return _json(error.body, error.status)
        return web.Response(status=204) if answer is None else _json(answer)

    async def _admit(self, route: Route, request: web.Request, body: Any) -> object:
        address = request.match_info
        asked = self.interactions.get(address.get("token", ""))
        channel = asked.channel if asked else self._channels.get(int(address.get("channel", 0)))
        if not asked and request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
            raise ApiError(401)
        if asked and not asked.response and route is not Route.RESPOND:
            raise ApiError(404, 10015)
        try:
            _check_request(request.method, request.path, body)
        except (AssertionError, KeyError):
            self.violations.append(traceback.format_exc())
            raise ApiError(400, 50035) from None
        message = _addressed(address["message"], asked, channel) if "message" in address else None
        if fault := next((f for f in self.faults if f.matches(route, channel, message)), None):
            if asked and route is Route.RESPOND and fault.status == HTTPStatus.NOT_FOUND:
                asked.closed.set()
            await fault.befall(request)
        if message:
            return _edit_or_delete(message, body)
        if asked and route is Route.RESPOND:
            return asked.respond(Response(body["type"]), body.get("data") or {})
        if asked:
            return asked.follow_up(body).to_json()
        return channel.post(body).to_json() if channel else self._about_the_bot(route)

    def _about_the_bot(self, route: Route) -> object:
        match route:
            case Route.ME:
                return payloads.user(payloads.BOT)
            case Route.APPLICATION:
                return payloads.application()
            case Route.GATEWAY:
                return self._gateway.to_json()
            case Route.COMMANDS:
                return []
        raise ApiError(404, 10003)


def _addressed(address: str, asked: Interaction | None, channel: Channel | None) -> Message:
    if asked:
        return asked.find(address)
    if not channel:
        raise ApiError(404, 10003)
    if (message := channel.find(int(address))).reader:  # Only a token reaches a private one.
        raise ApiError(404, 10008)
    return message


def _edit_or_delete(message: Message, body: Any) -> object:
    message.channel.find(message.id)  # It may have gone while the request was held.
    if body is None:
        del message.channel.messages[message.id]
        return None
    message.edit(body)
    return message.to_json()


async def _read(request: web.Request) -> Any:
    """The JSON of a request. Files come in the parts after it, and are dropped."""
    raw = await request.read()
    if request.content_type.startswith("multipart/"):
        boundary = raw[: raw.index(b"\r\n")]
        raw = raw.split(boundary, 2)[1].partition(b"\r\n\r\n")[2]
    return json.loads(raw) if raw else None


def _json(body: object, status: int = 200) -> web.Response:
    """discord.py reads no JSON that has a charset, and retries no 429 that has no `Via`."""
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)
