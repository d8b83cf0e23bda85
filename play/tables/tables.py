"""The one way in which a table changes: take its lock, apply a pure function, commit."""

import secrets
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from random import Random

from cachetools import Cache, LRUCache

from ai.pool import EnginePool
from data.models.errors import StorageError, UnreadableGameError
from data.store import Store
from play.locks import Locks
from play.players.adaptive import Adaptation
from play.refusal import RefusalError
from play.scores.scorer import Scorer
from play.scores.voids import Voided
from play.tables import drafts, lobby, pace
from play.tables.events import EventBus, TableChanged
from play.time.clock import Clock, GameClock
from rules.game import Ability, RulesError
from rules.table import Pace, Phase, Table

LIVE_GAMES_PER_PLAYER = 25
CACHED_TABLES = 1_200

Change = Callable[[Table], Table]


class BusyChannelError(RefusalError):
    def __init__(self, table: Table) -> None:
        super().__init__("channel-is-busy")
        self.table = table.seen_by(None)


class Tables:
    """Loads, caches and commits tables, and publishes each commit to `events`.

    It does not check who asks for a change: the services do.
    """

    def __init__(
        self, store: Store, clock: Clock, engines: EnginePool, rng: Random | None = None
    ) -> None:
        self._store = store
        self._clock = clock
        self._rng = rng or secrets.SystemRandom()
        self._locks = Locks()
        self._adaptation = Adaptation(store, engines)
        self._live = LRUCache[int, Table](CACHED_TABLES)
        self.time = GameClock(clock, reading=1)
        self.scorer = Scorer(store)
        self.events = EventBus()

    async def get(self, table_id: int) -> Table:
        if table := self._live.get(table_id):
            return table
        async with self._locks[table_id]:
            return await self._load(table_id)

    async def readable(self, table_ids: Iterable[int]) -> list[Table]:
        """Leaves out what has been erased, and any game whose record cannot be read."""
        tables = []
        for table_id in table_ids:
            with suppress(UnreadableGameError, RefusalError):
                tables.append(await self.get(table_id))
        return tables

    async def in_channel(self, channel: int, user: int = 0, game: str | None = None) -> Table:
        table_ids = await self._store.games.live_in(channel, user, game)
        if not table_ids:
            raise RefusalError("no-game-here")
        return await self.get(table_ids[0])

    async def open(self, draft: Table) -> Table:
        """Give a new table its channel."""
        drafts.require_playable(draft)
        if draft.terms.hotseat:
            return await self._open_hotseat(draft)
        host = draft.host.user if draft.host else None
        async with self._locks["channel", draft.venue.channel], self._seating(host):
            await self._require_free(draft.venue.channel)
            table = await self._create(draft)
        return self._publish(None, table)

    async def join(self, table_id: int, user: int, channel: int) -> Table:
        """`channel` is where the user is."""
        seen = await self.get(table_id)
        # No limit keeps anybody from a pairing, or from a seat that is theirs already.
        limited = not seen.terms.fixed_seats and lobby.has_seat_for(seen, user)
        async with self._seating(user if limited else None):
            return await self.change(
                table_id, lambda table: lobby.seen_in(lobby.join(table, user), user, channel)
            )

    async def change(self, table_id: int, change: Change, *, quietly: bool = False) -> Table:
        """Apply and commit a change. `quietly` keeps the revision, so no message is redrawn."""
        async with self._locks[table_id]:
            old = await self._load(table_id)
            new = change(old)
            if old.phase is Phase.OVER:
                return old
            new = await self._settle(old, new, quietly=quietly or _shows_alike(old, new))
            if new == old:
                return old
            with self.writing():
                new = await self._adaptation.after_change(old, new)
                if new.phase is Phase.OVER:
                    new = await self.scorer.finish(old, new, self._clock.now())
                else:
                    await self._store.games.save(old, new)
            return self._publish(old, new)

    async def void(self, table: Table) -> Voided:
        """Strike a finished table's result."""
        voided = await self.scorer.voids.void(table.id, table.venue.server)
        self._publish(table, await self.get(table.id))
        return voided

    async def require_room(self, user: int, *, hotseat: bool = False) -> None:
        """Games on a shared phone are counted apart, so that they crowd out no others."""
        if await self._store.games.count_joined(user, hotseat=hotseat) >= LIVE_GAMES_PER_PLAYER:
            raise RefusalError("too-many-games", limit=LIVE_GAMES_PER_PLAYER)

    def any_timed(self) -> bool:
        """Whether a countdown is running. Such a table is in use, and so in the cache."""
        peek = Cache.__getitem__  # Reading an LRU cache would reorder it.
        return any(peek(self._live, key).terms.pace.timed for key in self._live)

    @asynccontextmanager
    async def held(self, table_ids: Iterable[int]) -> AsyncIterator[None]:
        """Lock tables while their rows are rewritten, and read them anew afterwards."""
        async with AsyncExitStack() as stack:
            for table_id in sorted(table_ids):
                await stack.enter_async_context(self._locks[table_id])
                self._live.pop(table_id, None)
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """While nothing can be stored nobody can move, so the clocks wait."""
        try:
            yield
        except StorageError:
            self.time.hold("storage")
            raise
        self.time.release("storage")

    def clear_cache(self) -> None:
        self._live.clear()

    async def _open_hotseat(self, draft: Table) -> Table:
        """It takes no channel. A second tap finds the first one's game, while that is unplayed."""
        user = draft.people[0]
        async with self._locks["user", user]:
            for table in await self.readable(await self._store.games.live_in(draft.venue.channel)):
                alike = table.terms == draft.terms and replace(table.setup, decks=()) == draft.setup
                if alike and table.people == [user] and not table.moves:
                    return table
            await self.require_room(user, hotseat=True)
            return self._publish(None, await self._create(draft))

    async def _create(self, draft: Table) -> Table:
        draft = replace(draft, since=self.time.now())
        with self.writing():
            return await self._store.games.create(await self._settle(draft, draft))

    async def _load(self, table_id: int) -> Table:
        if table := self._live.get(table_id):
            return table
        table = await self._store.games.load(table_id)
        if table is None:
            raise RefusalError("no-such-game")
        try:
            if table.dealt:
                _ = table.mover  # Replays the log.
        except (RulesError, IndexError) as error:
            raise UnreadableGameError(table_id) from error
        if table.phase is not Phase.OVER:
            self._live[table_id] = table
        return table

    def _publish(self, before: Table | None, table: Table) -> Table:
        self._live[table.id] = table
        if table.phase is Phase.OVER:
            del self._live[table.id]
        if before and (before.since, before.phase) != (table.since, table.phase):
            self.time.outages.forget(("table", table.id))
        self.events.publish(TableChanged(before and before.seen_by(None), table.seen_by(None)))
        return table

    async def _settle(self, old: Table, new: Table, *, quietly: bool = False) -> Table:
        """Everything that follows from a change: the deal, the revision and the next deadline."""
        revision = new.revision if quietly else old.revision + 1
        if new.phase is Phase.LOBBY and not quietly:
            new = await self.scorer.with_caps(new, self._clock.now())
            new = await self._adaptation.at_start(lobby.begin_if_full(new, self._rng))
        if new.phase is Phase.PLAYING:
            new = self._with_turn(old, new, revision)
        now = self.time.now()
        if new.phase is Phase.PLAYING and await self._plays_itself(new):
            return replace(new, revision=revision, due=min(new.since, now), automatic=True)
        if (due := pace.next_due(new)) is not None:
            due += self.time.outages.lost(new, now)
        return replace(new, revision=revision, due=due, automatic=False)

    def _with_turn(self, old: Table, new: Table, revision: int) -> Table:
        """If the position has changed, start its clock."""
        if old.phase is not Phase.LOBBY and new.record is old.record:
            return new
        return replace(
            pace.charged(old, new, self.time.now_at(old)),
            record=new.record.stocked(self._rng),
            position_id=revision,
            since=self.time.now(),
            reminded=pace.reminds_at_once(new),
            claimable=False,
        )

    async def _plays_itself(self, table: Table) -> bool:
        """Whether the bot makes the next move: for a computer, or a card that is forced."""
        seat = table.mover
        if seat.computer or seat.user is None:
            return True
        if not table.game.has(Ability.AUTOPLAY) or table.terms.arithmetic or table.terms.hotseat:
            return False
        if len(table.state.legal_moves()) > 1:
            return False
        chosen = await self._store.choices.preferences(seat.user)
        return chosen.autoplay or table.terms.pace is Pace.DAILY

    async def _require_free(self, channel: int) -> None:
        table_id = await self._store.games.holding(channel)
        try:
            if table_id and (table := await self.get(table_id)).phase is not Phase.OVER:
                raise BusyChannelError(table)
        except UnreadableGameError as unreadable:
            await self._store.games.set_aside(unreadable.table_id)

    @asynccontextmanager
    async def _seating(self, user: int | None) -> AsyncIterator[None]:
        if user is None:
            yield
            return
        async with self._locks["user", user]:
            await self.require_room(user)
            yield


def _shows_alike(old: Table, new: Table) -> bool:
    return new.record == old.record and replace(new, reminded=old.reminded) == old
