"""Where a game is played."""

from dataclasses import dataclass, field
from enum import StrEnum


class VenueKind(StrEnum):
    SERVER = "server"
    """A server that has the bot as a member."""
    BOT_DM = "bot-dm"
    """One person's conversation with the bot."""
    EXTERNAL = "external"
    """Friends' DM, a group DM or a server without the bot: reached through interactions only."""


@dataclass(frozen=True, slots=True)
class Venue:
    """A channel, and the server whose settings and leaderboards it has."""

    server: int
    """A DM, or a channel reached by a user install, is its own: the negative of its id."""
    channel: int
    kind: VenueKind = field(default=VenueKind.SERVER, compare=False)
    """A server's changes when the bot user joins or leaves it."""
    parent: int | None = field(default=None, compare=False)
    """For a thread, the channel that it is in."""
    private: bool = field(default=False, compare=False)
    """It is a private thread."""
    guild: int | None = field(default=None, compare=False)
    """For an external channel in a server, that server."""

    @property
    def direct(self) -> bool:
        """One person is alone with the bot."""
        return self.kind is VenueKind.BOT_DM

    @property
    def external(self) -> bool:
        return self.kind is VenueKind.EXTERNAL

    @property
    def in_server(self) -> bool:
        return self.kind is VenueKind.SERVER

    def shard(self, shards: int) -> int:
        """The gateway connection on which its players are heard."""
        return ((self.server if self.in_server else self.guild or 0) >> 22) % shards
