"""Scenes of farm."""

from render.pictures.farm import lessons, replay, samples
from render.pictures.games import GamePictures
from rules.farm import FarmView

PICTURES: GamePictures[FarmView] = GamePictures(
    specimens=samples.specimens,
    frames=replay.frames_for,
    lessons=lessons.LESSONS,
)
