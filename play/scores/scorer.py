"""Writing results into a server's standings, and striking them out again."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from data.models.errors import StorageError
from data.store import Store
from play.locks import Locks
from play.scores.ratings import QUICK_WINS_WINDOW, Ladder, win_counts
from play.scores.voids import Voids
from play.tables import results
from rules.result import Finish, Result
from rules.table import Cap, Table


class Scorer:
    """Long work is done in small transactions, between which games end here and elsewhere."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.locks = Locks()
        """By server: ratings are read, computed and written by one game at a time."""
        self.voids = Voids(store, self.locks)
        self._resuming = asyncio.Lock()

    async def finish(self, old: Table, new: Table, now: float) -> Table:
        """Store the change that ends a game, with its results and ratings."""
        async with self.locks[new.venue.server]:
            earned = results.results(new, now)
            if earned and new.opponents is None:
                earned = await self._score(new, earned, now)
            new = replace(new, ended=now, results=tuple(earned))
            await self._store.games.save(old, new)
        return new

    async def with_caps(self, table: Table, now: float) -> Table:
        """The table, with each seat saying which of its wins would not count."""
        contested = len(table.people) > 1 and not table.opponents
        caps: dict[int | None, Cap] = {}
        if contested and table.terms.rated:
            key = table.venue.server, table.game.name
            wins = await self._store.scores.wins(*key, table.people, now - QUICK_WINS_WINDOW)
            for winner in table.people:
                losers = [user for user in table.people if user != winner]
                daily = not table.terms.tournament  # A tournament's long games always count.
                if daily and not win_counts(wins[winner], losers, now, quick=False):
                    caps[winner] = Cap.ALL
                elif not win_counts(wins[winner], losers, now, quick=True):
                    caps[winner] = Cap.QUICK
        seats = (replace(seat, cap=caps.get(seat.user)) for seat in table.seats)
        return replace(table, seats=tuple(seats))

    async def change_zone(self, server: int, zone_name: str) -> None:
        """Turn a server's weeks, months and years in another zone, the past ones too."""
        await self._store.scores.zones.change(server, zone_name)
        with suppress(StorageError):  # The zone is stored, and `resume` will do the rest.
            await self._finish_retallying(server)

    async def resume(self) -> None:
        """Finish the voids and changes of zone that a crash or a storage failure has cut short.

        It costs two small queries when there are none, and returns at once if it is under way.
        """
        if self._resuming.locked():
            return
        async with self._resuming:
            await self.voids.resume()
            for server in await self._store.scores.zones.unfinished():
                await self._finish_retallying(server)

    async def _finish_retallying(self, server: int) -> None:
        while await self._store.scores.zones.retally_part(server):
            pass

    async def _score(self, table: Table, earned: list[Result], now: float) -> list[Result]:
        scores, key = self._store.scores, (table.venue.server, table.game.name)
        users = [each.user for each in earned]
        ratings = {user: rating for user in users if (rating := await scores.rating(*key, user))}
        winners = [each.user for each in earned if each.finish is Finish.WIN]
        wins = await scores.wins(*key, winners, now - QUICK_WINS_WINDOW)
        return Ladder(ratings, wins).score(earned)
