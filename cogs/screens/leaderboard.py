"""The leaderboards: the top of several, or one with pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, button
from data.rankings import Measure, Ranking
from data.scores import Period
from render.text import dotted, small, standings
from render.words import Words
from rules.level import Level

PAGE = 10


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


def overview_screen(boards: Sequence[tuple[Query, Ranking]], words: Words) -> Screen:
    screen = Screen(_title(boards[0][0], words))
    more: dict[str, Button] = {}
    for query, ranking in boards:
        screen.text(standings.ranking(ranking, query.measure, words))
        more.setdefault(query.game, button(words(f"game-{query.game}"), query.tap()))
    return screen.text(_legend(boards[0][0], words)).buttons(*more.values())


def page_screen(query: Query, ranking: Ranking, words: Words) -> Screen:
    pages = max(1, -(-ranking.size // PAGE))
    screen = Screen(_title(query, words), standings.ranking(ranking, query.measure, words))
    screen.text(_legend(query, words, words("board-page", page=query.page + 1, pages=pages)))
    if pages > 1 or query.page:
        screen.buttons(
            button("◀", replace(query, page=query.page - 1).tap(), enabled=query.page > 0),
            button("▶", replace(query, page=query.page + 1).tap(), enabled=query.page + 1 < pages),
        )
    opponents = {"people": words("against-people")} | {
        level: words("against-computer", level=words(f"level-{level}")) for level in Level
    }
    chosen = query.opponents or "people"
    return screen.menu(
        replace(query, page=0).tap("menu"), opponents[chosen], opponents, chosen=chosen
    )


def _title(query: Query, words: Words) -> str:
    return words("board-title", by=words(f"by-{query.by}"), period=words(f"period-{query.period}"))


def _legend(query: Query, words: Words, page: str | None = None) -> str | None:
    provisional = words("board-provisional") if query.measure is Measure.RATING else None
    return small(dotted(page, words("board-legend"), provisional))
