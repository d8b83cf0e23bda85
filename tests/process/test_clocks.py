"""Nobody loses by the bot's absence. A blitz turn is cut to a few seconds here."""

import asyncio
import re
import signal
import time
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio

from tests.loopback import Discord, Process, until
from tests.process.scripts import (
    HASTY,
    assert_clean_log,
    moved_on,
    seated,
    stored_moves,
    tap_a_move,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")

TURN = 5
SERVERS = [n << 22 for n in (2**30, 2**30 + 1, 2**30 + 2, 2**30 + 4)]
"""The second is on shard 1, and the others on shard 0."""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    async with Discord(shards=2).running() as discord:
        for server in SERVERS:
            discord.guild(server)
        bot = Process(discord, tmp_path_factory.mktemp("bot"), HASTY, BLITZ_SECONDS=str(TURN))
        async with bot.serving():
            yield bot
            assert_clean_log(bot.output)


async def blitz(bot, server):
    party = await seated(bot, channel=bot.discord.channel(server), pace="blitz", look="emoji")
    await party.play(2)
    return party


def ending(bot, party):
    return bot.sql("SELECT ending FROM games WHERE channel = ?", party.channel.id)[0][0]


def countdown(party):
    found = re.search(r"<t:(\d+):R>", party.channel.board.text)
    return int(found[1]) if found else 0


@asynccontextmanager
async def given_back(bot, *parties):
    """After the block, each game shows a later deadline than now, and only then times out."""
    yield
    back = time.time()
    assert [ending(bot, party) for party in parties] == [None] * len(parties)
    for party in parties:
        await until(lambda party=party: countdown(party) > back)
    await until(lambda: all(ending(bot, party) == "timed-out" for party in parties))


async def test_a_stopped_process_costs_no_time(bot):
    async with given_back(bot, await blitz(bot, SERVERS[0])):
        with bot.frozen():
            await asyncio.sleep(TURN + 1)


async def test_a_silent_shard_stops_its_own_clocks_and_no_others(bot):
    other, silenced = await blitz(bot, SERVERS[0]), await blitz(bot, SERVERS[1])
    async with given_back(bot, silenced):
        bot.discord.gateway.silence(1)
        await until(lambda: ending(bot, other) == "timed-out")
        await asyncio.sleep(3)
        bot.discord.gateway.release(1)


async def test_a_dropped_shard_a_removal_and_a_servers_outage_cost_no_time(bot):
    discord, (_, dropped, removed, unavailable) = bot.discord, SERVERS
    parties = await asyncio.gather(*(blitz(bot, server) for server in SERVERS[1:]))
    async with given_back(bot, *parties):
        discord.gateway.hold(discord.gateway.shard_of(dropped))
        discord.remove_bot(removed)
        discord.begin_outage(unavailable)
        await discord.gateway.drop(1)
        await asyncio.sleep(TURN + 1)
        discord.gateway.release(1)
        discord.add_bot(removed)
        discord.end_outage(unavailable)


async def test_many_time_outs_send_at_most_a_heartbeat_a_second(bot):
    gateway, parties = bot.discord.gateway, []
    for _ in range(12):
        parties.append(await blitz(bot, SERVERS[0]))
        await asyncio.sleep(0.2)
    session, began = gateway.sessions[0], time.monotonic()
    before = session.heartbeats
    await until(lambda: all(ending(bot, party) for party in parties))
    assert session.heartbeats - before <= time.monotonic() - began + 2


async def test_a_server_that_arrives_late_gets_its_boards_redrawn(bot):
    discord = bot.discord
    party = await seated(bot, channel=discord.channel(SERVERS[0]), look="emoji")
    position, outage = party.position, discord.fault(channel=party.channel, status=503, times=99)
    tapping = asyncio.create_task(tap_a_move(party))
    await until(lambda: stored_moves(bot, party))
    await bot.stop(signal.SIGKILL)
    await asyncio.gather(tapping, outage.release())
    discord.guild(SERVERS[0]).available = False
    await bot.start()
    await asyncio.sleep(1)
    discord.end_outage(SERVERS[0])
    await moved_on(party, position)
