"""Channels, and the messages stored in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tests.loopback import payloads
from tests.loopback.payloads import ApiError, Json, snowflake

EPHEMERAL = 1 << 6


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    reader: int | None
    """The one user who sees it, if it is private."""
    body: Json = field(default_factory=dict)
    id: int = field(default_factory=snowflake)
    edits: int = 0

    @property
    def text(self) -> str:
        parts = [self.body, *_walk(self.body.get("components"))]
        return "\n".join(part["content"] for part in parts if part.get("content"))

    def controls(self, action: str) -> list[Json]:
        """The buttons and menus of one action: `join` finds the id `py:join:7`."""
        parts = _walk(self.body.get("components"))
        return [part for part in parts if f":{action}:" in f"{part.get('custom_id')}:"]

    def edit(self, body: Json) -> None:
        self.body = self.body | body
        self.edits += 1

    def to_json(self) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": payloads.user(payloads.BOT),
            "content": self.body.get("content") or "",
            "components": self.body.get("components", []),
            "flags": self.body.get("flags", 0) | (EPHEMERAL if self.reader else 0),
            "attachments": [
                each | {"id": "1", "size": 1, "url": "", "proxy_url": ""}
                for each in self.body.get("attachments", ())
            ],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "edited_timestamp": None,
        }


@dataclass(eq=False)
class Channel:
    server: int
    id: int = field(default_factory=snowflake)
    messages: dict[int, Message] = field(default_factory=dict, repr=False)

    def post(self, body: Json, user: int | None = None) -> Message:
        """An ephemeral message is for the `user` whom it answers."""
        message = Message(self, user if body.get("flags", 0) & EPHEMERAL else None, body)
        self.messages[message.id] = message
        return message

    def find(self, message_id: int) -> Message:
        if message_id not in self.messages:
            raise ApiError(404, 10008)
        return self.messages[message_id]

    def latest(self, reader: int | None = None) -> Message | None:
        """The lowest message with components: a public one, or one for this reader alone."""
        lowest_first = reversed(self.messages.values())
        return next(
            (m for m in lowest_first if m.reader == reader and m.body.get("components")), None
        )

    @property
    def board(self) -> Message:
        board = self.latest()
        assert board, "the channel has no board"
        return board


def _walk(components: Iterable[Json] | None) -> Iterator[Json]:
    for component in components or ():
        yield component
        yield from _walk(component.get("components"))
