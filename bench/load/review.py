"""How long `/game review` takes, from the command to the verdict: `python -m bench.load.review`."""

import asyncio
from time import monotonic

from bench.load import rig
from tests.loopback import until
from tests.loopback.party import Party

REVIEWS = 3


async def review_a_game(party: Party) -> str:
    await party.sit_down()
    before = len(party.chosen)
    while not party.channel.board.controls("rematch"):
        await party.step()
    began = monotonic()
    asked = await party.discord.slash(party.people[0], party.channel, "game review")
    message = await asked.reply()
    await until(lambda: message.body.get("attachments"))
    return f"{len(party.chosen) - before} moves: {monotonic() - began:.1f} s"


async def main() -> None:
    async with rig.unstarted() as bot, bot.serving():
        for index in range(REVIEWS):
            took = await review_a_game(rig.party(bot.discord, "boop"))
            print(took if index else f"{took}, with the worker's start")


if __name__ == "__main__":
    asyncio.run(main())
