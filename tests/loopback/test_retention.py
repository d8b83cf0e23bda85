"""What the bot erases by itself, and the evidence that it needs."""

import asyncio
import logging
import sqlite3
import time
from contextlib import closing

import pytest

from cli import main
from cogs.core.permissions import REQUESTED
from data import file
from play.time import housekeeping, scheduler
from play.time.clock import SystemClock
from play.time.units import DAY
from settings import ConfigError
from tests.loopback import BOT, Channel, until
from tests.loopback.hosting import Host
from tests.loopback.party import Party
from tests.process.scripts import ask_to_resign

OTHER = BOT + 1


class WrongClock(SystemClock):
    ahead = 0

    def now(self):
        return time.time() + self.ahead


@pytest.fixture
def host(discord, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(housekeeping, "_EVERY_SECONDS", 0.02)
    monkeypatch.setattr(scheduler, "HEARTBEAT", 0.2)
    caplog.set_level(logging.INFO, "play")
    yield Host(discord, tmp_path, monkeypatch)
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


def sql(host, statement, *parameters):
    with closing(sqlite3.connect(host.database, isolation_level=None)) as db:
        return db.execute(statement, parameters).fetchall()


def contents(host):
    with closing(sqlite3.connect(host.database)) as db:
        return list(db.iterdump())


async def playing(discord, channel=None, **options):
    ann, bob = discord.person("Ann"), discord.person("Bob")
    channel = channel or discord.friends_dm(ann, bob)
    party = Party(discord, channel, [ann, bob], options={"look": "emoji"} | options)
    await party.sit_down()
    await party.play(2)
    return party


async def resign(party):
    ann = party.people[0]
    await party.discord.tap(ann, await ask_to_resign(party, ann), "resigned")
    await until(lambda: party.channel.board.controls("rematch"))


async def answer(party, command, **options):
    asked = await party.discord.slash(party.people[0], party.channel, command, **options)
    return (await asked.reply()).text


async def run_for(bot, seconds):
    """As if the process had been up for so long."""
    clock = bot.app.tables.time
    await bot.app.retention.run()
    clock.set(clock.now() + seconds)
    while await bot.app.retention.run():
        pass


async def test_another_applications_token_is_refused_until_the_host_hands_over(
    host, discord, monkeypatch, capsys
):
    async with host.serving():
        await playing(discord, discord.channel())
    assert sql(host, "SELECT value FROM facts WHERE name = 'application'") == [(str(BOT),)]
    sql(host, "UPDATE facts SET value = ? WHERE name = 'application'", OTHER)
    before = contents(host)
    discord.application.commands.clear()
    with pytest.raises(ConfigError, match=f"application {OTHER}.*`purrnyard adopt {BOT}`"):
        async with host.serving():
            pass
    assert contents(host) == before
    assert not discord.application.commands

    monkeypatch.setenv("DATABASE_PATH", str(host.database))
    await asyncio.to_thread(main.main, ["adopt", str(BOT)])
    assert "now belongs" in capsys.readouterr().out
    async with host.serving():
        assert sql(host, "SELECT phase FROM games") == [("playing",)]


async def test_a_file_of_no_known_application_loses_nothing_to_a_bot_in_few_of_its_servers(
    host, discord, caplog
):
    async with host.serving():
        pass
    sql(host, "DELETE FROM facts WHERE name = 'application'")
    sql(host, "INSERT INTO servers (id) VALUES (?), (7), (8)", discord.server)
    async with host.serving() as bot:
        await until(lambda: f"purrnyard adopt {BOT}" in caplog.text)
        await run_for(bot, 31 * DAY)
        await run_for(bot, 31 * DAY)
    assert sql(host, "SELECT removed FROM servers") == [(None,)] * 3
    assert not sql(host, "SELECT 1 FROM facts WHERE name = 'application'")

    discord.add_bot(7)
    async with host.serving():
        await until(lambda: "server 8 will be erased" in caplog.text)
    assert sql(host, "SELECT 1 FROM facts WHERE name = 'application'")


async def test_a_bot_that_may_be_another_lets_no_game_time_out_until_it_is_used_there(
    host, discord, caplog
):
    async with host.serving():
        idle, used = await playing(discord), await playing(discord)
        shared = await playing(discord, discord.channel())
    sql(host, "DELETE FROM facts WHERE name = 'application'")
    sql(host, "INSERT INTO servers (id) VALUES (7), (8)")

    def live():
        return {each for (each,) in sql(host, "SELECT channel FROM games WHERE phase = 'playing'")}

    async with host.serving() as bot:
        await used.play(1)
        await run_for(bot, 30 * DAY)
        await until(lambda: used.channel.id not in live())
    assert live() == {idle.channel.id, shared.channel.id}

    discord.add_bot(7)
    async with host.serving() as bot:
        await idle.play(1)
        await shared.play(1)
        assert not [each for each in bot.app.time.outages.open_scopes() if each[0] == "server"]


async def test_a_bot_that_may_be_another_cancels_no_tournament_out_of_its_reach(host, discord):
    async with host.serving():
        for _ in range(2):
            hall, organiser = discord.channel(), discord.person("Ann")
            discord.role(organiser, manage_events=True)
            await discord.slash(organiser, hall, "tournament start", game="boop")
            await until(hall.latest)
    sql(host, "DELETE FROM facts WHERE name = 'application'")
    sql(host, "INSERT INTO servers (id) VALUES (7), (8)")
    sql(host, "UPDATE tournaments SET server = 7 WHERE channel = ?", hall.id)
    sql(host, "UPDATE tournaments SET waiting_since = waiting_since - ?", 8 * DAY)
    async with host.serving():
        await until(lambda: sql(host, "SELECT 1 FROM tournaments WHERE ended"))
    assert sql(host, "SELECT server FROM tournaments WHERE ended") == [(discord.server,)]


async def test_the_times_of_removal_in_a_format_7_file_are_not_believed(host, discord, caplog):
    stamp = f"PRAGMA application_id = {file.APPLICATION_ID}; PRAGMA user_version = 7"
    with file.writing(host.database) as db:
        db.executescript("\n".join([*file.migrations()[:7], stamp]))
    places = [(-9, "external", 5, 5), (7, "server", None, 5), (discord.server, "server", None, 5)]
    for place in places:
        sql(host, "INSERT INTO servers (id, kind, active, removed) VALUES (?, ?, ?, ?)", *place)
    async with host.serving() as bot:
        await run_for(bot, 29 * DAY)
        assert len(sql(host, "SELECT id FROM servers")) == 3
        await run_for(bot, DAY)
        await until(lambda: "server 7 has been erased" in caplog.text)
    assert sql(host, "SELECT id, removed FROM servers") == [(-9, None), (discord.server, None)]


async def test_only_connected_time_that_saw_the_absence_counts(host, discord, caplog):
    clock = WrongClock()
    async with host.serving(clock=clock) as bot:
        await playing(discord, discord.channel())
        discord.remove_bot()
        await until(lambda: f"server {discord.server} will be erased after 30" in caplog.text)
        await run_for(bot, 20 * DAY)
    clock.ahead = 400 * DAY
    async with host.serving(clock=clock) as bot:
        bot.services.link.shard_lost(0)
        await run_for(bot, 60 * DAY)
        await bot.services.link.shard_back(0)
        await run_for(bot, 9 * DAY)
        assert sql(host, "SELECT count(*) FROM games") == [(1,)]
        await run_for(bot, DAY)
        await until(lambda: f"server {discord.server} has been erased" in caplog.text)
    assert sql(host, "SELECT * FROM games") == sql(host, "SELECT * FROM servers") == []


async def test_a_conversation_goes_after_a_year_without_use_and_not_by_the_date(
    host, discord, caplog
):
    clock = WrongClock()
    async with host.serving(clock=clock) as bot:
        idle, used = await playing(discord), await playing(discord)
        clock.ahead = 400 * DAY
        await run_for(bot, 700)
        clock.ahead = 0
        assert sql(host, "SELECT phase FROM games") == [("playing",)] * 2
        assert "erased" not in caplog.text

        await run_for(bot, 335 * DAY)
        await until(lambda: caplog.text.count("will be erased") == 2)
        await answer(used, "leaderboard")
        assert f"conversation {used.channel.id} is kept" in caplog.text
        await run_for(bot, 30 * DAY)
        await until(lambda: f"conversation {idle.channel.id} has been erased" in caplog.text)
    assert sql(host, "SELECT channel FROM games") == [(used.channel.id,)]


async def test_a_server_with_the_commands_alone_plays_on_and_is_whole_when_the_bot_joins(
    host, discord, caplog
):
    guild = discord.add_commands_alone()
    channel = discord.add(Channel(guild))
    async with host.serving():
        party = await playing(discord, channel, pace="blitz")
        assert not sql(host, "SELECT 1 FROM servers WHERE removed IS NOT NULL")
    async with host.serving() as bot:
        await party.play(1)
        await until(lambda: not bot.app.tables.time.outages.open_scopes())
        await run_for(bot, 31 * DAY)
        await until(lambda: sql(host, "SELECT 1 FROM games WHERE phase = 'over'"))
        assert "erased" not in caplog.text

        party = await playing(discord, discord.add(Channel(guild)))
        guild.owner = party.people[0]
        assert f"client_id={BOT}" in await answer(party, "admin check")
        assert f"client_id={BOT}" in await answer(party, "tournament start", game="boop")
        await answer(party, "admin settings")
        assert party.channel.latest(guild.owner).controls("set")
        discord.expire_tokens()
        edits = party.channel.board.edits
        discord.add_bot(guild.id)
        await until(lambda: party.channel.board.edits != edits)  # Only a member can do that now.
        assert sql(host, "SELECT kind FROM games WHERE phase = 'playing'") == [("server",)]
        await until(lambda: sql(host, "SELECT active, removed FROM servers") == [(None, None)])


async def test_a_server_that_keeps_only_the_commands_keeps_its_games_and_leaderboard(
    host, discord, caplog
):
    async with host.serving() as bot:
        finished, live = [await playing(discord, discord.channel()) for _ in range(2)]
        await resign(finished)
        discord.add_commands_alone(discord.server)
        discord.remove_bot()
        await until(lambda: "will be erased" in caplog.text)
        await live.play(2)
        assert "is kept" in caplog.text
        await until(lambda: not bot.app.tables.time.outages.open_scopes())
        await run_for(bot, 31 * DAY)
        assert "Bob" in await answer(finished, "leaderboard")
        assert "Bob" in await answer(finished, "game history")
        onlooker = Party(discord, discord.channel(), [discord.person()])
        assert "Bob" not in await answer(onlooker, "game replay", game=1), "it may be private"
        discord.guild().owner = onlooker.people[0]
        assert "Bob" in await answer(onlooker, "game replay", game=1)


@pytest.mark.parametrize("for_users", [False, True])
async def test_an_application_with_no_install_settings_is_given_ours(host, discord, for_users):
    application = discord.application
    if for_users:
        application.allow_user_installs()
    async with host.serving():
        ours = await until(lambda: application.integration_types_config["0"])
    assert ours["oauth2_install_params"] == {
        "scopes": ["applications.commands", "bot"],
        "permissions": REQUESTED.value,
    }
    assert ("1" in application.integration_types_config) == for_users


async def test_the_hosts_own_install_settings_stay_and_their_lack_is_named(host, discord, capsys):
    own = {
        "0": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    }
    discord.application.integration_types_config = dict(own)
    async with host.serving():
        discord.application.icon = None
    assert 'add "bot"' in capsys.readouterr().out
    async with host.serving():
        await until(lambda: discord.application.icon)
    assert discord.application.integration_types_config == own
