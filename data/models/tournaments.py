"""A tournament with its entrants and pairings, as immutable values."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from rules.table import Pace
from rules.venue import Venue

NAME_SIZE = 60


class Format(StrEnum):
    ROUND_ROBIN = "round-robin"
    KNOCKOUT = "knockout"
    SWISS = "swiss"


class Status(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Reason(StrEnum):
    """Why a tournament was cancelled."""

    ASKED = "asked"
    TOO_FEW = "too-few"
    NEVER_STARTED = "never-started"
    NO_THREADS = "no-threads"


class Outcome(StrEnum):
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    BYE = "bye"
    NEITHER = "neither"
    """Both forfeited."""
    ANNULLED = "annulled"
    """A moderator ended or voided the game."""
    INTERRUPTED = "interrupted"
    """The game's thread was lost, through no fault of the players."""


class TieBreak(StrEnum):
    """What parts players who are level on points, in the order in which it is tried."""

    FORFEITS = "forfeits"
    BERGER = "berger"
    MUTUAL = "mutual"
    WINS = "wins"
    EARLIER_RULES = "earlier-rules"
    """The champion was announced under an earlier release's tie-breaks."""


class Repeat(StrEnum):
    DAILY = "daily"
    WEEKLY = "weekly"
    MONTHLY = "monthly"


class SeriesState(StrEnum):
    ON = "on"
    """Another night opens when this one ends."""
    FOLLOWED = "followed"
    """That has happened."""
    PAUSED = "paused"
    ENDED = "ended"


@dataclass(frozen=True, slots=True)
class Series:
    """As it stands at one of its nights. Times are Unix time."""

    repeat: Repeat
    format: Format | None = None
    """As it was asked for, whatever a night with few players made of it."""
    anchor: float | None = None
    """The start whose local time is repeated. `None` until the first is known."""
    used: float = 0
    """The regular starts up to this one are used up."""
    moved: float | None = None
    """A start that was chosen for this night alone."""
    thin: int = 0
    """Nights in a row that too few came to."""
    state: SeriesState = SeriesState.ON
    id: int = 0
    """That of its first night."""


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    """From 1: the order of signing up and, from the start, the seed. Latecomers come last."""
    user: int | None
    """`None` for someone who asked to be forgotten."""
    withdrawn: bool = False
    no_shows: int = 0
    champion: bool = False
    """Decided at the end, and again only by a void."""


@dataclass(frozen=True, slots=True)
class Pairing:
    """One game between two entrants, given by their numbers, or a bye."""

    round: int
    """From 1."""
    slot: int
    """From 0: its place in the round."""
    first: int
    second: int | None
    """`None` for a bye."""
    replay: int = 0
    thread: int | None = None
    table_id: int | None = None
    outcome: Outcome | None = None
    forfeit: bool = False
    voided: bool = False

    @property
    def key(self) -> tuple[int, int, int]:
        return self.round, self.slot, self.replay

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def winner(self) -> int | None:
        if self.outcome in (Outcome.FIRST, Outcome.BYE):
            return self.first
        return self.second if self.outcome is Outcome.SECOND else None

    def opponent(self, number: int) -> int | None:
        return self.second if number == self.first else self.first

    def score(self, number: int) -> float:
        return 0.5 if self.outcome is Outcome.DRAW else float(self.winner == number)

    def forfeited_by(self, number: int) -> bool:
        return self.forfeit and self.winner != number


class Card(NamedTuple):
    """How far the channel has been told about a tournament."""

    message: int | None = None
    shown: int = 0
    """The revision on the card."""
    told: str | None = None
    """The notice that stands in the channel."""
    notices: tuple[int, ...] = ()
    """Its messages."""
    swept: int = 0
    """The newest thread whose "started a thread" line has been deleted."""
    event: int | None = None
    event_shows: str | None = None


class Agenda(NamedTuple):
    """What a server is told of its tournaments."""

    live: list[Tournament]
    """Those under way, and then the sign-ups by their starts."""
    last_won: Tournament | None


class Placing(NamedTuple):
    """A line of the standings."""

    place: int
    entrant: Entrant
    points: float = 0
    tiebreak: float = 0
    """Sonneborn–Berger."""
    decided_by: TieBreak | None = None
    """What puts it above the next place, if that has as many points."""


@dataclass(frozen=True, slots=True)
class Tournament:
    """Everything that decides what happens next. Times are Unix time."""

    venue: Venue
    game: str
    pace: Pace = Pace.RAPID
    format: Format | None = None
    """Until the start, `None` leaves it to the number of entrants."""
    name: str | None = None
    starts: float | None = None
    organiser: int | None = None
    locale: str = "en-US"
    id: int = 0
    revision: int = 1
    status: Status = Status.SIGN_UP
    reason: Reason | None = None
    created: float = 0
    ended: float | None = None
    stalled: float | None = None
    """Since when its games cannot be opened."""
    waiting_since: float = 0
    """On the game clock: when its sign-up or its latest stall began."""
    corrections: int = 0
    """How often a void has changed its champions."""
    entrants: tuple[Entrant, ...] = ()
    """In the order of their numbers, which have no gaps."""
    pairings: tuple[Pairing, ...] = ()
    """In the order of their keys."""
    series: Series | None = None
    winners: tuple[tuple[int, int], ...] = ()
    """Its series' table, of users and their trophies. Only the latest night has it."""

    @property
    def repeats(self) -> bool:
        return bool(self.series and self.series.state is SeriesState.ON)

    @property
    def live(self) -> bool:
        return self.status in (Status.SIGN_UP, Status.RUNNING)

    @property
    def round(self) -> int:
        return self.pairings[-1].round if self.pairings else 0

    @property
    def undecided(self) -> list[Pairing]:
        return [each for each in self.pairings if each.outcome is None]

    @property
    def unopened(self) -> list[Pairing]:
        """The games that wait for a table."""
        waiting = (each for each in self.undecided if self.live and not each.table_id)
        return [e for e in waiting if not any(self.entrant(n).withdrawn for n in e.players)]

    @property
    def users(self) -> list[int]:
        return [each.user for each in self.entrants if each.user]

    @property
    def remaining(self) -> list[int]:
        return [each.user for each in self.entrants if each.user and not each.withdrawn]

    @property
    def champions(self) -> list[Entrant]:
        return [each for each in self.entrants if each.champion]

    def entrant(self, number: int) -> Entrant:
        return self.entrants[number - 1]

    def entrant_of(self, user: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user == user), None)

    def matches(self, round_number: int) -> dict[int, Pairing]:
        """The latest game in each slot of a round."""
        return {each.slot: each for each in self.pairings if each.round == round_number}

    def table_number(self, pairing: Pairing) -> int:
        """From 1: its place among the round's games, without the byes."""
        games = self.matches(pairing.round).values()
        return sum(each.slot <= pairing.slot and each.second is not None for each in games)

    def with_entrant(self, entrant: Entrant) -> Tournament:
        entrants = (entrant if each.number == entrant.number else each for each in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_pairings(self, *pairings: Pairing) -> Tournament:
        """Each is added, or replaces the one with its key."""
        by_key = {each.key: each for each in (*self.pairings, *pairings)}
        return replace(self, pairings=tuple(by_key[key] for key in sorted(by_key)))
