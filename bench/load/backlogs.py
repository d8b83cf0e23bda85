"""Scenarios of `realistic`: much for the bot to send at once, after a restart."""

import asyncio
import math
import re
import signal
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic, time
from typing import TypeVar

from bench.load import rig
from data.store import Store
from tests.loopback import Discord, Process, until
from tests.loopback.party import Party, is_running

BLITZ_SHARE = 0.1
QUIET = 70
"""Seconds without an arrival, after which the rest count as lost."""
REMINDER_AFTER = 120
"""Seconds into a casual turn."""

T = TypeVar("T")


async def redraw(games: int) -> str:
    """Every game has a move that was stored but never shown, and then the bot was killed."""
    async with rig.unstarted() as bot:
        discord = bot.discord
        timed = [
            rig.party(discord, "boop", pace="blitz") for _ in range(math.ceil(games * BLITZ_SHARE))
        ]
        slow = [rig.party(discord, "boop") for _ in range(games - len(timed))]
        async with bot.serving():
            # The blitz games are neither the oldest nor the newest, so age alone cannot find them.
            await rig.seat(slow[len(timed) :])
            await rig.seat([*timed, *slow[: len(timed)]])
            stale = {party: party.position for party in [*timed, *slow]}
            await _move_unseen(bot, [*timed, *slow])

        def redrawn(party: Party) -> tuple[float, float] | None:
            """When, and with how many seconds on its clock."""
            board = party.channel.board
            if board.changed < off or party.position == stale[party]:
                return None
            deadline = re.search(r"<t:(\d+)", board.text)
            left = int(deadline[1]) - time() if deadline else math.inf
            return board.changed, left if is_running(board) else -math.inf

        off = _turn_realistic(discord)
        async with bot.serving():
            began = monotonic()
            seen = await _arrivals([*timed, *slow], redrawn)
    if not seen:
        return f"none of {games} boards"
    times = [when for when, _ in seen.values()]
    began = min(began, *times)  # The bot may send before its gateway is connected.
    took = max(max(times) - began, 0.001)
    clocks = [seen[party] for party in timed if party in seen]
    last = max((when for when, _ in clocks), default=math.inf)
    ahead = sum(seen[party][0] < last for party in slow if party in seen)
    running = [left for _, left in clocks if left > 0]
    return (
        f"{len(seen)} of {games} boards in {took:.1f} s, {len(seen) / took:.1f} a second; "
        f"{len(clocks)} of {len(timed)} blitz boards by {last - began:.1f} s, "
        f"behind {ahead} others; {len(clocks) - len(running)} clocks ran out first, and "
        f"the shortest of the rest had {min(running, default=0):.0f} s left; {_refusals(discord)}"
    )


async def _move_unseen(bot: Process, parties: Sequence[Party]) -> None:
    """Tap a move in each game while Discord refuses everything, then kill the bot."""

    def stored(count: int) -> bool:
        [(moved,)] = bot.sql("SELECT count(*) FROM games WHERE moves != ''")
        return bool(moved >= count)

    outage = bot.discord.fault(status=503, times=math.inf)
    async with asyncio.TaskGroup() as tasks:
        for count, party in enumerate(parties, 1):
            move = party.moves()[0]
            tasks.create_task(bot.discord.tap(party.mover or 0, party.channel.board, *move))
            if count % 50 == 0 or count == len(parties):
                await until(partial(stored, count))
        await bot.stop(signal.SIGKILL)
    await asyncio.sleep(0.2)  # Its last requests are refused too.
    await outage.release()


async def reminders(games: int) -> str:
    """Casual games whose reminders all fall due as the bot starts."""
    async with rig.unstarted() as bot:
        discord = bot.discord
        parties = [rig.party(discord, "boop") for _ in range(games)]
        async with bot.serving():
            await rig.seat(parties)
            await bot.stop()
        waiting = await _bring_reminders_forward(bot.database)
        movers = {party: party.mover or 0 for party in parties if party.channel.id in waiting}

        def pings(party: Party) -> list[float]:
            return [each.posted for each in party.channel.pings(movers[party]) if each.posted > off]

        off = _turn_realistic(discord)
        async with bot.serving():
            began = monotonic()
            seen = await _arrivals(list(movers), pings)
    times = [first for first, *_ in seen.values()] or [began]
    took = max(times) - min(began, *times)
    twice = sum(len(pings(party)) > 1 for party in movers)
    return (
        f"{len(seen)} of {len(movers)} arrived in {took:.1f} s, {twice} of them twice; "
        f"{_refusals(discord)}"
    )


async def _bring_reminders_forward(database: Path) -> set[int]:
    """Returns the channels of those that had not gone out while the games were being seated."""
    store, channels = Store(database), set()
    await store.db.open()
    await store.db.write("PRAGMA synchronous = OFF")
    for table_id in await store.games.live():
        table = await store.games.load(table_id)
        if table and table.due is not None and not table.reminded:
            since, due = table.since - REMINDER_AFTER, table.due - REMINDER_AFTER
            await store.games.save(table, replace(table, since=since, due=due))
            channels.add(table.venue.channel)
    await store.db.close()
    return channels


def _turn_realistic(discord: Discord) -> float:
    """Requests are counted afresh from the moment that it returns."""
    discord.realistic = True
    discord.rest.calls.clear()
    return monotonic()


async def _arrivals(parties: Sequence[Party], look: Callable[[Party], T | None]) -> dict[Party, T]:
    """The first true thing seen of each party, until all have one or nothing comes any more."""
    seen: dict[Party, T] = {}
    latest = monotonic()
    while len(seen) < len(parties) and monotonic() - latest < QUIET:
        await asyncio.sleep(0.2)
        for party in parties:
            if party not in seen and (found := look(party)):
                seen[party], latest = found, monotonic()
    return seen


def _refusals(discord: Discord) -> str:
    refused, calls = discord.realism.refused.total(), discord.rest.calls.total()
    return f"{refused} of {calls} requests got a 429 ({refused / calls:.1%})"
