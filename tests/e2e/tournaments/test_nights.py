"""A game night from week to week: its ping, its organiser's controls, and what it leaves behind."""

import discord

from cogs.core import admission
from play.time.units import DAY, HOUR, MINUTE
from tests.e2e.scripts import resign
from tests.e2e.tournaments.test_tournaments import (
    begun,
    games,
    pings,
    play_out,
    play_round,
    signed_up,
    stored,
    under_way,
    void,
)


async def move(person, typed):
    await person.tap("Manage")
    form = await person.actor.click(person.panel.target, label="Move the start")
    await person.actor.submit_modal(form, {"starts": typed})
    return person.panel.text


async def test_a_night_with_a_restart_leaves_three_messages_and_no_open_thread(world):
    ann, *_ = players = await signed_up(world, 4, starts="1h", repeat="weekly", name="Cup")
    starts = world.clock.time + HOUR
    live = await ann.slash("game live")
    assert all(part in live for part in ("Cup", f"<t:{starts:.0f}:F>", "Signed up: 4"))
    assert "obody" not in live
    await world.wait(50 * MINUTE)
    await world.restart()
    assert pings(world) == [each.id for each in players]
    await world.wait(10 * MINUTE)
    await play_round(world)
    await world.restart()
    assert [seen.plain for seen in world.messages()] == [False]
    assert await play_out(world) == "sign-up"

    won, podium, following = world.messages()
    assert (won.pings, bool(podium.files)) == ([ann.id], True)
    assert f"<t:{starts + 7 * DAY:.0f}:F>" in following.text
    assert f"{ann.name} · 🏆 1" in following.text
    assert f"Last winner: {ann.name}" in await ann.slash("game live")
    assert [each.name for each in world.threads] == ["🏆 Table 1 · Cup", "🏆 Table 2 · Cup"]
    await world.wait(16 * MINUTE)
    stored_threads = [world.env.backend.channels[each.id] for each in world.threads]
    assert all(each.thread_metadata.archived for each in stored_threads)

    own = "SELECT number FROM games WHERE id IN (SELECT game_id FROM results WHERE user = ?)"
    for (number,) in world.sql(own, ann.id)[:2]:
        await void(world, number)
    assert "changes who won" in world.reminders[-1].text
    assert [seen.id for seen in world.messages()][:-1] == [podium.id, following.id]

    await world.mod.slash("tournament cancel")
    assert "series goes on" in world.mod.panel.text
    await world.mod.tap("End the series")
    await world.mod.tap("End now")
    assert "series has ended" in world.board.text
    assert not await world.app.store.tournaments.unfinished()


async def test_a_round_begins_in_an_archived_thread_and_under_a_crowd(world, monkeypatch):
    await begun(world, 4, pace="daily")
    quick, slow = await games(world)
    await under_way(quick)
    await resign(quick[0])
    await world.wait(16 * MINUTE)
    assert world.env.backend.channels[quick[0].channel.id].thread_metadata.archived
    await under_way(slow)
    await resign(slow[0])

    monkeypatch.setattr(admission, "WAITING", 0)
    for pair in await games(world):
        await under_way(pair)
    assert [len((await world.table(each)).moves) for each in world.threads] == [2, 2]


async def test_the_morning_post_names_the_next_night_but_no_hidden_channels(world):
    hidden = world.new_channel()
    await world.mod.at(hidden).slash("tournament start", game="boop", name="Secret", starts="5d")
    channel = world.bot.get_channel(hidden.id)
    await world.call(channel.set_permissions(channel.guild.default_role, view_channel=False))
    ann, *_ = await begun(world, repeat="weekly", name="Cup")
    await play_out(world)
    assert "Secret" not in await ann.slash("game live")
    await world.mod.slash("admin settings")
    await world.mod.tap_late(world.mod.panel, "py:announcements:channel", [str(world.channel.id)])
    await world.wait(DAY)
    morning = world.board.text
    assert f"<t:{(await stored(world)).starts:.0f}:F>" in morning
    assert f"Last winner: {ann.name} · Cup" in morning
    assert "Secret" not in morning


async def test_a_pause_is_told_and_can_be_undone(world):
    await world.mod.slash("tournament start", game="boop", starts="tomorrow at 9", repeat="daily")
    await world.mod.tap(next(iter(world.mod.panel.buttons)))
    for _ in range(3):
        await world.wait((await stored(world)).starts - world.clock.time)
    assert "paused: too few" in world.reminders[-1].text
    assert "organiser" in await world.ann.tap("Resume")
    await world.mod.tap("Resume")
    assert [label for seen in world.messages() for label in seen.buttons][:1] == ["Join"]


async def test_manage_moves_the_start_and_removes_a_player(world):
    ann, bob, *_ = await signed_up(world, 4, starts="20m", repeat="weekly", name="Cup")
    assert "organiser" in await ann.tap("Manage")
    await world.wait(11 * MINUTE)
    assert len(world.reminders) == 1
    await move(world.mod, "tomorrow at 9")
    assert "This time only" in await world.mod.tap(list(world.mod.panel.buttons)[1])
    assert f"<t:{world.clock.time - 11 * MINUTE + 33 * HOUR:.0f}:F>" in world.board.text
    assert not world.reminders
    assert "From now on" in await world.mod.tap("Always this time")

    assert f"Remove {bob.name}?" in await world.mod.pick(bob.name)
    question = world.mod.panel
    confirm = question.buttons["Remove"]["custom_id"]
    assert "organiser" in await ann.tap_late(world.board, confirm)
    await world.mod.tap("Remove")
    assert bob.name not in world.board.text
    assert "no longer" in await world.mod.tap_late(question, confirm)

    await world.mod.tap("Start now")
    [[_, removed]] = await games(world)
    await world.mod.tap("Manage")
    await world.mod.pick(removed.name)
    await world.mod.tap("Remove")
    await world.mod.tap("End the series")
    await world.mod.tap("After this one")
    assert await play_out(world) == "finished"
    assert "withdrawn" in world.board.text


async def test_a_latecomer_joins_a_swiss_until_its_last_round(world):
    await begun(world, 4, format="swiss")
    late = world.person(discord.Permissions.none())
    assert "from the next round" in await late.tap("Join")
    assert f"{late.name} · **0**" in world.board.text
    await late.tap("Leave")
    await late.tap("Withdraw")
    await play_round(world)
    assert "Join" in world.board.buttons
    await play_round(world)
    assert "Join" not in world.board.buttons


async def test_leaving_and_cancelling_ask_first_and_name_the_tournament(world):
    ann, bob, _ = await signed_up(world, name="Cup")
    elsewhere = ann.at(world.new_channel())
    await world.mod.at(elsewhere.channel).slash("tournament start", game="farm")
    assert f"**Cup** · 🐾 boop · <#{world.channel.id}>" in await elsewhere.slash("tournament leave")
    assert ann.name in world.board.text
    assert "You have left" in await elsewhere.tap("Leave", on=elsewhere.panel)
    assert ann.name not in world.board.text

    await ann.tap("Join")
    await bob.slash("tournament leave")
    await world.mod.tap("Start now")
    assert "cannot come back" in await bob.tap("Leave", on=bob.panel)
    assert "Cup" in await world.mod.slash("tournament cancel")
    assert (await stored(world)).live
