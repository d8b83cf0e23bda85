"""Streaks, announcements, champions and their role, as values."""

from typing import NamedTuple


class Streak(NamedTuple):
    days: int = 0
    """0 once a day has been missed. Today is not missed until it is over."""
    best: int = 0


class Channel(NamedTuple):
    id: int
    language: str
    """That of the moderator who chose the channel."""
    chosen: float
    """When announcements were switched on. Moving them to another channel does not change it."""


class Champions(NamedTuple):
    """Those with the most wins over people in one game and month. Equal wins share the title."""

    users: list[int]
    wins: int


class RoleChoice(NamedTuple):
    role: int
    moderator: int | None
    """Who chose it, unless they have been forgotten."""
    confirmed: bool = False
    """It is said to have no power in the channels that the bot cannot check."""


class Holder(NamedTuple):
    server: int
    user: int
    role: int
