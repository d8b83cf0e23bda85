"""Moves as people type them. What is ambiguous gets the choices; nothing is guessed."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from play.refusal import RefusalError

MAX_LENGTH = 100
REMARK = "·"
"""In an autocomplete label, what follows this is for the reader. Phones send labels back."""
_INVISIBLE = ("Cf", "Mn", "Me")


class AmbiguousMoveError(RefusalError):
    """The text fits several legal moves. `moves` holds them, for the player to choose from."""

    def __init__(self, moves: Sequence[Any]) -> None:
        super().__init__("ambiguous-move")
        self.moves = moves


def normalised(text: str) -> str:
    """Lower case, with wide letters and keycaps made plain, and invisible characters dropped."""
    plain = unicodedata.normalize("NFKC", text.partition(REMARK)[0]).casefold().replace("🔟", "10")
    return "".join(char for char in plain if unicodedata.category(char) not in _INVISIBLE)
