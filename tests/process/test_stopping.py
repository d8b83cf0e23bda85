import asyncio
import signal
from pathlib import Path

from tests.loopback import Process, Route, until
from tests.loopback.party import Party
from tests.loopback.payloads import snowflake
from tests.process.scripts import assert_clean_log, seated, stored_moves, tap_a_move


def is_alive(pid):
    return Path(f"/proc/{pid}").exists()


async def test_sigterm_finishes_the_moves_in_flight_and_leaves_no_worker(discord, tmp_path):
    solo = Party(discord, discord.channel(), [snowflake()], options={"computer": "easy"})
    async with Process(discord, tmp_path).serving() as bot:
        party = await seated(bot)
        position = party.position
        await solo.sit_down()
        if solo.position:
            await tap_a_move(solo)
        workers = await until(bot.workers)

        slow = discord.fault(Route.RESPOND, channel=party.channel, status=429, retry_after=2)
        tapping = asyncio.create_task(tap_a_move(party))
        await until(lambda: slow.hits)
        bot.signal(signal.SIGTERM)
        assert await bot.ended() == 0
        assert party.position > position
        assert [(await tapping).move] == stored_moves(bot, party)
        assert not any(map(is_alive, workers))
        assert_clean_log(bot.output)

        await bot.start()
        await until(lambda: solo.position)  # The computer that was cut short has moved.
        await bot.stop(signal.SIGKILL)  # It returns only when the workers have gone too.
