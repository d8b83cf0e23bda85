"""What servers and players have chosen. `None` leaves the choice to Discord, or to the table."""

from dataclasses import dataclass

from rules.table import Look, Pace


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str | None = None
    look: Look = Look.PICTURE
    pace: Pace = Pace.CASUAL
    channels: tuple[int, ...] = ()
    """Where games may start, with their threads. None named means everywhere."""


@dataclass(frozen=True, slots=True)
class Preferences:
    language: str | None = None
    look: Look | None = None
    reminders: bool = True
    autoplay: bool = False
    """A card is played without asking when it is the only move."""
    confirm: bool | None = None
    """A tapped move is shown before it is made. `None` is yes at the `daily` pace only."""
    usual: str | None = None
    """The options last chosen in `/play`."""
    zone: str | None = None
    """The IANA name of the zone in which their day turns, outside servers. `None` is UTC."""

    def confirms(self, pace: Pace) -> bool:
        return pace is Pace.DAILY if self.confirm is None else self.confirm
