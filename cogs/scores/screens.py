"""The leaderboards: the top of several, or one with pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, button
from data.models.periods import Period
from data.rankings import Measure, Ranking
from render.text import dotted, lines, small, standings
from render.words import Words
from rules.level import Level

PAGE = 10
TOP_PEOPLE = 5
TOP_OF_A_LEVEL = 3
"""Lines of a board in an overview."""


@dataclass(frozen=True, slots=True)
class Query:
    game: str
    opponents: Level | None
    by: Measure
    period: Period
    page: int = 0

    @property
    def measure(self) -> Measure:
        """Nobody is rated against a computer, so there wins stand in for the rating."""
        return Measure.WINS if self.opponents and self.by is Measure.RATING else self.by

    def tap(self, *slot: object) -> str:
        return tap_id("board", self.game, self.opponents, self.by, self.period, self.page, *slot)


def overview_screen(
    boards: Sequence[tuple[Query, Ranking]],
    words: Words,
    dates: tuple[date, date] | None = None,
    title: str | None = None,
) -> Screen:
    """A board that is not in the order of the title says so in its own heading."""
    main = next((query for query, _ in boards if query.measure is query.by), boards[0][0])
    screen = Screen(title or _title(main, words), _dates(dates, words))
    more: dict[str, Button] = {}
    for query, ranking in boards:
        differs = query.measure is not main.measure
        screen.text(standings.ranking(ranking, query.measure, words, name_order=differs))
        more.setdefault(query.game, button(words(f"game-{query.game}"), query.tap()))
    return screen.text(_legend(main, words)).buttons(*more.values())


def page_screen(
    query: Query, ranking: Ranking, words: Words, dates: tuple[date, date] | None = None
) -> Screen:
    pages = max(1, -(-ranking.size // PAGE))
    screen = Screen(_title(query, words), _dates(dates, words))
    screen.text(standings.ranking(ranking, query.measure, words))
    screen.text(_legend(query, words, words("board-page", page=query.page + 1, pages=pages)))
    arrows = [
        button("◀", replace(query, page=query.page - 1).tap(), enabled=query.page > 0),
        button("▶", replace(query, page=query.page + 1).tap(), enabled=query.page + 1 < pages),
    ]
    overview = button(words("board-overview"), tap_id("boards", query.by, query.period))
    screen.buttons(*(arrows if pages > 1 or query.page else ()), overview)
    opponents = {level or "people": standings.against(level, words) for level in (None, *Level)}
    chosen = query.opponents or "people"
    return screen.menu(
        replace(query, page=0).tap("menu"), opponents[chosen], opponents, chosen=chosen
    )


def _title(query: Query, words: Words) -> str:
    by, period = words(f"by-{query.measure}"), words(f"period-{query.period}")
    return words("board-title", by=by, period=period)


def _dates(dates: tuple[date, date] | None, words: Words) -> str | None:
    return small(standings.dates(*dates, words)) if dates else None


def _legend(query: Query, words: Words, page: str | None = None) -> str | None:
    rated = query.measure is Measure.RATING
    return lines(
        small(dotted(page, words("board-legend"), words("board-provisional") if rated else None)),
        small(words("board-rating-now")) if rated and query.period is not Period.ALL else None,
    )
