"""What a very large server does to the others: `python -m bench.load.neighbours`.

While it voids its oldest game, is asked for 20 rating leaderboards at once, and is erased, people
play there and elsewhere. Discord answers at once, so every wait is the bot's. A move's wait runs
from the tap until the board shows it. Last comes memory against the number of servers.
"""

import argparse
import asyncio
import shutil
from collections import defaultdict
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from bench.load import rig, seeding
from data.store import Store
from play.time.retention import GRACE
from tests.loopback import BOT, Process, until
from tests.loopback.party import Party
from tests.loopback.payloads import snowflake

LARGE = 700_000_000_000_000_000
"""The id of the server with all the games."""
PAUSE = 0.1
"""Seconds between two moves elsewhere, and between two requests for autocomplete."""
LEADERBOARDS = 20
ROUNDS = 5
"""Of the leaderboards, one after another."""
SERVERS = (0, 500, 2_500)
CHANNELS = 20
"""On each of those servers."""


async def watch(bot: Process, work: Callable[[], Awaitable[object]], *, there: bool = True) -> None:
    """Play while the work goes on, and print how long people waited."""
    discord, waits = bot.discord, defaultdict[str, list[float]](list)
    places = [discord.channel(), *([discord.channel(LARGE)] if there else [])]
    parties = [Party(discord, place, [snowflake(), snowflake()]) for place in places]
    await rig.seat(parties)
    began, working = monotonic(), asyncio.ensure_future(work())

    async def play(party: Party) -> None:
        while not working.done():
            await party.sit_down()
            tapped = monotonic()
            await party.play()
            if party.channel.server != LARGE:
                waits["a move elsewhere"].append(monotonic() - tapped)
                await asyncio.sleep(PAUSE)
            else:
                what = "a move there" if party.position else "a game's end there"
                waits[what].append(monotonic() - tapped)

    async def type_ahead() -> None:
        while not working.done():
            asked = await discord.autocomplete(snowflake(), places[0], "game replay", "game")
            waits["autocomplete elsewhere"].append(asked.latency or monotonic() - asked.sent)
            await asyncio.sleep(PAUSE)

    await asyncio.gather(working, type_ahead(), *map(play, parties))
    print(f"  it took {monotonic() - began:.1f} s")
    for what, seconds in sorted(waits.items()):
        print(
            f"  {what}: median {1000 * median(seconds):.0f} ms, "
            f"slowest {1000 * max(seconds):.0f} ms, of {len(seconds)}",
            flush=True,
        )


async def void_the_oldest(bot: Process) -> None:
    discord, moderator = bot.discord, snowflake()
    discord.role(moderator, server=LARGE, manage_guild=True)
    [(table, number)] = bot.sql("SELECT id, number FROM games ORDER BY id LIMIT 1")
    asked = await discord.slash(moderator, discord.channel(LARGE), "admin void", game=number)
    voided = "SELECT 1 FROM games WHERE id = ? AND voided AND NOT EXISTS (SELECT 1 FROM rescorings)"
    confirmed = False
    while not bot.sql(voided, table):
        if not confirmed and (asking := [m for m in asked.replies if m.controls("void")]):
            confirmed = bool(await discord.tap(moderator, asking[0], "void"))
        await asyncio.sleep(0.5)


async def ask_for_leaderboards(bot: Process) -> None:
    discord, hall = bot.discord, bot.discord.channel(LARGE)

    async def ask(user: int) -> None:
        asked = await discord.slash(user, hall, "leaderboard", game="boop", by="rating")
        await until(lambda: any("Leaderboard" in each.text for each in asked.replies))

    for _ in range(ROUNDS):
        await asyncio.gather(*map(ask, range(1, LEADERBOARDS + 1)))


async def wait_until_erased(bot: Process) -> None:
    while True:
        await asyncio.sleep(0.5)
        if not bot.sql("SELECT 1 FROM servers WHERE id = ?", LARGE):
            return


async def stalls(history: Path) -> None:
    async with rig.unstarted() as bot:
        shutil.copy(history, bot.database)
        [sizes] = bot.sql("SELECT count(*), (SELECT count(*) FROM ratings) FROM games")
        print("{} games and {} players on one server".format(*sizes))
        bot.discord.channel(LARGE)
        async with bot.serving():
            print("nothing else")
            await watch(bot, lambda: asyncio.sleep(10))
            print("/admin void of its oldest game")
            await watch(bot, lambda: void_the_oldest(bot))
            print(f"{LEADERBOARDS} rating leaderboards at once, {ROUNDS} times")
            await watch(bot, lambda: ask_for_leaderboards(bot))

    async with rig.unstarted() as bot:
        store = Store(Path(shutil.copy(history, bot.database)))
        await store.db.open()
        await store.remember("application", str(BOT))
        await store.erasure.schedule(LARGE, -GRACE)
        await store.db.close()
        async with bot.serving():
            print("erasing it")
            await watch(bot, lambda: wait_until_erased(bot), there=False)


async def memory(servers: int) -> None:
    async with rig.unstarted() as bot:
        discord = bot.discord
        discord.remove_bot()
        for server in [snowflake() for _ in range(servers)]:
            for _ in range(CHANNELS):
                discord.channel(server)
        async with bot.serving():
            busy = True
            while busy:  # Until it has read them all.
                before = bot.cpu_seconds()
                await asyncio.sleep(3)
                busy = bot.cpu_seconds() > before + 0.05
            print(f"{servers} servers of {CHANNELS} channels: {bot.megabytes():.0f} MB", flush=True)


async def main(games: int, players: int, history: Path | None, only: str | None) -> None:
    if only != "memory":
        with TemporaryDirectory() as folder:
            history = history or Path(folder, "history.sqlite3")
            if not history.exists():
                await seeding.add_crowded(history, LARGE, games, players)
            await stalls(history)
    if only != "stalls":
        for servers in SERVERS:
            await memory(servers)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--players", type=int, default=50_000)
    parser.add_argument("--history", type=Path, help="keep the large database here, for next time")
    parser.add_argument("--only", choices=["stalls", "memory"])
    asyncio.run(main(**vars(parser.parse_args())))
