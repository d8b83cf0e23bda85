"""Who asks."""

from collections.abc import Callable
from dataclasses import dataclass, field

from play.refusal import RefusalError
from rules.choices import ServerSettings
from rules.venue import Venue


@dataclass(frozen=True, slots=True)
class Caller:
    """The person who asks for something, and where they are."""

    user: int
    venue: Venue
    moderator: bool = False
    can_see: Callable[[Venue], bool] = field(default=lambda venue: False, compare=False)
    """Whether they may read another channel of their server."""
    channel_exists: Callable[[int], bool] = field(default=lambda channel: True, compare=False)
    """Whether their server still has that channel, as far as is known."""

    def sees(self, venue: Venue) -> bool:
        here = venue.channel == self.venue.channel
        return here or (venue.server == self.venue.server and self.can_see(venue))

    def allowed_channels(self, settings: ServerSettings) -> tuple[int, ...]:
        """Where games may start. A channel that has been deleted no longer counts."""
        return tuple(filter(self.channel_exists, settings.channels))

    def require_moderator(self) -> None:
        if not self.moderator:
            raise RefusalError("moderators-only")
