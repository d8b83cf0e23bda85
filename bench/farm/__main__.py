"""Play farm matches on mirrored deals, and print the first player's share of the wins."""

from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from dataclasses import replace
from itertools import islice
from random import Random

from tqdm import tqdm

from ai.farm.levels import choose
from ai.strength import LEVELS
from ai.thought import Budget
from bench.farm import baselines
from bench.farm.match import Choose, Contestant, results
from bench.stats import Score
from rules.farm import FARM, TARGETS, FarmMove, FarmState
from rules.game import Setup
from rules.level import Level

BASELINES: dict[str, Choose] = {
    "random": baselines.random_play,
    "greedy": baselines.greedy,
    "orderly-greedy": baselines.orderly_greedy,
    "flat": baselines.flat_monte_carlo,
    "all-seeing": baselines.all_seeing,
}


def contestant(name: str, budget: Budget, setup: Setup) -> Contestant:
    def by_level(state: FarmState, rng: Random) -> FarmMove:
        seeded = replace(budget, seed=rng.getrandbits(32))
        return choose(state.view(state.turn), Level(name), seeded)[0]

    player = BASELINES.get(name, by_level)
    next(results(Contestant(player), Contestant(player), setup, seed=-1))  # Compiles, untimed.
    return Contestant(player)


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter)
    names = [*(level.value for level in LEVELS), *BASELINES]
    parser.add_argument("hero", choices=names)
    parser.add_argument("rival", choices=names, help="takes all the other seats")
    parser.add_argument("--matches", type=int, default=1000, help="a multiple of the players")
    parser.add_argument("--players", type=int, choices=FARM.players, default=2, help="seats")
    parser.add_argument("--rules", choices=FARM.rule_sets, default="box", help="rule set")
    parser.add_argument("--target", type=int, choices=TARGETS, default=11, help="points to win")
    parser.add_argument("--nodes", type=int, default=30_000, help="a level's budget for a move")
    parser.add_argument("--ms", type=float, help="a budget by the clock, in place of --nodes")
    parser.add_argument("--seed", type=int, default=1, help="decides the decks and the play")
    options = parser.parse_args()
    if "all-seeing" in (options.hero, options.rival) and options.players != 2:
        parser.error("all-seeing plays at a table of two")

    setup = Setup(options.rules, options.players, options.target)
    budget = Budget(ms=options.ms) if options.ms else Budget(nodes=options.nodes)
    hero, rival = (contestant(name, budget, setup) for name in (options.hero, options.rival))
    matches = islice(results(hero, rival, setup, options.seed), options.matches)
    score = Score.of(list(tqdm(matches, total=options.matches, unit="match", disable=None)))
    print(f"{options.hero} against {options.rival}: {score}")
    for name, player in ((options.hero, hero), (options.rival, rival)):
        mean = 1000 * player.seconds / max(1, player.choices)
        print(f"  {name}: {mean:.2f} ms of CPU a choice, at most {1000 * player.longest:.0f}")


if __name__ == "__main__":
    main()
