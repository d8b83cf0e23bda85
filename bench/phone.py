"""Measure the boop board on a phone, over a game with cats: `python -m bench.phone`.

For a script of your own, import `phone` from here. `bench/browser.py` shows how it is used.
"""

import argparse
from itertools import count
from pathlib import Path
from random import Random
from statistics import median

from bench.browser import Phone, phone
from rules.boop import BoopMove, BoopState, Piece, Place
from rules.game import Setup

__all__ = ["Phone", "phone"]

WIDE, NARROW = 390, 320
_MOST_MOVES = 30
_TURNS_WITH_CATS = 6


def _has_cats(state: BoopState) -> bool:
    """Whether the player on turn may place a cat as well as a kitten."""
    return all(state.position.pool(Piece.of(state.turn, cat=cat)) for cat in (False, True))


def _game_with_cats() -> list[tuple[BoopState, BoopMove]]:
    """The first random game in which cats come early."""
    for seed in count():
        rng, state = Random(seed), BoopState.start(Setup("standard"))
        turns: list[tuple[BoopState, BoopMove]] = []
        while len(turns) < _MOST_MOVES and not state.outcome:
            turns.append((state, move := rng.choice(state.legal_moves())))
            state = state.apply(move)
        if not state.outcome and sum(_has_cats(each) for each, _ in turns) >= _TURNS_WITH_CATS:
            break
    return turns


def _play(screen: Phone, move: BoopMove) -> bool:
    """By a menu where one offers the move, and otherwise typed. Returns whether it was made."""
    before = screen.control("boop").get_attribute("data-custom-id")
    if screen.controls("boop", holding=f'[data-value="{move}"]'):
        screen.choose("boop", str(move))
    elif isinstance(move, Place):
        screen.command("boop place", cell=move.cell, piece="cat" if move.cat else "kitten")
    else:
        screen.command("boop graduate", cells=",".join(map(str, move.cells)))
    return screen.control("boop").get_attribute("data-custom-id") != before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--screenshots", type=Path, help="a folder for one of each position")
    options = parser.parse_args()
    if options.screenshots:
        options.screenshots.mkdir(parents=True, exist_ok=True)
    heights: dict[bool, list[int]] = {False: [], True: []}
    menus, author, cut, players = 0, 0, set(), ["Biscuit", "Mittens"]
    with phone(WIDE, options.language) as screen:
        screen.command("boop start", opponent="Biscuit")
        screen.become("Biscuit")
        screen.tap("join")
        for number, (state, move) in enumerate(_game_with_cats()):
            screen.become(players[state.turn])
            board = screen.message("boop")
            heights[_has_cats(state)].append(screen.height(board))
            author = max(author, screen.height(board, with_author=True) - screen.height(board))
            menus = max(menus, board.locator(".preview-select").count())
            if options.screenshots:
                screen.screenshot(options.screenshots / f"{number:02}.png")
            screen.resize(NARROW)
            cut.update(screen.cut_labels())
            screen.resize(WIDE)
            if not (made := _play(screen, move)) and number == 0:  # The other player begins.
                players.reverse()
                screen.become(players[0])
                made = _play(screen, move)
            if not made:
                raise SystemExit(f"Move {number + 1}, {move}, was refused.")
    for cats, found in heights.items():
        kind = "kittens and cats" if cats else "one kind of piece"
        print(
            f"Height at {WIDE} px, {kind} in hand: median {median(found):.0f} px, "
            f"most {max(found)} px, over {len(found)} positions"
        )
    print(f"The lines above it that name the author add at most {author} px")
    print(f"Most menus under the board: {menus}")
    print(f"Labels cut off at {NARROW} px: {', '.join(sorted(cut)) or 'none'}")


if __name__ == "__main__":
    main()
