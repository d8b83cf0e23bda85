"""One command or tap, and what its token lets the bot do."""

import asyncio
import secrets
from dataclasses import dataclass, field
from enum import IntEnum
from time import monotonic

from tests.loopback.channels import Channel, Message
from tests.loopback.payloads import BOT, ApiError, Json, dated_snowflake
from tests.loopback.people import Person
from tests.loopback.waiting import until

TOKEN_LIFE = 15 * 60
FOLLOW_UPS_WITHOUT_THE_BOT = 5


class Response(IntEnum):
    MESSAGE = 4
    THINKING = 5
    SILENT = 6
    UPDATE = 7
    CHOICES = 8


@dataclass(eq=False)
class Interaction:
    user: int
    channel: Channel
    data: Json
    tapped: Message | None = None
    autocomplete: bool = False
    id: int = field(default_factory=dated_snowflake)
    token: str = field(default_factory=lambda: f"interaction-{secrets.token_hex(12)}")
    sent: float = field(default_factory=monotonic)
    life: float = TOKEN_LIFE
    """Seconds for which the token works."""
    latency: float | None = None
    """Seconds until the first response."""
    response: Response | None = None
    original: Message | None = None
    replies: list[Message] = field(default_factory=list)
    """The new messages that answer it."""
    follow_ups: int = 0
    choices: list[Json] = field(default_factory=list)
    """What autocomplete offered."""
    closed: asyncio.Event = field(default_factory=asyncio.Event)
    """It has had its first response, or never will."""

    @property
    def move(self) -> str:
        """What was chosen in a menu, or else the end of a button's id."""
        return str(self.data.get("values", self.data["custom_id"].split(":"))[-1])

    @property
    def expired(self) -> bool:
        return monotonic() >= self.sent + self.life

    async def reply(self) -> Message:
        """The first new message, once it says something."""
        return await until(lambda: next((each for each in self.replies if each.text), None))

    def respond(self, response: Response, body: Json) -> Json:
        if self.closed.is_set():
            raise ApiError(400, 40060) if self.response else ApiError(404, 10062)
        if response is Response.UPDATE and self.tapped:
            self.channel.find(self.tapped.id).edit(body)
        new = response in (Response.MESSAGE, Response.THINKING)
        self.original = self._post(body) if new else self.tapped
        self.choices = body.get("choices", [])
        self.response, self.latency = response, monotonic() - self.sent
        self.closed.set()
        receipt: Json = {"interaction": {"id": str(self.id), "type": self._type}}
        if self.original and response is not Response.SILENT:
            receipt["interaction"] |= {
                "response_message_id": str(self.original.id),
                "response_message_loading": response is Response.THINKING,
                "response_message_ephemeral": self.original.reader is not None,
            }
            receipt["resource"] = {"type": response, "message": self.original.to_json()}
        return receipt

    def follow_up(self, body: Json) -> Message:
        """While the original is still thinking, this fills it in, and so pings nobody."""
        if self.response is Response.THINKING and (original := self.original):
            waiting = not original.edits and original.id in self.channel.messages
            if waiting:
                original.edit(body)
                return original
        if not self.channel.has_bot and self.follow_ups >= FOLLOW_UPS_WITHOUT_THE_BOT:
            raise ApiError(400, 40094)
        self.follow_ups += 1
        return self._post(body)

    def find(self, address: str) -> Message:
        """A token reaches only its own messages."""
        named = (each for each in self.replies if str(each.id) == address)
        if not (message := self.original if address == "@original" else next(named, None)):
            raise ApiError(404, 10008)
        return self.channel.find(message.id)

    def to_json(self, person: Person) -> Json:
        channel = self.channel
        owners = {"0": str(channel.server)} if channel.has_commands else {}
        owners |= {"1": str(channel.installer)} if channel.installer else {}
        return {
            "id": str(self.id),
            "application_id": str(BOT),
            "type": self._type,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": str(channel.id),
            "channel": channel.to_json(),
            "authorizing_integration_owners": owners,
            "app_permissions": str(channel.permissions(BOT).value),
            "locale": person.locale,
            "attachment_size_limit": 10 * 2**20,
            **self._who_and_where(person),
        } | ({"message": self.tapped.to_json()} if self.tapped else {})

    def _who_and_where(self, person: Person) -> Json:
        if not (guild := self.channel.guild):
            return {"context": 1 if self.channel.has_bot else 2, "user": person.to_json()}
        permissions = str(self.channel.permissions(self.user).value)
        return {
            "context": 0,
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": guild.member(person) | {"permissions": permissions},
        }

    def _post(self, body: Json) -> Message:
        self.replies.append(self.channel.post(body, self.user))
        return self.replies[-1]

    @property
    def _type(self) -> int:
        return 3 if self.tapped else 4 if self.autocomplete else 2
