"""A puzzle where the bot is no member, and has only the interactions' tokens."""

import pytest

from play.puzzles import from_token, hints
from tests.loopback import until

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
    menus = board.controls("puzzle-move")
    move = str(hints(from_token(menus[0]["custom_id"].split(":")[2]))[-1].move)
    [menu] = [each for each in menus if move in [option["value"] for option in each["options"]]]
    await discord.tap(ann, board, menu, move)
    await until(lambda: board.controls("puzzle-share"))
    post = await (await discord.tap(ann, board, "puzzle-share")).reply()
    assert not post.reader
    theirs = await (await discord.tap(bob, post, "puzzle")).reply()
    assert (theirs.reader, "Puzzle of the day" in theirs.text) == (bob, True)
