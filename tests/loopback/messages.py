"""A stored message: what it says, whom it notified, and when it changed."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING

from tests.loopback.payloads import BOT, ApiError, Json, dated_snowflake
from tests.loopback.people import Person

if TYPE_CHECKING:
    from tests.loopback.channels import Channel

EPHEMERAL = 1 << 6
THREAD_CREATED = 18
"""The type of Discord's "started a thread" line. Here it has the id of its thread."""
_SUPPRESS_NOTIFICATIONS = 1 << 12
_COMPONENTS_V2 = 1 << 15
_EXPIRING = "https://cdn.invalid/signed/"


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    reader: int | None
    """The one user who sees it, if it is private."""
    body: Json = field(default_factory=dict)
    id: int = field(default_factory=dated_snowflake)
    type: int = 0
    edits: int = 0
    posted: float = field(default_factory=monotonic)
    changed: float = field(default_factory=monotonic)
    pinged: set[int] = field(init=False)
    """Who was notified when it was posted. An edit notifies nobody."""

    def __post_init__(self) -> None:
        allowed = self.body.get("allowed_mentions") or {"parse": ["users"]}
        self.pinged = {int(user) for user in re.findall(r"<@!?(\d+)>", self.text)}
        if "users" not in allowed.get("parse", ()):
            self.pinged &= set(map(int, allowed.get("users", ())))
        if self.reader:
            self.pinged &= {self.reader}
        if self.body.get("flags", 0) & _SUPPRESS_NOTIFICATIONS:
            self.pinged.clear()

    @property
    def text(self) -> str:
        parts = [self.body, *walk(self.body.get("components"))]
        return "\n".join(part["content"] for part in parts if part.get("content"))

    def controls(self, action: str) -> list[Json]:
        """The buttons and menus of one action, unless disabled: `join` finds `py:join:7`."""
        parts = (part for part in walk(self.body.get("components")) if not part.get("disabled"))
        return [part for part in parts if f":{action}:" in f"{part.get('custom_id')}:"]

    def edit(self, body: Json) -> None:
        """A message never loses the V2 flag, and cannot have both that and `content`."""
        flags = body.get("flags", 0) | self.body.get("flags", 0) & _COMPONENTS_V2
        edited = self.body | body | {"flags": flags}
        if flags & _COMPONENTS_V2 and edited.get("content"):
            raise ApiError(400, 50035)
        self.body, self.changed = edited, monotonic()
        self.edits += 1

    def to_json(self) -> Json:
        """A V2 message lists no attachments, and has an address that expires for each picture."""
        listed = (
            () if self.body.get("flags", 0) & _COMPONENTS_V2 else self.body.get("attachments", ())
        )
        components = json.dumps(self.body.get("components", []))
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": self.type,
            "author": Person(BOT).to_json(),
            "content": self.body.get("content") or "",
            "components": json.loads(components.replace("attachment://", _EXPIRING)),
            "flags": self.body.get("flags", 0) | (EPHEMERAL if self.reader else 0),
            "attachments": [
                each | {"id": "1", "size": 1, "url": "", "proxy_url": ""} for each in listed
            ],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "edited_timestamp": None,
        }


def walk(components: Iterable[Json] | None) -> Iterator[Json]:
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        if "accessory" in component:
            yield component["accessory"]
