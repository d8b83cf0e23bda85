"""A table: who sits at a game, on what terms, and how far it has come."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from enum import StrEnum

from rules.game import Game, Setup, State
from rules.level import Level
from rules.record import Record
from rules.result import Result


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Pace(StrEnum):
    CASUAL = "casual"
    BLITZ = "blitz"
    DAILY = "daily"


class Look(StrEnum):
    PICTURE = "picture"
    EMOJI = "emoji"


class Ending(StrEnum):
    PLAYED = "played"
    RESIGNED = "resigned"
    TIMED_OUT = "timed-out"
    AGREED = "agreed"
    # The rest have no result.
    ABANDONED = "abandoned"
    STOPPED = "stopped"
    CANCELLED = "cancelled"
    DECLINED = "declined"
    EXPIRED = "expired"


class Proposal(StrEnum):
    DRAW = "draw"
    UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Offer:
    proposal: Proposal
    seat: int


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a game is played."""

    server: int
    """A direct conversation is a server of its own, under the negative of its channel's id."""
    channel: int

    @property
    def direct(self) -> bool:
        return self.server < 0


@dataclass(frozen=True, slots=True)
class Terms:
    """What was agreed when the table was opened."""

    pace: Pace = Pace.CASUAL
    look: Look = Look.PICTURE
    rated: bool = True
    arithmetic: bool = False
    """Captures are not listed: the players work the sums out."""
    rematch: bool = False
    """The order of play is passed on from the last game, not drawn by lot."""
    arranged: bool = False
    """The table was opened for given players, in a given order, and has no host."""


@dataclass(frozen=True, slots=True)
class Seat:
    """A place at a table, and whoever holds it."""

    user: int | None = None
    """`None` for a computer's own seat; negative for someone who asked to be forgotten."""
    computer: Level | None = None
    """Set also when a computer has taken the seat over."""
    host: bool = False
    joined: bool = True
    """False while the seat is only held for someone who was invited."""
    left: int = 0
    """1 for the first to give the game up, 2 for the second; 0 for those who did not."""
    points_on_leaving: int = 0
    sums: int = 0
    sums_right: int = 0
    slipped: bool = False
    """A sum went wrong in the present turn."""

    @property
    def present(self) -> bool:
        """A person sits here and plays."""
        return self.user is not None and not self.left


@dataclass(frozen=True, slots=True)
class Table:
    """One game with its players and deadline. It holds the decks, so renderers get its `view`."""

    venue: Venue
    record: Record
    terms: Terms
    seats: tuple[Seat, ...]
    id: int = 0
    number: int = 0
    """The short number that players see, counted for each server."""
    phase: Phase = Phase.LOBBY
    revision: int = 0
    """Grows with every change that shows on the board."""
    moved: int = 0
    """The revision that brought the present position. A move made for another one is stale."""
    since: float = 0
    """When the lobby or the present turn began, on the game clock."""
    due: float | None = None
    """When the scheduler must next attend, on the game clock."""
    reminded: bool = False
    offer: Offer | None = None
    assisted: bool = False
    """A hint was given, or a move taken back."""
    ending: Ending | None = None
    ended: float | None = None
    """Unix time."""
    results: tuple[Result, ...] = ()
    voided: bool = False
    automatic: bool = False
    """The bot makes the next move: for a computer, or a forced one for a person."""

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def setup(self) -> Setup:
        return self.record.setup

    @property
    def moves(self) -> tuple[str, ...]:
        return self.record.moves

    @property
    def turn(self) -> int:
        return self.state.turn if self.dealt else 0

    @property
    def mover(self) -> Seat:
        return self.seats[self.state.turn]

    @property
    def dealt(self) -> bool:
        """The game began, whether or not it is over."""
        return self.moved > 0

    @property
    def free_seats(self) -> int:
        return self.record.setup.players - len(self.seats)

    @property
    def opponents(self) -> Level | None:
        """The level of the computers that the game started with."""
        return next((seat.computer for seat in self.seats if seat.user is None), None)

    def seat_of(self, user: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user == user), None)

    def with_seat(self, index: int, seat: Seat) -> Table:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def over(self, ending: Ending) -> Table:
        return replace(self, phase=Phase.OVER, ending=ending, offer=None)

    def view(self) -> TableView:
        public = {name: getattr(self, name) for name in _PUBLIC}
        if self.setup.decks:
            public["setup"] = replace(self.setup, decks=())
        return TableView(**public)


@dataclass(slots=True)
class TableView:
    """What everybody may know of a table: no hand and no deck. The fields are as in `Table`."""

    id: int
    number: int
    venue: Venue
    game: Game
    setup: Setup
    moves: tuple[str, ...]
    turn: int
    terms: Terms
    seats: tuple[Seat, ...]
    free_seats: int
    opponents: Level | None
    phase: Phase
    dealt: bool
    offer: Offer | None
    assisted: bool
    ending: Ending | None
    ended: float | None
    results: tuple[Result, ...]
    voided: bool

    @property
    def mover(self) -> Seat:
        return self.seats[self.turn]


_PUBLIC = tuple(each.name for each in fields(TableView))
