"""The leaderboards: the top of several, or one with pages."""

from datetime import date

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, button
from data.models.periods import Period
from data.models.rankings import Measure, Query
from play.scores.service import PAGE, Overview, Page
from render.text import dotted, lines, small, standings
from render.words import Words
from rules.level import Level


def leaderboard_screen(found: Overview | Page, words: Words) -> Screen:
    return page_screen(found, words) if isinstance(found, Page) else overview_screen(found, words)


def overview_screen(overview: Overview, words: Words, title: str | None = None) -> Screen:
    """A board that is not in the order of the title says so in its own heading."""
    boards, dates = overview
    main = next((b for b in boards if b.query.measure is b.query.by), boards[0]).query
    screen = Screen(title or _title(main, words), _dates(dates, words))
    more: dict[str, Button] = {}
    for ranking in boards:
        query, differs = ranking.query, ranking.query.measure is not main.measure
        screen.text(standings.ranking(ranking, words, name_order=differs))
        more.setdefault(query.game, button(words(f"game-{query.game}"), _tap(query, 0)))
    tallied = next((b.query for b in boards if b.query.measure is not Measure.GRADE), main)
    legend = _legend(tallied if main.measure is Measure.GRADE else main, words)
    return screen.text(legend).buttons(*more.values())


def page_screen(page: Page, words: Words) -> Screen:
    ranking, dates = page
    query, pages = ranking.query, max(1, -(-ranking.size // PAGE))
    screen = Screen(_title(query, words), _dates(dates, words))
    screen.text(standings.ranking(ranking, words))
    screen.text(_legend(query, words, words("board-page", page=query.page + 1, pages=pages)))
    arrows = [
        button("◀", _tap(query, query.page - 1), enabled=query.page > 0),
        button("▶", _tap(query, query.page + 1), enabled=query.page + 1 < pages),
    ]
    overview = button(words("board-overview"), tap_id("boards", query.by, query.period))
    screen.buttons(*(arrows if pages > 1 or query.page else ()), overview)
    opponents = {level or "people": standings.against(level, words) for level in (None, *Level)}
    opponents[Measure.GRADE] = words("against-grades")
    chosen = query.by if query.measure is Measure.GRADE else query.opponents or "people"
    return screen.menu(_tap(query, 0, "menu"), opponents[chosen], opponents, chosen=chosen)


def _tap(query: Query, page: int, *slot: object) -> str:
    return tap_id("board", query.game, query.opponents, query.by, query.period, page, *slot)


def _title(query: Query, words: Words) -> str:
    by, period = words(f"by-{query.measure}"), words(f"period-{query.period}")
    return words("board-title", by=by, period=period)


def _dates(dates: tuple[date, date] | None, words: Words) -> str | None:
    return small(standings.dates(*dates, words)) if dates else None


def _legend(query: Query, words: Words, page: str | None = None) -> str | None:
    if query.measure is Measure.GRADE:
        return small(page)
    rated = query.measure is Measure.RATING
    return lines(
        small(dotted(page, words("board-legend"), words("board-provisional") if rated else None)),
        small(words("board-rating-now")) if rated and query.period is not Period.ALL else None,
    )
