"""Every kind of place. Loopback fails a test that uses a channel route where the bot is absent."""

import asyncio

import pytest

from tests.loopback import BOT, Kind, Process, User, until
from tests.loopback.party import Party
from tests.process.scripts import HASTY, assert_clean_log, seated

in_module = pytest.mark.asyncio(loop_scope="module")


def places(discord, ann, bob):
    return {
        "friends": discord.friends_dm(ann, bob),
        "group": discord.group_dm(ann, bob, discord.person()),
        "foreign": discord.foreign_channel(ann),
        "server": discord.channel(),
        "dm": discord.dm(ann),
    }


async def answer(discord, user, message, action, value=None):
    """Tap, and return the private message that answers."""
    asked = await discord.tap(user, message, action, value)
    return await asked.reply()


async def test_both_games_in_every_place_and_language_across_a_restart(discord, tmp_path):
    parties = []
    for locale in ("en-US", "ru"):
        for game, options in (("boop", {"rules": "kittens"}), ("farm", {"target": 1})):
            ann, bob = (discord.person(name, locale=locale) for name in ("Ann", "Bob"))
            for kind, channel in places(discord, ann, bob).items():
                people, rival = ([ann], {"computer": "easy"}) if kind == "dm" else ([ann, bob], {})
                terms = options | rival | {"look": "emoji"}
                parties.append((locale, Party(discord, channel, people, game, terms)))

    async def finish(party):
        while not party.channel.board.controls("rematch"):
            await party.step()

    async with Process(discord, tmp_path, HASTY).serving() as bot:
        await asyncio.gather(*(party.sit_down() for _, party in parties))
        await asyncio.gather(*(party.play(1) for _, party in parties))
        await bot.stop()
        await bot.start()
        await asyncio.wait_for(asyncio.gather(*(finish(party) for _, party in parties)), 120)
        for locale, party in parties:
            assert ("Реванш" in str(party.channel.board.body)) == (locale == "ru")
            board = await (
                await discord.slash(party.people[0], party.channel, "leaderboard")
            ).reply()
            own = party.channel.server != discord.server
            assert board.text.count("Ann") == 1 or not own, "each place has its own leaderboard"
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

    more = await answer(discord, bob, group.board, "more")
    for action in ("preferences", "forget", "forgotten"):
        await discord.tap(bob, await until(lambda a=action: more.controls(a) and more), action)
    await until(lambda: "Done" in more.text)
    sql = "SELECT user FROM results WHERE server = ? ORDER BY user"
    [(alias,), (kept,)] = bot.sql(sql, -group.id)
    assert (alias < 0, kept) == (True, ann)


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
