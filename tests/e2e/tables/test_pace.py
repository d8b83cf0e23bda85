import re

import pytest

from play.time.units import DAY, MINUTE
from rules.table import Ending
from tests.e2e.scripts import boop_by_tap, farm_by_command, place, play, start_boop, start_farm


async def test_a_casual_reminder_pings_one_player_once_and_is_cleared_away(world):
    await start_boop(world.ann, world.bob)
    await place([world.ann, world.bob], "a1 f6")
    await world.wait(2 * MINUTE - 1)
    assert world.reminders == []
    await world.wait(1)
    [reminder] = world.reminders
    assert reminder.pings == [world.ann.id]
    await world.restart()
    await world.wait(10 * MINUTE)
    assert [seen.id for seen in world.reminders] == [reminder.id]
    await world.ann.pick("c3")
    assert world.reminders == []
    await world.wait(2 * MINUTE)
    assert [seen.pings for seen in world.reminders] == [[world.bob.id]]


async def test_a_quiet_player_can_be_claimed_against_after_15_minutes(world):
    await start_boop(world.ann, world.bob)
    await place([world.ann, world.bob], "a1 f6")
    await world.wait(14 * MINUTE)
    assert "in 1 minute." in await world.bob.slash("game claim")
    await world.wait(MINUTE)
    assert "your own turn" in await world.ann.slash("game claim")
    assert "not playing" in await world.cyd.slash("game claim")
    await world.bob.slash("game claim")
    assert f"{world.bob.name} wins!" in world.board.text
    assert world.reminders == []


async def test_a_casual_game_is_abandoned_after_a_day(world):
    await start_boop(world.ann, world.bob)
    await place([world.ann, world.bob], "a1 f6")
    await world.wait(DAY - 1)
    assert (await world.table()).ending is None
    await world.wait(1)
    assert "Nobody came back" in world.board.text
    assert world.sql("SELECT * FROM results") == []
    assert world.reminders == []


async def test_blitz_is_lost_after_a_minute_and_time_down_is_given_back(world):
    await start_boop(world.ann, world.bob, pace="blitz")
    await place([world.ann, world.bob], "a1 f6")
    assert f"<t:{world.clock.now() + 60}:R>" in world.board.text
    await world.wait(40)
    await world.restart(down_for=DAY)
    assert f"<t:{world.clock.now() + 20}:R>" in world.board.text
    await world.wait(19)
    assert (await world.table()).ending is None
    await world.wait(1)
    assert f"{world.ann.name} ran out of time" in world.board.text
    assert f"{world.bob.name} wins!" in world.board.text
    assert world.reminders == []


async def test_a_blitz_timeout_at_a_table_of_three_seats_a_computer(world):
    await start_farm(world.ann, world.bob, world.cyd, pace="blitz")
    await world.wait(MINUTE)
    table = await world.table()
    assert (table.ending, table.mover.user, len(table.record.moves)) == (None, world.bob.id, 1)


async def test_a_daily_game_reminds_at_once_and_waits_two_weeks(world):
    await start_boop(world.ann, world.bob, pace="daily")
    assert [seen.pings for seen in world.reminders] == [[world.ann.id]]
    await place([world.ann], "c3")
    assert [seen.pings for seen in world.reminders] == [[world.bob.id]]
    assert f"due <t:{world.clock.now() + 2 * DAY}:R>" in world.board.text
    await world.wait(DAY)
    assert "in 24 hours" in await world.ann.slash("game claim")
    await world.wait(13 * DAY - 1)
    assert (await world.table()).ending is None
    await world.wait(1)
    assert (await world.table()).ending is Ending.ABANDONED


async def test_a_daily_claim_stands_after_two_days(world):
    await start_farm(world.ann, world.bob, pace="daily")
    await world.wait(2 * DAY)
    await world.bob.slash("game claim")
    assert (await world.table()).ending is Ending.TIMED_OUT


async def test_daily_farm_is_one_round_and_asks_only_where_there_is_a_choice(world):
    runs = []

    async def with_a_choice(player, table, move):
        assert len(table.state.legal_moves()) > 1
        assert [seen.pings for seen in world.reminders] == [[player.id]]
        await farm_by_command(player, table, move)
        runs.append(len((await world.table()).record.moves) - len(table.record.moves) - 1)
        told = re.findall("^[🥕🍅] .*(?:takes|leaves)", world.board.text, re.MULTILINE)
        assert len(told) >= runs[-1], "a move that played itself went untold"

    await world.ann.slash("farm start", pace="daily", look="emoji")
    await world.bob.tap("Join")
    table = await play([world.ann, world.bob], with_a_choice)
    assert (table.record.setup.target, table.ending) == (1, Ending.PLAYED)
    assert max(runs) > 3


async def test_a_blitz_host_who_has_waited_is_pinged_when_the_clock_starts(world):
    await world.ann.slash("farm start", pace="blitz")
    await world.wait(10 * MINUTE)
    await world.bob.tap("Join")
    assert [seen.pings for seen in world.reminders] == [[world.ann.id]]


async def test_a_turn_that_a_takeback_brings_back_has_its_own_reminder(world):
    await start_boop(world.ann, world.bob, pace="daily")
    await place([world.ann, world.bob], "a1 f6")
    [before] = world.reminders
    await world.ann.more("Undo")
    await world.bob.tap("Accept")
    [after] = world.reminders
    assert (after.id > before.id, after.pings) == (True, [world.ann.id])


async def test_stalling_a_daily_game_that_is_under_way_loses_it(world):
    await start_boop(world.ann, world.bob, pace="daily")
    await place([world.ann, world.bob], "a1 f6")
    await world.wait(14 * DAY)
    assert world.sql("SELECT finish FROM results") == [("loss",), ("win",)]


async def test_the_waiting_player_is_told_when_they_can_claim_and_gets_a_button(world):
    await start_boop(world.ann, world.bob)
    await place([world.ann, world.bob], "a1 f6")
    await world.wait(15 * MINUTE)
    [ping] = world.reminders
    assert ping.pings == [world.bob.id]
    assert "Claim the win" in world.board.buttons
    assert "your own turn" in await world.ann.tap("Claim the win", on=ping)
    await world.bob.tap("Claim the win", on=ping)
    assert f"{world.bob.name} wins!" in world.board.text
    assert [seen.plain for seen in world.messages()] == [False]


async def test_a_rapid_clock_adds_five_seconds_a_move_and_runs_out(world):
    await start_boop(world.ann, world.bob, pace="rapid")
    assert "🔶 5:00 · ⚪ 5:00" in world.board.text
    await world.wait(100)
    await world.ann.pick("a1")
    await world.wait(2)
    await world.bob.pick("f6")
    await world.restart(down_for=DAY)
    assert "🔶 3:25 · ⚪ 5:03" in world.board.text
    assert f"<t:{world.clock.now() + 205:.0f}:R>" in world.board.text
    await world.wait(204)
    assert (await world.table()).ending is None
    await world.wait(1)
    assert f"{world.ann.name} ran out of time" in world.board.text


async def test_a_game_with_the_computer_in_a_dm_keeps_for_30_days(world):
    ann = world.ann.in_private()
    await ann.slash("boop start", computer="easy")
    await world.wait(30 * DAY - 1)
    assert (await world.table(ann.channel)).ending is None
    await world.wait(1)
    assert (await world.table(ann.channel)).ending is Ending.ABANDONED


async def test_no_clock_runs_while_the_bot_is_out_of_the_server(world):
    barn = world.new_channel(world.env.create_guild("Elsewhere"))
    await start_boop(world.person(channel=barn), world.person(channel=barn), pace="blitz")
    await start_boop(world.ann, world.bob, pace="blitz")
    await world.wait(30)
    await world.remove_bot()
    await world.wait(DAY)
    await world.restart()
    await world.wait(DAY)
    assert (await world.table()).ending is None
    assert (await world.table(barn)).ending is Ending.TIMED_OUT


async def test_no_clock_runs_while_its_board_cannot_be_shown(world):
    await start_farm(world.ann, world.bob, pace="blitz")
    for method in ("PATCH", "POST"):
        world.fail(method, "/channels/*", status=503, times=None)
    world.fail("PATCH", "/webhooks/*", status=503, times=None)
    await play([world.ann, world.bob], farm_by_command, moves=1)
    await world.wait(65)
    assert (await world.table()).ending is None
    world.mend()
    await world.wait(60)
    assert f"**Turn:** 🍅 {world.bob.name}" in world.board.text
    await world.wait(60)
    assert (await world.table()).ending is Ending.TIMED_OUT


@pytest.mark.parametrize("farmers", [2, 3])
async def test_a_claim_promises_a_win_only_where_it_gives_one(world, farmers):
    people = [world.ann, world.bob, world.cyd][:farmers]
    await start_farm(*people, look="emoji")
    await play(people, farm_by_command, moves=2 * farmers)
    await world.wait(15 * MINUTE)
    label = "Claim the win" if farmers == 2 else "Stop waiting"
    await world.bob.tap(label, on=world.board)
    assert ("wins!" in world.board.text) == (farmers == 2)


async def test_an_offer_in_place_of_a_claim_pings_the_quiet_player(world):
    await start_boop(world.ann, world.bob, look="emoji")
    await world.wait(15 * MINUTE)
    await world.bob.more("Draw")
    assert [ping.pings for ping in world.reminders] == [[world.ann.id]]


async def test_a_rapid_takeback_costs_the_time_spent_and_earns_none(world):
    await start_boop(world.ann, world.bob, pace="rapid", look="emoji")
    await place([world.ann], "c3")
    await world.ann.more("Undo")
    await world.wait(20)
    await world.bob.tap("Accept")
    assert re.search("5:05 · . 4:40", world.board.text)


async def test_a_rapid_turn_with_a_choice_of_group_earns_its_five_seconds_once(world):
    await start_boop(world.ann, world.bob, pace="rapid", look="emoji")
    await place([world.ann, world.bob], "c5 d4 c3 d5 d4 e5 c4 a1 c5")
    assert re.search("5:20 · . 5:20", world.board.text)
    await world.wait(10)
    await play([world.ann, world.bob], boop_by_tap, moves=1)
    assert re.search("5:15 · . 5:20", world.board.text)


async def test_a_turn_is_timed_out_only_once_discord_has_been_heard_from(world):
    class Link:
        up = False

        async def is_up(self, venue):
            return self.up

    world.app.scheduler.link = link = Link()
    await start_boop(world.ann, world.bob, pace="blitz", look="emoji")
    await world.wait(MINUTE + 5)
    assert (await world.table()).ending is None
    link.up = True
    await world.wait(1)
    assert (await world.table()).ending is Ending.TIMED_OUT


async def test_after_a_restart_the_boards_with_a_countdown_are_redrawn_first(world):
    channels = {pace: world.new_channel() for pace in ("rapid", "casual", "blitz")}
    for pace, here in channels.items():
        await start_boop(world.ann.at(here), world.bob.at(here), pace=pace, look="emoji")
    await world.services.close()
    world.sql("UPDATE games SET shown = 0")
    before = len(world.requests)
    await world.restart()
    edited = [path.split("/")[2] for method, path in world.requests[before:] if method == "PATCH"]
    assert edited == [str(channels[pace].id) for pace in ("blitz", "rapid", "casual")]
