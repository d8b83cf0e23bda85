"""Cards set out as an equation or a comparison, with counters to count on."""

from collections.abc import Sequence

from render.pictures.colours import BLUE, CREAM, FADED, GOLD, INK, RED, SAND, WHITE
from render.pictures.farm.cards import LARGE, MEDIUM, draw_card
from render.pictures.farm.exercise import with_hand
from render.pictures.scene import Scene, centred_row
from render.pictures.sprites import Sprite, panel
from rules.farm import Card
from rules.farm.cards import total

_ROW, _FRAMES, _BAR_ROW = 196, 124, 140
_CELL = 52
_COLOURS = (RED, BLUE, GOLD)
"""Of each addend's counters. They are round and square by turns, too."""


def equation(
    cards: Sequence[Card],
    goal: int | None,
    hand: Sequence[Card],
    result: int | None,
    *,
    counters: bool,
) -> Scene:
    """`cards + ? = goal` or, with no goal, `cards = ?`. The `result` fills the gap."""
    scene = with_hand(_ROW + _FRAMES * counters, hand, result)
    terms: list[Card | int | None] = [*cards, result, goal] if goal else [*cards, result]
    width = LARGE if len(terms) < 5 else MEDIUM
    pitch, y = width + 52, _ROW / 2 + 2
    for index, (term, x) in enumerate(zip(terms, centred_row(len(terms), pitch), strict=True)):
        if index:
            scene.write("=" if index == len(terms) - 1 else "+", x - pitch / 2, y, 48)
        if isinstance(term, Card):
            draw_card(scene, term, width, x, y)
        else:
            asked = index == len(cards)
            scene.put(panel(width - 6, width + 20, WHITE if asked else GOLD), x, y)
            scene.write(term or "?", x, y, width // 2, RED if asked else INK)
    if counters:
        _ten_frames(scene, sorted((card.value for card in cards), reverse=True), goal)
    return scene


def comparison(
    larger: Sequence[Card],
    smaller: Card,
    hand: Sequence[Card],
    result: int | None,
    *,
    counters: bool,
) -> Scene:
    """Two bars from one line, and the gap between their ends."""
    scene = with_hand(2 * _BAR_ROW + 16, hand, result)
    left, most = 28 + (MEDIUM + 4) * len(larger), total(larger)
    unit = min((700 - left) // most, 64)
    for row, cards in enumerate((larger, [smaller])):
        y = 10 + _BAR_ROW * (row + 0.5)
        for index, card in enumerate(reversed(cards)):
            draw_card(scene, card, MEDIUM, left - 62 - (MEDIUM + 4) * index, y)
        _bar(scene, left, y, total(cards), unit, CREAM if counters else _COLOURS[row])
        for index in range(total(cards) if counters else 0):
            scene.put(_counter(row, min(unit - 6, 40)), left + unit * (index + 0.5), y)
    _bar(scene, left + unit * smaller.value, y, most - smaller.value, unit, WHITE)
    scene.write(result or "?", left + unit * (most + smaller.value) / 2, y, 36, RED)
    return scene


def _bar(scene: Scene, left: int, y: float, length: int, unit: int, fill: str) -> None:
    """Not cached, since it comes in hundreds of sizes."""
    scene.paste(panel.__wrapped__(length * unit, 72, fill, radius=8), left, round(y) - 36)


def _ten_frames(scene: Scene, values: list[int], goal: int | None) -> None:
    """The addends fill the frames in turn, and rings stand for what is missing."""
    counters = [_counter(order, 40) for order, value in enumerate(values) for _ in range(value)]
    counters += [panel(40, 40, WHITE, FADED, radius=20)] * ((goal or 0) - len(counters))
    y = _ROW + _CELL + 2
    for frame, x in enumerate(centred_row(1 + (len(counters) > 10), 5 * _CELL + 40)):
        scene.put(panel(5 * _CELL + 12, 2 * _CELL + 12, CREAM, radius=10), x, y)
        for cell in range(10):
            place = x + _CELL * (cell % 5 - 2), y + _CELL * (cell // 5 - 0.5)
            scene.put(panel(_CELL, _CELL, CREAM, SAND, radius=4), *place)
            if 10 * frame + cell < len(counters):
                scene.put(counters[10 * frame + cell], *place)


def _counter(order: int, size: int) -> Sprite:
    return panel(size, size, _COLOURS[order % 3], radius=size // (4 if order % 2 else 2))
