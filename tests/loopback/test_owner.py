"""The DM to the application's owner, and the application's links."""

import shutil

import pytest

from tests.loopback import Route, until
from tests.loopback.hosting import Host


@pytest.fixture
def host(discord, tmp_path, monkeypatch):
    return Host(discord, tmp_path, monkeypatch)


@pytest.fixture
def full_disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: (10**11, 0, 7 * 10**6))


async def test_a_teams_owner_is_told_once_also_after_an_outage(host, discord, full_disk):
    owner = discord.person()
    team = {"id": "5", "name": "Us", "icon": None, "members": [], "owner_user_id": str(owner)}
    discord.application.team = team
    async with host.serving() as bot:
        outage = discord.fault(Route.OPEN_DM, status=503)
        for _ in range(3):
            await bot.app.health._check()
        await until(lambda: discord.dm(owner).messages)
    [message] = discord.dm(owner).messages.values()
    assert (outage.hits, "7 MB free" in message.text) == (1, True)


async def test_a_refused_dm_is_logged_and_not_tried_again(host, discord, full_disk, caplog):
    refusal = discord.fault(Route.SEND, status=403, code=50007, times=9)
    for _ in range(2):
        async with host.serving() as bot:
            await bot.app.health._check()
            await until(lambda: "could not be told about the disk" in caplog.text)
    assert refusal.hits == 1


async def test_help_shows_the_links_that_the_application_has(host, discord):
    discord.application.privacy_policy_url = "https://example.org/our (own) policy"
    discord.application.description = "Games! Ask at discord.gg/purr-1."
    async with host.serving():
        asked = await discord.slash(discord.person(), discord.channel(), "help")
        assert (await asked.reply()).text.endswith(
            "-# [Privacy policy](<https://example.org/our%20%28own%29%20policy>)"
            " · [Support](<https://discord.gg/purr-1>)"
        )
