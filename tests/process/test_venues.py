"""Every kind of place. Loopback fails a test that uses a channel route where the bot is absent."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import cycle

import pytest

from play.time.units import DAY
from tests.loopback import BOT, Kind, Process, User, until
from tests.loopback.party import Party, is_running
from tests.process.scripts import HASTY, ask_to_resign, assert_clean_log, seated

in_module = pytest.mark.asyncio(loop_scope="module")


PLACES = {
    "friends": lambda discord, ann, guest: discord.friends_dm(ann, guest),
    "group": lambda discord, ann, guest: discord.group_dm(ann, guest, discord.person()),
    "foreign": lambda discord, ann, guest: discord.foreign_channel(ann),
    "server": lambda discord, ann, guest: discord.channel(),
    "dm": lambda discord, ann, guest: discord.dm(ann),
}


def party_in(discord, kind, game, locale):
    """Each guest has a name of their own. In the bot's DM, the computer plays in their stead."""
    ann, guest = (discord.person(name, locale=locale) for name in ("Ann", f"Guest{kind}{game}"))
    people, rival = ([ann], {"computer": "easy"}) if kind == "dm" else ([ann, guest], {})
    channel = PLACES[kind](discord, ann, guest)
    return Party(discord, channel, people, game, rival | {"look": "emoji"})


async def answer(discord, user, message, action, value=None):
    """Tap, and return the private message that answers."""
    asked = await discord.tap(user, message, action, value)
    return await asked.reply()


async def test_both_games_in_every_place_and_language_across_a_restart(discord, tmp_path):
    """Each kind of place has each game once and each language once.

    While the bot is down, one more conversation reaches a year of idleness, and in another a turn
    becomes overdue.
    """
    locales = cycle(("en-US", "ru", "ru", "en-US"))
    cases = [(kind, game, next(locales)) for kind in PLACES for game in ("boop", "farm")]
    parties = {case: party_in(discord, *case) for case in cases}
    idle, quiet = (party_in(discord, "group", "boop", "en-US") for _ in range(2))

    async def play_on_and_resign(kind, game, locale):
        party = parties[kind, game, locale]
        await party.play(2)
        ann = party.people[0]
        await discord.tap(ann, await ask_to_resign(party, ann), "resigned")
        await until(lambda: party.channel.board.controls("rematch"))
        assert ("Реванш" in str(party.channel.board.body)) == (locale == "ru")

    async with Process(discord, tmp_path, HASTY).serving() as bot:
        await asyncio.gather(*(party.sit_down() for party in (idle, quiet, *parties.values())))
        await asyncio.gather(*(party.play(1) for party in parties.values()))
        await bot.stop()
        with closing(sqlite3.connect(bot.database)) as db, db:
            for party, days in ((idle, 31), (parties[cases[0]], 29)):
                sql = "UPDATE servers SET active = active - ?, removed = ? WHERE id = ?"
                times = (335 + days) * DAY, -days * DAY
                assert db.execute(sql, (*times, -party.channel.id)).rowcount == 1
            sql = "UPDATE games SET since = since - 1000, due = due - 1000 WHERE channel = ?"
            db.execute(sql, (quiet.channel.id,))
        await bot.start()
        await until(lambda: bot.sql("SELECT 1 FROM games WHERE claimable"))
        assert not quiet.channel.board.controls("claim"), "no token can show it"
        await discord.tap(quiet.people[1], quiet.channel.board, "more")
        await until(lambda: quiet.channel.board.controls("claim"))
        gone = "SELECT 1 FROM games WHERE channel = ?", idle.channel.id
        await until(lambda: not bot.sql(*gone))
        await asyncio.wait_for(asyncio.gather(*(play_on_and_resign(*case) for case in cases)), 120)
        winners = {party.people[1]: case[0] for case, party in parties.items() if party.people[1:]}
        for (kind, _, _), party in parties.items():
            asked = await discord.slash(party.people[0], party.channel, "leaderboard")
            text = (await asked.reply()).text
            own = [user for user in winners if winners[user] == kind == "server"]
            assert [each for each in winners if party.is_named(each, text)] == (
                own or party.people[1:]
            ), "each place has its own leaderboard"
        assert bot.sql("SELECT count(*) FROM servers WHERE removed IS NOT NULL") == [(0,)]
        assert_clean_log(bot.output)


@in_module
async def test_a_friend_with_no_commands_does_everything_by_buttons(bot):
    discord = bot.discord
    ann, bob, cyd = (discord.person(name) for name in ("Ann", "Bob", "Cyd"))
    group = discord.group_dm(ann, bob, cyd)
    party = Party(discord, group, [ann, bob], options={"look": "emoji"})
    await discord.slash(ann, group, "boop start", look="emoji")
    assert "cannot send reminders" in (await until(group.latest)).text
    await party.sit_down()
    await party.play(2)

    discord.expire_tokens(group)
    more, old = await answer(discord, bob, group.board, "more"), group.board
    await discord.tap(bob, more, "show")
    await until(lambda: group.board is not old)
    discord.expire_tokens(group)
    [_, draw] = more.controls("offer")
    await discord.tap(bob, more, draw)
    await until(lambda: "offers a draw" in group.board.text)
    await discord.tap(ann, group.board, "answer")
    await until(lambda: group.board.controls("rematch"))

    scores = await answer(discord, bob, group.board, "more")
    await discord.tap(bob, scores, "boards")
    await until(lambda: "Bob" in scores.text)

    more = await answer(discord, bob, group.board, "more")
    for action in ("preferences", "forget", "forgotten"):
        await discord.tap(bob, await until(lambda a=action: more.controls(a) and more), action)
    await until(lambda: "Done" in more.text)
    sql = "SELECT user FROM results WHERE server = ? ORDER BY user"
    [(alias,), (kept,)] = bot.sql(sql, -group.id)
    assert (alias < 0, kept) == (True, ann)


@in_module
async def test_among_friends_the_panel_seats_people_and_a_late_join_shows_on_the_board(bot):
    discord, ann, bob = bot.discord, bot.discord.person(), bot.discord.person()
    chat = discord.friends_dm(ann, bob)
    await discord.tap(ann, await (await discord.slash(ann, chat, "play")).reply(), "begin")
    await until(lambda: chat.latest() and list(chat.messages.values()) == [chat.board])
    chat.installer = bob  # Both have added the app.
    offer = await (await discord.slash(bob, chat, "boop start")).reply()
    discord.expire_tokens(chat)
    await discord.tap(bob, offer, "join")
    await until(lambda: chat.latest() and is_running(chat.board))


@in_module
async def test_in_a_server_without_the_bot_a_guests_rematch_is_in_the_same_conversation(bot):
    discord, party = bot.discord, party_in(bot.discord, "foreign", "boop", "en-US")
    ann, guest = party.people
    await party.sit_down()
    await discord.tap(ann, await ask_to_resign(party, ann), "resigned")
    await until(lambda: party.channel.board.controls("rematch"))
    assert "Guest" in party.channel.board.text
    await (await discord.tap(guest, party.channel.board, "rematch")).reply()
    sql = "SELECT server FROM games WHERE channel = ?"
    assert bot.sql(sql, party.channel.id) == [(-party.channel.id,)] * 2


@in_module
async def test_a_board_that_discord_makes_private_opens_no_game(bot):
    ann = bot.discord.person()
    channel = bot.discord.foreign_channel(ann, forced_private=True)
    reply = await (await bot.discord.slash(ann, channel, "farm start", computer="easy")).reply()
    await until(lambda: "Use External Apps" in reply.text)
    assert bot.sql("SELECT * FROM games WHERE channel = ?", channel.id) == []
    assert list(channel.messages.values()) == [reply]


@in_module
@pytest.mark.parametrize(
    ("kind", "thread"),
    [(Kind.TEXT, Kind.THREAD), (Kind.ANNOUNCEMENT, Kind.ANNOUNCEMENT_THREAD), (Kind.VOICE, None)],
)
async def test_a_thread_is_of_the_type_that_its_channel_takes(bot, kind, thread):
    channel = (await seated(bot, channel=bot.discord.channel(kind=kind))).channel
    reply = await (await bot.discord.slash(bot.discord.person(), channel, "farm start")).reply()
    assert [each.kind for each in channel.threads] == ([thread] if thread else [])
    assert bool(reply.controls("join")) == bool(thread)
    assert not reply.controls("thread")


@in_module
async def test_a_challenge_that_could_not_be_seen_is_refused_with_the_reason(bot):
    discord, channel = bot.discord, bot.discord.channel()
    ann, stranger, barred = (discord.person(name) for name in ("Ann", "Stranger", "Barred"))
    discord.guild().absent.add(stranger)
    discord.overwrite(channel, barred, view_channel=False)
    for user, why in [(stranger, "Stranger is not in this"), (barred, "Barred cannot see")]:
        asked = await discord.slash(ann, channel, "boop start", opponent=User(user))
        assert why in (await asked.reply()).text
    assert channel.latest() is None


@in_module
async def test_a_hidden_channels_games_are_not_listed(bot):
    discord, hidden, hall = bot.discord, bot.discord.channel(), bot.discord.channel()
    party, outsider = await seated(bot, channel=hidden), discord.person()
    discord.overwrite(hidden, outsider, view_channel=False)
    for user, listed in [(outsider, False), (party.people[0], True)]:
        reply = await (await discord.slash(user, hall, "game live")).reply()
        assert (str(hidden.id) in reply.text) == listed


@in_module
async def test_in_a_private_thread_the_players_are_told_once_that_no_reminders_come(bot):
    discord, people = bot.discord, [bot.discord.person(), bot.discord.person()]
    thread = discord.thread(discord.channel(), *people, private=True)
    assert not thread.admits(BOT)
    party = Party(discord, thread, people, options={"look": "emoji"})
    await party.sit_down()
    await party.play(4)
    assert sum("cannot post reminders" in each.text for each in thread.messages.values()) == 1
