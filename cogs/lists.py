"""Finding games: a player's live ones, their past ones, and any finished one by its number."""

from contextlib import suppress
from datetime import UTC, datetime

from cogs.screens.screen import Screen, button
from cogs.taps import tap, tap_id
from cogs.visit import Visit
from cogs.yard import YardCog
from data.games import UnreadableGameError
from play.refusal import RefusalError
from play.tables import LIVE_GAMES_PER_PLAYER
from render.text import archive, dotted, names
from rules.table import Table

PAGE = 10


class Lists(YardCog):
    async def live(self, visit: Visit) -> None:
        tables = await self._readable(await self.yard.store.games.live_of(visit.user))
        tables.sort(key=lambda table: (not archive.is_on_turn(table, visit.user), not table.dealt))
        rows = [
            archive.live_game(
                table, visit.user, await self.yard.stage.boards.link(table), visit.words
            )
            for table in tables[:LIVE_GAMES_PER_PLAYER]
        ]
        await visit.answer.tell(Screen(visit.words("list-title" if rows else "list-empty"), *rows))

    @tap("history")
    async def history(self, visit: Visit, page: int) -> None:
        words, games = visit.words, self.yard.store.games
        found = await games.finished_of(visit.user, visit.venue.server, PAGE + 1, page * PAGE)
        tables = await self._readable(found[:PAGE])
        rows = [archive.past_game(table, visit.user, words) for table in tables]
        screen = Screen(words("history-title" if rows else "history-empty"), *rows)
        if tables:
            titles = {table.id: names.title(table, words) for table in tables}
            screen.menu(tap_id("replay", None), words("menu-replay"), titles)
        if page or len(found) > PAGE:
            screen.buttons(
                button("◀", tap_id("history", page - 1), enabled=page > 0),
                button("▶", tap_id("history", page + 1), enabled=len(found) > PAGE),
            )
        await (visit.answer.replace if visit.tapped else visit.answer.tell)(screen)

    async def find(self, visit: Visit, number: int | None) -> int:
        """The id of this server's game of that number; without one, of the channel's last."""
        games = self.yard.store.games
        if number is None:
            table_id = await games.last_finished_in(visit.venue.channel)
        else:
            table_id = await games.numbered(visit.venue.server, number)
        if table_id is None:
            raise RefusalError("no-finished-game" if number is None else "no-such-game")
        return table_id

    async def numbers(self, visit: Visit, so_far: str) -> dict[int, str]:
        digits = "".join(char for char in so_far if char in "0123456789")[:9]
        return {
            number: dotted(
                str(number),
                visit.words(f"game-{game}"),
                f"{datetime.fromtimestamp(ended, UTC):%Y-%m-%d}",
            )
            for number, game, ended in await self.yard.store.games.finished_like(
                visit.venue, digits
            )
        }

    async def _readable(self, table_ids: list[int]) -> list[Table]:
        tables = []
        for table_id in table_ids:
            with suppress(UnreadableGameError, RefusalError):
                tables.append(await self.yard.tables.get(table_id))
        return tables
