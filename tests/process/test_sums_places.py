"""/sums where the bot is no member, and has only the interactions' tokens."""

import re

import pytest

from tests.loopback import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_sums_are_done_abroad_and_a_share_that_nobody_saw_can_be_made_again(bot):
    discord = bot.discord
    ann, bob = discord.person(), discord.person()
    muted = discord.foreign_channel(ann, forced_private=True)
    meadow = await (await discord.slash(ann, muted, "sums")).reply()
    for number in range(5):
        if number:
            await discord.tap(ann, meadow, "sums-next")
        hand = await until(lambda: meadow.controls("sums-answer"))
        total = sum(map(int, re.findall(r"\d+", meadow.text.splitlines()[-1])))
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
