"""Luck and choices in a match of farm, and its moments."""

from decimal import Decimal

from babel.numbers import format_decimal

from cogs.core.taps import tap_id
from cogs.farm.screens import move_name
from cogs.screens.screen import Screen, Viewer
from play.review.farm.analysis import FarmAnalysis
from play.review.farm.choices import FarmMoment
from play.review.farm.luck import Breakdown
from play.review.farm.reasons import Why
from play.review.service import Review
from render import pictures
from render.text import farm as text
from render.text import lines, names, small
from render.words import Words
from rules.farm import FarmMove, FarmView
from rules.table import Table


def overview(screen: Screen, review: Review, viewer: Viewer) -> None:
    analysis, table, words = review.analysis, review.table, viewer.words
    assert isinstance(analysis, FarmAnalysis)
    if not analysis.breakdowns:
        screen.text(small(words("farm-luck.no-round")))
        return
    facts = {seat: _signed(analysis.breakdowns[seat], words) for seat in review.seats}
    if len(facts) == 1:
        said = [words(f"farm-luck.{key}", **facts[review.seats[0]]) for key in ("own", "others")]
    else:
        said = [
            lines(names.player(table, seat, words), words("farm-luck.seat", **facts[seat]))
            for seat in facts
        ]
    notes = {
        "method": True,
        "cut-short": analysis.cut_short,
        "stand-in": any(seat.left and seat.computer for seat in table.seats),
    }
    method = " ".join(words(f"farm-luck.{key}") for key, holds in notes.items() if holds)
    screen.text(*said, small(method))


def explain(screen: Screen, review: Review, moment: FarmMoment, viewer: Viewer, top: str) -> None:
    words, why, better, played = viewer.words, moment.why, moment.better, moment.played
    if better:
        advice = words("farm-review-better", better=move_name(better, words))
        screen.text(top, blame(why, better, played, moment.weight, words), advice)
    else:
        praise = why and words(f"farm-praise.{why.reason}", **_facts(why, words))
        screen.text(top, praise, words("farm-review-gain", points=_points(moment.weight, words)))
    reply = why.reply if why and better else None
    diagram(screen, review.table, moment.view, viewer, better or played, played, reply)


def retry_id(review: Review, moment: FarmMoment) -> str:
    return tap_id("farm-retry", review.table.id, moment.ply, moment.better)


def blame(why: Why | None, better: FarmMove, worse: FarmMove, cost: float, words: Words) -> str:
    """The reason, if there is one, and the cost."""
    sizes = {"took": len(worse.taken), "could": len(better.taken)}
    reason = why and words(f"farm-blame.{why.reason}", **sizes, **_facts(why, words))
    return lines(reason, words("farm-review-cost", points=_points(cost, words)))


def diagram(
    screen: Screen,
    table: Table,
    view: FarmView,
    viewer: Viewer,
    lit: FarmMove | None = None,
    played: FarmMove | None = None,
    reply: FarmMove | None = None,
) -> Screen:
    """Add the mover's meadow and hand, with the plays that `pictures.farm_choice` draws."""
    if not viewer.sees_pictures(table):
        return screen.text(text.meadow_and_hand(view.meadow, view.hand, viewer.words, "farm-hand"))
    alt = text.cards_alt_text(view.meadow, view.hand, viewer.words, "alt-farmers-hand")
    return screen.picture(pictures.farm_choice(view, lit, played, reply), alt)


def _facts(why: Why, words: Words) -> dict[str, object]:
    return {
        "value": why.reply and why.reply.card.value,
        "unseen": why.unseen,
        "herd": why.herd and names.ANIMALS[why.herd],
        "next": why.follow_up and move_name(why.follow_up, words),
    }


def _points(points: float | Decimal, words: Words) -> str:
    return format_decimal(points, "0.0", locale=words.locale)


def _signed(parts: Breakdown, words: Words) -> dict[str, str]:
    numbers = {"luck": parts.luck, "own": parts.own, "others": parts.others, "lead": parts.lead}
    return {
        name: f"{'+' if points > 0 else '−'}{_points(abs(points), words)}" if points else "0"
        for name, points in numbers.items()
    }
