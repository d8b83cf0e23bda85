import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from urllib.parse import parse_qs, urlsplit

import pytest
from discord import Permissions

from data import file
from tests.loopback import Discord, Process, Route, until
from tests.loopback.payloads import BOT
from tests.process.scripts import HASTY, assert_clean_log, assert_one_sentence, seated, stored_moves


async def assert_refuses_to_serve(bot, *words):
    assert await bot.run("serve") == 1
    assert_one_sentence(bot.output, *words)
    assert not bot.discord.gateway.identified


async def test_a_missing_token_is_one_sentence(discord, tmp_path):
    await assert_refuses_to_serve(Process(discord, tmp_path, DISCORD_TOKEN=""), "DISCORD_TOKEN")


async def test_a_rejected_token_is_one_sentence_that_does_not_hold_it(discord, tmp_path):
    bot = Process(discord, tmp_path, DISCORD_TOKEN="quite.the.wrong-one", LOG_LEVEL="DEBUG")
    await assert_refuses_to_serve(bot, "rejected DISCORD_TOKEN")
    assert "wrong-one" not in bot.output


async def test_an_unwritable_path_is_one_sentence(discord, tmp_path):
    (tmp_path / "file").touch()  # Not even root can make a folder of it.
    bot = Process(discord, tmp_path, DATABASE_PATH=str(tmp_path / "file" / "purrnyard.sqlite3"))
    await assert_refuses_to_serve(bot, "cannot be written")


@pytest.mark.parametrize(
    ("locale", "status", "said"),
    [
        ({"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}, 1, "UTF-8 locale"),
        ({"PYTHONUTF8": "1", "PYTHONIOENCODING": "cp1252"}, 0, r"\u044b.db can be written"),
    ],
)
async def test_a_russian_path_under_another_encoding(discord, tmp_path, locale, status, said):
    (tmp_path / ".env").write_text("DATABASE_PATH=игры.db", "utf-8")
    bot = Process(discord, tmp_path, DATABASE_PATH="", **locale)
    assert await bot.run("doctor") == status
    assert said in bot.output


def corrupt(path):
    path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"?"))


def from_the_future(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(("spoil", "why"), [(corrupt, "damaged"), (from_the_future, "newer")])
async def test_a_file_that_cannot_be_used_is_refused_untouched(discord, tmp_path, spoil, why):
    bot = Process(discord, tmp_path)
    file.prepare(bot.database)
    spoil(bot.database)
    before = bot.database.read_bytes()
    await assert_refuses_to_serve(bot, why)
    assert await bot.run("doctor") == 1
    assert why in bot.output
    assert bot.database.read_bytes() == before
    assert not discord.rest.calls


async def test_with_few_connections_left_for_the_day_it_waits(discord, tmp_path):
    discord.gateway.allowance = 3
    bot = Process(discord, tmp_path)
    await bot.begin("serve")
    try:
        await until(lambda: "Waiting 60 minutes" in bot.output or discord.gateway.identified)
    finally:
        status = await bot.stop()
    assert (status, discord.gateway.identified) == (0, 0)


async def test_it_registers_changed_commands_invites_and_serves_several_shards(tmp_path):
    async with Discord(shards=2).running() as discord:
        bot, gateway = Process(discord, tmp_path, HASTY), discord.gateway
        channels = [discord.channel(server << 22) for server in (2**30, 2**30 + 1)]
        file.prepare(bot.database)
        with closing(sqlite3.connect(bot.database)) as db, db:
            db.execute("INSERT INTO facts VALUES (?, 'older')", (f"commands:{BOT}:global",))

        async with bot.serving():
            assert discord.rest.calls[Route.COMMANDS] == 1
            [link] = [word for word in bot.output.split() if "oauth2/authorize" in word]
            invite = parse_qs(urlsplit(link).query)
            assert invite["client_id"] == [str(BOT)]
            assert invite["scope"] == ["bot applications.commands"]
            asked = Permissions(int(*invite["permissions"]))
            assert asked >= Permissions(send_messages=True, create_events=True)
            assert not int(*invite["permissions"]) & Permissions.elevated().value

            parties = [await seated(bot, channel=channel) for channel in channels]
            await gateway.drop(shard=1)
            for party in parties:
                await party.play(2)
            assert (gateway.identified, gateway.resumed) == (2, 1)
            assert_clean_log(bot.output)

            await gateway.drop(shard=1, code=4004)  # The token was reset.
            assert await bot.ended() == 1
            assert_one_sentence(bot.output.partition("/installation")[2].strip(), "4004")


async def test_after_a_crash_a_copy_of_the_database_file_alone_has_the_moves(discord, tmp_path):
    program = "import play.time.housekeeping as h; h._EVERY_SECONDS=0.2; import tests.process.hasty"
    bot, copy = Process(discord, tmp_path, (sys.executable, "-c", program)), tmp_path / "copy.db"

    def copied_moves():
        shutil.copyfile(bot.database, copy)
        with (
            suppress(sqlite3.DatabaseError),  # It was copied in the middle of a checkpoint.
            closing(sqlite3.connect(f"{copy.as_uri()}?immutable=1", uri=True)) as db,
        ):
            return [moves.split() for (moves,) in db.execute("SELECT moves FROM games")]

    async with bot.serving():  # It ends with SIGKILL.
        party = await seated(bot)
        await party.play(3)
        played = stored_moves(bot, party)
        await until(lambda: copied_moves() == [played])
    assert len(played) == 3
    assert copied_moves() == [played]
