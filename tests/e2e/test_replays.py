"""Lists, replays, reviews and the rules pages."""

from io import BytesIO

import pytest
from PIL import Image

from cogs.actions import lists
from tests.e2e.scripts import place, play_cards, resign, start_boop, start_farm, win_boop


@pytest.fixture
async def finished(world):
    await start_boop(world.ann, world.bob, rules="kittens")
    await place([world.ann, world.bob], "e3 c4 d5 e2 c6")


async def test_my_games_are_listed_with_my_turn_first(world):
    barn, yard = world.new_channel(), world.new_channel()
    await start_boop(world.bob, world.ann)
    await world.ann.at(yard).slash("farm start")
    await start_boop(world.ann.at(barn), world.cyd.at(barn))
    rows = (await world.ann.slash("game list")).splitlines()[1:]
    assert [row.split("#")[1][0] for row in rows] == ["3", "1", "2"]
    assert f"/{barn.id}/{world.board_in(barn).id}>) · **your turn**" in rows[0]
    assert "no live games" in await world.dan.slash("game list")


async def test_history_has_pages_and_opens_replays(world, monkeypatch):
    monkeypatch.setattr(lists, "PAGE", 1)
    await win_boop(world.ann, world.bob, look="emoji")
    await win_boop(world.cyd, world.ann, look="emoji")
    assert f"#2** · lost · {world.cyd.name}" in await world.ann.slash("game history")
    assert f"#1** · 🏆 won · {world.bob.name}" in await world.ann.tap("▶")
    assert "move 0 of 2" in await world.ann.pick("🐾 boop #1")


async def test_a_replay_steps_privately(world, finished):
    cyd = world.cyd
    assert await cyd.suggestions("game replay", "game", "1") == {1: "1 · 🐾 boop · 2026-06-03"}
    assert "move 0 of 5" in await cyd.slash("game replay")
    assert "Kitten on **e3**" in await cyd.tap("▶")
    assert "Three kittens in a line" in await cyd.tap("⏭")
    assert "move 4 of 5" in await cyd.tap("◀")
    assert "K@e3 K@c4 K@d5 K@e2 K@c6" in await cyd.tap("Moves as text")
    assert len(world.messages()) == 1


async def test_an_animation_can_be_shared(world, finished):
    await world.cyd.tap("Replay")
    await world.cyd.tap("Animation")
    assert len(world.messages()) == 1
    await world.cyd.tap("Share in the channel")
    [gif] = await world.download(world.board)
    assert Image.open(BytesIO(gif)).n_frames > 6


async def test_hands_are_replayed_only_once_the_match_is_over(world):
    world.lots.stack("P2 H7 S10  H9 S9 C7  P3 H4 S7 H8")
    await start_farm(world.ann, world.bob)
    await play_cards([world.ann], "H7xS7")
    assert "still going on" in await world.cyd.slash("game replay", game=1)
    assert "still going on" in await world.cyd.tap_late(world.board, "py:step:1:0")
    assert "has been finished" in await world.cyd.slash("game replay")
    await resign(world.bob)
    assert "🍅 🐮7 🐔9 🐑9" in await world.cyd.slash("game replay", game=1)
    assert "games of boop" in await world.cyd.slash("game review")
    await world.cyd.tap("Animation")
    assert world.cyd.panel.files


async def test_a_review_shows_the_chart_and_the_move_that_threw_a_win_away(world):
    await start_boop(world.ann, world.bob, rules="kittens")
    await place([world.ann, world.bob], "e5 b2 e3 d2 a1 b4")
    said = await world.cyd.tap("Review")
    assert f"Move 5**, 🔶 {world.ann.name}: Kitten on a1" in said
    assert "Chances fell from 100% to 0%. Better: **Kitten on d6**" in said
    assert world.cyd.panel.alts[0].startswith("A chart")
    assert len(world.cyd.panel.files) == 1 + said.count("Better")


@pytest.mark.parametrize("locale", ["en-GB", "ru"])
async def test_the_rules_are_illustrated_pages_with_our_rulings_marked(world, locale):
    ann = world.ann
    ann.speak(locale)
    await ann.slash("help")
    for game in (0, 1):
        await ann.slash("rules")
        pages = [await ann.tap(list(ann.panel.buttons)[game])]
        for _ in range(3):
            pages.append(await ann.tap("▶"))
            assert ann.panel.files
        assert ann.panel.buttons["▶"]["disabled"]
        assert len(set(pages)) == 4
        assert sum("\n⚖️" in page for page in pages) >= 2
