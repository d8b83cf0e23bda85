"""Leaderboards and statistics where the bot is no member."""

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="module")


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
