"""A farmer's lead, split into what the choices made of it and what the cards did."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from play.review.farm.choices import Choice
from rules.farm import ScoreSheet


@dataclass(frozen=True, slots=True)
class Breakdown:
    """In points, to a tenth. `own`, `others` and `luck` add up to `lead` exactly."""

    lead: Decimal
    """The farmer's score less the mean of the others'."""
    own: Decimal
    """By their own choices, so never above 0."""
    others: Decimal
    """By everybody else's, a stand-in's included."""

    @property
    def luck(self) -> Decimal:
        return self.lead - self.own - self.others


def breakdown(sheet: ScoreSheet, seat: int, choices: Sequence[Choice], until: int) -> Breakdown:
    """Up to that sheet, for whoever held the seat for the match's first `until` moves.

    What a choice costs one seat, the others gain in equal shares.
    """
    rivals = len(sheet.totals) - 1
    lead = sheet.totals[seat] - (sum(sheet.totals) - sheet.totals[seat]) / rivals
    own = others = 0.0
    for choice in choices:
        if choice.view.round > sheet.round:
            break
        if choice.view.turn != seat:
            others += choice.cost / rivals
        elif choice.ply < until:
            own -= choice.cost
        else:
            others -= choice.cost
    return Breakdown(*(round(Decimal(points), 1) for points in (lead, own, others)))
