import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.loopback import BOT, Route, until
from tests.loopback.hosting import Host

FORMAT_1 = Path(__file__).parents[1] / "data" / "fixtures" / "format-1.db"


@pytest.fixture
def host(discord, tmp_path, monkeypatch):
    return Host(discord, tmp_path, monkeypatch)


def listed(discord, server=None):
    return {each["name"]: each for each in discord.application.commands.get(server, [])}


def puts(discord):
    return discord.rest.calls[Route.COMMANDS] + discord.rest.calls[Route.GUILD_COMMANDS]


async def test_before_the_invite_the_link_comes_first_and_the_commands_on_joining(
    host, discord, capsys
):
    discord.remove_bot()
    async with host.serving(dev_guild_id=discord.server):
        said = capsys.readouterr().out
        assert f"guild_id={discord.server}" in said
        assert "once it has joined" in said
        for _ in range(2):  # Removing the bot drops them again.
            assert not listed(discord, discord.server)
            discord.add_bot()
            await until(lambda: "boop" in listed(discord, discord.server))
            discord.remove_bot()
    assert not listed(discord)


async def test_setting_changing_and_unsetting_the_server_leaves_each_command_once(host, discord):
    first, second = discord.server, discord.guild(2**50).id
    for server in (None, first, first, second, None):
        await host.log_in(dev_guild_id=server)
        assert [each for each in (None, first, second) if listed(discord, each)] == [server]
    assert puts(discord) == 1 + 2 + 0 + 2 + 2


async def test_a_server_that_the_first_release_registered_in_is_cleared(host, discord):
    discord.application.put_commands(discord.server, [{"name": "boop", "description": "Old"}])
    shutil.copyfile(FORMAT_1, host.database)
    with closing(sqlite3.connect(host.database)) as db, db:
        for server in (discord.server, 404):  # The bot has left the second.
            db.execute("INSERT INTO facts VALUES (?, 'digest')", (f"commands:{BOT}:{server}",))
    await host.log_in()
    assert "boop" in listed(discord)
    assert not listed(discord, discord.server)
    asked = discord.rest.calls[Route.GET_GUILD_COMMANDS]
    await host.log_in()
    assert discord.rest.calls[Route.GET_GUILD_COMMANDS] == asked == 2


async def test_an_activitys_entry_command_is_kept(host, discord):
    discord.application.add_entry_command()
    entry = listed(discord)["launch"]
    await host.log_in()
    assert "boop" in listed(discord)
    await host.log_in(dev_guild_id=discord.server)
    [kept] = listed(discord).values()
    assert (kept["id"], kept["handler"]) == (entry["id"], entry["handler"])


async def test_discords_own_list_decides_whether_the_commands_are_sent(host, discord):
    await host.log_in()
    host.database.unlink()
    await host.log_in()
    assert puts(discord) == 1

    changes = [
        lambda: discord.application.commands[None].pop(),
        lambda: listed(discord)["boop"]["options"][0]["description_localizations"].pop("ru"),
        lambda: listed(discord)["admin"].update(default_member_permissions=None),
    ]
    for count, change in enumerate(changes, 2):
        change()
        await host.log_in()
        assert puts(discord) == count


async def test_where_user_installs_are_allowed_the_games_go_anywhere(host, discord, capsys):
    discord.application.allow_user_installs()
    async with host.serving():
        link = f"client_id={BOT}&scope=applications.commands&integration_type=1"
        assert link in capsys.readouterr().out
    for name, command in listed(discord).items():
        in_servers = name in ("admin", "tournament")
        places = ([0], [0]) if in_servers else ([0, 1], [0, 1, 2])
        places = ([0, 1], [0, 2]) if name == "Challenge" else places  # Nobody to challenge in a DM.
        assert (command["integration_types"], command["contexts"]) == places, name
    await host.log_in()
    assert puts(discord) == 1


@pytest.mark.parametrize("refused", [False, True])
async def test_otherwise_they_stay_on_servers_and_the_step_is_named(host, discord, capsys, refused):
    if refused:
        discord.application.allow_user_installs()
        discord.fault(Route.COMMANDS, status=400, code=50035)
    async with host.serving():
        said = capsys.readouterr().out
    assert '"User Install"' in said
    assert "integration_type" not in said
    boop = listed(discord)["boop"]
    assert (boop["integration_types"], boop["contexts"]) == ([0], [0, 1])
    assert puts(discord) == 1 + refused
