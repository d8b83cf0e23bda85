"""A tournament through a real `kill -9`, while Discord is making a round's threads."""

import signal

from tests.loopback import Discord, Process, until
from tests.loopback.payloads import snowflake
from tests.process.scripts import HASTY

GAMES = 8


async def test_a_round_that_a_kill_cuts_short_opens_each_game_once(tmp_path):
    async with Discord().running() as discord, Process(discord, tmp_path, HASTY).serving() as bot:
        hall, organiser = discord.channel(), snowflake()
        players = [snowflake() for _ in range(2 * GAMES)]
        discord.role(organiser, manage_events=True)
        await discord.slash(organiser, hall, "tournament start", game="boop", format="knockout")
        card = await until(hall.latest)
        for player in players:
            await discord.tap(player, card, "tournament-join")
        await discord.tap(organiser, card, "tournament-start")
        await until(lambda: len(hall.threads) >= 3)
        await bot.stop(signal.SIGKILL)
        await bot.start()

        def pings():
            return [sum(len(each.pings(user)) for each in hall.threads) for user in players]

        await until(lambda: all(pings()) and hall.board.text.count("https://") == GAMES)
        assert set(pings()) == {1}
        assert len(hall.threads) == GAMES
        assert bot.sql("SELECT count(*) FROM games") == [(GAMES,)]
