"""Finds a game's pictures by its name: the `PICTURES` of the package `render.pictures.<name>`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Generic, TypeVar

from render.pictures.gif import Frame
from render.pictures.palette import Palette
from render.pictures.scene import Scene
from rules.game import Outcome
from rules.registry import GAMES, part_of

V = TypeVar("V")


class NoPicturesError(LookupError):
    """The game has no package under `render.pictures`."""


def _replace_outcome(view: Any, outcome: Outcome) -> Any:
    return replace(view, outcome=outcome)


@dataclass(frozen=True, slots=True)
class GamePictures(Generic[V]):
    """What the shared code needs in order to draw a game whose views are of the class `V`."""

    specimens: Callable[[], Iterable[Scene]]
    """Scenes that between them use all of the game's art. Its palette is fitted to them."""
    frames: Callable[[Sequence[V]], Callable[[V, V, int], Iterable[Frame]]]
    """Given all the views of a game, returns the `frames` argument of `gif.animate`."""
    lessons: Mapping[str, Callable[[], Scene]] = field(default_factory=dict)
    warm_up: Callable[[], None] = lambda: None
    """Rasterises any sprite that is too slow to be left to the first move that needs it."""
    with_outcome: Callable[[V, Outcome], V] = _replace_outcome
    """The view of a game that ended here. The default suits a dataclass with an `outcome` field."""

    def ended(self, view: V, winners: Sequence[int] | None) -> V:
        """The view with these winners in place of its own. With `None`, the view as it is."""
        return view if winners is None else self.with_outcome(view, Outcome(tuple(winners)))


def pictures_of(game: str) -> GamePictures[Any]:
    """Raises `NoPicturesError`."""
    if pictures := _find(game):
        return pictures
    raise NoPicturesError(f"{game} has no pictures: render.pictures.{game} must define PICTURES")


def all_pictures() -> dict[str, GamePictures[Any]]:
    """Those of every registered game that has any, by its name."""
    return {game: pictures for game in GAMES if (pictures := _find(game))}


@cache
def palette_of(game: str) -> Palette:
    return Palette(game, pictures_of(game).specimens())


def _find(game: str) -> GamePictures[Any] | None:
    return getattr(part_of(game, "render.pictures"), "PICTURES", None)
