"""How well a computer plays."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    ADAPTIVE = "adaptive"
    """As strong as its opponent has shown themselves to be."""
