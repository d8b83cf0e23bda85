"""Typed cards, cut into words. Each word becomes a number, some animals, or a sign."""

import re
from collections.abc import Iterator

from play.typed.vocabulary import Vocabulary, folded
from rules.farm import Animal

EMOJI = {Animal.PIG: "🐷🐖🐽", Animal.HEN: "🐔🐓🐤🐥", Animal.SHEEP: "🐑🐏", Animal.COW: "🐮🐄"}
AND, EQUALS, NOTHING, SPACE = "and", "equals", "nothing", "space"

Token = int | frozenset[Animal] | str
"""A word that is not known becomes an empty set of animals."""

_ANIMALS = {animal.name.lower(): animal for animal in Animal}
_MEANINGS = frozenset([*_ANIMALS, *map(str, range(1, 11)), AND, EQUALS, NOTHING, "ignored"])
_SYMBOLS: dict[str, Token] = {
    **dict.fromkeys("+,;&➕、", AND),
    **dict.fromkeys("=🟰→", EQUALS),
    " ": SPACE,
    # Autocomplete sends these letters, so no language may give them another meaning.
    **{name: frozenset([each]) for each in Animal for name in (each.lower(), *EMOJI[each])},
}
_PUNCTUATION = r'[\s.!?:"«»“”„‘()\[\]`#¿¡。]+'
_DASH = r"[-\u2010-\u2015\u2212_]"
_CAPTURE_SIGN = r"(?<=\d)x(?=[phsc]\d)"
"""As in the notation `H7xP3+H4`."""


def tokens(text: str, vocabulary: Vocabulary) -> list[Token]:
    """Punctuation counts as a space. A dash between two numbers is unknown: it may be a minus."""
    plain = re.sub(_PUNCTUATION, " ", re.sub(_CAPTURE_SIGN, "=", folded(text))).strip()
    if re.fullmatch(f"{_DASH}+|0", plain):
        return [NOTHING]
    found: list[Token] = []
    dashed = False
    for word in re.findall(r"[0-9]+|[^\W\d_]+|.", plain):
        if re.fullmatch(_DASH, word):
            dashed = True
            continue
        for token in _meaning(word, vocabulary):
            last = next((each for each in reversed(found) if each != SPACE), None)
            if dashed and isinstance(last, int) and isinstance(token, int):
                found.append(frozenset())
            found.append(token)
            dashed = dashed and token == SPACE
    return found


def _meaning(word: str, vocabulary: Vocabulary) -> Iterator[Token]:
    """One token, or none for a word such as "the"."""
    if word in _SYMBOLS:
        yield _SYMBOLS[word]
        return
    meanings = {word} if re.fullmatch("[0-9]+", word) else vocabulary.meanings(word, _MEANINGS)
    animals = frozenset(animal for name, animal in _ANIMALS.items() if name in meanings)
    if animals or not meanings:
        yield animals
    elif (meaning := min(meanings)) != "ignored":
        yield int(meaning) if meaning.isdigit() else meaning
