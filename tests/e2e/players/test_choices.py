"""What moderators and players can set, and take away."""

import sqlite3
from contextlib import closing

import pytest

from play.time.units import DAY, MINUTE
from render.words import words_for
from rules.table import Pace
from tests.e2e.scripts import farm_by_command, place, play, start_boop, start_farm, win_boop


async def test_private_replies_follow_the_user_and_public_ones_the_server(world):
    world.bob.speak("ru")
    await start_boop(world.ann, world.bob)
    assert "Сейчас не ваш ход" in await world.bob.pick("c3")
    assert "8 kittens" in world.board.told

    world.server_locale = "ru"
    await world.ann.pick("c3")
    assert "7 котят" in world.board.told
    assert "not your turn" in await world.ann.pick("a1")
    await world.restart()
    await world.wait(10 * MINUTE)
    assert "ваш ход в игре" in world.reminders[0].text


async def test_a_language_that_the_host_has_removed_can_be_replaced(world):
    choices = world.app.store.choices
    await choices.change_preferences(world.mod.id, language="it")
    await choices.change_settings(world.guild.id, language="it")
    for command in ("admin settings", "preferences"):
        await world.mod.slash(command)
        await world.mod.pick("Русский", on=world.mod.panel)
    assert (await choices.preferences(world.mod.id)).language == "ru"
    assert (await choices.settings(world.guild.id)).language == "ru"


async def test_a_moderator_sets_language_look_and_pace(world):
    await world.mod.slash("admin settings")
    for choice in ("Русский", "Emoji", "Blitz: 60 seconds"):
        await world.mod.pick(choice)
    await world.restart()
    await world.ann.slash("boop start")
    await world.bob.tap("Играть")
    assert world.board.files == []
    assert (await world.table()).terms.pace is Pace.BLITZ
    await world.mod.pick("Automatic")
    await world.ann.pick("c3")
    assert "7 kittens" in world.board.told


async def test_games_start_only_in_allowed_channels_and_their_threads(world):
    elsewhere = world.ann.at(world.new_channel())
    await world.mod.slash("admin settings")
    menu = world.mod.panel.menus[-1]["custom_id"]
    await world.mod.select(world.mod.panel, menu, [world.channel])
    assert f"games start in <#{world.channel.id}>" in await elsewhere.slash("boop start")

    await world.ann.slash("boop start")
    await world.bob.slash("boop start")
    await world.bob.tap("Start in a thread")
    in_thread = world.bob.at(world.threads[0])
    await in_thread.tap("Cancel")
    assert await in_thread.slash("farm start") == ""

    await world.mod.select(world.mod.panel, menu, [])
    assert await elsewhere.slash("boop start") == ""


async def test_deleting_the_only_allowed_channel_does_not_end_all_play(world):
    barn = world.new_channel()
    await world.mod.slash("admin settings")
    await world.mod.select(world.mod.panel, world.mod.panel.menus[-1]["custom_id"], [barn])
    await world.delete_channel(barn)
    assert await world.ann.slash("boop start") == ""


@pytest.mark.parametrize(
    ("command", "options"), [("admin end", {}), ("admin settings", {}), ("admin void", {"game": 1})]
)
async def test_the_bot_checks_the_moderators_permission_itself(world, command, options):
    await start_boop(world.ann, world.bob)
    world.show_admin_commands_to(world.ann)
    assert "Manage Server" in await world.ann.slash(command, **options)
    assert "Manage Server" in await world.ann.tap_late(world.board, "py:set:language", ["ru"])
    assert (await world.table()).ending is None


async def test_only_a_moderator_runs_the_check(world):
    world.show_admin_commands_to(world.ann)
    assert "Manage Server" in await world.ann.slash("admin check")
    assert "✅" in await world.mod.slash("admin check")


async def test_a_moderator_frees_a_channel(world):
    await start_boop(world.ann, world.bob)
    await place([world.ann, world.bob], "a1 f6")
    await world.mod.slash("admin end")
    assert "A moderator ended this game" in world.board.text
    assert world.sql("SELECT * FROM results") == []
    assert await world.cyd.slash("farm start") == ""


async def test_a_player_chooses_language_look_and_no_reminders(world):
    ann = world.ann
    await ann.slash("preferences")
    await ann.pick("Emoji")
    await ann.pick("Do not remind me")
    assert "Ваши настройки" in await ann.pick("Русский")
    await world.restart()
    await ann.slash("boop start")
    await world.bob.tap("Играть")
    await world.wait(10 * MINUTE)
    assert world.reminders == []

    assert "8 котят" in await ann.tap("Ещё") + await ann.tap("Моё поле")
    assert (bool(world.board.files), bool(ann.panel.files)) == (True, False)
    await ann.pick("c3", on=ann.panel)
    await world.bob.pick("f6")
    assert "Котёнок на **f6**" in ann.panel.text
    assert "Рыжие котята: c3. Серые котята: f6." in world.board.told


async def test_forced_cards_play_themselves_for_whoever_asks(world):
    await world.bob.slash("preferences")
    await world.bob.pick("Play it for me")
    world.lots.stack("P2 H7 S10  H9 S9 C7  P3 H4 S7 H8")
    await start_farm(world.ann, world.bob)
    await world.ann.tap("🐔7 = 🐷3 + 🐔4")
    assert (await world.table()).record.moves == ("H7xP3+H4", "C7xS7")


async def test_forget_me_resigns_and_removes_the_id_from_the_file(world):
    ann, bob = world.ann, world.bob
    await ann.slash("preferences")
    await ann.pick("Emoji")
    await ann.in_private().slash("boop start", computer="easy")
    await world.cyd.at(world.new_channel()).slash("boop start", opponent=ann)
    await win_boop(ann, bob)
    await start_farm(ann, bob)
    await play([ann, bob], farm_by_command, moves=2)
    await ann.slash("forget-me")
    await ann.tap("Keep my record")
    assert (await world.table()).ending is None

    await ann.slash("forget-me")
    assert "no longer has your id" in await ann.tap("Forget me")
    assert "A forgotten player resigned" in world.board.text
    assert "resigned" in world.board_in(ann.in_private().channel).text
    stored = b"".join(path.read_bytes() for path in world.database.parent.iterdir())
    assert bob.id.to_bytes(8) in stored
    assert bob.name.encode() in stored
    assert ann.id.to_bytes(8) not in stored
    assert ann.name.encode() not in stored
    assert str(ann.id).encode() not in stored

    await bob.slash("stats")
    assert "**0–1–0**" in world.board.text
    assert "**1–0–0**" in world.board.text
    assert "lost · A forgotten player" in await bob.slash("game history")
    await bob.slash("leaderboard")
    assert (world.board.text.count(bob.name), world.board.text.count(ann.name)) == (2, 0)


async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(world):
    await win_boop(world.ann, world.bob)
    await world.remove_bot()
    await world.wait(30 * DAY - 60)
    assert len(world.sql("SELECT * FROM results")) == 2
    await world.wait(70)
    for table in ("servers", "games", "seats", "postings", "results", "totals", "ratings", "names"):
        assert world.sql(f"SELECT * FROM {table}") == []


async def test_forget_me_is_not_called_done_while_a_reader_keeps_the_id_in_the_file(world):
    def lingers():
        files = world.database.parent.iterdir()
        return any(world.ann.id.to_bytes(8) in path.read_bytes() for path in files)

    await win_boop(world.ann, world.bob, look="emoji")
    await world.ann.slash("forget-me")
    with closing(sqlite3.connect(world.database)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM games").fetchall()
        assert await world.ann.tap("Forget me") == words_for("en")("note-forgotten-soon")
    await world.wait(10)
    assert not lingers()
