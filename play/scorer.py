"""Writing results into a server's standings, and striking them out again."""

from dataclasses import replace

from data.store import Store
from play import results
from play.locks import Locks
from play.ratings import QUICK_WINS_WINDOW, Beaten, Ladder
from play.refusal import RefusalError
from rules.result import Finish, Result
from rules.table import Table


class Scorer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.locks = Locks()
        """By server: ratings are read, computed and written by one game at a time."""

    async def finish(self, old: Table, new: Table, now: float) -> Table:
        """Store the change that ends a game, with its results and ratings."""
        async with self.locks[new.venue.server]:
            earned = results.results(new, now)
            if earned and new.opponents is None:
                earned = (await self._ladder_for(new, earned)).score(earned)
            new = replace(new, ended=now, results=tuple(earned))
            await self._store.games.save(old, new)
        return new

    async def void(self, table_id: int, server: int) -> None:
        """Strike a result, and score every other game again as if it had never been."""
        async with self.locks[server]:
            table = await self._store.games.load(table_id)
            if table is None or not table.results:
                raise RefusalError("nothing-to-void")
            ladder = Ladder()
            revised: list[tuple[Result, Result]] = []
            if table.opponents is None:
                async for game in self._store.scores.between_people(server, table.game.name):
                    if game[0].table != table.id:
                        pairs = zip(game, ladder.score(game), strict=True)
                        revised += [(old, new) for old, new in pairs if old != new]
            await self._store.scores.void(table, revised, ladder.ratings)

    async def _ladder_for(self, table: Table, earned: list[Result]) -> Ladder:
        scores, server, game = self._store.scores, table.venue.server, table.game.name
        ladder = Ladder()
        for result in earned:
            if rating := await scores.rating(server, game, result.user):
                ladder.ratings[result.user] = rating
            if result.finish is Finish.WIN:
                since = result.ended - QUICK_WINS_WINDOW
                wins = await scores.wins_since(server, game, result.user, since)
                ladder.wins[result.user] = list(map(Beaten._make, wins))
        return ladder
