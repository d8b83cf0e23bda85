"""A table: who sits at a game, on what terms, and how far it has come."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.game import Game, Setup, State
from rules.grade import GradeChange, grade_of
from rules.level import Level
from rules.record import Record
from rules.result import Result
from rules.venue import Venue


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Pace(StrEnum):
    CASUAL = "casual"
    BLITZ = "blitz"
    DAILY = "daily"
    RAPID = "rapid"

    @property
    def timed(self) -> bool:
        """The board shows a countdown, and a player who lets it run out loses."""
        return self in (Pace.BLITZ, Pace.RAPID)


class First(StrEnum):
    """Who begins, in the words of the host."""

    LOT = "lot"
    ME = "me"
    OTHER = "other"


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


class Happening(StrEnum):
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    PLAYED_ON = "played-on"
    """An offer was answered by making a move."""
    LEFT = "left"
    TAKEN_BACK = "taken-back"
    """On a shared phone, where nobody is asked."""


@dataclass(frozen=True, slots=True)
class News:
    """Something that a seat did which the position does not show. It stands until the next move."""

    happening: Happening
    seat: int
    proposal: Proposal | None = None


class Cap(StrEnum):
    """Which wins the limits on repeated wins would leave out."""

    QUICK = "quick"
    ALL = "all"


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
    fixed_seats: bool = False
    """The table was opened for given players, in a given order, and has no host."""
    first: First = First.LOT
    moves_rating: bool = True
    """If not, a rated game still earns points and wins."""
    strength: float | None = None
    """Of the adaptive computer, from 0 to 1. It is fixed when the game begins."""
    learner: int = 0
    """The number of the host's learner whose strength that is, and whom the result moves."""
    grade_change: GradeChange | None = None
    """What lost games elsewhere cost that learner as this one began. At its end, what it did."""
    lost_before_takeback: bool = False
    follows: int | None = None
    """The id of the game whose rematch this is."""
    tournament: int | None = None
    hotseat: bool = False
    """Several people share a phone: its account has every seat, and no hand is hidden."""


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
    away: bool = False
    """In a timed game's lobby: it was taken from another channel, and its owner has yet to come."""
    left: int = 0
    """1 for the first to give the game up, 2 for the second; 0 for those who did not."""
    points_on_leaving: int = 0
    moves_on_leaving: int | None = None
    """How many the game had by then. Games of older releases do not say."""
    sums: int = 0
    sums_right: int = 0
    slipped: bool = False
    """A sum went wrong in the present turn."""
    additions: int = 0
    """Those of the `sums` that were more than a matter of finding an equal card."""
    additions_right: int = 0
    clock: float | None = None
    """At the `rapid` pace, the seconds that were left when the present turn began."""
    timed_out: bool = False
    """It was left by running out of time, and not by resigning."""
    cap: Cap | None = None
    mode: str | None = None
    """Which of the game's sets of controls its player chose last, such as boop's cats."""

    @property
    def present(self) -> bool:
        """A person sits here and plays."""
        return self.user is not None and not self.left


@dataclass(frozen=True, slots=True)
class Table:
    """One game with its players and deadline. It leaves `play` only as `seen_by` gives it."""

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
    position_id: int = 0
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
    claimable: bool = False
    """The mover has been quiet for long enough that the others may claim the game."""
    under_way: bool = False
    """Everybody has had a turn, even if that was then taken back."""
    news: News | None = None
    _seen: dict[int | None, Table] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )
    """By player: a move's delivery asks for each of these several times."""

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
        return self.state.turn if self.phase is Phase.PLAYING else 0

    @property
    def mover(self) -> Seat:
        return self.seats[self.state.turn]

    @property
    def moved(self) -> int:
        """The released name of `position_id`, which games from outside put into their buttons."""
        return self.position_id

    @property
    def dealt(self) -> bool:
        """The game began, whether or not it is over."""
        return self.position_id > 0

    @property
    def free_seats(self) -> int:
        return self.record.setup.players - len(self.seats)

    @property
    def opponents(self) -> Level | None:
        """The level of the computers that the game started with."""
        return next((seat.computer for seat in self.seats if seat.user is None), None)

    @property
    def grade(self) -> int | None:
        """Of the adaptive computer, once its game has begun."""
        return None if self.terms.strength is None else grade_of(self.terms.strength)

    @property
    def people(self) -> list[int]:
        """Those who sit here or are invited, and have neither left nor been forgotten."""
        users = []
        for seat in self.seats:
            if seat.user and seat.user > 0 and not seat.left and seat.user not in users:
                users.append(seat.user)
        return users

    @property
    def private_hands(self) -> bool:
        """Each player moves from a message that only they see."""
        return self.game.hidden_cards and not self.terms.hotseat

    @property
    def host(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.host), None)

    @property
    def forfeit_winner(self) -> int | None:
        """The seat that has a tournament's point because the other stayed away, or gave up before
        the game could have a result."""
        if not self.terms.tournament or self.phase is not Phase.OVER or self.results or self.voided:
            return None
        absent = self.ending is Ending.EXPIRED
        stayed = [
            i for i, seat in enumerate(self.seats) if (seat.joined if absent else not seat.left)
        ]
        return stayed[0] if len(stayed) == 1 else None

    @property
    def voidable(self) -> bool:
        return bool(self.results) or self.forfeit_winner is not None

    def waits_for(self, user: int | None) -> bool:
        """It is that person's turn."""
        return self.phase is Phase.PLAYING and self.mover.present and self.mover.user == user

    def seat_of(self, user: int) -> int | None:
        """For somebody who has every seat, the one whose turn it is."""
        if self.terms.hotseat:
            return self.turn if user == self.seats[0].user else None
        for index, seat in enumerate(self.seats):
            if seat.user == user:
                return index
        return None

    def with_seat(self, index: int, seat: Seat) -> Table:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def over(self, ending: Ending) -> Table:
        return replace(self, phase=Phase.OVER, ending=ending, offer=None, news=None)

    def seen_by(self, user: int | None) -> Table:
        """While the game runs, without the deck and without any hand but that user's."""
        if not self.game.hidden_cards or self.phase is not Phase.PLAYING:
            return self
        if seen := self._seen.get(user):  # A player or the public, who has asked before.
            return seen
        hotseat = self.terms.hotseat
        player = user if user and not hotseat and user in self.people else None
        if player not in self._seen:
            own = [] if player is None else [self.seat_of(player)]
            record = self.record.seen_from(*(range(len(self.seats)) if hotseat else own))
            self._seen[player] = replace(self, record=record)
        return self._seen[player]
