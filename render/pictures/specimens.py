"""The released names of two games' specimens. New code asks `games.pictures_of`."""

from render.pictures.boop.samples import specimens as boop
from render.pictures.farm.samples import specimens as farm

__all__ = ["boop", "farm"]
