"""Rate limits and slow or refused uploads."""

import asyncio
import math

import pytest

from tests.loopback import Route, until
from tests.process.scripts import boards, moved_on, seated, stored_moves, tap_a_move

pytestmark = pytest.mark.asyncio(loop_scope="module")

BY_CHANNEL = (Route.SEND, Route.EDIT, Route.DELETE)


async def test_hands_go_on_while_the_channel_is_limited_and_the_board_is_not_reposted(bot):
    discord, party = bot.discord, await seated(bot, "farm", look="emoji")
    board = party.channel.board
    await party.play(2)
    discord.fault(Route.EDIT_BY_TOKEN, message=board, status=401, code=50027)
    limit = discord.fault(
        *BY_CHANNEL, channel=party.channel, status=429, retry_after=1, times=math.inf
    )
    edits = board.edits
    for _ in range(4):
        mover, hand = await until(lambda: playable_hand(party))
        await discord.tap(mover, hand, *party.moves(hand)[0])
    await until(lambda: len(stored_moves(bot, party)) == 6 and limit.hits)
    assert board.edits == edits

    await limit.release()
    await until(lambda: "Hands 3–3" in board.text)
    assert (boards(party.channel), board.edits) == ([board], edits + 1)


def playable_hand(party):
    hands = ((user, party.channel.latest(user)) for user in party.people)
    return next(((user, hand) for user, hand in hands if party.position_on(hand)), None)


async def test_a_move_does_not_wait_for_its_limited_reminder_which_still_arrives(bot):
    party = await seated(bot, pace="daily", look="emoji")
    limit = bot.discord.fault(
        Route.SEND, channel=party.channel, status=429, retry_after=1, times=math.inf
    )
    for cell in ("a1", "f6", "c3"):
        position = party.position
        await bot.discord.slash(party.mover, party.channel, "boop place", cell=cell)
        await moved_on(party, position)
    await until(lambda: limit.hits)
    await limit.release()
    [ping] = await until(lambda: party.channel.pings(party.mover))
    assert "your turn" in ping.text


async def test_a_long_limit_on_a_token_reposts_nothing(bot):
    party = await seated(bot)
    board, position = party.channel.board, party.position
    bot.discord.fault(channel=party.channel, status=429, retry_after=30, times=2)
    tapping = asyncio.create_task(tap_a_move(party))
    await moved_on(party, position)
    assert boards(party.channel) == [board]
    tapping.cancel()


async def test_a_slow_upload_does_not_cost_the_first_response(bot):
    party = await seated(bot)
    position = party.position
    bot.discord.slow_uploads(4, party.channel)
    asked = await tap_a_move(party)
    assert asked.response.name == "SILENT", "it was deferred before the upload could land"
    await moved_on(party, position)
    assert len(boards(party.channel)) == 1


@pytest.mark.parametrize("game", ["boop", "farm"])
async def test_a_table_whose_picture_is_refused_goes_on_in_emoji(bot, game):
    party = await seated(bot, game)
    refusal = bot.discord.refuse_uploads(party.channel)
    await party.play(2)
    shown = [party.channel.board, *filter(None, map(party.channel.latest, party.people))]
    await until(lambda: not any(message.body.get("attachments") for message in shown))
    assert "Discord refused a picture (code 50035)" in bot.output
    hits = refusal.hits
    await party.play(2)
    assert refusal.hits == hits
