import pytest

from play import tables
from rules.table import Ending, Phase
from tests.e2e.scripts import place, start_boop, start_farm, win_boop


async def test_a_challenge_pings_its_opponent_and_holds_their_seat(world):
    await world.ann.slash("boop start", opponent=world.bob)
    assert world.board.pings == [world.bob.id]
    assert "held for those who were invited" in await world.cyd.tap("Join")
    await world.bob.tap("Join")
    assert "Who last petted a cat?" in world.board.text
    assert world.board.pings == []


async def test_the_first_move_is_drawn_by_lot(world):
    world.lots.fair = True
    first = set()
    for _ in range(6):
        await start_farm(world.ann, world.bob, look="emoji")
        user = (await world.table()).mover.user
        assert f"vegetables at lunch? The lot says 🥕 <@{user}>" in world.board.text
        first.add(user)
        await world.mod.slash("admin end")
    assert first == {world.ann.id, world.bob.id}


async def test_declining_or_cancelling_frees_the_channel(world):
    await world.ann.slash("boop start", opponent=world.bob)
    await world.bob.tap("Decline")
    assert "declined" in world.board.text
    assert not world.board.buttons
    await world.bob.slash("farm start")
    assert "Only the host" in await world.ann.tap("Cancel")
    await world.bob.tap("Cancel")
    assert (await world.table()).ending is Ending.CANCELLED


async def test_the_host_can_start_with_those_who_came(world):
    await world.ann.slash("farm start", players=4)
    assert "at least two" in await world.ann.tap("Start now")
    await world.bob.tap("Join")
    assert "a seat already" in await world.bob.tap("Join")
    await world.cyd.tap("Join")
    await world.cyd.tap("Leave")
    assert "no seat" in await world.cyd.tap("Leave")
    assert "Only the host" in await world.bob.tap("Start now")
    await world.ann.tap("Start now")
    assert [seat.user for seat in (await world.table()).seats] == [world.ann.id, world.bob.id]
    assert "Your turn" in world.ann.panel.text
    assert "Your turn" not in world.bob.panel.text
    assert not [seen for seen in world.cyd.messages if seen.private and seen.parts]


async def test_a_table_grows_and_passes_to_another_host(world):
    await world.ann.slash("farm start")
    await world.ann.tap("Add a seat")
    await world.bob.tap("Join")
    await world.ann.tap("Leave")
    assert f"👑 {world.bob.name}" in world.board.text
    assert world.board.text.count("Free seat") == 2


async def test_an_unfilled_lobby_expires(world):
    await world.ann.slash("boop start")
    lobby = world.board
    await world.wait(15 * 60 - 1)
    assert (await world.table()).phase is Phase.LOBBY
    await world.wait(1)
    assert "did not fill in time" in world.board.text
    assert "is over" in await world.bob.tap_late(lobby, lobby.buttons["Join"]["custom_id"])


async def test_a_busy_channel_links_to_its_game_and_offers_a_thread(world):
    await start_boop(world.ann, world.bob)
    said = await world.cyd.slash("farm start", players=3, rules="scopa", hints=False, pace="blitz")
    assert f"/{world.guild.id}/{world.channel.id}/{world.board.id}" in said

    said = await world.cyd.tap("Start in a thread")
    [thread] = world.threads
    assert thread.mention in said
    assert "Scopa rules · to 11 · blitz · arithmetic mode" in world.board_in(thread).text
    assert world.board_in(thread).pings == [world.cyd.id]
    for guest in (world.ann, world.dan):
        await guest.at(thread).tap("Join")
    assert (await world.table(thread)).phase is Phase.PLAYING
    await place([world.ann], "c3")


async def test_a_rematch_passes_the_first_move_on(world):
    await win_boop(world.ann, world.bob, rules="kittens")
    final = world.board
    assert "not playing in this game" in await world.cyd.tap("Rematch")
    await world.ann.tap("Rematch")
    assert world.board.pings == [world.bob.id]
    await world.bob.tap("Rematch", on=final)
    table = await world.table()
    assert (table.mover.user, table.record.setup.rules) == (world.bob.id, "kittens")
    assert f"passes to 🔶 {world.bob.name}" in world.board.text
    assert len(world.messages()) == 2

    assert "has a game already" in await world.ann.tap("Rematch", on=final)
    await world.ann.tap("Start in a thread")
    assert "will you play?" in world.board_in(world.threads[0]).text


async def test_impossible_challenges_are_explained(world):
    ann = world.ann
    assert "yourself" in await ann.slash("boop start", opponent=ann)
    assert "A bot cannot" in await ann.slash("boop start", opponent=world.person(bot=True))
    assert "not both" in await ann.slash("boop start", opponent=world.bob, computer="easy")
    assert "two of us" in await ann.in_private().slash("boop start")
    assert world.sql("SELECT count(*) FROM games") == [(0,)]


async def test_a_player_has_only_so_many_live_games(world, monkeypatch):
    monkeypatch.setattr(tables, "LIVE_GAMES_PER_PLAYER", 2)
    for _ in range(2):
        await world.ann.at(world.new_channel()).slash("boop start")
    assert "in 2 games already" in await world.ann.slash("boop start")
    await world.bob.slash("boop start", opponent=world.ann)
    assert "in 2 games already" in await world.ann.tap("Join")


@pytest.mark.parametrize("button", ["Play the computer", "Play with friends"])
async def test_help_starts_a_game_in_one_tap(world, button):
    await world.ann.slash("help")
    custom_id = world.ann.panel.buttons[button]["custom_id"]
    await world.ann.tap_late(world.ann.panel, custom_id)
    assert (await world.table()).dealt == (button == "Play the computer")
    assert "Moo-Oink-Baa-Cheep #1" in world.board.text
