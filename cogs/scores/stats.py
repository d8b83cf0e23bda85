"""A player's statistics in each game."""

from cogs.screens.screen import Screen
from data.models.rankings import GradeHistory
from play.scores.service import GameStats
from render import pictures
from render.text import grades, names, small, standings, status
from render.words import Words
from rules.grade import GRADES

_IN_A_SPARKLINE = 20


def stats_screen(
    user: int, rival: int | None, games: list[GameStats], words: Words, *, charts: bool
) -> Screen:
    """Without `charts`, a line of text stands in for each."""
    screen = Screen(words("stats-title", player=names.mention(user)))
    for record, versus, history, badge in games:
        screen.text(
            f"**{words(f'game-{record.game}')}**",
            history and grades.progress(record.game, history, badge, words),
            None if history or record.tallies else words("stats-empty"),
        )
        if history:
            _add_grades(screen, record.game, history, words, chart=charts)
        screen.text(
            standings.stats(record, words),
            standings.head_to_head(rival, versus, words) if rival and versus else None,
        )
        ratings = [rating.value for rating in record.ratings]
        if len(ratings) > 1 and charts:
            alt = words("alt-rating", first=str(ratings[0]), last=str(ratings[-1]))
            screen.picture(pictures.rating_chart(ratings), alt)
        elif len(ratings) > 1:
            screen.text(standings.sparkline(ratings[-_IN_A_SPARKLINE:]))
    tallied = any(each.record.tallies or each.versus for each in games)
    legend = small(words("board-legend")) if tallied else None
    shown = (rating for each in games for rating in each.record.ratings[-1:])
    return screen.text(legend).footnote(status.rating_legend(shown, words))


def _add_grades(
    screen: Screen, game: str, history: GradeHistory, words: Words, *, chart: bool
) -> None:
    shown = history.grades
    if chart:
        alt = words("alt-grades", first=shown[0], last=shown[-1])
        screen.picture(pictures.grade_chart(shown, [*grades.landmarks(game).values()]), alt)
    elif len(shown) > 1:
        screen.text(standings.sparkline(shown[-_IN_A_SPARKLINE:], (GRADES[0], history.best)))
