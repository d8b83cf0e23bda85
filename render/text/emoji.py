"""The quilt and the meadow in emoji. Every row is emoji alone, so it lines up in any font."""

from collections.abc import Sequence

from render.text.names import ANIMALS, PIECES
from rules.boop import SIZE, BoopMove, BoopView, Cell, Place
from rules.farm import Card

_KEYCAPS = (*(f"{digit}\ufe0f\u20e3" for digit in range(10)), "🔟")
_FILES = "\u200b".join("🇦🇧🇨🇩🇪🇫")  # Side by side, two of these letters would make a flag.
_PATCHES = "⬜🟪"
_GRASS = "🌿"
_CARDS_IN_A_ROW = 4


def quilt(view: BoopView, suggestion: BoopMove | None = None) -> str:
    """Paw prints show where pieces were booped from, and sparkles where they graduated."""
    traces: dict[Cell, str] = {}
    if view.last:
        traces |= {boop.source: "🐾" for boop in view.last.boops}
        traces |= {cell: "✨" for cell, _ in view.last.graduated}
    if isinstance(suggestion, Place):
        traces[suggestion.cell] = "💡"

    def square(cell: Cell) -> str:
        piece = view.bed[cell]
        return PIECES[piece] if piece else traces.get(cell, _PATCHES[sum(cell) % 2])

    rows = [
        _KEYCAPS[rank + 1] + "".join(square(Cell(file, rank)) for file in range(SIZE))
        for rank in reversed(range(SIZE))
    ]
    return "\n".join([*rows, f"🧶{_FILES}"])


def meadow(cards: Sequence[Card]) -> str:
    places = [card(each) for each in cards]
    places += [_GRASS * 2] * (-len(places) % _CARDS_IN_A_ROW if places else _CARDS_IN_A_ROW)
    starts = range(0, len(places), _CARDS_IN_A_ROW)
    return "\n".join(_GRASS.join(places[start : start + _CARDS_IN_A_ROW]) for start in starts)


def card(shown: Card) -> str:
    return ANIMALS[shown.animal] + _KEYCAPS[shown.value]
