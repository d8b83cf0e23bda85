"""The chart of a game of boop, and its moments."""

from cogs.boop.screens import diagram
from cogs.core.taps import tap_id
from cogs.screens.screen import Screen, Viewer
from play.review import from_here
from play.review.boop.analysis import BoopAnalysis
from play.review.boop.turning_points import TurningPoint
from play.review.service import Review
from render import pictures
from render.text import boop as text
from render.text import lines, names, small, standings
from rules.boop import BoopState


def overview(screen: Screen, review: Review, viewer: Viewer) -> None:
    assert isinstance(review.analysis, BoopAnalysis)
    words, table, chances = viewer.words, review.table, review.analysis.chances
    if viewer.sees_pictures(table):
        chart = pictures.advantage_chart(chances, [moment.ply + 1 for moment in review.moments])
        screen.picture(chart, words("alt-advantage"))
    else:
        sampled = chances[:: len(chances) // 24 + 1]
        screen.text(standings.sparkline([round(100 * chance) for chance in sampled], (0, 100)))
    sides = {"first": names.player(table, 0, words), "second": names.player(table, 1, words)}
    even = None if review.moments else words("review-even")
    screen.text(small(words("review-chart", **sides)), even)


def explain(screen: Screen, review: Review, moment: TurningPoint, viewer: Viewer, top: str) -> None:
    words, state = viewer.words, from_here.state_at(review.table, moment.ply)
    assert isinstance(state, BoopState)
    assert moment.better
    said = words(
        "review-fell",
        better=text.move(moment.better, words),
        before=round(100 * moment.before),
        after=round(100 * moment.after),
    )
    diagram(screen.text(lines(top, said)), review.table, state, viewer, moment.better)


def retry_id(review: Review, moment: TurningPoint) -> str:
    return tap_id("retry", review.table.id, moment.ply, moment.better)
