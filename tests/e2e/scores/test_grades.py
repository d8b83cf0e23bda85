"""The level as players read it: on the board, in the result, in /stats and on the leaderboard."""

from dataclasses import replace

from play.time.units import DAY
from rules.record import Record
from tests.e2e.scripts import place

EVEN = "K@f3 K@c4 K@c1 K@f2 K@a6 K@b6"
LOST = "K@a2 K@d3 K@c6 K@b3 K@f2 K@f3"


async def set_up(world, moves):
    """A game with the adaptive computer, in which Ann is to move after those moves."""
    await world.ann.slash("boop start", computer="adaptive", rules="kittens", first="me")
    table = await world.table()
    record = Record(table.game, table.setup, tuple(moves.split()))
    await world.call(world.app.tables.change(table.id, lambda old: replace(old, record=record)))
    await world.settle()


async def test_a_win_is_seen_to_raise_the_level_everywhere(world):
    await set_up(world, "K@e3 K@c4 K@d5 K@e2")
    assert "🤖 Level 4" in world.board.told
    assert "does not raise the level" in await world.ann.slash("game hint")
    state = (await world.table()).state
    await place(
        [world.ann], next(str(m.cell) for m in state.legal_moves() if state.apply(m).outcome)
    )
    assert "**Level 4 → 7**" in world.board.text

    for asker in (world.ann, world.ann.in_private()):
        await asker.slash("stats")
        stats = asker.messages[-1]
        assert "**Level 7** · best so far: 7" in stats.text
        assert "Easy\u00a04 · Medium\u00a07 · Hard\u00a011 · Expert\u00a020" in stats.text
        assert stats.text.count("No counted games yet") == len(stats.files) == 1

    await world.ann.slash("leaderboard", opponents="computer")
    assert f"Best level beaten**\n🥇 {world.ann.name} · **Level 4**" in world.board.text
    await world.ann.slash("leaderboard", game="farm", by="level")
    assert "only wins over 🤖 Adaptive count" in world.board.text
    await world.ann.slash("leaderboard", game="boop", by="level")
    await world.ann.pick("vs 🤖 Adaptive")
    assert "**1** win" in world.board.text
    await world.ann.pick("Best level beaten")
    assert "**Level 4**" in world.board.text


async def test_the_real_search_tells_a_lost_game_from_an_even_one(world):
    await set_up(world, EVEN)
    await world.wait(DAY + 60)
    assert "Still level 4" in world.board.text
    await set_up(world, LOST)
    await world.wait(DAY + 60)
    assert "**Level 4 → 1**\n-# Leaving a nearly lost game" in world.board.text
