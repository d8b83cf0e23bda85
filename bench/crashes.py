"""`kill -9` at random moments in busy play, with an audit after each: `python -m bench.crashes`."""

import argparse
import asyncio
from random import Random

from tqdm import trange

from bench.load import rig
from tests.loopback.crashes import audit, crash, mixed_parties


async def main(kills: int, channels: int, seed: int) -> None:
    async with rig.unstarted() as bot, bot.serving():
        parties, rng = mixed_parties(bot.discord, channels), Random(seed)
        cut_short = unseen = 0
        for _ in trange(kills):
            cut_short += await crash(bot, parties, rng)
            audit(bot, parties)
            stored = dict(bot.sql("SELECT id, revision FROM games"))
            shown = filter(None, (party.position for party in parties))
            unseen += sum(stored[each.game] > each.revision for each in shown)
            assert "Traceback" not in bot.output
            await bot.start()
        await asyncio.gather(*(party.play() for party in parties))
        await bot.stop()
        audit(bot, parties)
        assert bot.sql("PRAGMA integrity_check") == [("ok",)]
        [(finished,)] = bot.sql("SELECT count(*) FROM games WHERE phase = 'over'")
    print(
        f"{kills} kills, {rig.moves_made(parties)} moves, {finished} games finished; "
        f"{cut_short} taps cut short, and {unseen} moves stored but not shown; all audits passed"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--channels", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    asyncio.run(main(**vars(parser.parse_args())))
