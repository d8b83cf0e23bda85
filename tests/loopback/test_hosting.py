import asyncio
import logging
import threading

import pytest

from cogs.core import link, startup
from data import file
from play.app import App
from play.time.units import DAY
from render import pictures
from rules.venue import Venue
from settings import ConfigError
from tests.e2e.driver import ManualClock
from tests.loopback import Route, hosting, until
from tests.loopback.hosting import Host, Proxy
from tests.loopback.party import Party

# discord.py takes a proxy's password only in a form that aiohttp has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:BasicAuth is", "ignore:The 'proxy_auth'")


@pytest.fixture
def host(discord, tmp_path, monkeypatch):
    monkeypatch.setattr(startup, "_FIRST_WAIT", 0.01)
    return Host(discord, tmp_path, monkeypatch)


def waits(caplog):
    return [record.args[1] for record in caplog.records if "cannot be reached" in record.msg]


async def test_it_waits_for_the_network_says_so_and_backs_off(host, discord, caplog, monkeypatch):
    monkeypatch.setattr(startup, "_LONGEST_WAIT", 0.04)
    async with Proxy(discord).bound() as network, host.starting(discord_proxy=network.address):
        await until(lambda: len(waits(caplog)) >= 4)
        await network.start()
        await host.ready()
    assert waits(caplog)[:4] == [0.01, 0.02, 0.04, 0.04]
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


@pytest.mark.usefixtures("fresh_extensions")
async def test_an_outage_at_any_step_of_the_start_is_waited_out(host, discord, caplog):
    steps = (Route.ME, Route.APPLICATION, Route.GET_COMMANDS, Route.COMMANDS, Route.GATEWAY)
    for route in steps:
        discord.fault(route, status=503)
    async with host.serving():
        asked = await discord.slash(discord.person(), discord.channel(), "help")
        assert (await asked.reply()).text
    assert len(waits(caplog)) == len(steps)


async def test_the_api_the_webhooks_and_the_gateway_all_use_the_proxy(host, discord, caplog):
    caplog.set_level(logging.DEBUG)
    async with Proxy(discord, "me:сезам@1").bound() as proxy:
        await proxy.start()
        async with host.serving(discord_proxy=f"http://me:сезам%401@{proxy.address}"):
            party = Party(discord, discord.channel(), [discord.person(), discord.person()], "farm")
            await party.sit_down()
            await party.play(2)
            await until(lambda: any("/webhooks/" in path for path in proxy.paths))
    assert proxy.paths.count("/") == discord.gateway.identified == 1
    assert len(proxy.paths) - 1 >= discord.rest.calls.total()  # Closing may cut one short.
    assert any("/interactions/" in path for path in proxy.paths)
    assert "сезам" not in caplog.text


async def test_a_wrong_password_for_the_proxy_is_named(host, discord):
    async with Proxy(discord, "me:sesame").bound() as proxy:
        await proxy.start()
        with pytest.raises(ConfigError, match="password in DISCORD_PROXY"):
            async with host.serving(discord_proxy=f"me:barley@{proxy.address}"):
                pass


@pytest.mark.parametrize(
    ("pasted", "name"),
    [("aB-_" * 8, "Client Secret"), ("0f" * 32, "Public Key"), ("9" * 19, "Application ID")],
)
async def test_something_else_pasted_as_the_token_is_named(host, pasted, name):
    with pytest.raises(ConfigError, match=name) as refused:
        async with host.serving(discord_token=pasted):
            pass
    assert pasted not in str(refused.value)


@pytest.mark.parametrize(
    ("setting", "value", "name"),
    [
        ("bot_require_code_grant", True, "Requires OAuth2 Code Grant"),
        ("interactions_endpoint_url", "https://example.invalid/", "Interactions Endpoint URL"),
    ],
)
async def test_a_portal_setting_that_is_in_the_way_is_named(
    host, discord, capsys, setting, value, name
):
    setattr(discord.application, setting, value)
    async with host.serving():
        first, second, *_ = capsys.readouterr().out.splitlines()
    assert name in first
    assert second.startswith("Invite")
    assert getattr(discord.application, setting) == value


@pytest.mark.parametrize("own", [{}, {"icon": "mine"}, {"description": "Mine"}])
async def test_only_what_the_application_lacks_is_filled_in(host, discord, own):
    application = discord.application
    application.allow_user_installs()
    vars(application).update({"icon": None, "description": ""} | own)
    async with host.serving():
        await until(lambda: application.icon and application.description)
    assert own.items() <= vars(application).items()
    assert application.integration_types_config.keys() == {"0", "1"}


async def test_the_connection_does_not_wait_for_the_pictures_but_answers_and_clocks_do(
    host, discord, capsys, monkeypatch
):
    drawn = threading.Event()
    monkeypatch.setattr(pictures, "warm_up", lambda: drawn.wait(60))
    async with host.starting():
        try:
            await until(lambda: "Invite" in capsys.readouterr().out)
            await until(host.bot.is_ready)
            asking = asyncio.create_task(discord.slash(discord.person(), discord.channel(), "help"))
            await asyncio.wait([asking], timeout=0.1)
            assert not asking.done()
            assert host.bot.app.time.held
        finally:
            drawn.set()
        assert (await (await asking).reply()).text
        await host.ready()


async def test_a_backup_is_written_each_day_and_the_last_few_are_kept(host):
    def days():
        return sorted(path.name[-9:-7] for path in host.database.parent.glob("*.daily-*"))

    clock = ManualClock()
    async with host.starting(clock, daily_backups=2):
        await host.ready()
        await until(lambda: days() == ["03"])
        for kept in (["03", "04"], ["04", "05"]):
            clock.time += DAY
            for timer in list(clock.timers):
                timer.cancel()
                timer.ring()
            await until(lambda kept=kept: days() == kept)
    assert all(file.check(path) for path in host.database.parent.glob("*.daily-*"))


async def test_a_bot_that_does_not_serve_such_as_the_playgrounds_keeps_no_backups(host):
    await host.log_in()
    assert not list(host.database.parent.glob("*.backup"))


async def test_requests_are_paced_before_overdue_work_begins(host, monkeypatch):
    start, paced = App.start, []

    async def watched(app):
        paced.append(host.bot.services.messenger.queue.paced)
        await start(app)

    monkeypatch.setattr(App, "start", watched)
    async with host.serving():
        assert paced == [True]


async def test_the_computer_players_compile_while_the_bot_already_answers(
    host, discord, monkeypatch
):
    compiling = asyncio.Event()

    async def never_done(pool):
        compiling.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(hosting._Idle, "warm_up", never_done)
    async with host.serving():
        await until(compiling.is_set)
        asked = await discord.slash(discord.person(), discord.channel(), "help")
        assert (await asked.reply()).text


async def test_the_link_is_up_only_if_a_frame_comes_after_the_question(host, discord, monkeypatch):
    venue = Venue(discord.server, discord.channel().id)
    async with host.serving() as bot:
        assert await bot.services.link.is_up(venue)
        monkeypatch.setattr(link, "_ANSWER_SECONDS", 0.2)
        discord.gateway.silence()
        assert not await bot.services.link.is_up(venue)
        discord.gateway.release()
