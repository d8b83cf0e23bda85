"""Servers, their roles and members, and who may do what."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from discord import Permissions

from tests.loopback.payloads import BOT, EVERYTHING, LONG_AGO, Json, snowflake
from tests.loopback.people import Person

if TYPE_CHECKING:
    from tests.loopback.channels import Channel

ORDINARY = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
    use_application_commands=True,
    use_external_apps=True,
    connect=True,
).value
"""What @everyone may do on a new server, and so the bot too."""


class Overwrite(NamedTuple):
    allow: int = 0
    deny: int = 0

    def over(self, permissions: int) -> int:
        return permissions & ~self.deny | self.allow


@dataclass(eq=False)
class Role:
    id: int
    permissions: int
    position: int
    members: set[int] = field(default_factory=set)

    def to_json(self) -> Json:
        return {
            "id": str(self.id),
            "name": f"role{self.position}" if self.position else "@everyone",
            "permissions": str(self.permissions),
            "position": self.position,
        }


@dataclass(eq=False)
class Guild:
    """A server. Everybody is a member of it but the `absent`, who may include the bot."""

    id: int
    owner: int = field(default_factory=snowflake)
    locale: str = "en-US"
    system_channel: int | None = None
    bot_joined: str = LONG_AGO
    available: bool = True
    commands_alone: bool = False
    """It has the application's commands even without the bot user."""
    refused_words: tuple[str, ...] = ()
    """In a thread's name, as in a server that is in Discovery."""
    blocked_words: tuple[str, ...] = ()
    """In a message, by AutoMod."""
    uploads_limited: bool = False
    most_threads: int = 1000
    """That may be active at once."""
    absent: set[int] = field(default_factory=set)
    nicks: dict[int, str] = field(default_factory=dict)
    events: dict[int, Json] = field(default_factory=dict, repr=False)
    roles: dict[int, Role] = field(default_factory=dict, repr=False)
    channels: dict[int, Channel] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        self.everyone = self.roles[self.id] = Role(self.id, ORDINARY, 0)

    @property
    def has_bot(self) -> bool:
        return BOT not in self.absent

    def roles_of(self, user: int) -> list[Role]:
        return [role for role in self.roles.values() if user in role.members]

    def permissions(self, user: int, overwrites: Mapping[int, Overwrite]) -> Permissions:
        """Roles add up. Then come the overwrites for @everyone, for roles, and for the member."""
        granted, allow, deny = self.everyone.permissions, 0, 0
        for role in self.roles_of(user):
            granted |= role.permissions
            overwrite = overwrites.get(role.id, Overwrite())
            allow, deny = allow | overwrite.allow, deny | overwrite.deny
        if user == self.owner or Permissions(granted).administrator:
            return Permissions(int(EVERYTHING))
        for each in (overwrites.get(self.id), Overwrite(allow, deny), overwrites.get(user)):
            granted = each.over(granted) if each else granted
        return Permissions(granted)

    def member(self, person: Person) -> Json:
        return {
            "user": person.to_json(),
            "nick": self.nicks.get(person.id),
            "roles": [str(role.id) for role in self.roles_of(person.id)],
            "flags": 0,
            "joined_at": self.bot_joined if person.id == BOT else LONG_AGO,
        }

    def to_json(self) -> Json:
        """Without the members intent, the bot is the only member that it is told of."""
        channels = self.channels.values()
        return {
            "id": str(self.id),
            "name": "Loopback",
            "owner_id": str(self.owner),
            "preferred_locale": self.locale,
            "system_channel_id": self.system_channel and str(self.system_channel),
            "roles": [role.to_json() for role in self.roles.values()],
            "members": [self.member(Person(BOT))],
            "channels": [each.to_gateway() for each in channels if not each.parent],
            "threads": [
                each.to_json()
                for each in channels
                if each.parent and each.admits(BOT) and not each.archived
            ],
        }
