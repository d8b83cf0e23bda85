import asyncio
from collections import Counter

import pytest

from tests.loopback import until
from tests.loopback.payloads import snowflake
from tests.process.scripts import ask_to_resign, boards, moved_on, seated, stored_moves

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def refused(taps, count):
    """Wait for so many private replies, and return the other taps."""
    await until(lambda: sum(any(m.reader and m.text for m in t.replies) for t in taps) >= count)
    return [tap for tap in taps if not any(reply.reader for reply in tap.replies)]


async def test_fifty_taps_on_one_turn_make_one_move(bot):
    party = await seated(bot)
    position, board, mover = party.position, party.screen, party.mover
    moves = (2 * party.moves())[:50]
    taps = await asyncio.gather(*(bot.discord.tap(mover, board, *move) for move in moves))
    [made] = await refused(taps, 49)
    assert stored_moves(bot, party) == [made.move]
    assert (await moved_on(party, position)).revision == position.revision + 1
    assert all("moved on" in reply.text for tap in taps for reply in tap.replies)


async def test_fifty_taps_on_one_hand_play_one_card(bot):
    party = await seated(bot, "farm")
    panel, mover, moves = party.screen, party.mover, (50 * party.moves())[:50]
    edits = panel.edits
    await asyncio.gather(*(bot.discord.tap(mover, panel, *move) for move in moves))
    await until(lambda: panel.edits >= edits + 50)
    assert len(stored_moves(bot, party)) == 1


async def test_simultaneous_starts_make_one_game(bot):
    channel = bot.discord.channel()
    starts = [bot.discord.slash(snowflake(), channel, f"{g} start") for g in 10 * ["boop", "farm"]]
    await refused(await asyncio.gather(*starts), 19)
    await until(lambda: boards(channel))
    assert bot.sql("SELECT count(*) FROM games WHERE channel = ?", channel.id) == [(1,)]
    assert len(boards(channel)) == 1


async def test_simultaneous_joins_never_overfill_a_table(bot):
    channel, host = bot.discord.channel(), snowflake()
    await bot.discord.slash(host, channel, "farm start", players=4)
    lobby = await until(channel.latest)
    [join] = lobby.controls("join")
    await asyncio.gather(*(bot.discord.tap(snowflake(), lobby, join) for _ in range(20)))
    replies = channel.messages.values()
    await until(lambda: sum("begun already" in each.text for each in replies) == 17)
    sql = "SELECT user FROM seats JOIN games ON id = game_id WHERE channel = ?"
    seats = [user for (user,) in bot.sql(sql, channel.id)]
    assert len(seats) == len(set(seats)) == 4
    await until(
        lambda: all(bot.discord.display_name(user, channel) in lobby.text for user in seats)
    )


@pytest.mark.parametrize("order", [1, -1], ids=["move first", "resignations first"])
async def test_a_move_racing_both_resignations_gives_one_result(bot, order):
    party, discord = await seated(bot), bot.discord
    await party.play(2)
    taps = [(party.mover, party.screen, *party.moves()[0])]
    for person in party.people:
        question = await ask_to_resign(party, person)
        taps.append((person, question, "resigned"))
    await asyncio.gather(*(discord.tap(*tap) for tap in taps[::order]))
    await until(lambda: party.channel.board.controls("rematch"))
    await until(lambda: any("is over" in each.text for each in party.channel.messages.values()))

    sql = "SELECT finish FROM results JOIN games ON games.id = game_id WHERE channel = ?"
    assert Counter(bot.sql(sql, party.channel.id)) == {("win",): 1, ("loss",): 1}
    for person in party.people:
        assert bot.sql("SELECT games FROM ratings WHERE user = ?", person) == [(1,)]
    assert len(stored_moves(bot, party)) in (2, 3)
