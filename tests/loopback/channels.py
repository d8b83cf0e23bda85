"""Channels, threads and direct conversations."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum

from discord import Permissions

from tests.loopback.guilds import Guild, Overwrite
from tests.loopback.messages import EPHEMERAL, Message
from tests.loopback.payloads import BOT, LONG_AGO, ApiError, Json, snowflake
from tests.loopback.people import Person

__all__ = ["EPHEMERAL", "Channel", "Kind", "Message"]

_WITHOUT_MEMBERSHIP = Permissions(
    attach_files=True, embed_links=True, mention_everyone=True, use_external_emojis=True
)
"""The `app_permissions` of every place but a server that has the bot."""


class Kind(IntEnum):
    TEXT = 0
    DM = 1
    VOICE = 2
    GROUP_DM = 3
    ANNOUNCEMENT = 5
    ANNOUNCEMENT_THREAD = 10
    THREAD = 11
    PRIVATE_THREAD = 12
    FORUM = 15


@dataclass(eq=False)
class Channel:
    guild: Guild | None = field(repr=False)
    kind: Kind = Kind.TEXT
    name: str = "games"
    id: int = field(default_factory=snowflake)
    parent: Channel | None = field(default=None, repr=False)
    creator: int = 1
    members: set[int] = field(default_factory=set)
    """Of a thread or a direct conversation."""
    installer: int | None = None
    """Whose user install brings the commands here."""
    forced_private: bool = False
    """Discord makes every answer private, as it does without Use External Apps."""
    archived: bool = False
    locked: bool = False
    overwrites: dict[int, Overwrite] = field(default_factory=dict, repr=False)
    messages: dict[int, Message] = field(default_factory=dict, repr=False)

    @property
    def server(self) -> int:
        """0 for a direct conversation, whose events go to the first shard."""
        return self.guild.id if self.guild else 0

    @property
    def has_bot(self) -> bool:
        return self.guild.has_bot if self.guild else BOT in self.members

    @property
    def has_commands(self) -> bool:
        """Whether anybody's user install brings them or not."""
        return self.has_bot or bool(self.guild and self.guild.commands_alone)

    @property
    def threads(self) -> list[Channel]:
        siblings = self.guild.channels.values() if self.guild else ()
        return [each for each in siblings if each.parent is self]

    def permissions(self, user: int) -> Permissions:
        """A thread has its parent's, even a private one that does not admit the user."""
        if not self.guild or user in self.guild.absent:
            return _WITHOUT_MEMBERSHIP if user == BOT else Permissions.none()
        granted = self.guild.permissions(user, (self.parent or self).overwrites)
        return granted if granted.view_channel else Permissions.none()

    def admits(self, user: int) -> bool:
        if not self.guild:
            return user in self.members
        may = self.permissions(user)
        invited = self.kind is not Kind.PRIVATE_THREAD or user in self.members
        return may.view_channel and (invited or may.manage_threads)

    def post(self, body: Json, user: int | None = None) -> Message:
        """An ephemeral message is for the `user` whom it answers."""
        private = self.forced_private or body.get("flags", 0) & EPHEMERAL
        message = Message(self, user if private else None, body)
        self.messages[message.id] = message
        return message

    def find(self, message_id: int) -> Message:
        if message_id not in self.messages:
            raise ApiError(404, 10008)
        return self.messages[message_id]

    def latest(self, reader: int | None = None) -> Message | None:
        """The lowest message made of components: a public one, or one for this reader alone.

        A plain message, such as a ping, does not count even if it has a button.
        """
        for message in reversed(self.messages.values()):
            body = message.body
            if message.reader == reader and body.get("components") and not body.get("content"):
                return message
        return None

    @property
    def board(self) -> Message:
        board = self.latest()
        assert board, "the channel has no board"
        return board

    def pings(self, user: int) -> list[Message]:
        """The messages still here that notified this user."""
        return [message for message in self.messages.values() if user in message.pinged]

    @property
    def public_messages(self) -> list[Message]:
        return [each for each in self.messages.values() if not each.reader]

    def to_json(self) -> Json:
        common = {"id": str(self.id), "type": self.kind}
        if not self.guild:
            return common | {
                "recipients": [Person(each).to_json() for each in self.members - {BOT}]
            }
        common |= {"guild_id": str(self.server), "name": self.name}
        if messages := self.public_messages:
            common["last_message_id"] = str(messages[-1].id)
        if self.parent:
            return common | self._as_thread(self.parent)
        overwrites = [
            {"id": str(who), "type": int(who not in self.guild.roles)}
            | {"allow": str(each.allow), "deny": str(each.deny)}
            for who, each in self.overwrites.items()
        ]
        voice = {"bitrate": 64_000, "user_limit": 0} if self.kind is Kind.VOICE else {}
        return common | voice | {"position": 0, "permission_overwrites": overwrites}

    def to_gateway(self) -> Json:
        """One that the bot cannot view has a false name, and one false overwrite."""
        if self.parent or self.admits(BOT):
            return self.to_json()
        deny = str(Permissions(view_channel=True).value)
        closed = [{"id": str(self.server), "type": 0, "allow": "0", "deny": deny}]
        return self.to_json() | {
            "name": "___hidden___",
            "flags": 1 << 17,
            "permission_overwrites": closed,
        }

    def membership(self, user: int) -> Json:
        return {"id": str(self.id), "user_id": str(user), "join_timestamp": LONG_AGO, "flags": 0}

    def _as_thread(self, parent: Channel) -> Json:
        return {
            "parent_id": str(parent.id),
            "owner_id": str(self.creator),
            "message_count": len(self.messages),
            "member_count": len(self.members),
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": LONG_AGO,
            },
        } | ({"member": self.membership(BOT)} if BOT in self.members else {})
