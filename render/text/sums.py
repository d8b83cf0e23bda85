"""Praise and hints for a sum, which `/sums` and arithmetic mode share, and a player's results."""

from collections.abc import Sequence

from render.text import lines, names, small
from render.words import Words
from rules.farm import Cards, FarmMove

_PRAISES = 6
_BAR = 5
_WEEKS_IN_TEXT = 6
_ANIMALS = "🐔🐖🐑🐥🐄🐇🐔🐑🐖🐎🐥🐄🐇🐑🐥🐎"
"""In the order of the farm's picture."""


def praise(move: FarmMove, variant: int, words: Words) -> str:
    return f"{cheer(variant, words)}\n{addition(move.taken)} = {names.face(move.card)}"


def cheer(variant: int, words: Words) -> str:
    """`variant` is any number that changes from one sum to the next."""
    return f"🌟 **{words(f'sums-praise.n{variant % _PRAISES}')}**"


def addition(cards: Cards) -> str:
    return names.faces(cards, " + ")


def with_a_gap(move: FarmMove) -> str:
    """The sum from its largest card down, without the smallest."""
    return f"{addition(tuple(sorted(move.taken)[:0:-1]))} + ❓ = {names.face(move.card)}"


def dots(cards: Cards) -> str:
    """Something to count on."""
    return " + ".join("●" * card.value for card in sorted(cards, reverse=True))


def stars(marks: Sequence[bool], size: int) -> str:
    """A star for right first time, a sprout for right in the end, and a dot for those to come."""
    return "".join("⭐" if mark else "🌱" for mark in marks[:size]) + "⚪" * (size - len(marks))


def farmyard(animals: int, ducklings: int) -> str:
    return f"### 🏡{_ANIMALS[:animals]}{'🦆' * ducklings}"


def accuracy(weeks: Sequence[tuple[int, int, int]], words: Words, *, bars: bool) -> str:
    """From (ISO week number, right, asked), oldest first. Without bars, only the latest."""

    def row(week: int, right: int, asked: int) -> str:
        filled = _BAR * right // asked
        said = words("sums-week", week=week, right=right, asked=asked)
        return f"{'🟩' * filled}{'⬜' * (_BAR - filled)} {said}" if bars else said

    rows = [row(*week) for week in weeks[-_WEEKS_IN_TEXT if bars else -1 :]]
    return lines(*rows, None if bars else small(words("sums-chart-key")))


def accuracy_alt_text(weeks: Sequence[tuple[int, int, int]], words: Words) -> str:
    rows = (words("sums-week", week=week, right=right, asked=asked) for week, right, asked in weeks)
    return words("alt-accuracy", weeks="; ".join(rows))
