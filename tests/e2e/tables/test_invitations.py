"""Challenges, rematches, and games in threads."""

import pytest

from rules.table import Phase
from tests.e2e.scripts import place, resign, start_boop, start_farm, win_boop

BLITZ = "Standard rules · Blitz: 60 seconds a move"


async def test_a_timed_game_in_a_thread_names_its_pace_and_waits_for_its_players(world):
    await start_boop(world.cyd, world.dan, look="emoji")
    await world.ann.slash("boop start", pace="blitz", look="emoji")
    [thread], line = world.threads, world.reminders[-1]
    ann, bob = world.ann.at(thread), world.bob.at(thread)
    assert BLITZ in line.text
    assert BLITZ in await world.mod.slash("game live")
    assert "go there and tap **Ready**" in await world.bob.tap("Join", on=line)
    assert not world.reminders[-1].buttons
    assert sorted(world.messages(thread)[-1].pings) == [ann.id, bob.id]
    await ann.tap("Ready")
    await world.restart()
    await world.wait(120)
    assert (await world.table(thread)).phase is Phase.LOBBY
    assert f"{bob.name}, tap **Ready**" in world.board_in(thread).text
    await bob.tap("Ready")
    assert "1:00" in world.board_in(thread).text


@pytest.mark.parametrize(("pace", "waits"), [("rapid", True), ("casual", False)])
async def test_only_a_clock_makes_a_computer_in_a_thread_wait(world, pace, waits):
    await start_boop(world.cyd, world.dan, look="emoji")
    await world.ann.slash("farm start", pace=pace, computer="easy", look="emoji")
    ann = world.ann.at(world.threads[0])
    assert (await world.table(ann.channel)).dealt != waits
    if waits:
        await ann.tap("Ready")
        assert "Your turn" in ann.panel.text


async def test_a_command_in_the_wrong_channel_leads_to_the_players_game(world):
    await start_boop(world.cyd, world.dan, look="emoji")
    await world.ann.slash("farm start", computer="easy", look="emoji")
    link = f"/{world.threads[0].id}/{world.board_in(world.threads[0]).id}>)"
    assert link in await world.ann.slash("farm play", card="7")
    assert link in await world.ann.slash("game resign")
    assert "not playing" in await world.ann.slash("boop place", cell="c3")
    await resign(world.cyd)
    assert link in await world.ann.slash("farm hand")


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_challenged_player_who_starts_a_game_is_told_of_the_challenge(world, in_thread):
    if in_thread:
        await start_boop(world.cyd, world.dan, look="emoji")
    await world.ann.slash("boop start", opponent=world.bob, pace="blitz", look="emoji")
    assert BLITZ in world.reminders[-1].text
    said = await world.bob.slash("farm start")
    assert f"{world.ann.name} challenges you" in said
    assert BLITZ in said
    await world.bob.tap("Join", on=world.bob.panel)
    table = await world.table(*world.threads)
    assert [seat.joined for seat in table.seats] == [True, True]


async def test_both_players_and_second_taps_make_one_rematch_beside_another_game(world):
    await win_boop(world.ann, world.bob, look="emoji")
    final = world.board
    await start_boop(world.cyd, world.dan, look="emoji")
    for player in (world.ann, world.ann, world.bob, world.bob, world.ann):
        await player.tap("Rematch", on=final)
    [thread] = world.threads
    assert (await world.table(thread)).dealt
    assert world.sql("SELECT count(*) FROM games") == [(3,)]


async def test_whoever_declined_a_rematch_and_then_asks_for_it_gets_that_one(world):
    await start_farm(world.ann, world.bob, world.cyd, look="emoji")
    await world.mod.slash("admin end")
    final = world.board
    await world.ann.tap("Rematch")
    await world.cyd.tap("Decline")
    await world.cyd.tap("Rematch", on=final)
    assert world.cyd.id in (await world.table()).people


@pytest.mark.parametrize(
    ("command", "agree"), [("undo", "Take it back"), ("hint", "Show the hint")]
)
async def test_a_question_lapses_with_the_next_move(world, command, agree):
    ann = world.ann
    await ann.slash("boop start", computer="easy", first="me", look="emoji")
    await place([ann], "a1")
    await ann.slash(f"game {command}")
    question, table = ann.panel, await world.table()
    await ann.slash("boop place", cell=str(table.state.legal_moves()[-1].cell))
    table = await world.table()
    assert "had moved on" in await ann.tap(agree, on=question)
    assert (await world.table(), ann.panel.buttons) == (table, {})


async def test_the_panel_challenges_whoever_is_picked_and_does_not_remember_them(world):
    ann, bob = world.ann, world.bob

    async def pick(*people):
        [picker] = [menu for menu in ann.panel.menus if ":opponent:" in menu["custom_id"]]
        return await ann.select(ann.panel, picker["custom_id"], [each.actor for each in people])

    await ann.slash("play")
    assert "Choose another person" in await pick(world.person(bot=True))
    assert "Take turns on this phone" in await pick(ann)
    await ann.pick("👥 With people")
    assert f"challenge to {bob.name}" in await pick(bob)
    assert "challenge to" not in await pick()
    await pick(bob)
    assert "challenge to" not in await ann.pick("🤖 Easy: for a first game")
    await pick(bob)
    await ann.pick("🐮 Farm: Scopa")
    await ann.tap("Start")
    assert [ping.pings for ping in world.reminders] == [[bob.id]]
    assert "Scopa rules" in world.reminders[0].text
    assert str(bob.id) not in str(world.sql("SELECT * FROM preferences"))


async def test_a_members_menu_opens_the_panel_with_them_as_the_opponent(world):
    [menu] = [each for each in world.commands if each["type"] == 2]
    assert (menu["name"], menu["name_localizations"]["de"]) == ("Challenge", "Herausfordern")
    await world.ann.actor.context_menu(world.channel, "Challenge", world.bob.actor)
    await world.ann.tap("Start")
    assert (await world.table()).people == [world.ann.id, world.bob.id]
