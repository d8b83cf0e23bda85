"""Measure the adaptive strength, with node budgets so that a busy machine changes nothing.

`track GAME RIVAL...` gives the adaptive computer's score against each fixed rival.
`ladder GAME PLAYER...` gives each player's score against the one before it.
`leaving GAME PLAYER...` has each play itself, and scores the positions that count as lost.
A player is `random`, a fixed level, or a strength from 0 to 1.
"""

import asyncio
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from random import Random
from statistics import fmean

from ai.players import player_for
from ai.pool import EnginePool
from ai.strength import LEVELS, check_strength
from ai.thought import Budget
from bench.farm.match import shuffled_decks
from bench.stats import Score
from play.players.strength import Strength
from play.players.unfinished import FIRST_JUDGED_MOVE, has_little_chance
from rules.game import Game, Move, Setup, State, View
from rules.grade import strength_of
from rules.level import Level
from rules.registry import GAMES
from rules.result import Finish

SETTLING_GAMES = 10
"""The first games of a career, which is a run of games from the start. They are not scored."""
_RIVALS_FINISH = {0.0: Finish.WIN, 0.5: Finish.DRAW, 1.0: Finish.LOSS}

Player = Level | float | None
"""`None` plays at random."""


@dataclass(frozen=True, slots=True)
class Arena:
    """The conditions under which games are played."""

    game: Game
    setup: Setup
    nodes: int

    def play(self, hero: Player, rival: Player, seat: int, rng: Random) -> float:
        """The score of `hero` in `seat`, with `rival` in every other: 1, 0.5 or 0."""
        return _score(self.states(hero, rival, seat, rng)[-1], seat)

    def states(self, hero: Player, rival: Player, seat: int, rng: Random) -> list[State]:
        """Of such a game, from its start to its end."""
        states = [self.game.start(self._shuffled(rng))]
        while not (state := states[-1]).outcome:
            player = hero if state.turn == seat else rival
            states.append(state.apply(self._move(player, state.view(state.turn), rng)))
        return states

    def _shuffled(self, rng: Random) -> Setup:
        decks = shuffled_decks(rng) if self.game.hidden_cards else self.setup.decks
        return replace(self.setup, decks=decks)

    def _move(self, player: Player, view: View, rng: Random) -> Move:
        legal, budget = view.legal_moves(), Budget(nodes=self.nodes, seed=rng.getrandbits(32))
        if player is None or len(legal) == 1:
            return rng.choice(legal)
        if isinstance(player, Level):
            return player_for(type(view)).think(view, player, budget).move
        return player_for(type(view)).think_at(view, player, budget).move


def _score(end: State, seat: int) -> float:
    return float(seat in end.outcome.winners) if end.outcome and end.outcome.winners else 0.5


def match(arena: Arena, hero: Player, rival: Player, games: int, seed: int) -> Score:
    """`hero` takes every seat in turn on the same decks."""
    deals = (divmod(number, arena.setup.players) for number in range(games))
    return Score.of([arena.play(hero, rival, seat, Random(f"{seed} {n}")) for n, seat in deals])


def career(arena: Arena, person: Player, rng: Random) -> Iterator[tuple[float, float]]:
    """From the start, game after game: the strength, and the score of the computer's side.

    The computer fills every seat but the person's.
    """
    strength, seats = Strength(), arena.setup.players
    while True:
        played = strength_of(strength.grade)
        score = 1 - arena.play(person, played, strength.games % seats, rng)
        yield played, score
        strength = strength.after(_RIVALS_FINISH[score], seats)


def track(arena: Arena, person: Player, careers: int, games: int, seed: int) -> tuple[Score, float]:
    """The computer's score and mean strength over `games` more, once each career has settled."""
    played = [
        result
        for number in range(careers)
        for result in islice(
            career(arena, person, Random(f"{seed} {number}")),
            SETTLING_GAMES,
            SETTLING_GAMES + games,
        )
    ]
    return Score.of([score for _, score in played]), fmean(strength for strength, _ in played)


async def leaving(arena: Arena, both: Player, games: int, seed: int) -> list[float]:
    """One position is drawn from each game. Returns the mover's scores where it counts as lost."""
    rng, engines, scores = Random(seed), EnginePool(1), []
    for _ in range(games):
        *states, end = arena.states(both, both, 0, rng)
        state = states[moves := rng.randrange(len(states))]
        position = arena.game, arena.setup.rules, state
        if moves >= FIRST_JUDGED_MOVE and await has_little_chance(*position, state.turn, engines):
            scores.append(_score(end, state.turn))
    await engines.close()
    return scores


def player(text: str) -> Player:
    if text == "random":
        return None
    if text in LEVELS:
        return Level(text)
    check_strength(strength := float(text))
    return strength


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=("track", "ladder", "leaving"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("names", nargs="+", type=player, metavar="player")
    parser.add_argument("--rules", help="default: the game's first rule set")
    parser.add_argument("--players", type=int, default=2, help="seats")
    parser.add_argument("--games", type=int, help="scored: 200 a rung, or 20 a career")
    parser.add_argument("--careers", type=int, default=10, help="for each rival")
    parser.add_argument("--nodes", type=int, default=10_000, help="the most for a move")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    game = GAMES[options.game]
    arena = Arena(game, Setup(options.rules or game.rule_sets[0], options.players), options.nodes)

    if options.measure == "ladder":
        for lower, upper in pairwise(options.names):
            score = match(arena, upper, lower, options.games or 200, options.seed)
            print(f"{_name(upper)} against {_name(lower)}: {score}", flush=True)
        return
    if options.measure == "leaving":
        for both in options.names:
            scores = asyncio.run(leaving(arena, both, options.games or 200, options.seed))
            print(f"{_name(both)}: {len(scores)} lost, from which {Score.of(scores)}", flush=True)
        return
    for person in options.names:
        score, strength = track(arena, person, options.careers, options.games or 20, options.seed)
        print(f"against {_name(person)}: {score}, at strength {strength:.2f}", flush=True)


def _name(player: Player) -> str:
    return "random" if player is None else str(player)


if __name__ == "__main__":
    main()
