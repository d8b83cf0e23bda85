"""Scenes that nobody sees: the palette is fitted to them."""

from collections.abc import Iterator

from render.pictures.farm.lessons import LESSONS
from render.pictures.farm.table import table
from render.pictures.scene import Scene
from rules.farm import DECK, FarmState
from rules.game import Setup


def specimens() -> Iterator[Scene]:
    yield table(FarmState.start(Setup("box", 4, decks=(tuple(map(str, DECK)),))).view(0))
    for draw in LESSONS.values():
        yield draw()
