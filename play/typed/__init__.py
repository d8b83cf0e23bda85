"""Moves as people type them. What is ambiguous gets the choices; nothing is guessed."""

import unicodedata

MAX_LENGTH = 100
REMARK = "·"
"""In an autocomplete label, what follows this is for the reader. Phones send labels back."""
_INVISIBLE = ("Cf", "Mn", "Me")


def normalised(text: str) -> str:
    """Lower case, with wide letters and keycaps made plain, and invisible characters dropped."""
    plain = unicodedata.normalize("NFKC", text.partition(REMARK)[0]).casefold().replace("🔟", "10")
    return "".join(char for char in plain if unicodedata.category(char) not in _INVISIBLE)
