"""Steps and checks that many tests share."""

import re
import sys

from render.text.names import face
from rules.farm import DECK
from tests.loopback import until
from tests.loopback.party import Party
from tests.loopback.payloads import TOKEN, snowflake

HASTY = (sys.executable, "-m", "tests.process.hasty")
_CARD = re.compile("|".join(rf"\b{card}\b|{face(card)}" for card in DECK))


async def seated(bot, game="boop", *, channel=None, **options):
    """Two people whose game has begun."""
    channel = channel or bot.discord.channel()
    party = Party(bot.discord, channel, [snowflake(), snowflake()], game, options)
    await party.sit_down()
    while not party.position:
        await party.step()
    return party


async def tap_a_move(party):
    """Once only, whatever comes of it."""
    return await party.discord.tap(party.mover, party.screen, *party.moves()[0])


async def moved_on(party, position):
    """Wait for a later position to show."""
    return await until(lambda: party.position and party.position > position and party.position)


async def ask_to_resign(party, person):
    """Returns the question."""
    more = await (await party.discord.tap(person, party.channel.board, "more")).reply()
    await party.discord.tap(person, more, "resign")
    return await until(lambda: more.controls("resigned") and more)


def stored_moves(bot, party):
    sql = "SELECT moves FROM games WHERE channel = ? ORDER BY id DESC"
    return bot.sql(sql, party.channel.id)[0][0].split()


def boards(channel):
    return [
        message
        for message in channel.messages.values()
        if not message.reader and not message.body.get("content")
    ]


def assert_clean_log(log):
    assert "Traceback" not in log
    assert " ERROR " not in log
    assert TOKEN not in log
    assert not re.search(r"interaction-\w{24}", log), "an interaction's token is logged"
    assert not _CARD.search(log), "a card is logged"


def assert_one_sentence(output, *words):
    """Log lines, which begin with the date, may come before it."""
    [sentence] = [line for line in output.splitlines() if not re.match(r"\d{4}-\d\d-", line)]
    assert sentence.endswith(".")
    assert ". " not in sentence
    assert all(word in sentence for word in words), sentence
