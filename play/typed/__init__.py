"""Moves as people type them. What is ambiguous gets the choices; nothing is guessed."""

import unicodedata

MAX_LENGTH = 100
REMARK = "·"
"""In an autocomplete label, what follows this is for the reader. Phones send labels back."""


def normalised(text: str) -> str:
    """Lower case, with wide letters made plain and invisible characters dropped."""
    plain = unicodedata.normalize("NFKC", text.partition(REMARK)[0]).casefold()
    return "".join(char for char in plain if unicodedata.category(char) not in ("Cf", "Mn"))
