"""Games that end as a test says, and the standings that they leave."""

from dataclasses import dataclass, replace
from random import Random
from unittest.mock import patch

from play.scores.scorer import Scorer
from play.time.units import DAY, HOUR
from rules.game import Setup
from rules.record import Record
from rules.registry import GAMES
from rules.result import Finish, Result, Standing
from rules.table import Ending, Pace, Phase, Seat, Table, Terms
from rules.venue import Venue, VenueKind

SERVER = 77
START = 1_700_000_000


@dataclass(frozen=True)
class Game:
    users: tuple[int, ...]
    """In the order of their places."""
    at: float = START
    quick: bool = False
    rated: bool = True
    limited: bool = True

    def results(self, table, ended):
        same = {"table": table.id, "ended": ended, "opponents": None, "standing": Standing.COUNTED}
        same |= {"quick": self.quick, "rated": self.rated, "limited": self.limited}
        return [
            Result(seat=n, user=user, place=n + 1, finish=finish, points=4 - n, **same)
            for n, user in enumerate(self.users)
            for finish in [Finish.LOSS if n else Finish.WIN]
        ]


def random_games(seed, count, users=range(1, 5)):
    """Few enough players to meet the limits, under a clock that is sometimes set back."""
    rng, at, games = Random(seed), START, []
    for _ in range(count):
        at += rng.choices([HOUR, 3 * DAY, 31 * DAY, -31 * DAY], [30, 6, 1, 1])[0]
        players = tuple(rng.sample(users, rng.choice([2, 2, 2, 3, 4])))
        games.append(Game(players, at, *(rng.random() < share for share in (0.7, 0.85, 0.85))))
    return games


async def play(store, games, scorer=None, server=SERVER):
    """Returns the finished tables."""
    scorer, tables = scorer or Scorer(store), []
    for game in games:
        record, seats = Record(GAMES["boop"], Setup("standard")), tuple(map(Seat, game.users))
        kind = VenueKind.SERVER if server > 0 else VenueKind.BOT_DM
        table = Table(Venue(server, server, kind), record, Terms(Pace.CASUAL), seats)
        table = await store.games.create(replace(table, phase=Phase.PLAYING))
        with patch("play.tables.results.results", game.results):
            tables.append(await scorer.finish(table, table.over(Ending.PLAYED), game.at))
    return tables


async def standings(store, server=SERVER):
    queries = [
        "SELECT user, ended, standing, mu, sigma, games, change FROM results {} ORDER BY id",
        "SELECT * FROM ratings {} ORDER BY user",
        "SELECT * FROM totals {} ORDER BY period, user",
    ]
    found = [await store.db.rows(sql.format("WHERE server = ?"), (server,)) for sql in queries]
    return [list(map(tuple, rows)) for rows in found]


async def standings_of(opened, games, zone="UTC"):
    """What a fresh server has after just these games."""
    store = await opened("afresh.db")
    await Scorer(store).change_zone(SERVER, zone)
    await play(store, games)
    return await standings(store)


def before_call(number, method, act):
    """The method, but `act` is awaited before its call of that number, from 1."""
    calls = 0

    async def wrapped(*arguments):
        nonlocal calls
        calls += 1
        if calls == number:
            await act()
        return await method(*arguments)

    return wrapped
