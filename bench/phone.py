"""Measure the boop board on a phone, over a game with cats: `python -m bench.phone`.

`--tour` visits the other main screens instead. For a script of your own, see `bench/browser.py`.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from statistics import median

from bench.browser import Phone, phone
from bench.phone_tour import tour
from rules.boop import BoopMove, BoopState, parse_move
from rules.game import Setup
from rules.table import Look, Pace

WIDE, NARROW = 390, 320
_TALL = 1100
"""A window that holds any one message whole, for its screenshot."""
_MOST_MOVES = 30
_TURNS_WITH_CATS = 6
_CELL = re.compile("[a-f][1-6]")
_STOCK_EMOJI = "-c", "import cli.main, render.emoji_names as e; e.ALL = (); cli.main.main()"
_NOT_PINGS = ".channel-message:has(.message-components)"
_MOVES_OR_END = 'button[data-custom-id^="py:boop:"]:enabled, [data-custom-id^="py:rematch:"]'


def _game_with_cats() -> list[tuple[BoopState, BoopMove]]:
    """The first random game in which cats come early."""
    for seed in count():
        rng, state = Random(seed), BoopState.start(Setup("standard"))
        turns: list[tuple[BoopState, BoopMove]] = []
        while len(turns) < _MOST_MOVES and not state.outcome:
            turns.append((state, move := rng.choice(state.legal_moves())))
            state = state.apply(move)
        if not state.outcome and sum(each.has_both_kinds for each, _ in turns) >= _TURNS_WITH_CATS:
            break
    return turns


def _offered(screen: Phone) -> list[str]:
    ids = (each.get_attribute("data-custom-id") or "" for each in screen.controls("boop:*@*"))
    return [*(each.rpartition(":")[2] for each in ids), *screen.values("boop")]


def _play(screen: Phone, move: BoopMove) -> None:
    """As a player would: by the switch between kitten and cat, the cell, and any confirmation."""
    before = screen.control("boop").get_attribute("data-custom-id")
    if str(move) not in _offered(screen):
        screen.tap("piece")
        before = screen.control("boop").get_attribute("data-custom-id")
    screen.move(str(move))
    if screen.controls("confirm"):
        screen.tap("confirm")
    screen.page.locator(f'[data-custom-id="{before}"]').wait_for(state="detached")


def _between_people(screen: Phone, **terms: object) -> Iterator[bool]:
    """Stops at each position, and yields whether its player has both kinds of piece."""
    screen.command("boop start", opponent="Biscuit", first="me", **terms)
    screen.become("Biscuit")
    screen.tap("join")
    for state, move in _game_with_cats():
        screen.become(("Mittens", "Biscuit")[state.turn])
        yield state.has_both_kinds
        _play(screen, move)


def _against_the_computer(screen: Phone, **terms: object) -> Iterator[bool]:
    """Likewise. The player takes the cells that the hints suggest, and so gets cats."""
    screen.command("boop start", computer="easy", first="me", **terms)
    for _ in range(_MOST_MOVES // 2):
        screen.page.locator(_MOVES_OR_END).first.wait_for()
        if screen.controls("rematch"):
            return
        yield bool(screen.controls("piece"))
        screen.tap("hint")
        if screen.controls("hint:*:1"):
            screen.tap("hint:*:1")
        hint = screen.page.locator(".channel-message", has_text="💡").last
        cells = _CELL.findall(hint.locator("strong", has_text=_CELL).first.inner_text())
        offered = _offered(screen)
        _play(screen, parse_move(next(m for m in offered if m[2:] == ",".join(cells))))


def _measure_board(options: argparse.Namespace) -> None:
    heights: dict[bool, list[int]] = {}
    grids, author, cut = set(), 0, set()
    positions = _against_the_computer if options.computer else _between_people
    program = (sys.executable, *(_STOCK_EMOJI if options.stock_emoji else ("-m", "cli.main")))
    with phone(WIDE, options.language, program=program) as screen:
        for number, cats in enumerate(positions(screen, pace=options.pace, look=options.look)):
            board = screen.message("boop")
            heights.setdefault(cats, []).append(height := screen.height(board))
            author = max(author, screen.height(board, with_author=True) - height)
            if options.screenshots:
                screen.screenshot(options.screenshots / f"{number:02}.png")
            screen.resize(NARROW)
            cut.update(screen.cut_labels())
            grids.add(screen.grid(screen.message("boop")))
            screen.resize(WIDE)
    for cats, found in heights.items():
        kind = "kittens and cats" if cats else "one kind of piece"
        print(
            f"Height at {WIDE} px, {kind} in hand: median {median(found):.0f} px, "
            f"most {max(found)} px, over {len(found)} positions"
        )
    print(f"The lines above it that name the author add at most {author} px")
    print(f"Columns and rows of the grid at {NARROW} px: {sorted(grids - {(0, 0)})}")
    print(f"Labels cut off at {NARROW} px: {', '.join(sorted(cut)) or 'none'}")


def _measure_tour(options: argparse.Namespace) -> None:
    cut: set[str] = set()
    program = sys.executable, "-m", "bench.tour_playground"
    with phone(NARROW, options.language, _TALL, program, empty=False) as screen:
        for number, name in enumerate(tour(screen)):
            message = screen.page.locator(_NOT_PINGS).last
            height, new = screen.height(message), set(screen.cut_labels()) - cut
            print(f"{height:4} px  {name}", *sorted(new), sep="  ✂ ", flush=True)
            cut |= new
            if options.screenshots:
                message.screenshot(path=options.screenshots / f"{number:02} {name}.png")
    print(f"Labels cut off at {NARROW} px: {', '.join(sorted(cut)) or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--pace", type=Pace, choices=list(Pace), default=Pace.CASUAL)
    parser.add_argument("--look", type=Look, choices=list(Look), default=Look.PICTURE)
    parser.add_argument("--stock-emoji", action="store_true", help="as if ours were not uploaded")
    parser.add_argument("--computer", action="store_true", help="play against the easy computer")
    parser.add_argument("--tour", action="store_true", help="visit the other main screens")
    parser.add_argument("--screenshots", type=Path, help="a folder for one of each screen")
    options = parser.parse_args()
    if options.screenshots:
        options.screenshots.mkdir(parents=True, exist_ok=True)
    (_measure_tour if options.tour else _measure_board)(options)


if __name__ == "__main__":
    main()
