import pytest

from play.tables import tables
from rules.table import Ending, Phase
from tests.e2e.scripts import resign, start_farm, win_boop


async def test_a_challenge_pings_its_opponent_and_holds_their_seat(world):
    await world.ann.slash("boop start", opponent=world.bob)
    [ping] = world.reminders
    assert ping.pings == [world.bob.id]
    assert f"{world.ann.name} challenges you" in ping.text
    assert "held for those who were invited" in await world.cyd.tap("Join")
    await world.bob.tap("Join")
    assert "Who last petted a cat?" in world.board.text
    [ping] = world.reminders
    assert (ping.pings, world.board.pings) == ([world.ann.id], [])
    assert "has begun" in ping.text
    await world.ann.pick("c3")
    assert world.reminders == []


async def test_the_first_move_is_drawn_by_lot(world):
    world.lots.fair = True
    first = set()
    for _ in range(6):
        await start_farm(world.ann, world.bob, look="emoji")
        user = (await world.table()).mover.user
        assert f"vegetables? 🥕 {world.users[user].name}, by lot" in world.board.text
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


async def test_a_rematch_passes_the_first_move_on(world):
    await win_boop(world.ann, world.bob, rules="kittens")
    final = world.board
    assert "not playing in this game" in await world.cyd.tap("Rematch")
    await world.ann.tap("Rematch")
    assert [ping.pings for ping in world.reminders] == [[world.bob.id]]
    assert "A rematch!" in world.board.text
    await world.bob.tap("Rematch", on=final)
    table = await world.table()
    assert (table.mover.user, table.record.setup.rules) == (world.bob.id, "kittens")
    assert f"passes to 🔶 {world.bob.name}" in world.board.text
    assert len(world.messages()) - len(world.reminders) == 2

    assert "You have a seat in" in await world.ann.tap("Rematch", on=final)
    assert not world.threads


async def test_impossible_challenges_are_explained(world):
    ann = world.ann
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


async def test_the_rematch_that_starts_is_the_one_that_was_tapped(world):
    ann, bob = world.ann, world.bob
    await ann.slash("boop start", computer="easy")
    await resign(ann)
    solo = world.board
    await win_boop(ann, bob, pace="blitz")
    await bob.tap("Rematch")
    await ann.tap("Rematch", on=solo)
    await ann.tap("Start in a thread")
    assert (await world.table()).phase is Phase.LOBBY
    assert (await world.table(world.threads[0])).opponents == "easy"


async def test_help_leads_to_a_panel_that_remembers_the_usual_game(world):
    ann = world.ann
    await ann.slash("help")
    await ann.tap("Play")
    assert [menu["placeholder"] for menu in ann.panel.menus] == [
        "🐾 boop",
        "🤖 Adaptive",
        "Challenge…",
        "15 minutes a move",
    ]
    assert "no points and no rating" in await ann.pick("🐮 Arithmetic")
    for choice in ("👥 With people", "To 6 points", "Rapid: 5 minutes each, +5 s a move"):
        await ann.pick(choice)
    for _ in range(2):
        await ann.tap("Start", on=ann.panel)
        assert not [seen for seen in ann.messages if seen.private], "the panel goes"
        assert "5 minutes each, +5 s a move" in world.board.text
        table = await world.table()
        assert (table.phase, table.setup.target, table.terms.pace) == ("lobby", 6, "rapid")
        assert (table.terms.arithmetic, table.terms.rated) == (True, False)
        await ann.tap("Cancel")
        await world.restart()
        await ann.slash("play")


async def test_the_panel_offers_farm_by_its_name_and_shows_a_shorter_one_when_chosen(world):
    await world.ann.slash("play")
    await world.ann.pick("🐮 Moo-Oink-Baa-Cheep")
    assert world.ann.panel.menus[0]["placeholder"] == "🐮 Farm"


async def test_in_the_bots_dm_the_panel_offers_no_people(world):
    await world.ann.slash("play")
    await world.ann.pick("👥 With people")
    await world.ann.tap("Start")
    ann = world.ann.in_private()
    await ann.slash("play")
    await ann.tap("Start")
    assert (await world.table(ann.channel)).opponents == "adaptive"


@pytest.mark.parametrize(("first", "said"), [("me", "Player00 did"), ("other", "Not Player00")])
async def test_people_answer_the_games_own_question(world, first, said):
    world.lots.fair = True
    for _ in range(3):
        await world.ann.slash("boop start", first=first, look="emoji")
        assert f"Who last petted a cat? {said}" in world.board.text
        await world.bob.tap("Join")
        assert ((await world.table()).mover.user == world.ann.id) == (first == "me")
        await world.mod.slash("admin end")


async def test_a_table_speaks_its_openers_language_unless_the_server_has_chosen(world):
    world.ann.speak("ru")
    await world.ann.slash("boop start")
    await world.bob.tap("Играть")
    await world.ann.pick("c3")
    await world.restart()
    await world.bob.pick("f6")
    assert "Ходит" in world.board.text
    await world.app.store.choices.change_settings(world.guild.id, language="en")
    await world.ann.pick("a1")
    assert "Turn" in world.board.text


async def test_what_will_not_count_is_said_before_the_game(world):
    ann, bob = world.ann, world.bob
    for _ in range(3):
        await win_boop(ann, bob, look="emoji")
    await ann.slash("boop start", opponent=bob, rules="kittens")
    assert "into cats" not in world.board.text
    for _ in ("lobby", "board"):
        assert f"A quick win by {ann.name} will not count" in world.board.text
        assert f"win by {bob.name}" not in world.board.text
        assert "earns points, but moves no rating" in world.board.text
        if "Join" in world.board.buttons:
            await bob.tap("Join")


async def test_a_kittens_game_earns_points_and_moves_no_rating(world):
    await win_boop(world.ann, world.bob, rules="kittens")
    assert "+1 point" in world.board.text
    assert world.sql("SELECT sum(points) FROM totals WHERE period = 'all'") == [(1,)]
    assert world.sql("SELECT * FROM ratings") == []


async def test_a_refused_start_leaves_the_panel_for_another_try(world):
    await world.app.store.choices.change_settings(
        world.guild.id, channels=(world.new_channel().id,)
    )
    await world.ann.slash("play")
    assert "games start in" in await world.ann.tap("Start")
    assert "Start" in world.ann.panel.buttons


@pytest.mark.parametrize("first", ["me", "other"])
async def test_first_holds_at_a_table_of_three_with_a_computer(world, first):
    world.lots.fair = True
    for _ in range(3):
        await world.ann.slash("farm start", players=3, first=first, look="emoji")
        await world.bob.tap("Join")
        await world.ann.pick("🤖 Easy: for a first game")
        assert ((await world.table()).seats[0].user == world.ann.id) == (first == "me")
        await world.mod.slash("admin end")
