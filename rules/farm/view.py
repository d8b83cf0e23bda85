"""What a farmer, or an onlooker, can see."""

from dataclasses import dataclass, field

from rules.farm.cards import Cards
from rules.farm.moves import FarmMove, legal_moves
from rules.farm.scoring import ScoreSheet
from rules.game import Outcome


@dataclass(frozen=True, slots=True)
class Play:
    """A move as the whole table saw it."""

    round: int
    seat: int
    move: FarmMove
    meadow: Cards
    """As it lay before the move."""
    sweep: bool


@dataclass(frozen=True, slots=True)
class FarmView:
    seat: int | None
    """Whose view it is; `None` for the public one, which has an empty `hand`."""
    hand: Cards = field(repr=False)
    rules: str
    target: int
    round: int
    """Counted from 1. Seat `(round - 1) % players` was dealt to, and played, first."""
    turn: int
    meadow: Cards
    scores: tuple[int, ...]
    """Match scores, this round's sweeps included."""
    hand_sizes: tuple[int, ...]
    pile_sizes: tuple[int, ...]
    deck_size: int
    plays: tuple[Play, ...]
    """Every play of the match."""
    sheets: tuple[ScoreSheet, ...]
    outcome: Outcome | None

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def cards_left(self) -> int:
        """To be played in this round."""
        return self.deck_size + sum(self.hand_sizes)

    def legal_moves(self) -> list[FarmMove]:
        """Empty unless it is this seat's turn."""
        return legal_moves(self.hand, self.meadow, self.rules) if self.seat == self.turn else []

    def sweeps(self, move: FarmMove) -> bool:
        """Whether a legal move would earn a sweep."""
        return is_sweep(move, self.meadow, self.rules, last_card=self.cards_left == 1)


def is_sweep(move: FarmMove, meadow: Cards, rules: str, *, last_card: bool) -> bool:
    return bool(meadow) and move.taken == meadow and not (rules == "scopa" and last_card)
