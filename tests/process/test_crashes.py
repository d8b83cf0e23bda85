import asyncio
from random import Random

from tests.loopback import Process, Route
from tests.loopback.crashes import audit, crash, mixed_parties
from tests.process.scripts import HASTY


async def test_killed_in_busy_play_it_loses_nothing_and_every_game_goes_on(discord, tmp_path):
    parties, rng = mixed_parties(discord, 4), Random(1)
    async with Process(discord, tmp_path, HASTY).serving() as bot:
        for _ in range(2):
            await crash(bot, parties, rng)
            audit(bot, parties)
            await bot.start()
        await asyncio.gather(*(party.play() for party in parties))
        while not bot.sql("SELECT 1 FROM results"):
            await parties[0].play()
    audit(bot, parties)
    assert discord.rest.calls[Route.COMMANDS] == 1
