"""Scenes of boop."""

from render.pictures.boop import lessons, quilt, replay, samples
from render.pictures.games import GamePictures
from rules.boop import BoopView

PICTURES: GamePictures[BoopView] = GamePictures(
    specimens=samples.specimens,
    frames=lambda views: replay.frames,
    lessons=lessons.LESSONS,
    warm_up=quilt.warm_up,
)
