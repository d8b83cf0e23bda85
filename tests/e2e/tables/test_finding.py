"""Finding a seat, a game to watch, and one's own games."""

import pytest

from play.tables import tables
from play.time.units import DAY, HOUR, MINUTE
from rules.table import Phase
from tests.e2e.scripts import place, resign, start_boop, start_farm, win_boop


async def test_starting_where_a_seat_is_free_offers_that_seat(world):
    await world.ann.slash("farm start")
    assert "free seat here" in await world.bob.slash("boop start")
    assert list(world.bob.panel.buttons) == ["Join", "Start in a thread"]
    assert "You have a seat" in await world.bob.tap("Join", on=world.bob.panel)
    assert "Turn" in world.board.text
    assert "In your hand" in world.bob.panel.told


async def test_a_game_beside_another_opens_in_a_named_thread_with_one_line(world):
    cyd, dan = world.cyd, world.dan
    await start_boop(world.ann, world.bob)
    await place([world.ann], "c3")
    await cyd.slash("boop start", rules="kittens")
    [thread], [line] = world.threads, world.reminders
    assert thread.name == f"🐾 boop #2 · {cyd.name}"
    assert "Kittens only" in world.board_in(thread).text

    await dan.tap("Join", on=line)
    assert world.threads[0].name == f"🐾 boop #2 · {cyd.name}, {dan.name}"
    assert world.messages(thread)[-1].pings == [cyd.id, dan.id]
    assert not world.reminders[0].buttons
    await place([cyd.at(thread), dan.at(thread)], "a1 f6")
    await world.restart()
    await resign(dan.at(thread))
    [after] = world.reminders
    assert (after.id, f"{cyd.name} wins!" in after.text) == (line.id, True)
    assert list(after.buttons) == ["Rematch", "Replay"]


async def test_a_thread_goes_without_the_names_that_automod_blocks(world):
    await start_boop(world.ann, world.bob, look="emoji")
    world.fail("POST", "/channels/*/threads", status=400, code=200_001)
    await world.cyd.slash("boop start")
    [thread] = world.threads
    assert "Join" in world.board_in(thread).buttons


async def test_the_offer_of_a_thread_to_play_on_in_goes_once_it_is_taken(world):
    await win_boop(world.ann, world.bob, look="emoji")
    await world.cyd.tap("Replay")
    await world.ann.slash("farm start")
    await world.cyd.tap("Play from here")
    await world.cyd.tap("Start in a thread")
    assert len(world.threads) == 1
    assert not [seen for seen in world.cyd.messages if "Start in a thread" in seen.buttons]


async def test_a_refused_start_leaves_no_thread(world, monkeypatch):
    monkeypatch.setattr(tables, "LIVE_GAMES_PER_PLAYER", 1)
    await start_boop(world.ann, world.bob)
    for _ in range(5):
        assert "1 games already" in await world.ann.tap_late(world.board, "py:thread:boop")
    assert world.threads == []


async def test_no_thread_is_offered_where_there_can_be_none(world):
    ann = world.ann.in_private()
    await ann.slash("boop start", computer="easy")
    assert "has a game already" in await ann.slash("farm start", computer="easy")
    assert not ann.panel.buttons


async def test_a_spectator_finds_a_game_and_follows_it(world):
    barn = world.new_channel()
    await start_farm(world.ann.at(barn), world.bob.at(barn), look="emoji")
    await world.cyd.slash("boop start")
    lobby, running = (await world.dan.slash("game live")).split("Under way")
    assert f"{world.cyd.name} · 1 free seat" in lobby
    assert f"/{barn.id}/{world.board_in(barn).id}>) · {world.ann.name}, {world.bob.name}" in running

    await world.dan.pick("🐮 Moo-Oink-Baa-Cheep #1")
    assert "Your hand" not in world.dan.panel.text
    ann = world.ann.at(barn)
    await ann.tap(next(iter(ann.panel.buttons)))
    assert f"**Turn:** 🍅 {world.bob.name}" in world.dan.panel.text


async def test_an_open_seat_pings_whoever_asked_at_most_once_an_hour(world):
    async def pinged():
        barn = world.new_channel()
        await world.ann.at(barn).slash("boop start")
        return barn, [user for seen in world.messages(barn) for user in seen.pings]

    for person in (world.ann, world.cyd):
        await person.slash("game live")
        await person.tap("🔔 Ping for open seats")
    assert (await pinged())[1] == [world.cyd.id]
    assert (await pinged())[1] == []
    await world.wait(HOUR)
    barn, users = await pinged()
    assert users == [world.cyd.id]
    await world.cyd.at(barn).tap("🔕 Stop these pings")
    await world.wait(HOUR)
    assert (await pinged())[1] == []


@pytest.mark.parametrize(("ahead", "pings"), [(MINUTE, 0), (1_000 * HOUR, 1)])
async def test_a_ping_dated_by_a_clock_that_was_far_ahead_silences_nobody(world, ahead, pings):
    await world.cyd.slash("game live")
    await world.cyd.tap("🔔 Ping for open seats")
    dated = world.app.clock.now() + ahead
    await world.call(world.app.store.db.write("UPDATE seat_alerts SET pinged = ?", (dated,)))
    await world.ann.slash("boop start")
    assert [user for seen in world.messages() for user in seen.pings] == pings * [world.cyd.id]


async def test_joining_from_an_alert_brings_both_hands_with_the_deal(world):
    await world.cyd.slash("game live")
    await world.cyd.tap("🔔 Ping for open seats")
    await world.ann.slash("farm start")
    [alert] = [seen for seen in world.messages() if seen.pings]
    await world.cyd.tap("Join", on=alert)
    for person in (world.ann, world.cyd):
        assert "In your hand" in person.panel.told


async def test_a_lobby_that_nobody_joins_offers_the_computer(world):
    await world.ann.slash("farm start")
    await world.wait(10 * MINUTE)
    [ping] = world.reminders
    assert ping.pings == [world.ann.id]
    assert "Only the host" in await world.bob.tap("Play the computer")
    await world.ann.tap("Play the computer")
    assert (await world.table()).phase is Phase.PLAYING
    assert "In your hand" in world.ann.panel.told
    assert world.reminders == []


@pytest.mark.parametrize("by_tap", [False, True])
async def test_slow_games_are_listed_and_lead_to_the_next(world, by_tap):
    ann, barn = world.ann, world.new_channel()
    await start_boop(ann.at(barn), world.cyd.at(barn), pace="daily")
    await start_boop(ann, world.bob, pace="daily")
    due = f"<t:{world.clock.now() + 2 * DAY}:R>"
    assert f"**your turn** · {world.bob.name} · {due}" in await ann.slash("game list")

    if by_tap:
        await ann.pick("c3")
    said = await (ann.tap("Confirm") if by_tap else ann.slash("boop place", cell="c3"))
    assert "Another game is waiting" in said
    assert ann.panel.buttons["Go there"]["url"].endswith(f"/{world.board_in(barn).id}")
    assert f"their turn · {world.bob.name}" in await ann.slash("game list")


async def test_the_offer_of_a_thread_goes_once_it_is_taken_and_the_line_tells_a_cancelling(world):
    bob = world.bob
    await world.ann.slash("farm start")
    await bob.slash("boop start")
    await bob.tap("Start in a thread")
    assert not [seen for seen in bob.messages if seen.private]
    await bob.at(world.threads[0]).tap("Cancel")
    [line] = world.reminders
    assert line.text.endswith(f"{bob.name} · The host called this game off.")


async def test_an_overdue_game_says_so_and_is_the_next_one(world):
    ann, late, soon = world.ann, world.new_channel(), world.new_channel()
    await start_boop(ann.at(late), world.bob.at(late), pace="daily", look="emoji")
    await world.wait(2 * DAY)
    assert world.board_in(late).text.endswith("overdue")
    await start_boop(ann.at(soon), world.cyd.at(soon), pace="daily", look="emoji")
    assert f"{world.bob.name} · ⌛ overdue" in await ann.slash("game list")
    await start_boop(ann, world.dan, pace="daily", look="emoji")
    await ann.slash("boop place", cell="c3")
    assert f"/{late.id}/" in ann.panel.buttons["Go there"]["url"]
