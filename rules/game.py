"""The one interface that every game stands behind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from random import Random
from typing import Any, Protocol, Self

from rules.level import Level

TARGET = 11
"""The points that win a match, unless others are chosen."""


class RulesError(ValueError):
    """Something that the rules do not allow. The message is English, for programs and logs."""


class SetupError(RulesError):
    """An impossible position, a wrong or missing deck, or an option out of range."""


class UnreadableMoveError(RulesError):
    """Text that is not a move in the game's notation."""


class IllegalMoveError(RulesError):
    """A move that cannot be made now.

    `reason` names the rule that forbids it and `facts` fill in the details, so that it can be
    explained in any language. The message holds no facts, since they may include a hidden card.
    """

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason.replace("-", " "))
        self.reason = reason
        self.facts = facts


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended by its own rules. No winners is a draw."""

    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything but the moves that decides how a game goes."""

    rules: str
    players: int = 2
    target: int = TARGET
    decks: tuple[tuple[str, ...], ...] = field(default=(), repr=False)
    """One order of cards a round, top first. No log or traceback may show them."""
    position: str | None = field(default=None, repr=False)
    """Where the moves start, if not at the beginning."""


class Move(Protocol):
    def __str__(self) -> str:
        """The move in the game's notation."""


class View(Protocol):
    """What one seat, or the public, can see of a game."""

    @property
    def turn(self) -> int: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def legal_moves(self) -> Sequence[Move]:
        """The moves of the seat whose turn it is, as far as this view shows them."""


class State(View, Protocol):
    """The whole truth of a game at one moment."""

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat has earned for the leaderboard so far."""

    def apply(self, move: Any) -> Self:
        """The state after `move`. Raises `IllegalMoveError`."""

    def view(self, seat: int | None) -> View:
        """What `seat` can see; with `None`, what everybody can."""

    def feats(self, seat: int) -> dict[str, int]:
        """Counts of the notable things that `seat` has done, for statistics."""


class Ability(Flag):
    """What a game offers. Shared code asks for an ability, and never for a game by name."""

    DRAW = auto()
    """The players can agree to a draw."""
    TAKEBACK = auto()
    TWO_STEP_TURNS = auto()
    """A second move in a row by one seat belongs to the same turn."""
    AUTOPLAY = auto()
    """Turns with one legal move are common, so the bot may play them."""
    TARGET = auto()
    """A match is played to a number of points."""
    ARITHMETIC = auto()
    """There is a mode in which the players work the sums out."""
    COMPUTER = auto()
    """The package `ai.<name>` has computer players, which also give hints."""
    REVIEW = auto()
    """The computer can judge a position, and so review a game."""
    POSITION = auto()
    """A game can start from any position, as `Game.position_of` writes it."""
    PUZZLES = auto()
    """Its positions can be puzzles, so a finished game is searched for missed wins."""
    CONFIRM = auto()
    """A tapped move can be shown before it is made."""


@dataclass(frozen=True, slots=True, eq=False)  # By identity, so that any game can key a cache.
class Game:
    """One game's rules and facts. Each layer finds its own part of the game by `name`."""

    name: str
    rule_sets: tuple[str, ...]
    """The first is the default."""
    players: range
    start: Callable[[Setup], State]
    parse_move: Callable[[str], Move]
    stock: Callable[[Setup, Any, Random], Setup] = lambda setup, state, rng: setup
    """Adds the shuffles that the next move may need, given the state (`None` before the start)."""
    hidden_cards: bool = False
    """Each seat has cards that only it sees, and so plays from a private message."""
    points_for_win: int = 0
    grace_turns: int = 0
    """A game that is given up before this many turns were played scores nothing.

    Unless it is 0, every seat of a larger table must have had a turn too.
    """
    abilities: Ability = Ability.DRAW | Ability.TAKEBACK
    view_type: type | None = None
    """The class of its views, by which `registry.game_of` knows them."""
    short_games: Mapping[str, int] = field(default_factory=dict)
    """The rule sets whose games are short, each with the moves under which a game is quick."""

    unrated_rule_sets: tuple[str, ...] = ()
    """Games by these rules earn points, but move no rating."""
    badges: str = "🔴🔷⭐🟩"
    """A symbol for each seat. They differ in shape as well as colour."""
    describe: Callable[[Any], dict[str, object]] = lambda state: {}
    """The game's own fields in an answer of the engine protocol."""
    position_of: Callable[[Any], str | None] = lambda state: None
    """A running state as `Setup.position` takes it. Only for a game with `Ability.POSITION`."""
    mode_of: Callable[[Any, Any], str | None] = lambda state, move: None
    """The `Seat.mode` that a move in a state chooses, if it chooses one."""
    landmarks: Mapping[str, Mapping[Level, int]] = field(default_factory=dict)
    """By rule set, the grade at which the adaptive computer is a match for each fixed one."""
    is_far_behind: Callable[[Any, int], bool] | None = None
    """Whether a seat has little chance left in a state. Without it, the computer judges that."""

    def has(self, ability: Ability) -> bool:
        return ability in self.abilities

    def states(self, setup: Setup, moves: Iterable[str]) -> Iterator[State]:
        """The state at the start and after each move of a log."""
        state = self.start(setup)
        yield state
        for move in moves:
            state = state.apply(self.parse_move(move))
            yield state

    def replay(self, setup: Setup, moves: Iterable[str]) -> State:
        *_, last = self.states(setup, moves)
        return last
