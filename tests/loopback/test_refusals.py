"""What Discord refuses or limits, and what players get instead."""

import asyncio
import logging
import time

import pytest

from cogs.core import dispatcher, internals, link
from cogs.delivery import fallbacks, queue
from cogs.host import emojis
from cogs.review import screens as replays
from cogs.screens.screen import Plain
from cogs.seasons.guards import UncheckedRoleError
from cogs.seasons.role import ChampionRole
from cogs.tables import threads
from data.models.seasons import RoleChoice
from play.tables import openings
from play.time import jobs
from play.time.clock import SystemClock
from play.time.units import DAY, HOUR
from render import emoji_names
from render.text import emoji
from rules.venue import Venue
from tests.loopback import BOT, Route, until
from tests.loopback.hosting import Host
from tests.loopback.messages import walk
from tests.loopback.party import Party
from tests.loopback.realism import Limit
from tests.process.scripts import ask_to_resign


class Ahead(SystemClock):
    seconds = 0

    def now(self):
        return time.time() + self.seconds


class Later(SystemClock):
    """Time passes, while the date is set back by as much."""

    seconds = 0

    def now(self):
        return time.time() - self.seconds

    def elapsed(self):
        return super().elapsed() + self.seconds


@pytest.fixture
def host(discord, tmp_path, monkeypatch, caplog):
    yield Host(discord, tmp_path, monkeypatch)
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


async def say(discord, user, channel, command, **options):
    return await (await discord.slash(user, channel, command, **options)).reply()


async def seated(discord, channel=None, game="boop", look="emoji"):
    people = [discord.person("Ann"), discord.person("Bob")]
    party = Party(discord, channel or discord.channel(), people, game, {"look": look})
    await party.sit_down()
    return party


async def resign(party):
    ann = party.people[0]
    await party.discord.tap(ann, await ask_to_resign(party, ann), "resigned")
    await until(lambda: party.channel.board.controls("rematch"))


async def test_a_thread_that_is_limited_slow_or_refused_keeps_nobody_waiting(discord, host):
    def start(channel, name="Cyd"):
        return say(discord, discord.person(name), channel, "boop start", look="emoji")

    async with host.serving():
        limited, slow, hall = [(await seated(discord)).channel for _ in range(3)]
        limit = discord.fault(
            Route.CREATE_THREAD, channel=limited, status=429, retry_after=219, times=9
        )
        for _ in range(2):
            assert "Try again in 4 minutes" in (await start(limited)).text
        boss = discord.person()
        discord.role(boss, manage_guild=True)
        report = await say(discord, boss, limited, "admin check")
        await until(lambda: "Try again in 4 minutes" in report.text)
        assert limit.hits == 1

        held = discord.fault(Route.CREATE_THREAD, channel=slow)
        waiting = asyncio.create_task(start(slow))
        await until(lambda: held.hits)
        discord.guild().refused_words = ("Rude",)
        assert (await start(hall, "Rude")).controls("join")
        assert "#6" in (await start(discord.channel())).text
        await held.release()
        await waiting
        assert [each.name for each in slow.threads + hall.threads] == [
            "🐾 boop #4 · Cyd",
            "🐾 boop #5",
        ]
        assert "#4" in (await until(slow.threads[0].latest)).text

        discord.guild().most_threads = 2
        assert "as many open threads" in (await start(hall)).text


async def test_second_taps_make_one_thread_and_do_not_wait_for_a_slow_one(
    discord, host, monkeypatch
):
    async def twice(message, control, second):
        held, threads = discord.fault(Route.CREATE_THREAD, times=2), len(hall.threads)
        first = await discord.tap(ann, message, control)
        await until(lambda: held.hits)
        again = await discord.tap(second, message, control)
        said = (await again.reply()).text if control != "begin" else None
        await held.release()
        await until(lambda: first.replies)
        assert (held.hits, len(hall.threads)) == (1, threads + 1)
        return said

    monkeypatch.setattr(openings, "_LONGEST_WAIT", 0.01)
    monkeypatch.setattr(dispatcher, "HOLD_ON_AFTER", 0.2)
    async with host.serving():
        party = await seated(discord)
        (ann, bob), hall = party.people, party.channel
        await party.play(2)
        await resign(party)
        finished = hall.board
        await say(discord, discord.person(), hall, "boop start", computer="easy", first="me")
        assert "in a moment" in await twice(finished, "rematch", bob)
        joined = await (await discord.tap(bob, finished, "rematch")).reply()
        assert "You have a seat" in joined.text
        replay = await (await discord.tap(ann, finished, "replay")).reply()
        assert "in a moment" in await twice(replay, "from-here", ann)
        await twice(await say(discord, ann, hall, "play"), "begin", ann)


async def test_a_finished_games_thread_is_archived_once_it_is_quiet(discord, host, monkeypatch):
    async def finished_beside(hall):
        line = await say(discord, ann, hall, "boop start", look="emoji")
        party = Party(discord, hall.threads[-1], [ann, bob])
        await until(party.channel.latest)
        await party.sit_down()
        await party.play(2)
        await resign(party)
        return party.channel, line

    monkeypatch.setattr(jobs, "_LOOK_SECONDS", 0.01)
    monkeypatch.setattr(queue, "_ROUTE_SECONDS", 0.01)
    clock, ann, bob = Ahead(), discord.person("Cyd"), discord.person("Dan")
    async with host.serving(clock=clock):
        hall = (await seated(discord)).channel
        (quiet, line), (replayed, _), (rematched, latest) = [
            await finished_beside(hall) for _ in range(3)
        ]
        theirs = await seated(discord, discord.thread(hall))
        await resign(theirs)
        await (await discord.tap(ann, rematched.board, "rematch")).reply()
        await until(lambda: latest.controls("join"))
        clock.seconds = threads.QUIET - 60
        await (await discord.tap(ann, replayed.board, "replay")).reply()
        assert not quiet.archived
        clock.seconds = threads.QUIET + 1
        await until(lambda: quiet.archived)
        assert (await (await discord.tap(bob, line, "replay")).reply()).controls("step")
        await (await discord.tap(ann, line, "rematch")).reply()
        assert "Dan" in (await until(hall.threads[-1].latest)).text
        assert [each for each in hall.threads if each.archived] == [quiet]

    clock.seconds *= 2
    async with host.serving(clock=clock):
        await until(lambda: replayed.archived)
        replayed.archived = False
        discord.announce(replayed, "UPDATE")
        await discord.tap(bob, rematched.board, "join")
        second = Party(discord, rematched, [ann, bob])
        game = (await until(lambda: second.position)).game
        await resign(second)
        await until(lambda: latest.controls(f"rematch:{game}"))
        assert not replayed.archived  # Opening it again was a use.
        clock.seconds = -365 * DAY
        await until(lambda: replayed.archived and rematched.archived)
        assert not theirs.channel.archived


async def test_no_request_meets_a_limit_that_the_headers_foretold(discord, host, monkeypatch):
    monkeypatch.setattr(internals, "_LONGEST_SLEEP", 0.05)
    monkeypatch.setattr(queue, "_ROUTE_SECONDS", 0.01)
    async with host.serving() as bot:
        channel, messenger = discord.channel(), bot.services.messenger
        discord.realistic, discord.realism.call_seconds = True, (0.001, 0.05)
        discord.realism.per_channel[Route.SEND] = Limit(2, 0.3)
        venue = Venue(channel.server, channel.id)
        await asyncio.gather(*(messenger.send(venue, Plain(str(n))) for n in range(5)))
        assert (len(channel.messages), discord.rest.statuses[429]) == (5, 0)


async def test_a_dead_connection_is_resumed_and_a_quiet_one_is_kept(discord, host, monkeypatch):
    monkeypatch.setattr(link, "_QUIET", 0)
    monkeypatch.setattr(link, "_BETWEEN_HEARTBEATS", 0)
    monkeypatch.setattr(link, "_CHECK_SECONDS", 0.05)
    monkeypatch.setattr(link, "GIVE_UP_AFTER", 1)
    async with host.serving() as bot:
        bot.app.time.hold("storage")
        gateway = discord.gateway
        await until(lambda: gateway.heartbeats > 25)
        resumed = gateway.resumed
        gateway.cut()
        await until(lambda: gateway.resumed > resumed, patience=30)
        assert (await say(discord, discord.person(), discord.channel(), "help")).text
        assert gateway.identified == 1


def has_picture(message):
    return bool(message.body.get("attachments"))


async def test_where_uploads_are_limited_everything_is_in_emoji_until_that_ends(discord, host):
    clock = Later()
    async with host.serving(clock=clock):
        over = await seated(discord, look="picture")
        await resign(over)
        discord.guild().uploads_limited = True
        party = await seated(discord, game="farm", look="picture")
        await party.play(2)
        shown = [party.channel.board, *map(party.channel.latest, party.people)]
        assert all("🌿" in each.text and not has_picture(each) for each in shown)
        refused = discord.rest.statuses[403]
        await party.play(1)
        assert "🧶" in (await say(discord, party.people[0], party.channel, "puzzle")).text
        assert discord.rest.statuses[403] == refused

        clock.seconds = fallbacks._LIMITED_FOR + 1  # The replay meets the refusal itself.
        replay = await (await discord.tap(over.people[0], over.channel.board, "replay")).reply()
        assert "🧶" in replay.text
        assert discord.rest.statuses[403] > refused

        discord.guild().uploads_limited = False
        clock.seconds *= 2
        assert has_picture(await say(discord, party.people[0], party.channel, "game show"))


async def test_a_deleted_emoji_gives_way_to_stock_ones_and_is_uploaded_again(
    discord, host, monkeypatch
):
    def own(message):
        return [
            each for each in walk(message.body["components"]) if each.get("emoji", {}).get("id")
        ]

    def make(name):
        discord.application.create_emoji({"name": name, "image": "data:image/png;base64,AAAA"})

    monkeypatch.setattr(emojis, "_AFTER_START", 0)
    monkeypatch.setattr(emojis, "emoji_pictures", lambda: dict.fromkeys(emoji_names.ALL, b"GIF89a"))
    for name in emoji_names.ALL:
        make(name)
    async with host.serving():
        await until(lambda: emoji.uploaded)
        party = await seated(discord, game="farm", look="picture")
        hand = await until(lambda: party.position and party.screen)
        name = own(hand)[0]["emoji"]["name"]
        del discord.application.emojis[name]
        held = discord.fault(Route.CREATE_EMOJI)
        await discord.tap(party.mover, hand, "panel")
        await until(lambda: not own(hand))
        assert has_picture(hand)
        assert party.moves(hand)

        await held.release()
        await until(lambda: emoji.uploaded)
        await discord.tap(party.mover, hand, "panel")
        assert (await until(lambda: own(hand)))[0]["emoji"]["name"] == name


async def test_a_refused_choice_draws_its_picture_again_even_after_a_restart(
    discord, host, monkeypatch
):
    monkeypatch.setattr(replays, "_BAR", 1)
    async with host.serving():
        over, live = [await seated(discord, look="picture") for _ in range(2)]
        ann = over.people[0]
        await over.play(2)
        await resign(over)
        replay = await (await discord.tap(ann, over.channel.board, "replay")).reply()
        await discord.tap(ann, replay, "step")
        puzzle = await say(discord, ann, over.channel, "puzzle")
        listed = await say(discord, live.mover, live.channel, "game live")
        await discord.tap(live.mover, listed, "watch", str(live.position.game))
        await until(lambda: has_picture(listed))
        lesson = await say(discord, ann, over.channel, "rules")
        for control in ("rules:boop", "learn-step"):
            await discord.tap(ann, lesson, control)
    async with host.serving():
        for message in (replay, puzzle, listed, lesson):
            menu = next(each for each in walk(message.body["components"]) if "options" in each)
            edits, text = message.edits, message.text
            await (await discord.tap(message.reader, message, menu, "nonsense")).reply()
            assert (message.edits, has_picture(message)) == (edits + 1, True)
            assert message.text.splitlines()[0] == text.splitlines()[0]


def hide(discord, channel, *but):
    """From everybody else, the bot too."""
    for who in but:
        discord.overwrite(channel, who, view_channel=True)
    discord.overwrite(channel, view_channel=False)


async def test_a_role_is_not_taken_for_safe_where_a_channel_is_hidden(discord, host):
    async def choose(role):
        await discord.tap(boss, page, page.controls("announcements:role")[0], str(role.id))
        return await stored()

    async def stored():
        return await bot.app.store.roles.chosen(discord.server)

    boss, hall, staff = discord.person(), discord.channel(), discord.channel()
    helpers = discord.role()
    discord.role(boss, BOT, manage_guild=True, manage_roles=True)
    discord.overwrite(staff, helpers.id, manage_messages=True)
    async with host.serving() as bot:
        page = await say(discord, boss, hall, "admin settings")
        await discord.tap(boss, page, "announcements")
        assert (await choose(helpers), "moderating powers" in page.text) == (None, True)
        hide(discord, staff)
        assert (await choose(helpers), "hidden: 1" in page.text) == (None, True)

        [confirm], [new] = page.controls(f"role:{helpers.id}"), page.controls("new-role")
        roles = set(discord.guild().roles)
        for _ in range(2):
            await asyncio.gather(*(discord.tap(boss, page, new) for _ in range(2)))
            await until(lambda: "⚠️" not in page.text)
        [made] = set(discord.guild().roles) - roles
        assert ((await stored()).role, discord.guild().roles[made].permissions) == (made, 0)

        await discord.tap(boss, page, confirm)
        assert (await stored(), "⚠️" in page.text) == ((helpers.id, boss, True), False)

        await bot.app.store.roles.choose(discord.server, RoleChoice(helpers.id, boss))
        with pytest.raises(UncheckedRoleError):  # It was chosen before the channel was hidden.
            await ChampionRole(bot.services).require_usable(bot.guilds[0], await stored())
        assert "hidden: 1" in (await say(discord, boss, hall, "admin settings")).text


async def test_a_hidden_channels_game_is_listed_only_to_those_who_have_just_used_it(discord, host):
    async def listed_to(*people):
        lists = [await say(discord, each, hall, "game live") for each in people]
        return [str(staff.id) in each.text for each in lists]

    ann, bob, outsider = (discord.person() for _ in range(3))
    hall, staff, team, clock = discord.channel(), discord.channel(), discord.role(ann, bob), Later()
    hide(discord, staff, team.id)
    async with host.serving(clock=clock):
        await say(discord, ann, staff, "boop start", look="emoji")
        assert await listed_to(ann, bob, outsider) == [True, False, False]
        await say(discord, bob, staff, "help")
        team.members.remove(ann)
        assert await listed_to(ann, bob) == [False, True]
        discord.overwrite(staff, bob, view_channel=False)
        assert await listed_to(bob) == [False]
        team.members.add(ann)
        await say(discord, ann, staff, "help")
        clock.seconds = HOUR + 1
        assert await listed_to(ann) == [False]


async def test_a_name_that_automod_blocks_costs_no_board(discord, host):
    discord.guild().blocked_words = ("Rude",)
    rude = discord.person("Rude")
    async with host.serving():
        board = await say(discord, rude, discord.channel(), "boop start", look="emoji")
        assert (f"<@{rude}>" in board.text, board.pinged) == (True, set())


async def test_a_name_that_an_outage_withheld_is_asked_for_again(discord, host):
    ann, screen = discord.person("Ann"), Plain()
    screen.text(f"<@{ann}>")
    discord.fault(Route.GET_MEMBER, Route.GET_USER, status=503, times=2)
    async with host.serving() as bot:
        for _ in range(3):
            await bot.services.directory.fill(screen, discord.server, look_up=True)
    assert "Ann" in screen.to_send()["content"]
