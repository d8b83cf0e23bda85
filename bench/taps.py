"""Count the taps and round trips that a boop move takes: `python -m bench.taps`.

Two computers play, and each move is looked up in the controls that a person would be shown.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from discord import ui

from ai import boop
from ai.thought import Budget
from cogs.boop.controls import move_controls
from cogs.screens.screen import Screen, Viewer
from render.words import words_for
from rules.boop import BOOP, BoopMove, BoopState, Graduate, parse_move
from rules.game import Setup
from rules.level import Level

TAPS = {"grid": 1, "menu": 2, "switch": 1, "graduation": 1}
"""Each of these is also one round trip."""
_NODES = 20_000


def controls_used(state: BoopState, move: BoopMove, mode: str | None) -> list[str]:
    screen, viewer = Screen(), Viewer(words_for("en"), attach=False, mode=mode)
    switch = move_controls(screen, state, viewer, str, str)
    for item in screen.to_send()["view"].walk_children():
        if isinstance(item, ui.Button) and item.custom_id == str(move):
            return ["graduation" if isinstance(move, Graduate) else "grid"]
        if isinstance(item, ui.Select) and str(move) in (each.value for each in item.options):
            return ["menu"]
    assert switch, f"nothing leads to {move}"
    return ["switch", *controls_used(state, move, switch.custom_id)]


def game(level: Level, seed: int) -> Iterator[str]:
    """Every control that its two players use."""
    state, modes = BoopState.start(Setup("standard")), dict[int, str | None]()
    while not state.outcome:
        budget = Budget(nodes=_NODES, seed=1000 * seed + state.placements)
        move = parse_move(str(boop.think(state, level, budget).move))
        yield from controls_used(state, move, modes.get(state.turn))
        modes[state.turn] = BOOP.mode_of(state, move) or modes.get(state.turn)
        state = state.apply(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=Level, default=Level.MEDIUM)
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    used = Counter(each for seed in range(options.games) for each in game(options.level, seed))
    moves = used["grid"] + used["menu"]
    print(f"{moves} moves in {options.games} games of {options.level}")
    for control in TAPS:
        print(f"{control:>10}: {used[control] / moves:.3f} a move")
    print(f"Taps a move: {sum(TAPS[each] * count for each, count in used.items()) / moves:.2f}")
    print(f"Round trips a move: {used.total() / moves:.2f}")


if __name__ == "__main__":
    main()
