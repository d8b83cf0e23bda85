"""One command or tap, and what its token lets the bot do."""

import asyncio
import secrets
from dataclasses import dataclass, field
from enum import IntEnum
from time import monotonic

from tests.loopback import payloads
from tests.loopback.channels import Channel, Message
from tests.loopback.payloads import ApiError, Json, snowflake
from tests.loopback.waiting import until


class Response(IntEnum):
    MESSAGE = 4
    THINKING = 5
    SILENT = 6
    UPDATE = 7


@dataclass(eq=False)
class Interaction:
    user: int
    channel: Channel
    data: Json
    tapped: Message | None = None
    id: int = field(default_factory=snowflake)
    token: str = field(default_factory=lambda: f"interaction-{secrets.token_hex(12)}")
    sent: float = field(default_factory=monotonic)
    latency: float | None = None
    """Seconds until the first response."""
    response: Response | None = None
    original: Message | None = None
    replies: list[Message] = field(default_factory=list)
    """The new messages that answer it."""
    closed: asyncio.Event = field(default_factory=asyncio.Event)
    """It has had its first response, or never will."""

    async def reply(self) -> Message:
        """The first new message, once it says something."""
        return await until(lambda: next((each for each in self.replies if each.text), None))

    def respond(self, response: Response, body: Json) -> Json:
        if self.closed.is_set():
            raise ApiError(400, 40060) if self.response else ApiError(404, 10062)
        if response is Response.UPDATE and self.tapped:
            self.channel.find(self.tapped.id).edit(body)
        new = response in (Response.MESSAGE, Response.THINKING)
        self.original = self.follow_up(body) if new else self.tapped
        self.response, self.latency = response, monotonic() - self.sent
        self.closed.set()
        receipt: Json = {"interaction": {"id": str(self.id), "type": self._type}}
        if self.original and response is not Response.SILENT:
            receipt["interaction"]["response_message_id"] = str(self.original.id)
            receipt["resource"] = {"type": response, "message": self.original.to_json()}
        return receipt

    def follow_up(self, body: Json) -> Message:
        self.replies.append(self.channel.post(body, self.user))
        return self.replies[-1]

    def find(self, address: str) -> Message:
        """A token reaches only its own messages."""
        named = (each for each in self.replies if str(each.id) == address)
        if not (message := self.original if address == "@original" else next(named, None)):
            raise ApiError(404, 10008)
        return self.channel.find(message.id)

    def to_json(self) -> Json:
        return {
            "id": str(self.id),
            "application_id": str(payloads.BOT),
            "type": self._type,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "guild_id": str(self.channel.server),
            "channel": payloads.channel(self.channel.id),
            "member": payloads.member(self.user) | {"permissions": "0"},
            "app_permissions": payloads.EVERYTHING,
            "locale": "en-US",
            "guild_locale": "en-US",
            "attachment_size_limit": 10 * 2**20,
        } | ({"message": self.tapped.to_json()} if self.tapped else {})

    @property
    def _type(self) -> int:
        return 3 if self.tapped else 2
