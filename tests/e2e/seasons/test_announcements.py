import asyncio
from unittest.mock import AsyncMock

import discord
import pytest

from cogs.delivery.attempt import DeliveryError
from cogs.screens.screen import Screen
from data.models.seasons import Streak
from play.caller import Caller
from play.refusal import RefusalError
from play.seasons.streaks import Kind
from play.time.units import DAY, HOUR
from rules.venue import Venue
from tests.e2e.puzzles.test_puzzle import solve as solve_puzzle
from tests.e2e.scripts import win_boop
from tests.e2e.seasons.scripts import (
    announce,
    choose,
    forget,
    seconds_to,
    solve,
    titled,
    type_zone,
    until,
    with_clock_off,
)


async def test_the_morning_post_names_yesterdays_solvers_once_and_pings_nobody(world):
    news = await announce(world)
    await solve(world.ann)
    await solve(world.bob, Kind.SUMS)
    await solve(world.cyd)
    await forget(world.cyd)
    await until(world, "06-04 08:59")
    assert world.messages(news) == []
    await world.restart(down_for=HOUR)
    await world.restart()
    await choose(world.mod, "channel", news)
    [post] = world.messages(news)
    assert f"puzzle: {world.ann.name}\n🧮 Yesterday's sums: {world.bob.name}\n" in post.text
    assert "All of us: 🔥 **1** day" in post.text
    assert (post.pings, post.buttons["🧩 Today's puzzle"]["custom_id"]) == ([], "py:puzzle")


async def chat(world, channel):
    await world.bob.actor.send(channel, "Morning!")


@pytest.mark.parametrize("busy", [False, True])
@pytest.mark.parametrize(
    ("arrived", "failure"),
    [(False, asyncio.CancelledError), (True, asyncio.CancelledError), (True, DeliveryError)],
)
async def test_a_crash_or_a_lost_answer_while_posting_leaves_one_post(
    world, arrived, failure, busy
):
    news = await announce(world)
    send = world.services.messenger.send_now

    async def interrupted(*arguments, **options):
        if arrived:
            await send(*arguments, **options)
        raise failure

    world.services.messenger.send_now = interrupted
    await until(world, "06-04 09:00")
    assert len(world.messages(news)) == arrived
    if busy:
        await chat(world, news)
    await world.restart(down_for=2 * HOUR)
    assert len(titled(world, news, "☀️")) == 1


async def announce_without_history(world):
    hidden = {world.guild.default_role: discord.PermissionOverwrite(read_message_history=False)}
    news = world.guild.create_text_channel("news", overwrites=hidden)
    await choose(world.mod, "channel", news)
    return news


async def test_without_history_a_doubtful_post_is_not_lost(world):
    news = await announce_without_history(world)
    world.services.messenger.send_now = AsyncMock(side_effect=asyncio.CancelledError)
    await until(world, "06-04 09:00")
    await chat(world, news)
    await world.restart(down_for=HOUR)
    assert len(titled(world, news, "☀️")) == 1


async def test_a_post_that_waits_in_the_queue_at_a_restart_is_not_lost(world):
    news = await announce_without_history(world)
    queue, waiting = world.services.messenger.queue, []
    call = queue.call

    async def stopped_while_waiting(route, *rest):
        if route[0] != "send":
            return await call(route, *rest)
        waiting.append(route[1])
        raise asyncio.CancelledError

    queue.call = stopped_while_waiting
    await until(world, "06-04 09:00")
    await chat(world, news)
    assert (waiting, titled(world, news, "☀️")) == ([news.id], [])
    await world.restart(down_for=HOUR)
    assert len(titled(world, news, "☀️")) == 1


@pytest.mark.parametrize("days", [1, 40, -2])
async def test_a_wrong_clock_neither_costs_nor_repeats_a_post(world, days):
    news = await announce(world)
    await win_boop(world.ann, world.bob, look="emoji")
    for day in (4, 5, 6):
        await until(world, f"06-{day:02} 09:00")
    await until(world, "06-06 12:00")
    await with_clock_off(world, days * DAY)
    posted = len(world.messages(news))
    assert [
        sum(f"June {day}" in post.text for post in world.messages(news)) for day in (4, 5, 6)
    ] == [1, 1, 1]
    for moment in ("06-07 09:00", "06-08 09:00", "07-01 09:00"):
        await until(world, moment)
    later = world.messages(news)[posted:]
    assert [post.text[4] for post in later] == ["☀", "🏆", "☀", "👑"]


@pytest.mark.parametrize(("lasting", "posts"), [(60, 0), (600, 1)])
async def test_a_clock_that_leaps_ahead_is_believed_only_once_it_stays(world, lasting, posts):
    news = await announce(world)
    await win_boop(world.ann, world.bob, look="emoji")
    await with_clock_off(world, 40 * DAY, lasting)
    assert len(titled(world, news, "👑")) == posts


async def test_a_bot_that_starts_on_a_clock_far_ahead_waits_before_it_posts(world):
    news = await announce(world)
    await win_boop(world.ann, world.bob, look="emoji")
    await world.restart(down_for=40 * DAY)
    await world.wait(60)
    assert titled(world, news, "👑") == []
    await world.wait(180)
    assert len(titled(world, news, "👑")) == 1


async def test_a_channel_that_was_chosen_while_the_clock_was_ahead_has_tomorrows_post(world):
    right = world.clock.now
    world.clock.elapsed, world.clock.now = right, lambda: right() + 40 * DAY
    news = await announce(world)
    world.clock.now = right
    await world.wait(300)
    await until(world, "06-04 09:00")
    assert len(titled(world, news, "☀️")) == 1


async def test_another_message_of_the_bots_is_not_taken_for_a_doubtful_post(world):
    news = await announce(world)
    messenger, send = world.services.messenger, world.services.messenger.send_now
    messenger.send_now = AsyncMock(side_effect=asyncio.CancelledError)
    await until(world, "06-04 09:00")
    await world.call(send(Venue(world.guild.id, news.id), Screen("Your move")))
    await world.restart(down_for=HOUR)
    assert len(titled(world, news, "☀️")) == 1


async def test_a_post_that_discord_fails_is_tried_again(world):
    news = await announce(world)
    world.fail("POST", f"/channels/{news.id}/messages", status=503)
    await until(world, "06-04 09:00")
    assert world.messages(news) == []
    await until(world, "06-04 09:01")
    assert len(world.messages(news)) == 1


async def test_the_posts_pause_after_a_quiet_week_and_resume_by_themselves(world):
    news = await announce(world)
    for day in range(4, 13):
        await until(world, f"06-{day:02} 09:00")
    assert len(world.messages(news)) == 7  # Monday had no standings either.
    await win_boop(world.ann, world.bob, look="emoji")
    await until(world, "06-13 09:00")
    assert "June 13" in world.messages(news)[7].text


async def test_the_morning_post_wakes_for_the_week_before_a_tournament(world):
    news = await announce(world)
    await world.mod.slash("tournament start", game="boop", name="Cup", starts="19.06 19:00")
    for day in (12, 13):
        await until(world, f"06-{day} 09:00")
    assert "June 12" not in "".join(each.text for each in world.messages(news))
    assert all(part in world.messages(news)[-1].text for part in ("June 13", "Cup"))


async def test_the_posts_speak_the_servers_language_or_else_the_moderators(world):
    world.mod.speak("ru")
    news = await announce(world)
    await until(world, "06-04 09:00")
    await world.mod.slash("admin settings")
    await world.mod.pick("English")
    await until(world, "06-05 09:00")
    first, second = world.messages(news)
    assert ("4 июня" in first.text, "June 5" in second.text) == (True, True)


async def test_the_zone_turns_the_morning_and_the_week(world):
    news = await announce(world)
    assert "**Tokyo · UTC+9** (now 21:00)" in await type_zone(world.mod, "токио")
    await until(world, "06-04 00:00")
    assert "June 4" in world.messages(news)[0].text
    await until(world, "06-07 14:00")
    await win_boop(world.ann, world.bob, look="emoji")
    await until(world, "06-07 15:30")
    await win_boop(world.cyd, world.dan, look="emoji")
    await world.mod.slash("leaderboard", period="last-week")
    board = world.board.text
    await until(world, "06-08 00:00")
    await world.restart(down_for=DAY)
    [post] = titled(world, news, "🏆")
    for text in (board, post.text):
        assert "Jun 1 – 7, 2026" in " ".join(text.split())
        assert (f"🥇 {world.ann.name}" in text, world.cyd.name in text) == (True, False)


async def test_the_morning_stays_at_nine_when_summer_time_ends(world):
    await until(world, "10-23 12:00")
    news = await announce(world)
    await type_zone(world.mod, "Berlin")
    posted = []
    for moment in ("10-24 06:59", "10-24 07:00", "10-25 07:59", "10-25 08:00"):
        await until(world, moment)
        posted.append(len(world.messages(news)))
    assert posted == [0, 1, 1, 2]


async def test_for_an_unknown_place_the_time_there_finds_the_zone(world):
    mod = world.mod
    await type_zone(mod, "+3")
    assert "What time is it there now?" in await type_zone(mod, "Portland")
    assert "UTC+3" in await mod.tap("Back")
    await type_zone(mod, "Portland")
    await world.restart(down_for=3600)
    await mod.pick("05:00")
    assert "**Los Angeles · UTC-7** (now 06:00)" in await mod.pick(
        "06:00 · Los Angeles, United States"
    )
    await type_zone(mod, "6:30 pm")
    assert "UTC+5:30" in await mod.pick("18:30 · Kolkata, India")
    await type_zone(mod, "Georgia")
    assert "Tbilisi" in await mod.pick("17:00 · Tbilisi, Georgia")
    await mod.tap_late(mod.panel, "py:zone:place", ["Narnia"])
    assert "Tbilisi" in await mod.slash("admin settings")


async def test_a_channel_must_be_open_to_the_bot(world):
    await world.forbid(send_messages=True)
    assert "I cannot post in" in await choose(world.mod, "channel", world.channel)
    assert world.sql("SELECT * FROM announcement_channels") == []
    news = await announce(world)
    await world.delete_channel(news)
    await until(world, "06-04 09:00")
    assert "That channel is gone" in await choose(world.mod, "role")
    await choose(world.mod, "channel")
    assert world.sql("SELECT * FROM announcement_channels") == []


async def test_a_moderator_cannot_choose_a_channel_that_they_cannot_write_in(world):
    overwrites = {world.mod.actor: discord.PermissionOverwrite(send_messages=False)}
    closed = world.guild.create_text_channel("rules", overwrites=overwrites)
    assert "write yourself" in await choose(world.mod, "channel", closed)


async def test_only_a_moderator_reaches_the_new_settings(world):
    await world.ann.slash("leaderboard")
    for action in ("settings", "ask-zone", "zone", "announcements", "announcements:role"):
        assert "Manage Server" in await world.ann.tap_late(world.board, f"py:{action}")


async def test_the_services_check_for_a_moderator_themselves(world):
    await win_boop(world.ann, world.bob, look="emoji")
    [(table,)] = world.sql("SELECT id FROM games")
    calendar, caller = (
        world.app.calendar,
        Caller(world.ann.id, Venue(world.guild.id, world.channel.id)),
    )
    for use, arguments in (
        (calendar.choose_zone, ["Asia/Tokyo"]),
        (calendar.choose_channel, [1, "en"]),
        (calendar.choose_role, [1]),
        (world.app.scores.void, [table]),
    ):
        with pytest.raises(RefusalError, match="moderators-only"):
            await use(caller, *arguments)
    with pytest.raises(RefusalError, match="no-such-game"):
        await world.app.scores.void(Caller(world.ann.id, Venue(1, 1), moderator=True), table)


async def test_a_day_of_downtime_breaks_no_streak_and_a_restart_saves_none(world):
    await solve(world.ann)
    await world.restart(down_for=seconds_to(world, "06-06 00:05"))
    assert await solve(world.ann) == Streak(2, 2)
    await until(world, "06-07 12:00")
    await world.restart(down_for=60)
    await until(world, "06-08 12:00")
    assert await solve(world.ann) == Streak(1, 2)
    await world.bob.slash("stats", player=world.ann)
    assert "Puzzles: 🔥 **1** day · best: 2\n🏡 All of us: 🔥 **1** day" in world.board.text


@pytest.mark.parametrize(("hours", "days"), [(11, 1), (15, 2)])
async def test_half_a_day_cut_off_from_discord_breaks_no_streak(world, hours, days):
    await solve(world.ann)
    await until(world, "06-04 08:00")
    world.services.link.shard_lost(0)
    await world.wait(hours * HOUR)
    await world.call(world.services.link.shard_back(0))
    await until(world, "06-05 20:00")
    assert await solve(world.ann) == Streak(days, days)


@pytest.mark.parametrize("days", [40, -40])
async def test_a_wrong_clock_is_no_downtime_and_erases_none(world, days):
    await solve(world.ann)
    await world.restart(down_for=seconds_to(world, "06-05 12:00"))
    await solve(world.ann)
    await until(world, "06-07 12:00")
    await with_clock_off(world, days * DAY)
    assert await solve(world.ann) == Streak(1, 2)
    await until(world, "06-09 12:00")
    assert await solve(world.ann) == Streak(1, 2)


async def test_the_mornings_button_opens_a_puzzle_whose_solver_is_named_next_day(world):
    news = await announce(world)
    await until(world, "06-04 09:00")
    reader = world.ann.at(news)
    await reader.tap("🧩 Today's puzzle")
    await solve_puzzle(reader)
    await world.restart(down_for=DAY)
    first, second = world.messages(news)
    assert "start a streak" in first.text
    assert f"Yesterday's puzzle: {reader.name}\n" in second.text
