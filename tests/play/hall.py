"""A real `App` with no Discord: a clock that the test moves, and one channel."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count

from ai.pool import EnginePool
from data.store import Store
from play.app import App
from play.caller import Caller
from play.time.clock import Clock
from play.tournaments.service import TournamentOptions
from rules.venue import Venue

HALL = Venue(10, 20)
ORGANISER = Caller(99, HALL, moderator=True)
NOON = datetime(2026, 6, 3, 12, tzinfo=UTC).timestamp()


@dataclass(eq=False)
class Timer:
    due: float
    ring: object

    def cancel(self):
        self.ring = None


class Hall(Clock):
    """An app with its clock and its channel. `error` is how far the wall clock is ahead."""

    def __init__(self, path):
        self.path, self.time, self.error, self.timers = path, 0, 0, []
        self.threads, self.games, self.notices, self.missing = count(100), [], [], []
        self.cards = {}

    def now(self):
        return NOON + self.time + self.error

    def elapsed(self):
        return self.time

    def call_later(self, seconds, callback):
        self.timers.append(Timer(self.time + seconds, callback))
        return self.timers[-1]

    def is_deleted(self, venue):
        return False

    def missing_permissions(self, venue):
        return self.missing

    def allows_event(self, venue):
        return False

    async def find_thread(self, tournament, pairing):
        return next(self.threads)

    async def post_game(self, tournament, thread, opening):
        self.games.append(await opening)

    async def post_notice(self, tournament, key):
        self.notices.append(key)
        return [len(self.notices)]

    async def delete_messages(self, venue, messages):
        pass

    delete_thread_notices = delete_messages

    async def update_card(self, tournament):
        self.card = self.cards[tournament.id] = tournament
        await self.app.director.note_card(tournament.id, 1, tournament.revision)

    async def start(self):
        store = Store(self.path)
        await store.db.open()
        self.app = App(store, self, EnginePool(1))
        self.app.director.channels = self
        await self.app.scheduler.start()
        self.app.downtime.checks.start()
        await self.app.director.resume()
        await self.settle()

    async def restart(self, down_for):
        await self.app.close()
        self.time += down_for
        self.timers.clear()
        await self.start()

    async def settle(self):
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.gather(*tasks)

    async def wait(self, seconds):
        end = self.time + seconds
        while self.time < end:
            self.time = min(end, self.time + max(5, seconds / 8))
            for timer in [each for each in self.timers if each.due <= self.time]:
                self.timers.remove(timer)
                if timer.ring:
                    timer.ring()
            await self.settle()

    async def sign_up(self, players, **options):
        created = await self.app.tournaments.create(ORGANISER, TournamentOptions("boop", **options))
        for user in range(1, players + 1):
            await self.app.tournaments.join(Caller(user, HALL), created.id)
        await self.settle()
        return created.id

    async def play_out(self):
        """Whoever signed up first wins."""
        while self.games:
            table = self.games.pop(0)
            callers = [Caller(seat.user, table.venue) for seat in table.seats]
            for caller in callers:
                await self.app.lobbies.join(caller, table.id)
            for caller, move in zip(callers, ("K@a1", "K@f6"), strict=True):
                await self.app.games.move(caller, table.id, table.game.parse_move(move))
            await self.app.games.resign(max(callers, key=lambda each: each.user), table.id)
            await self.settle()
