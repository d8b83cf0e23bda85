"""Starting the bot takes seconds of CPU, so a module's tests share one, a channel to each."""

import sys

import pytest
import pytest_asyncio

from tests.loopback import Discord, Process
from tests.process.scripts import HASTY, assert_clean_log

collect_ignore_glob = [] if sys.platform == "linux" else ["*"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory):
    async with Discord().running() as discord:
        bot = Process(discord, tmp_path_factory.mktemp("bot"), HASTY, LOG_LEVEL="DEBUG")
        async with bot.serving():
            yield bot


@pytest_asyncio.fixture(loop_scope="module")
async def bot(shared_bot):
    logged = len(shared_bot.output)
    yield shared_bot
    print(shared_bot.output[logged:])
    while shared_bot.discord.rest.faults:
        await shared_bot.discord.rest.faults.pop().release()
    assert_clean_log(shared_bot.output[logged:])


@pytest.fixture
async def discord():
    """For a test that starts bots of its own."""
    async with Discord().running() as running:
        yield running
