"""A match of farm: deal, play, score, and deal again."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from rules.farm.cards import DECK, Card, Cards, without
from rules.farm.moves import FarmMove, check, legal_moves
from rules.farm.scoring import ScoreSheet, sole_leader
from rules.farm.view import FarmView, Play, is_sweep
from rules.game import IllegalMoveError, Outcome, Setup, SetupError

RULE_SETS = ("box", "scopa")
PLAYERS = range(2, 5)
TARGETS = range(1, 22)
HAND = 3
MEADOW = 4
_NAMES = [str(card) for card in DECK]

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class FarmState:
    setup: Setup
    scores: tuple[int, ...]
    round: int = 0
    turn: int = 0
    deck: Cards = field(default=(), repr=False)
    hands: tuple[Cards, ...] = field(default=(), repr=False)
    piles: tuple[Cards, ...] = ()
    meadow: Cards = ()
    plays: tuple[Play, ...] = ()
    sheets: tuple[ScoreSheet, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def start(cls, setup: Setup) -> FarmState:
        if setup.rules not in RULE_SETS:
            raise SetupError(f"the rule sets are {' and '.join(RULE_SETS)}")
        if setup.players not in PLAYERS:
            raise SetupError(f"the game is for {PLAYERS[0]} to {PLAYERS[-1]} players")
        if setup.target not in TARGETS:
            raise SetupError(f"the target is {TARGETS[0]} to {TARGETS[-1]}")
        for number, deck in enumerate(setup.decks, 1):
            if sorted(deck) != sorted(_NAMES):
                raise SetupError(f"deck {number} is not the game's {len(DECK)} cards")
        return cls(setup, scores=(0,) * setup.players)._begin_round()

    @property
    def points(self) -> tuple[int, ...]:
        return self.scores

    def feats(self, seat: int) -> dict[str, int]:
        return {
            "sweeps": sum(play.sweep for play in self.plays if play.seat == seat),
            "cows": sum(sheet.counts["cow"][seat] for sheet in self.sheets),
        }

    def view(self, seat: int | None) -> FarmView:
        return FarmView(
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            rules=self.setup.rules,
            target=self.setup.target,
            round=self.round,
            turn=self.turn,
            meadow=self.meadow,
            scores=self.scores,
            hand_sizes=tuple(map(len, self.hands)),
            pile_sizes=tuple(map(len, self.piles)),
            deck_size=len(self.deck),
            plays=self.plays,
            sheets=self.sheets,
            outcome=self.outcome,
        )

    def legal_moves(self) -> list[FarmMove]:
        return legal_moves(self.hands[self.turn], self.meadow, self.setup.rules)

    def apply(self, move: FarmMove) -> FarmState:
        if self.outcome:
            raise IllegalMoveError("game-is-over")
        check(move, self.hands[self.turn], self.meadow, self.setup.rules)
        state = self._play(move)
        if any(state.hands):
            return state
        return state._deal_hands() if state.deck else state._score_round()._judge()

    def _begin_round(self) -> FarmState:
        if self.round >= len(self.setup.decks):
            raise SetupError(f"there is no deck for round {self.round + 1}")
        dealt = replace(
            self,
            round=self.round + 1,
            turn=self.round % self.setup.players,
            deck=tuple(map(Card.parse, self.setup.decks[self.round])),
            piles=((),) * self.setup.players,
        )._deal_hands()
        return replace(dealt, meadow=tuple(sorted(dealt.deck[:MEADOW])), deck=dealt.deck[MEADOW:])

    def _deal_hands(self) -> FarmState:
        """Three each, beginning with the round's first player, whose turn it now is."""
        players = self.setup.players
        starts = (HAND * ((seat - self.turn) % players) for seat in range(players))
        hands = tuple(tuple(sorted(self.deck[start : start + HAND])) for start in starts)
        return replace(self, hands=hands, deck=self.deck[HAND * players :])

    def _play(self, move: FarmMove) -> FarmState:
        seat = self.turn
        hands = _put(self.hands, seat, without(self.hands[seat], [move.card]))
        last_card = not self.deck and not any(hands)
        sweep = is_sweep(move, self.meadow, self.setup.rules, last_card=last_card)
        return replace(
            self,
            turn=(seat + 1) % self.setup.players,
            hands=hands,
            meadow=move.meadow_after(self.meadow),
            piles=_put(self.piles, seat, self.piles[seat] + move.won),
            scores=_put(self.scores, seat, self.scores[seat] + sweep),
            plays=(*self.plays, Play(self.round, seat, move, self.meadow, sweep)),
        )

    def _score_round(self) -> FarmState:
        captures = [play for play in self.plays if play.round == self.round and play.move.taken]
        last = captures[-1].seat  # Forty cards cannot all be left, so somebody has captured.
        piles = _put(self.piles, last, self.piles[last] + self.meadow)
        sweepers = [play.seat for play in captures if play.sweep]
        sheet = ScoreSheet(
            round=self.round,
            counts=ScoreSheet.count(piles),
            sweeps=tuple(sweepers.count(seat) for seat in range(self.setup.players)),
            before=self.sheets[-1].totals if self.sheets else (0,) * self.setup.players,
            leftovers=self.meadow,
            last_capturer=last,
        )
        sheets = (*self.sheets, sheet)
        return replace(self, piles=piles, meadow=(), scores=sheet.totals, sheets=sheets)

    def _judge(self) -> FarmState:
        leader = sole_leader(self.scores)
        if leader is not None and self.scores[leader] >= self.setup.target:
            return replace(self, outcome=Outcome((leader,)))
        return self._begin_round()


def stock(setup: Setup, state: FarmState | None, rng: Random) -> Setup:
    """Shuffle the next round's deck before the card that may end this round is played."""
    rounds = 1 if state is None else state.round + (not state.deck)
    if len(setup.decks) >= rounds:
        return setup
    return replace(setup, decks=(*setup.decks, tuple(rng.sample(_NAMES, len(_NAMES)))))


def _put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
