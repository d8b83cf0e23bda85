"""The chart of a game of boop, and its moments."""

from cogs.boop.screens import diagram
from cogs.core.taps import tap_id
from cogs.screens.screen import Screen, Viewer
from play.review.boop.analysis import BoopAnalysis
from play.review.boop.turning_points import BoopMoment
from play.review.service import Review
from render import pictures
from render.text import boop as text
from render.text import names, small, standings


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
    screen.text(small(words("review-chart", **sides)))


def explain(screen: Screen, review: Review, moment: BoopMoment, viewer: Viewer, top: str) -> None:
    words, before, after = viewer.words, round(100 * moment.before), round(100 * moment.after)
    why = None
    if moment.reason:
        reply = text.move(moment.reply, words) if moment.reply else ""
        why = words(f"review-why.{moment.reason}{'-2' if moment.turns == 2 else ''}", reply=reply)
    if moment.better:
        said = "review-fell" if after < before else "review-better"
        chances = words(said, better=text.move(moment.better, words), before=before, after=after)
    elif moment.as_expert:
        chances = words("review-as-expert")
    else:
        chances = "" if why else words("review-chances", before=before, after=after)
    marked = moment.better if moment.marks_better else None
    diagram(screen.text(top, why, chances), review.table, moment.board, viewer, marked, wide=True)


def retry_id(review: Review, moment: BoopMoment) -> str:
    return tap_id("retry", review.table.id, moment.ply, moment.better)
