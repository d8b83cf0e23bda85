"""The score sheet: a row for each farmer, a column for each way to score."""

from collections.abc import Sequence

from render.pictures.colours import AMBER, CREAM, FADED, GRASS, INK, SAND, SUNLIGHT, WHITE
from render.pictures.farm.cards import portrait, vegetable
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import panel, sprite
from rules.farm import CATEGORIES, Animal, ScoreSheet

_HEADER = 90
_ROW = 72
_FOOT = 20
_VEGETABLE_X, _POINTS_X, _TOTAL_X = 56, 570, 658
_COLUMNS_X = range(128, 500, 73)


def sheet_height(sheet: ScoreSheet) -> int:
    return _HEADER + _ROW * len(sheet.before) + _FOOT


def sheet_scene(sheet: ScoreSheet) -> Scene:
    scene = Scene(sheet_height(sheet))
    draw_sheet(scene, sheet, 0)
    return scene


def draw_sheet(scene: Scene, sheet: ScoreSheet, top: int, *, winners: Sequence[int] = ()) -> None:
    """The rows of the `winners` are crowned."""
    scene.fill(GRASS, top, sheet_height(sheet))
    scene.paste(panel(WIDTH - 16, sheet_height(sheet) - 16, CREAM), 8, top + 8)
    animals = (Animal.PIG, Animal.HEN, Animal.SHEEP, Animal.COW)
    icons = [portrait(animal, 62) for animal in animals]
    icons += [sprite("farm/pile", 56), sprite("farm/broom", 56)]
    for icon, x in zip(icons, _COLUMNS_X, strict=True):
        scene.put(icon, x, top + 52)
    scene.write("+", _POINTS_X - 18, top + 52, 30)
    scene.put(sprite("marks/star", 36), _POINTS_X + 12, top + 52)
    scene.put(sprite("marks/star", 60), _TOTAL_X, top + 51)
    for seat in range(len(sheet.before)):
        y = top + _HEADER + _ROW * (seat + 0.5)
        _draw_row(scene, sheet, seat, y, won=seat in winners)


def _draw_row(scene: Scene, sheet: ScoreSheet, seat: int, y: float, *, won: bool) -> None:
    scene.put(panel(WIDTH - 36, _ROW - 6, WHITE, AMBER if won else SAND), WIDTH / 2, y)
    scene.put(vegetable(seat, 56), _VEGETABLE_X, y)
    entries = [(sheet.counts[name][seat], sheet.winner(name) == seat) for name in CATEGORIES]
    entries.append((sheet.sweeps[seat], sheet.sweeps[seat] > 0))
    for (count, scores), x in zip(entries, _COLUMNS_X, strict=True):
        if scores:
            scene.put(panel(62, 52, SUNLIGHT, AMBER), x, y)
            scene.put(sprite("marks/star", 26), x + 26, y - 22)
        scene.write(count or "–", x, y, 30, INK if scores else FADED)
    scene.write(f"+{sheet.points[seat]}", _POINTS_X, y, 30)
    scene.put(panel(76, 56, INK), _TOTAL_X, y)
    scene.write(sheet.totals[seat], _TOTAL_X, y, 36, WHITE)
    if won:
        scene.put(sprite("marks/crown", 36, angle=20), _VEGETABLE_X - 16, y - 27)
