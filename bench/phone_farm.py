"""Measure a hand of farm on a phone, against the computer: `python -m bench.phone_farm`."""

import argparse
import re
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator

from bench.browser import Phone, phone
from bench.phone import NARROW, WIDE

_CARDS_A_ROUND = 36
_MOVES = '[data-custom-id^="py:farm:"], [data-custom-id^="py:take:"], [data-custom-id^="py:sum:"]'
_BOTTOM = """move => move.getBoundingClientRect().bottom
    - move.closest(".message-components").getBoundingClientRect().top"""


def _hand(screen: Phone) -> Locator:
    """Once it is the player's turn."""
    hand = screen.page.locator(".channel-message", has=screen.page.locator(_MOVES)).last
    hand.wait_for()
    return hand


def _values(screen: Phone, action: str) -> dict[str, int]:
    """Of the cards on such buttons, by their places."""
    found = {}
    for each in screen.controls(action):
        place = str(each.get_attribute("data-custom-id")).split(":")[4]
        found[place] = int(re.findall(r"\d+", each.inner_text())[-1])
    return found


def _add_up(screen: Phone, *, slip: bool) -> Iterator[str]:
    """Make the turn's longest sum, after a wrong one if asked. Stops at each screen."""
    position = ":".join(str(screen.control("sum").get_attribute("data-custom-id")).split(":")[2:4])
    meadow, hand = _values(screen, "tick"), _values(screen, "take")
    sums = [
        (ticks, own)
        for size in range(1, len(meadow) + 1)
        for ticks in combinations(meadow, size)
        for own in hand
    ]
    right = [each for each in sums if sum(meadow[n] for n in each[0]) == hand[each[1]]]
    wrong = [each for each in sums if each not in right][:slip]
    for ticks, own in (*wrong, *right[-1:]):
        for place in ticks:
            screen.tap(f"tick:{position}:{place}:1")
        yield "ticked"
        screen.tap(f"take:{position}:{own}:[1-9]*")
        if (ticks, own) in wrong:
            yield "after a wrong sum"
    if not right:
        screen.tap("sum")


def _turns(screen: Phone, options: argparse.Namespace) -> Iterator[str]:
    """One round and, if there is a second, its first turn."""
    mode = {"hints": False} if options.arithmetic else {}
    screen.command("farm start", computer="easy", players=options.players, first="me", **mode)
    for turn in range(_CARDS_A_ROUND // options.players):
        yield "at a turn's start"
        if options.arithmetic:
            yield from _add_up(screen, slip=turn % 3 == 1)
        else:
            screen.tap("farm")
    if not options.arithmetic:
        yield "after a round"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--players", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--arithmetic", action="store_true")
    parser.add_argument("--screenshots", type=Path, help="a folder for one of each screen")
    options = parser.parse_args()
    heights: dict[str, list[int]] = {}
    moves_end, cut = 0, set()
    with phone(WIDE, options.language) as screen:
        for number, name in enumerate(_turns(screen, options)):
            hand = _hand(screen)
            heights.setdefault(name, []).append(screen.height(hand))
            moves_end = max(moves_end, round(hand.locator(_MOVES).last.evaluate(_BOTTOM)))
            if options.screenshots:
                hand.screenshot(path=options.screenshots / f"{number:02} {name}.png")
            if len(heights[name]) == 1:
                screen.resize(NARROW)
                cut.update(screen.cut_labels())
                screen.resize(WIDE)
    for name, found in heights.items():
        print(f"{name}: median {median(found):.0f} px, most {max(found)} px, of {len(found)}")
    print(f"At {WIDE} px the last move ends at most {moves_end} px below the top")
    print(f"Labels cut off at {NARROW} px: {', '.join(sorted(cut)) or 'none'}")


if __name__ == "__main__":
    main()
