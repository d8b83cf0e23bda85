"""What players, pieces and cards are called."""

from collections.abc import Iterable
from functools import cache

from render.words import Words
from rules.boop import Cell, Piece
from rules.farm import Animal, Card
from rules.table import Seat, Table

PIECES = {
    Piece.ORANGE_KITTEN: "🐱",
    Piece.ORANGE_CAT: "🦁",
    Piece.GREY_KITTEN: "🐨",
    Piece.GREY_CAT: "🐺",
}
ANIMALS = {Animal.PIG: "🐷", Animal.HEN: "🐔", Animal.SHEEP: "🐑", Animal.COW: "🐮"}


def mention(user: int) -> str:
    return f"<@{user}>"


def who(seat: Seat, words: Words, table: Table | None = None) -> str:
    """At a `table` whose game has begun, the adaptive computer goes by its grade."""
    if seat.user is None and table and table.grade:
        return words("computer", level=words("grade", grade=table.grade))
    if seat.user is None:
        return words("computer", level=words(f"level-{seat.computer}"))
    name = mention(seat.user) if seat.user > 0 else words("forgotten-player")
    return words("stand-in", name=name) if seat.computer else name


def player(table: Table, index: int, words: Words) -> str:
    seat = table.seats[index]
    name = side(table, index, words) if table.terms.hotseat else who(seat, words, table)
    return f"{table.game.badges[index]} {name}"


def side(table: Table, index: int, words: Words) -> str:
    """What a seat is called where one account has them all."""
    own = f"side-{table.game.name}-{index + 1}"
    return words(own) if own in words else words("side", number=index + 1)


def title(table: Table, words: Words) -> str:
    return words("table-title", game=words(f"game-{table.game.name}"), number=str(table.number))


def link(table: Table, address: str, words: Words) -> str:
    """Discord shows a link as raw markdown if its label holds an emoji."""
    sign, label = title(table, words).split(maxsplit=1)
    return f"{sign} [{label}](<{address}>)"


def cells(group: Iterable[Cell]) -> str:
    return ", ".join(map(str, group))


@cache
def face(card: Card) -> str:
    return f"{ANIMALS[card.animal]}{card.value}"


def faces(cards: Iterable[Card], between: str = " ") -> str:
    return between.join(map(face, cards))


@cache
def card_name(card: Card, words: Words) -> str:
    return f"{words(f'animal-{card.animal.name.lower()}')} {card.value}"
