"""What keeping a table's messages current needs: the table to draw, and what has been shown."""

from data.models.postings import Posting
from data.store import Store
from play.tables.tables import Tables
from rules.table import Table


class PostingService:
    """A table's clock stands still while its board is known to be behind."""

    def __init__(self, tables: Tables, store: Store) -> None:
        self._postings = store.postings
        self._games = store.games
        self._tables = tables
        self._time = tables.time

    async def table(self, table_id: int, user: int | None = None) -> Table:
        """As that user sees it, or the public."""
        return (await self._tables.get(table_id)).seen_by(user)

    async def first_in(self, channel: int) -> Table | None:
        return await self._if_readable(await self._games.first_in(channel))

    async def latest_in(self, channel: int) -> Table | None:
        """Passes over lobbies that came to nothing, and games on a shared phone."""
        return await self._if_readable(await self._games.latest_in(channel))

    async def free_since(self, channel: int) -> float | None:
        """`None` unless the channel has had games, and all are over."""
        return await self._games.free_since(channel)

    async def load(self, table_id: int) -> Posting:
        return await self._postings.load(table_id)

    async def save(self, table_id: int, posting: Posting) -> None:
        await self._postings.save(table_id, posting)

    def stop_clock(self, table_id: int, since: float | None = None) -> None:
        """From now, or from that time of the game clock."""
        self._time.outages.begin(("table", table_id), self._time.now() if since is None else since)

    def start_clock(self, table_id: int) -> None:
        self._time.outages.end(("table", table_id), self._time.now())

    def note_shown(self, table: Table) -> None:
        """Its board is current, or else only a tap can make it so."""
        self._postings.note_shown(table.id, table.revision)
        self.start_clock(table.id)

    async def behind(self) -> list[int]:
        """The games with a countdown, and then those whose last change may not have been shown."""
        timed = [table_id for table_id, _ in await self._games.timed_places()]
        return list(dict.fromkeys([*timed, *await self._postings.unshown()]))

    async def unreminded(self) -> list[Table]:
        tables = await self._tables.readable(await self._postings.unreminded())
        return [table.seen_by(None) for table in tables]

    async def _if_readable(self, table_id: int | None) -> Table | None:
        found = await self._tables.readable([table_id] if table_id else [])
        return found[0].seen_by(None) if found else None
