"""Pictures of the games, as the bytes of a PNG. They hold no words, and any thread may ask.

`winners`, where a function takes it, overrides the view's own outcome, which knows nothing of
resignations and clocks. If it is given, the game is drawn as over and exactly those seats are
crowned: none after a draw or a game without a result.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from render.pictures import accuracy, charts, gif, png
from render.pictures.boop.board import board
from render.pictures.boop.quilt import MARGIN
from render.pictures.farm import equation as equations
from render.pictures.farm import farmyard as farmyards
from render.pictures.farm.choice import choice
from render.pictures.farm.exercise import exercise
from render.pictures.farm.sheet import sheet_scene
from render.pictures.farm.table import hand_scene, played_out, table
from render.pictures.games import all_pictures, palette_of, pictures_of
from rules.boop import BoopMove, BoopView
from rules.farm import Card, Cards, FarmMove, FarmView, ScoreSheet
from rules.game import View
from rules.registry import game_of

LESSONS = {name: draw for each in all_pictures().values() for name, draw in each.lessons.items()}


def boop_board(
    view: BoopView,
    *,
    suggestion: BoopMove | None = None,
    winners: Sequence[int] | None = None,
    wide: bool = False,
) -> bytes:
    """With the last two turns' traces, or with a `suggestion`, which must be a legal move.

    `wide` adds floor at the sides. A phone fits a picture to its width, so this one is less tall.
    """
    return _boop_board(pictures_of("boop").ended(view, winners), suggestion, wide=wide)


@lru_cache(8)  # A crowd opens the same puzzle.
def _boop_board(view: BoopView, suggestion: BoopMove | None, *, wide: bool) -> bytes:
    scene = board(view, suggestion, mark_middle=True)
    scene.margin = MARGIN if wide else 0
    return png.encode(scene, palette_of("boop"))


def farm_table(view: FarmView, *, winners: Sequence[int] | None = None) -> bytes:
    """With the hand if the view is a seat's. A match that was played out shows its last sheet."""
    view = pictures_of("farm").ended(view, winners)
    over = played_out(view)
    sheets = view.sheets[-1:] if over else ()
    strips = _public_table(replace(view, seat=None, hand=(), plays=view.plays[-1:], sheets=sheets))
    if view.seat is not None and not over:
        strips = [*strips, *_hand(view.seat, view.hand)]
    return png.join(strips, palette_of("farm"))


@lru_cache(16)  # A move is drawn for the channel and for each seat.
def _public_table(view: FarmView) -> list[png.Strip]:
    return png.strips(table(view), palette_of("farm"))


@lru_cache(256)  # About 8 KB each. A move changes only its maker's hand.
def _hand(seat: int, hand: Cards) -> list[png.Strip]:
    return png.strips(hand_scene(seat, hand), palette_of("farm"))


def farm_choice(
    view: FarmView, good: FarmMove | None, played: FarmMove | None, reply: FarmMove | None
) -> bytes:
    """The mover's meadow and hand, with the cards of a `good` play lit.

    Under them is the play that was `played`, and then a `reply` that it allowed.
    """
    return png.encode(choice(view, good, played, reply), palette_of("farm"))


def score_sheet(sheet: ScoreSheet) -> bytes:
    return png.encode(sheet_scene(sheet), palette_of("farm"))


def meadow(cards: Sequence[Card], hand: Sequence[Card], *, lit: Sequence[int] = ()) -> bytes:
    """Up to seven cards above one to five hand cards, in the order given, with no scores.

    `lit` holds indexes of `[*cards, *hand]`, since two cards may be equal. Those get a halo.
    """
    return png.encode(exercise(cards, hand, lit), palette_of("farm"))


def equation(
    cards: Sequence[Card],
    goal: int | None,
    hand: Sequence[Card],
    result: int | None,
    *,
    counters: bool,
) -> bytes:
    """`cards + ? = goal` or, with no goal, `cards = ?`. The `result` fills the gap."""
    scene = equations.equation(cards, goal, hand, result, counters=counters)
    return png.encode(scene, palette_of("farm"))


def comparison(
    larger: Sequence[Card],
    smaller: Card,
    hand: Sequence[Card],
    result: int | None,
    *,
    counters: bool,
) -> bytes:
    """How many more. The `result` fills the gap."""
    scene = equations.comparison(larger, smaller, hand, result, counters=counters)
    return png.encode(scene, palette_of("farm"))


def farmyard(animals: int, ducklings: int, *, welcome: bool = False) -> bytes:
    """A learner's farm. With `welcome`, its latest animal sparkles."""
    return png.encode(farmyards.farmyard(animals, ducklings, welcome=welcome), palette_of("farm"))


def animation(
    views: Sequence[View], max_bytes: int, *, winners: Sequence[int] | None = None
) -> bytes:
    """A GIF of a game, from its view before the first move and after each. Takes seconds.

    Raises `games.NoPicturesError` for a game that has no pictures.
    """
    if not views:
        raise ValueError("an animation needs at least one view")
    game = game_of(type(views[0])).name
    pictures = pictures_of(game)
    views = [*views[:-1], pictures.ended(views[-1], winners)]
    return gif.animate(views, pictures.frames(views), palette_of(game), max_bytes)


def advantage_chart(chances: Sequence[float], marks: Sequence[int]) -> bytes:
    """Orange's chances, from 0 to 1, before the first move and after each.

    `marks` are indexes of them, to be numbered from 1. So the mark of the n-th move is n.
    """
    return png.encode(charts.advantage(chances, marks), palette_of(charts.PALETTE))


def rating_chart(ratings: Sequence[int]) -> bytes:
    """One rating or more, oldest first."""
    return png.encode(charts.rating(ratings), palette_of(charts.PALETTE))


def grade_chart(grades: Sequence[int], landmarks: Sequence[int]) -> bytes:
    """One grade or more, oldest first, with a line at each landmark that is in sight."""
    return png.encode(charts.grades(grades, landmarks), palette_of(charts.PALETTE))


def accuracy_chart(weeks: Sequence[tuple[int, int, int]]) -> bytes:
    """From (ISO week number, right, asked), oldest first. The last 12 weeks are drawn.

    A week with nothing asked is a gap, and so is one that the numbers skip.
    """
    return png.encode(accuracy.scene(weeks), palette_of(charts.PALETTE))


@cache
def lesson(name: str) -> bytes:
    for game, pictures in all_pictures().items():
        if name in pictures.lessons:
            return png.encode(pictures.lessons[name](), palette_of(game))
    raise KeyError(f"no game has a lesson called {name}")


def warm_up() -> None:
    """Do the slow first-time work, so that no move has to."""
    for game, pictures in all_pictures().items():
        palette_of(game)
        pictures.warm_up()
