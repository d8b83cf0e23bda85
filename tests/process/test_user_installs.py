"""Puzzles, scores and sums where the bot is no member, and has only the interactions' tokens."""

import re

import pytest

from play.puzzles.hinting import hints
from play.puzzles.tokens import from_token
from tests.loopback import User, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_puzzle_is_solved_and_shared_in_a_dm_between_friends(bot):
    discord = bot.discord
    ann, bob = discord.person(), discord.person()
    here = discord.friends_dm(ann, bob)
    board = await (await discord.slash(ann, here, "puzzle")).reply()
    assert board.reader == ann
    [*_, for_kids] = await until(lambda: board.controls("puzzle-another"))
    await discord.tap(ann, board, for_kids)
    await until(lambda: "kittens only" in board.text)
    assert "get three kittens in a line" in board.text
    *cells, menu = board.controls("puzzle-move")
    move = str(hints(from_token(menu["custom_id"].split(":")[2]))[-1].move)
    cell = next((each for each in cells if each["custom_id"].endswith(move)), None)
    await discord.tap(ann, board, cell or menu, None if cell else move)
    await until(lambda: board.controls("puzzle-share"))
    post = await (await discord.tap(ann, board, "puzzle-share")).reply()
    assert not post.reader
    theirs = await (await discord.tap(bob, post, "puzzle")).reply()
    assert (theirs.reader, "Puzzle of the day" in theirs.text) == (bob, True)


async def test_friends_have_boards_of_their_own(bot):
    discord = bot.discord
    ann, bob = discord.person(), discord.person()
    here = discord.friends_dm(ann, bob)
    board = await (await discord.slash(ann, here, "leaderboard", period="last-week")).reply()
    assert (board.reader, "Nobody yet" in board.text) == (None, True)
    copy = await (await discord.tap(bob, board, "board")).reply()
    assert (copy.reader, board.edits) == (bob, 0)
    stats = await (await discord.slash(ann, here, "stats")).reply()
    assert discord.display_name(ann, here) in stats.text


async def test_sums_are_done_abroad_and_a_share_that_nobody_saw_can_be_made_again(bot):
    discord = bot.discord
    ann, bob = discord.person(), discord.person()
    muted = discord.foreign_channel(ann, forced_private=True)
    meadow = await (await discord.slash(ann, muted, "sums")).reply()
    for number in range(5):
        if number:
            await discord.tap(ann, meadow, "sums-next")
        hand = await until(lambda: meadow.controls("sums-answer"))
        *cards, last = map(int, re.findall(r"\d+", asked := meadow.text.splitlines()[-1]))
        total = last - sum(cards) if "❓ =" in asked else last + sum(cards)
        [right] = [each for each in hand if int(re.search(r"\d+", each["label"])[0]) == total]
        await discord.tap(ann, meadow, right)
        await until(lambda: meadow.controls("sums-next"))
    assert (await (await discord.tap(ann, meadow, "sums-share")).reply()).reader == ann

    done = await (await discord.slash(ann, discord.friends_dm(ann, bob), "sums")).reply()
    assert done.reader == ann
    post = await (await discord.tap(ann, done, "sums-share")).reply()
    assert (post.reader, "⭐⭐⭐⭐⭐" in post.text) == (None, True)
    theirs = await (await discord.tap(bob, post, "sums")).reply()
    assert (theirs.reader, "⚪⚪⚪⚪⚪" in theirs.text) == (bob, True)


@pytest.mark.parametrize("private", [False, True])
async def test_two_share_a_phone_abroad_even_where_every_message_is_private(bot, private):
    discord = bot.discord
    ann = discord.person()
    here = discord.foreign_channel(ann, forced_private=private)
    board = await (await discord.slash(ann, here, "boop start", opponent=User(ann))).reply()
    for move, side in (("K@c3", "Grey"), ("K@e5", "Orange")):
        [cell] = [each for each in board.controls("boop") if each["custom_id"].endswith(move)]
        await discord.tap(ann, board, cell)
        await until(lambda side=side: re.search(rf"## .* {side}", board.text))
    assert board.reader == (ann if private else None)
    assert board.controls("more")


async def test_two_on_one_phone_play_in_a_dm_between_friends(bot):
    discord = bot.discord
    ann, bob = discord.person(), discord.person()
    here = discord.friends_dm(ann, bob)
    board = await (await discord.slash(ann, here, "farm start", opponent=User(ann))).reply()
    for side in ("Carrot", "Tomato"):
        await until(lambda: re.search(f"Turn:.*{side}", board.text))  # noqa: B023
        refused = await (await discord.tap(bob, board, board.controls("farm")[0])).reply()
        assert (refused.reader, "not playing" in refused.text) == (bob, True)
        await discord.tap(ann, board, board.controls("farm")[0])
    await until(lambda: re.search("Turn:.*Carrot", board.text))
    await discord.tap(ann, board, "offer")
    await until(lambda: re.search("Turn:.*Tomato", board.text))
