import asyncio
import math

import pytest

from cogs.delivery.attempt import PATIENCE
from cogs.delivery.retries import RETRY_AFTER
from tests.loopback import Route, until
from tests.process.scripts import ask_to_resign, boards, moved_on, seated, stored_moves, tap_a_move

pytestmark = pytest.mark.asyncio(loop_scope="module")

BY_TOKEN = (Route.RESPOND, Route.FOLLOW_UP, Route.EDIT_BY_TOKEN)


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_refused_answer_is_made_again_and_the_move_is_not(bot, status):
    party = await seated(bot)
    position = party.position
    fault = bot.discord.fault(Route.RESPOND, channel=party.channel, status=status)
    await tap_a_move(party)
    await moved_on(party, position)
    assert fault.hits == len(stored_moves(bot, party)) == len(boards(party.channel)) == 1


async def tap_in_an_outage(bot, party, status):
    """No token works, and the channel answers every request with `status`."""
    tokens = bot.discord.fault(*BY_TOKEN, channel=party.channel, status=404, times=math.inf)
    outage = bot.discord.fault(channel=party.channel, status=status, times=math.inf)
    await tap_a_move(party)
    await until(lambda: outage.hits)
    await tokens.release()
    return outage


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_board_catches_up_by_itself_after_an_outage(bot, status):
    party = await seated(bot)
    position = party.position
    outage = await tap_in_an_outage(bot, party, status)
    outage.times = {429: 12, 500: 2, 503: 3}[status]  # discord.py's own tries differ by status.
    await moved_on(party, position)
    await party.play()
    assert len(stored_moves(bot, party)) == 2


async def test_after_a_long_outage_a_board_catches_up_with_no_tap(bot):
    party = await seated(bot)
    position = party.position
    outage = await tap_in_an_outage(bot, party, 503)
    failure = f"game {position.game} still cannot be shown"
    await until(lambda: bot.output.count(failure) > len(RETRY_AFTER))
    await outage.release()
    await moved_on(party, position)
    assert len(stored_moves(bot, party)) == 1


async def test_a_stale_tap_on_a_hand_redraws_a_board_that_was_given_up(bot):
    party = await seated(bot, "farm")
    position, mover = party.position, party.mover
    tap = (mover, party.screen, *party.moves()[0])
    outage = bot.discord.fault(channel=party.channel, status=404, times=math.inf)
    await bot.discord.tap(*tap)
    await until(lambda: f"game {position.game} could not be shown" in bot.output)
    await outage.release()
    await bot.discord.tap(*tap)
    await until(lambda: party.mover != mover)
    assert len(stored_moves(bot, party)) == 1


@pytest.mark.parametrize("hang_up", [True, False], ids=["connection lost", "timed out"])
async def test_a_late_edit_never_puts_an_older_board_over_a_newer(bot, hang_up):
    party = await seated(bot)
    await party.play(2)
    rival = next(each for each in party.people if each != party.mover)
    question = await ask_to_resign(party, rival)
    defer = bot.discord.fault(Route.RESPOND, channel=party.channel, status=404)
    late = bot.discord.fault(Route.EDIT_BY_TOKEN, channel=party.channel, hang_up=hang_up)
    await tap_a_move(party)
    await until(lambda: defer.hits and late.hits)

    await bot.discord.tap(rival, question, "resigned")
    await until(lambda: party.channel.board.controls("rematch"))
    await late.release()
    assert party.channel.board.controls("rematch")
    await until(lambda: len(boards(party.channel)) == 1)


async def test_a_late_edit_never_puts_an_older_hand_over_a_newer(bot):
    party = await seated(bot, "farm")
    first, second = sorted(party.people, key=lambda person: person != party.mover)
    panel = await until(lambda: party.channel.latest(second))
    late = bot.discord.fault(Route.EDIT_BY_TOKEN, message=panel, hang_up=True)
    await tap_a_move(party)
    await until(lambda: late.hits)

    await bot.discord.tap(second, party.channel.latest(second), "panel")
    await until(lambda: party.mover == second and party.position)
    await tap_a_move(party)
    await until(lambda: party.mover == first and party.position)
    await until(lambda: not party.channel.latest(second).controls("farm"))
    await late.release()
    assert not party.channel.latest(second).controls("farm")


async def test_a_long_global_rate_limit_does_not_silence_the_bot_for_good(bot):
    party = await seated(bot)
    position = party.position
    limit = bot.discord.fault(Route.EDIT, status=429, everywhere=True, retry_after=PATIENCE + 1)
    bot.discord.fault(*BY_TOKEN, channel=party.channel, status=404, times=math.inf)
    await tap_a_move(party)
    await moved_on(party, position)
    assert limit.hits


async def test_a_tap_made_while_the_gateway_is_down_counts_once_it_resumes(bot):
    party, gateway = await seated(bot), bot.discord.gateway
    position, identified, resumed = party.position, gateway.identified, gateway.resumed
    await asyncio.gather(gateway.drop(), tap_a_move(party))
    await moved_on(party, position)
    assert (gateway.identified, gateway.resumed) == (identified, resumed + 1)
    assert len(stored_moves(bot, party)) == 1


async def test_games_go_on_after_a_session_is_lost(bot):
    party, gateway = await seated(bot), bot.discord.gateway
    await gateway.drop(resumable=False)
    await until(gateway.is_connected)
    await party.play(2)
    assert len(stored_moves(bot, party)) == 2


async def test_even_the_debug_log_holds_no_token_and_no_hand(bot):
    """The fixture reads the log after every test. This one gives it the most to find."""
    party = await seated(bot, "farm")
    game = party.position.game
    await party.play(2)
    faults = [
        bot.discord.fault(Route.RESPOND, channel=party.channel, status=429),
        bot.discord.fault(Route.EDIT_BY_TOKEN, channel=party.channel, status=401),
        bot.discord.fault(Route.EDIT_BY_TOKEN, channel=party.channel, hang_up=True),
    ]
    await party.play(4)
    await bot.discord.slash(party.mover, party.channel, "farm play", card="H7", take="P1")
    assert all(fault.hits for fault in faults)
    await until(lambda: f"Handled /farm play (game {game})" in bot.output)
    assert f"DEBUG cogs.core.dispatcher: Handled a tap (game {game})" in bot.output
