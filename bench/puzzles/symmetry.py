"""Telling when two puzzles are the same one."""

from rules.boop import PIECES, Position


def canonical(rules: str, position: str) -> str:
    """One text for all turns and mirror images of a position, in either colour.

    A short game equals the standard one in which all pieces are cats.
    """
    parsed = Position.parse(position)
    bed, cats = str(parsed.bed), parsed.cats
    if rules == "kittens":
        bed, cats = bed.upper(), (PIECES, PIECES)
    if parsed.turn:
        bed, cats = bed.translate(str.maketrans("oOgG", "gGoO")), cats[::-1]
    rows, images = bed.split("/"), []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        images += ["/".join(rows), "/".join(reversed(rows))]
    return f"{min(images)} {cats}"
