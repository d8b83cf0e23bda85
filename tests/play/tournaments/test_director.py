"""Whole tournaments through `App` alone, with no cogs."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count

import pytest

from ai.pool import EnginePool
from data.models.tournaments import Format, Reason, Status
from data.store import Store
from play.app import App
from play.caller import Caller
from play.refusal import RefusalError
from play.time.clock import Clock
from play.time.units import DAY, HOUR, MINUTE
from play.tournaments.service import TournamentOptions
from rules.table import Venue

HALL = Venue(10, 20)
ORGANISER = Caller(99, HALL, moderator=True)
NOON = datetime(2026, 6, 3, 12, tzinfo=UTC).timestamp()
YEAR = 365 * DAY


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

    async def make_thread(self, tournament, pairing):
        return next(self.threads)

    async def post_game(self, tournament, opening):
        self.games.append(await opening)

    async def post_notice(self, tournament, key):
        self.notices.append(key)
        return True

    async def update_card(self, tournament):
        self.card = tournament
        await self.app.director.note_card(tournament.id, 1, tournament.revision)

    async def start(self):
        store = Store(self.path)
        await store.db.open()
        self.app = App(store, self, EnginePool(1))
        self.app.director.channels = self
        await self.app.scheduler.start()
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


@pytest.fixture
async def hall(tmp_path):
    hall = Hall(tmp_path / "purrnyard.sqlite3")
    await hall.start()
    yield hall
    await hall.app.close()


@pytest.mark.parametrize(
    ("kind", "games"), [(Format.ROUND_ROBIN, 10), (Format.KNOCKOUT, 4), (Format.SWISS, 6)]
)
async def test_a_tournament_runs_from_its_time_to_the_trophy(hall, kind, games):
    await hall.app.store.scores.zones.change(HALL.server, "Asia/Tokyo")
    await hall.sign_up(5, format=kind, name=" Friday\ncup ", starts="21:30")
    await hall.wait(30 * MINUTE - 1)
    assert not hall.games
    await hall.wait(1)
    await hall.restart(down_for=HOUR)
    await hall.play_out()
    assert (hall.card.status, hall.notices) == (Status.FINISHED, ["finished"])
    assert sum(bool(each.table_id) for each in hall.card.pairings) == games
    [won] = await hall.app.tournaments.trophies(ORGANISER, 1, lambda venue: False)
    assert won.name == "Friday cup"
    [won] = await hall.app.tournaments.trophies(Caller(2, Venue(10, 21)), 1, lambda venue: False)
    assert won.name is None


@pytest.mark.parametrize(
    ("caller", "options", "reason"),
    [
        (Caller(1, HALL), {}, "organisers-only"),
        (Caller(1, Venue(10, 21, parent=20), True), {}, "needs-channel"),
        (Caller(1, Venue(-20, 20), True), {}, "needs-channel"),
        (Caller(1, Venue(10, 21), True), {}, "not-in-this-channel"),
        (ORGANISER, {"game": "chess"}, "unknown-choice"),
        (ORGANISER, {"format": "ladder"}, "unknown-choice"),
        (ORGANISER, {"pace": "slow"}, "unknown-choice"),
        (ORGANISER, {"name": "x" * 61}, "unknown-choice"),
        (ORGANISER, {"starts": "11:00"}, "time-past"),
    ],
)
async def test_the_service_checks_what_it_is_given(hall, caller, options, reason):
    await hall.app.store.choices.change_settings(HALL.server, channels=(HALL.channel,))
    with pytest.raises(RefusalError, match=reason):
        await hall.app.tournaments.create(caller, TournamentOptions(**{"game": "boop"} | options))
    assert not await hall.app.store.tournaments.unfinished()


@pytest.mark.parametrize(("players", "starts"), [(3, None), (2, "3h"), (3, "3h")])
@pytest.mark.parametrize(("error", "lasting"), [(YEAR, 15), (YEAR, HOUR), (4 * HOUR, MINUTE)])
async def test_a_wrong_clock_closes_no_sign_up(hall, players, starts, error, lasting):
    await hall.sign_up(players, starts=starts)
    hall.error = error
    await hall.restart(down_for=0)
    await hall.wait(lasting)
    hall.error = 0
    await hall.wait((3 * HOUR if starts else 7 * DAY) - lasting - 2 * MINUTE)
    assert hall.card.status is Status.SIGN_UP
    await hall.wait(2 * MINUTE if starts else HOUR)
    assert hall.card.status is (Status.RUNNING if starts and players == 3 else Status.CANCELLED)


async def test_a_start_that_fell_in_downtime_follows_within_minutes(hall):
    await hall.sign_up(3, starts="1h")
    await hall.restart(down_for=2 * HOUR)
    await hall.wait(6 * MINUTE)
    assert len(hall.games) == 1


async def test_a_stall_counts_only_the_time_in_which_games_could_have_opened(hall):
    hall.missing = ["create_public_threads"]
    await hall.app.tournaments.start_now(ORGANISER, await hall.sign_up(3))
    await hall.settle()
    await hall.wait(DAY / 2)
    hall.error = YEAR
    await hall.wait(MINUTE)
    hall.error = 0
    await hall.restart(down_for=2 * DAY)
    assert (hall.card.status, len(hall.notices)) == (Status.RUNNING, 1)
    time = hall.app.tables.time
    time.outages.begin(("shard", 0, 1), time.now())
    await hall.wait(DAY / 2)
    assert hall.card.status is Status.RUNNING
    time.outages.end(("shard", 0, 1), time.now())
    await hall.wait(MINUTE)
    assert hall.card.reason is Reason.NO_THREADS
