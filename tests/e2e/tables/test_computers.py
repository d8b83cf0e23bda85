import asyncio

import pytest

from ai import budgets
from ai.strength import EASY_STRENGTH
from ai.thought import Budget
from play.time.scheduler import REPLY_PAUSE
from tests.e2e.scripts import boop_by_tap, farm_by_tap, place, play, resign, start_boop, start_farm
from tests.loopback import until


async def test_a_game_with_the_computer_has_its_own_leaderboard(world, monkeypatch):
    monkeypatch.setattr(budgets, "move_budget", lambda view, **load: Budget(nodes=1_000, seed=0))
    await world.ann.slash("boop start", computer="medium", rules="kittens")
    table = await play([world.ann], boop_by_tap)
    assert table.state.outcome.winners == (1,)
    assert "🤖 Medium wins!" in world.board.text
    assert world.sql("SELECT * FROM ratings") == []

    for options in ({}, {"opponents": "computer"}, {"game": "boop", "by": "rating"}):
        await world.ann.slash("leaderboard", **options)
        assert f"vs 🤖 Medium**\n**1.** {world.ann.name}" in world.board.text
    await world.ann.slash("leaderboard", opponents="people")
    assert world.ann.name not in world.board.text


@pytest.mark.parametrize("game", ["boop", "farm"])
async def test_the_computer_plays_in_a_direct_conversation(world, game):
    ann = world.ann.in_private()
    ann.speak("ru")
    await ann.slash(f"{game} start", computer="easy")
    table = await play([ann], boop_by_tap if game == "boop" else farm_by_tap, moves=2)
    assert len(table.record.moves) == 4
    assert "Новичок" in world.board_in(ann.channel).text
    assert world.board_in(ann.channel).files
    assert f"/@me/{ann.channel.id}/" in await world.ann.slash("game list")


async def test_computers_in_a_row_cost_one_edit_and_each_play_is_told(world):
    await world.ann.slash("farm start", players=4)
    await world.ann.pick("🤖 Easy: for a first game")
    calls = len(world.requests)
    await play([world.ann], farm_by_tap, moves=1)
    edits = [path for method, path in world.requests[calls:] if method == "PATCH"]
    assert len(edits) <= 3, "the board for Ann's card, then board and panel for the computers"
    for seen in (world.board, world.ann.panel):
        plays = [
            line[0] for line in seen.text.splitlines() if " takes " in line or " leaves " in line
        ]
        assert plays == list("🥕🍅🌽🥦")


async def test_a_computer_that_was_to_move_moves_after_a_restart(world, engines, monkeypatch):
    async def cut_short(view, level):
        raise asyncio.CancelledError

    await world.ann.slash("boop start", computer="easy")
    with monkeypatch.context() as patch:
        patch.setattr(engines, "move", cut_short)
        await world.ann.pick("c3")
    assert "is thinking" in world.board.text
    await world.restart()
    assert len((await world.table()).record.moves) == 2
    assert "⚪ Kitten on" in world.board.told
    assert f"**Turn:** 🔶 {world.ann.name}" in world.board.text


async def test_a_computer_takes_over_from_whoever_leaves_a_table_of_three(world):
    ann, bob, cyd = world.ann, world.bob, world.cyd
    await start_farm(ann, bob, cyd, look="emoji")
    await resign(ann)
    assert f"{ann.name} (🤖 plays on)" in world.board.text
    assert "You have left" in await ann.tap("My hand")
    table = await play([bob, cyd], farm_by_tap)

    places = dict(world.sql("SELECT user, place FROM results"))
    _, bobs, cyds = table.state.scores
    assert places == {ann.id: 3, bob.id: 1 + (bobs < cyds), cyd.id: 1 + (cyds < bobs)}
    assert len(world.sql("SELECT * FROM ratings")) == 3


async def test_a_hint_is_asked_about_once_and_then_only_a_loss_counts(world):
    ann = world.ann
    await ann.slash("boop start", computer="easy")
    await play([ann], boop_by_tap, moves=2)
    assert "rather play on" in await ann.slash("game draw")
    assert "stays off the leaderboard" in await ann.tap("Hint")
    await ann.tap("Play without")
    assert not (await world.table()).assisted
    await ann.tap("Hint")
    assert "💡" in await ann.tap("Show the hint")
    assert "💡" in await ann.tap("Hint")
    await resign(ann)
    assert world.sql("SELECT wins, losses FROM totals WHERE period = 'all'") == [(0, 1)]


async def test_taking_everything_back_and_resigning_is_still_a_loss(world):
    ann = world.ann
    await ann.slash("boop start", computer="easy")
    await play([ann], boop_by_tap, moves=2)
    assert "A loss still counts" in await ann.more("Undo")
    await ann.tap("Take it back")
    assert "allowed the takeback" in world.board.text
    assert await ann.slash("game undo") == ""
    assert (await world.table()).moves == ()
    await resign(ann)
    assert world.sql("SELECT finish, standing FROM results") == [("loss", "counted")]


async def test_a_win_with_help_stays_off_the_leaderboard(world, engines, monkeypatch):
    async def timidly(view, level):
        return next(m for m in view.legal_moves() if str(m) in ("K@f1", "K@f4", "K@f6"))

    monkeypatch.setattr(engines, "move", timidly)
    await world.ann.slash("boop start", computer="easy", rules="kittens")
    await world.ann.tap("Hint")
    await world.ann.tap("Show the hint")
    await place([world.ann] * 2, "b3 b5 b2")
    await place([world.ann], "b3")
    assert f"{world.ann.name} wins!" in world.board.text
    assert "only a loss goes on the leaderboard" in world.board.text
    assert world.sql("SELECT * FROM totals") == []


async def test_a_new_hint_replaces_the_last_and_goes_with_its_position(world):
    await start_boop(world.ann, world.bob, rated=False)
    for _ in range(2):
        await world.ann.tap("Hint")
        assert sum("💡" in seen.text for seen in world.ann.messages) == 1
    await world.ann.pick("c3")
    assert not [seen for seen in world.ann.messages if seen.private]


async def test_a_player_sees_their_own_move_before_the_reply(world, monkeypatch):
    async def look(seconds):
        await until(lambda: "🔶 Kitten on c3" in world.board.told)
        seen.append((seconds, world.board.told))

    seen = []
    await world.ann.slash("boop start", computer="easy")
    monkeypatch.setattr(world.clock, "sleep", look)
    await world.ann.pick("c3")
    [(seconds, board)] = seen
    assert seconds == pytest.approx(REPLY_PAUSE)
    assert "⚪ Kitten on" not in board
    assert "⚪ Kitten on" in world.board.told


async def test_the_adaptive_computer_keeps_its_strength_in_a_game_and_eases_after_a_loss(world):
    strengths = []
    for _ in range(2):
        await world.ann.slash("boop start", computer="adaptive")
        strengths.append((await world.table()).terms.strength)
        assert (await play([world.ann], boop_by_tap, moves=2)).terms.strength == strengths[-1]
        await resign(world.ann)
        await world.restart()
    assert strengths[0] == EASY_STRENGTH > strengths[1]
    await world.ann.slash("farm start", computer="adaptive")
    assert (await world.table()).terms.strength == EASY_STRENGTH


async def test_a_hint_gives_a_move_and_a_reason(world):
    await start_boop(world.ann, world.bob, rules="kittens", rated=False)
    await place([world.ann, world.bob], "e3 c4 d5 e2")
    assert "not your turn" in await world.bob.slash("game hint")
    said = await world.ann.slash("game hint")
    assert said.endswith("it wins the game.")
    assert world.ann.panel.files
    await place([world.ann], said.split("**")[1][-2:])
    assert f"{world.ann.name} wins!" in world.board.text


async def test_a_farm_hint_is_private_and_rated_games_have_none(world):
    world.lots.stack("S10 H9 S9  P8 H8 C7  P1 H2 S3 P4")
    await start_farm(world.ann, world.bob, rated=False)
    assert "sweeps the meadow" in await world.ann.tap("Hint")
    await world.mod.slash("admin end")
    await start_farm(world.ann, world.bob)
    assert "Hints are for unrated" in await world.ann.slash("game hint")


async def test_a_computer_that_is_not_compiled_yet_says_that_it_is_waking_up(world, monkeypatch):
    async def cut_short(view, level):
        raise asyncio.CancelledError

    engines = world.app.engines
    monkeypatch.setattr(type(engines), "is_ready", lambda pool, game: game != "boop")
    await world.restart()
    await world.ann.slash("boop start", computer="easy", look="emoji")
    monkeypatch.setattr(engines, "move", cut_short)
    await world.ann.pick("c3")
    assert "Easy is waking up" in world.board.text
