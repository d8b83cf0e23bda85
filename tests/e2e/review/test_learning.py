"""Trying a turning point again, and playing on from a step of a replay."""

import re
from dataclasses import replace

import pytest

from play.caller import Caller
from play.players.strength import Strength
from play.review import from_here
from play.tables.drafts import TableOptions
from rules.boop import parse_move
from rules.level import Level
from rules.record import Record
from rules.venue import Venue
from tests.e2e.puzzles.test_puzzle import choose
from tests.e2e.scripts import place, resign, start_boop, start_farm


@pytest.fixture
async def game(world):
    """Orange misses a win in one at move 5, and grey wins."""
    await start_boop(world.ann, world.bob, rules="kittens")
    await place([world.ann, world.bob], "e5 b2 e3 d2 a1 b4")
    return await world.table()


async def go_to(player, ply):
    await player.slash("game replay", game=1)
    for _ in range(ply):
        await player.tap("▶")


async def test_a_missed_win_is_tried_again_as_a_puzzle_and_found_in_the_replay(world, game):
    cyd = world.cyd
    said = await cyd.slash("game review")
    review = cyd.panel
    ids = [part["custom_id"] for part in review.parts if "custom_id" in part]
    assert len(ids) == said.count("\nMove ") + said.count("Better")
    assert "move 4 of 6" in await cyd.tap_late(review, f"py:replay:{game.id}:4:0")
    assert f"py:replay:{game.id}:4:0" in ids
    assert "Win in" in await cyd.tap_late(review, next(i for i in ids if ":4:K" in i))
    assert "❌" in await choose(cyd, "K@a1")
    await cyd.tap("Try again")
    await cyd.tap("Hint")
    assert "Solution, 1 of" in await cyd.tap("Solution")
    assert review.text in [each.text for each in cyd.messages]
    assert world.sql("SELECT * FROM puzzle_records") == []


async def test_without_a_forced_win_the_expert_judges_the_try_and_answers_a_worse_one(world):
    """After c3 and f6 nothing is forced. The bed is alike on both sides of a1-f6."""
    await start_boop(world.ann, world.bob)
    await place([world.ann, world.bob], "c3 f6 a1 d4")
    await resign(world.ann)
    cyd, retry = world.cyd, f"py:retry:{(await world.table()).id}:2:K@e3"
    assert "better move** than Kitten on a1" in await cyd.tap_late(world.board, retry)
    asked = cyd.panel
    assert "nothing was changed" in await cyd.tap_late(asked, asked.menus[0]["custom_id"], ["K@c3"])
    redrawn = next(seen for seen in cyd.messages if seen.id == asked.id)
    assert (redrawn.told, len(redrawn.files)) == (asked.told, 1)
    assert redrawn.files != asked.files
    assert re.search("on a1 → ⚪ Kitten on ..\n.*move in the game", await choose(cyd, "K@a1"))
    await cyd.tap("Try again")
    assert "As good as the expert's Kitten on e3" in await choose(cyd, "K@c5")
    await cyd.tap_late(world.board, retry)
    assert "That is the expert's move" in await choose(cyd, "K@e3")
    assert "move 2 of 4" in await cyd.tap("See in replay")
    await cyd.tap_late(world.board, retry)
    assert "plays **Kitten on e3**" in await cyd.tap("Solution")
    await cyd.slash("preferences")
    await cyd.pick("Always ask me")
    await cyd.tap_late(world.board, retry)
    assert "**Kitten on a1** would do this" in await choose(cyd, "K@a1")
    await cyd.tap("Back")
    await choose(cyd, "K@e3")
    assert "That is the expert's move" in await cyd.tap("Confirm")


async def test_playing_on_keeps_the_board_on_screen_and_the_colour_under_review(world):
    ann = world.ann
    await start_boop(ann, world.bob)
    await place([ann, world.bob], "c3 f6 a1 d4")
    await resign(ann)
    game = await world.table()
    states = list(game.record.states())
    await ann.tap_late(world.board, f"py:retry:{game.id}:2:K@e3")
    await choose(ann, "K@e3")
    right = ann.panel
    await ann.tap("Play from here")
    assert "from this position already" in await ann.tap("Play from here", on=right)
    table = await world.table()
    assert table.setup.position == str(states[2].apply(parse_move("K@e3")).position)
    assert (table.seat_of(ann.id), len(table.moves)) == (0, 1)
    await resign(ann)

    assert "move 2 of 4" in await ann.tap_late(world.board, f"py:replay:{game.id}:2:0")
    await ann.tap("▶")
    await ann.tap("Play from here")
    table = await world.table()
    assert (table.setup.position, table.seat_of(ann.id)) == (str(states[3].position), 0)
    for forged in "2::2", "2::0:K@c3", "2::0:x":
        assert "button" in await ann.tap_late(right, f"py:from-here:{game.id}:{forged}")


async def test_a_try_that_lets_the_other_side_win_is_answered_with_that_win(world, game):
    await world.cyd.tap_late(world.board, f"py:retry:{game.id}:4:K@d6:kitten")
    said = await choose(world.cyd, "K@a1")
    assert re.search("on a1 → ⚪ Kitten on ..\nThree kittens in a line.*\n❌", said)


async def test_a_choice_of_groups_is_tried_again_and_played_on_from(world):
    """A kitten on c1 makes two lines. It is the second try's placement, and the game's too."""
    ann, start = world.ann, "....../....../g....g/....../....../oo.oo. o 0 0"
    caller = Caller(ann.id, Venue(world.guild.id, world.channel.id))
    draft = await world.app.lobbies.draft(
        caller, TableOptions("boop", computer=Level.EASY, rated=False)
    )
    draft = replace(draft, record=Record(draft.game, replace(draft.setup, position=start)))
    await world.call(world.app.lobbies.open(caller, draft))
    await place([ann], "c1")
    await resign(ann)
    table = await world.table()
    await ann.tap_late(world.board, f"py:retry:{table.id}:0:K@c3")
    assert "choose who graduates" in await choose(ann, "K@c1")
    assert "Kitten on c1, Graduate a1, b1, c1 → ⚪" in await choose(ann, "G@a1,b1,c1")
    await go_to(ann, 1)
    await ann.tap("Play from here")
    await ann.slash("boop graduate", cells="c1 d1 e1")
    await resign(ann)
    assert "Review of" in await ann.slash("game review")
    await ann.tap_late(ann.panel, f"py:animation:{(await world.table()).id}:0")
    assert ann.panel.files[0]["filename"].endswith(".gif")


async def test_a_game_from_a_step_is_unrated_and_replays_reviews_animates_and_rematches(
    world, game
):
    cyd, position = world.cyd, str(list(game.record.states())[3].position)
    await go_to(cyd, 3)
    replay = cyd.panel
    await cyd.tap("Play from here")
    assert "from this position already" in await cyd.tap("Play from here", on=replay)
    table = await world.table()
    assert (str(table.state.position), table.number, world.threads) == (position, 2, [])
    assert [(seat.user, seat.computer) for seat in table.seats] == [(None, "easy"), (cyd.id, None)]
    assert "unrated" in world.board.text.lower()
    await place([cyd], "a6")
    if not (await world.table()).ending:
        await resign(cyd)
    assert [each.standing for each in (await world.table()).results] == ["unrated"]
    assert world.sql("SELECT * FROM dials") == []

    assert "move 0 of 2" in await cyd.slash("game replay")
    assert "Grey kittens: b2" in cyd.panel.alts[0]
    assert position in await cyd.tap("Moves as text")
    assert "🏆" in await cyd.tap("Animation")
    assert "Review of" in await cyd.slash("game review")
    await cyd.tap("Rematch", on=world.board)
    again = await world.table()
    assert (again.setup.position, again.terms.rated) == (position, False)
    assert (again.seats[0].user, len(again.moves)) == (cyd.id, 1)


async def test_a_win_with_the_first_move_from_a_step_is_a_win(world):
    await start_boop(world.ann, world.bob, rules="kittens")
    await place([world.ann, world.bob], "e3 c4 d5 e2 c6")
    await go_to(world.bob, 5)
    assert "Play from here" not in world.bob.panel.buttons
    last = f"py:from-here:{(await world.table()).id}:5"
    assert "cannot start" in await world.bob.tap_late(world.bob.panel, last)
    await world.bob.tap("◀")
    await world.bob.tap("Play from here")
    await place([world.bob], "c6")
    assert re.search(f"🏆.*{world.bob.name}", world.board.text)


async def test_in_a_busy_channel_the_game_from_a_step_gets_a_thread(world, game):
    await start_boop(world.ann, world.bob)
    await go_to(world.cyd, 2)
    await world.cyd.tap("Play from here")
    [thread] = world.threads
    assert (await world.table(thread)).mover.user == world.cyd.id


async def test_a_game_of_cards_cannot_be_played_from_a_step(world):
    await start_farm(world.ann, world.bob)
    await resign(world.bob)
    await go_to(world.ann, 0)
    assert "Play from here" not in world.ann.panel.buttons
    table = await world.table()
    assert "cannot start" in await world.ann.tap_late(world.board, f"py:from-here:{table.id}:0")


async def test_the_computer_is_the_games_own_or_the_one_nearest_the_players_strength(game):
    levels = [
        from_here.level_for(game, strength) for strength in (Strength().value, 0, 0.3, 0.45, 1)
    ]
    assert levels == ["easy", "easy", "medium", "hard", "expert"]
    for level, chosen in [(Level.HARD, "hard"), (Level.ADAPTIVE, "easy")]:
        against = game.with_seat(1, replace(game.seats[1], user=None, computer=level))
        assert from_here.level_for(against, 0.15) == chosen
