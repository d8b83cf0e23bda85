"""Who is welcomed, and that nobody is welcomed twice."""

import asyncio
import logging
import sqlite3
from contextlib import closing

import pytest

from cogs.welcome import greeter
from data import file
from play.time.units import DAY, HOUR
from tests.loopback import BOT, Route
from tests.loopback.hosting import Host


@pytest.fixture
def host(discord, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(greeter, "_RETRY_SECONDS", 0.01)
    yield Host(discord, tmp_path, monkeypatch)
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


def welcomes(channel):
    return [each for each in channel.messages.values() if each.controls("setup")]


def invited(discord, seconds_ago=0, locale="en-US", **permissions):
    channel = discord.system_channel(locale)
    discord.overwrite(channel, BOT, **permissions)
    discord.invite_bot(channel.server, seconds_ago)
    return channel


async def settled(host, *channels):
    """Until the bot has made up its mind about each."""
    async with asyncio.timeout(30):
        for channel in channels:
            while await host.bot.app.welcomes.post(channel.server) is None:  # noqa: ASYNC110
                await asyncio.sleep(0.01)


async def test_a_new_server_is_welcomed_once_and_an_old_one_never(host, discord):
    old, just_before = invited(discord, 2 * DAY), invited(discord, HOUR)
    async with host.serving():
        discord.fault(Route.SEND, channel=(unlucky := discord.system_channel()), status=503)
        discord.invite_bot(unlucky.server)
        russian, plain = invited(discord, locale="ru"), invited(discord, attach_files=False)
        wrong_clock = invited(discord, 400 * DAY)
        closed = invited(discord, send_messages=False)
        new = [just_before, unlucky, russian, plain, wrong_clock]
        await settled(host, *new, closed)
        assert [len(welcomes(each)) for each in new] == [1] * len(new)
        assert "Добро пожаловать" in welcomes(russian)[0].text
        assert [bool(welcomes(each)[0].body.get("attachments")) for each in new[2:4]] == [1, 0]

        for each in new:  # Neither the nonce nor the channel's history is what stops a second.
            each.messages.clear()
        discord.begin_outage(russian.server)
        discord.end_outage(russian.server)
        discord.remove_bot(plain.server)
        discord.invite_bot(plain.server)
        discord.add_bot(old.server)
        await settled(host, invited(discord))

    discord.overwrite(closed, BOT, send_messages=True)
    while_down = invited(discord, HOUR)
    async with host.serving():
        await settled(host, while_down)
    assert len(welcomes(while_down)) == 1
    assert not any(map(welcomes, [old, closed, *new]))


async def test_the_channel_shows_a_welcome_that_the_database_has_lost(host, discord):
    """As after a crash just behind the post, from a restored backup, or with a fresh file."""
    async with host.serving():
        channels = [invited(discord), invited(discord, read_message_history=False)]
        await settled(host, *channels)
    for channel in channels:
        del welcomes(channel)[0].body["nonce"]  # Discord keeps it for some minutes only.
    host.database = host.database.with_name("fresh.sqlite3")
    async with host.serving():
        await settled(host, *channels)
    assert [len(welcomes(each)) for each in channels] == [1, 1]


async def test_an_upgrade_welcomes_no_server_that_had_the_release_before(host, discord):
    unused = invited(discord, HOUR)
    with closing(sqlite3.connect(host.database, isolation_level=None)) as db:
        db.executescript("".join(file.migrations()[:7]))
        db.executescript(f"PRAGMA user_version = 7; PRAGMA application_id = {file.APPLICATION_ID}")
        db.execute("INSERT INTO facts VALUES ('game-clock', '1')")
    async with host.serving():
        await settled(host, new := invited(discord))
    assert [len(welcomes(each)) for each in (unused, new)] == [0, 1]
