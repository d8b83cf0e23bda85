"""The quilt and the meadow in emoji. Every row is emoji alone, so it lines up in any font."""

from collections.abc import Sequence

from render import emoji_names
from render.text.names import ANIMALS, PIECES
from rules.boop import MIDDLE, SIZE, BoopMove, BoopView, Cell, Piece, Place
from rules.farm import Card

_KEYCAPS = (*(f"{digit}\ufe0f\u20e3" for digit in range(10)), "🔟")
_FILES = "\u200b".join("🇦🇧🇨🇩🇪🇫")  # Side by side, two of these letters would make a flag.
_PATCHES = "⬜🟪"
_MIDDLE_PATCHES = "⬜🟦"
_GRASS = "🌿"
_CARDS_IN_A_ROW = 4


uploaded: dict[str, str] = {}
"""Our application emojis as they are written in a message, by name. Empty until all are up."""


def piece(shown: Piece, mark: emoji_names.Mark = "plain") -> str:
    return uploaded.get(emoji_names.piece(shown, mark), PIECES[shown])


def patch(cell: Cell) -> str:
    """An empty cell. One in the middle looks the same on the quilt as on its button."""
    dark = sum(cell) % 2
    if cell in MIDDLE:
        return uploaded.get(emoji_names.named_patch(cell), _MIDDLE_PATCHES[dark])
    return uploaded.get(emoji_names.patch(bool(dark)), _PATCHES[dark])


def quilt(view: BoopView, suggestion: BoopMove | None) -> str:
    """Paw prints show where pieces were booped from, and sparkles where they graduated."""
    traces: dict[Cell, str] = {}
    marks: dict[Cell, emoji_names.Mark] = {}
    if last := view.last:
        traces |= {boop.source: uploaded.get(emoji_names.PAW, "🐾") for boop in last.boops}
        traces |= {cell: uploaded.get(emoji_names.SPARKLES, "✨") for cell, _ in last.graduated}
        traces[last.cell] = uploaded.get(emoji_names.PLACED_AND_GRADUATED, "✨")
        marks[last.cell] = "placed"
    if view.outcome and view.outcome.winners:
        marks |= dict.fromkeys(view.winning_cells(), "winning")
    if isinstance(suggestion, Place):
        traces[suggestion.cell] = uploaded.get(emoji_names.BULB, "💡")

    def square(cell: Cell) -> str:
        if standing := view.bed[cell]:
            return piece(standing, marks.get(cell, "plain"))
        return traces.get(cell) or patch(cell)

    rows = [
        _KEYCAPS[rank + 1] + "".join(square(Cell(file, rank)) for file in range(SIZE))
        for rank in reversed(range(SIZE))
    ]
    return "\n".join([*rows, f"🧶{_FILES}"])


def meadow(cards: Sequence[Card]) -> str:
    places = [card(each) for each in cards]
    gaps = -len(places) % _CARDS_IN_A_ROW if places else _CARDS_IN_A_ROW
    places += [_GRASS if uploaded else _GRASS * 2] * gaps  # As wide as a card.
    starts = range(0, len(places), _CARDS_IN_A_ROW)
    return "\n".join(_GRASS.join(places[start : start + _CARDS_IN_A_ROW]) for start in starts)


def card(shown: Card) -> str:
    return own_card(shown) or ANIMALS[shown.animal] + _KEYCAPS[shown.value]


def own_card(shown: Card) -> str | None:
    """One emoji for the whole card, as a button takes."""
    return uploaded.get(emoji_names.card(shown))
