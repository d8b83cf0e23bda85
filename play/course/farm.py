"""farm in six moves, each the first of a real deal."""

from collections.abc import Callable

from play.course.steps import Course, Step
from rules.farm import COW, DECK, Animal, FarmState
from rules.game import Setup


def _deal(hand: str, meadow: str, rules: str = "box") -> FarmState:
    rest = [str(card) for card in DECK]
    for card in f"{hand} {meadow}".split():
        rest.remove(card)
    deck = (*hand.split(), *rest[:3], *meadow.split(), *rest[3:])
    return FarmState.start(Setup(rules, decks=(deck,)))


def _took(count: int, animal: Animal | None = None) -> Callable[[FarmState], bool]:
    return lambda after: (
        sum(animal in (None, card.animal) for card in after.plays[-1].move.taken) == count
    )


def _kept_the_cow(after: FarmState) -> bool:
    return COW in after.hands[0]


def _swept(after: FarmState) -> bool:
    return after.plays[-1].sweep


COURSE = Course(
    (
        Step("equal", "farm-cards", _deal("P1 H5 S7", "P3 H4 P5 S10"), _took(1), "H5xP5"),
        Step("sum", "farm-capture", _deal("S1 P6 H8", "H3 S5 H6 S10"), _took(2), "H8xH3+S5"),
        Step("leave", "farm-capture", _deal("P2 H3 C7", "S5 H8 P9 S10"), _kept_the_cow, "P2"),
        Step("sweep", "farm-sweep", _deal("S1 H2 S10", "H1 P2 S3 H4"), _swept, "S10xH1+P2+S3+H4"),
        Step("cow", "farm-score", _deal("P3 H7 S9", "H3 C7 H9 S10"), _took(1, Animal.COW), "H7xC7"),
        Step(
            "herd", "farm-score", _deal("H1 S6 H9", "P2 P4 H6 S9"), _took(2, Animal.PIG), "S6xP2+P4"
        ),
    ),
    extras=(Step("scopa", "farm-rare", _deal("P1 H5 S7", "P3 H4 P5 P7", "scopa"), _took(0), "P1"),),
)
