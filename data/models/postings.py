"""Where a game is shown."""

from dataclasses import dataclass
from enum import StrEnum


class Silence(StrEnum):
    """The bot cannot post reminders in a table's channel."""

    UNTOLD = "untold"
    TOLD = "told"


@dataclass(frozen=True, slots=True)
class Posting:
    """The ids of a table's public messages, and what is needed to redraw them with no tap."""

    board: int | None = None
    reminder: int | None = None
    reminder_position: int = 0
    """The position that the reminder is about."""
    locale: str = "en-US"
    """The server's own language if it has one, and otherwise that of the table's opener."""
    attach: bool = True
    """Whether the bot may attach files there, as last heard."""
    reminder_kind: str | None = None
    """What the last reminder said. With `reminder_position`, it keeps one from being sent twice."""
    silence: Silence | None = None
    thread_link: int | None = None
    """For a game in a thread, its line in the parent channel."""
