"""The use cases with no interaction, and the conventions of the bot as a discord.py client."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from cogs.core.base import BaseCog
from cogs.core.taps import tap
from play.caller import Caller
from play.refusal import RefusalError
from play.tables.drafts import TableOptions
from rules.farm import parse_move
from rules.level import Level
from rules.table import Proposal, Seat
from rules.venue import Venue
from tests.e2e.scripts import start_boop, start_farm


def caller(person):
    return Caller(person.id, Venue(person.world.guild.id, person.channel.id))


async def test_a_move_through_the_service_alone_reaches_the_board_and_the_hands(world):
    world.lots.stack("P2 H7 S10  H9 S9 C7  P3 H4 S7 H8")
    await start_farm(world.ann, world.bob)
    table = await world.table()
    await world.call(world.app.games.move(caller(world.ann), table.id, parse_move("H7xP3+H4")))
    for seen in (world.board, world.ann.panel, world.bob.panel):
        assert "🐔7 takes 🐷3 + 🐔4" in seen.text
    assert "🐮7 = 🐑7" in world.bob.panel.buttons


async def test_a_service_returns_no_deck_and_no_hand_but_the_callers(world):
    world.lots.stack("P2 H7 S10  H9 S9 C7  P3 H4 S7 H8")
    heard = []
    world.app.events.subscribe(heard.append)
    await start_farm(world.ann, world.bob)
    games, ann, cyd = world.app.games, caller(world.ann), caller(world.cyd)
    table_id = (await world.table()).id
    own = [
        await games.table(ann, table_id),
        *await world.app.archive.own_live(ann),
        await world.call(games.move(ann, table_id, parse_move("H7xP3+H4"))),
    ]
    public = [
        await games.table(cyd, table_id),
        await games.table_here(cyd),
        *(await world.app.archive.live_here(cyd, 5))[0],
        await world.app.postings.table(table_id),
        heard[-1].before,
        heard[-1].after,
    ]
    for tables, seats in ((own, {None, 0}), (public, {None})):
        for table in tables:
            assert (table.setup.decks, table.state.views.keys()) == ((), seats)
    assert list(map(str, own[-1].state.view(0).hand)) == ["P2", "S10"]


async def test_another_channels_game_is_hidden_unless_the_caller_is_known_to_see_it(world):
    await start_boop(world.ann, world.bob)
    table, elsewhere = await world.table(), Venue(world.guild.id, 1)
    with pytest.raises(RefusalError, match="no-such-game"):
        await world.app.games.table(Caller(world.cyd.id, elsewhere), table.id)
    seeing = Caller(world.cyd.id, elsewhere, can_see=lambda venue: True)
    assert await world.app.games.table(seeing, table.id) == table


@pytest.mark.parametrize(
    "options",
    [
        TableOptions("boop", rules="zzz"),
        TableOptions("boop", players=9),
        TableOptions("boop", arithmetic=True),
        TableOptions("farm", target=99),
        TableOptions("farm", players=1),
        TableOptions("chess"),
    ],
)
async def test_a_table_that_cannot_be_played_is_not_opened(world, options):
    lobbies, ann = world.app.lobbies, caller(world.ann)
    with pytest.raises(RefusalError, match="unknown-choice"):
        await lobbies.open(ann, await lobbies.draft(ann, options))
    assert world.sql("SELECT * FROM games") == []


async def test_a_host_cannot_rig_a_draft(world):
    lobbies, ann = world.app.lobbies, caller(world.ann)
    farm = await lobbies.draft(ann, TableOptions("farm"))
    boop = await lobbies.draft(ann, TableOptions("boop", computer=Level.HARD))
    won = replace(boop.setup, position="....../....../g....g/....../....../oo.oo. o 0 0")
    for rigged in (
        replace(farm, record=farm.record.stocked(Random(1))),
        replace(farm, seats=(*farm.seats, Seat(world.bob.id))),
        replace(farm, terms=replace(farm.terms, tournament=1)),
        replace(boop, record=replace(boop.record, moves=("K@c3",))),
        replace(boop, record=replace(boop.record, setup=won)),
    ):
        with pytest.raises(RefusalError, match="unknown-choice"):
            await lobbies.open(ann, rigged)
    with pytest.raises(RefusalError, match="no-threads-here"):
        await lobbies.open(ann, farm, Venue(1, 2, parent=3))
    assert world.sql("SELECT * FROM games") == []


async def test_a_host_cannot_discard_a_game_that_others_are_in(world):
    await start_boop(world.ann, world.bob)
    table = await world.table()
    with pytest.raises(RefusalError, match="already-begun"):
        await world.app.lobbies.discard(caller(world.ann), table.id)
    assert await world.table() == table


@pytest.mark.parametrize("change", [{"look": "zzz"}, {"zzz": True}])
async def test_a_preference_or_setting_that_does_not_exist_is_not_stored(world, change):
    choices, moderator = world.app.choices, replace(caller(world.ann), moderator=True)
    for use_case in (choices.change_preferences, choices.change_settings):
        with pytest.raises(RefusalError, match="unknown-choice"):
            await use_case(moderator, **change)


async def test_a_table_is_not_opened_where_the_server_allows_none(world):
    lobbies, ann = world.app.lobbies, caller(world.ann)
    with pytest.raises(RefusalError, match="moderators-only"):
        await world.app.choices.change_settings(ann, channels=(1,))
    await world.app.choices.change_settings(replace(ann, moderator=True), channels=(1,))
    with pytest.raises(RefusalError, match="not-in-this-channel"):
        await lobbies.open(ann, await lobbies.draft(ann, TableOptions("boop")))


async def test_every_use_case_checks_who_asks(world):
    await start_farm(world.ann, world.bob, rated=False, hints=False)
    table, games = await world.table(), world.app.games
    abroad = Caller(world.ann.id, Venue(1, 2))
    for who, reason in [(caller(world.cyd), "not-your-game"), (abroad, "no-such-game")]:
        for use_case in (
            games.move(who, table.id, table.state.legal_moves()[0]),
            games.offer(who, table.id, Proposal.DRAW, None),
            games.answer(who, table.id, Proposal.DRAW, table.position_id, accept=True),
            games.resign(who, table.id),
            games.claim(who, table.id),
            world.app.hints.give(who, table.id, confirmed=True),
        ):
            with pytest.raises(RefusalError, match=reason):
                await use_case
    with pytest.raises(RefusalError, match="moderators-only"):
        await games.stop_here(caller(world.ann))
    assert await world.table() == table


async def test_a_subscriber_that_fails_stops_neither_the_others_nor_the_move(world, caplog):
    async def fail_later(event):
        raise ZeroDivisionError

    await start_boop(world.ann, world.bob)
    heard = []
    for subscriber in (lambda event: 1 / 0, fail_later, heard.append):
        world.app.tables.events.subscribe(subscriber)
    assert await world.ann.pick("c3") == ""
    assert "Kitten on c3" in world.board.told
    assert [(event.before.moves, event.after.moves) for event in heard] == [((), ("K@c3",))]
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError] * 2
    caplog.clear()


async def test_a_second_handler_of_one_tap_is_an_error(world):
    class Rival(BaseCog):
        @tap("join")
        async def join(self, ctx):
            pass

    with pytest.raises(ValueError, match=r"'join' is handled by Lobby\.join"):
        await world.bot.add_cog(Rival(world.services))


async def test_an_extension_can_be_reloaded(world, fresh_extensions):
    await world.bot.reload_extension("cogs.tables.cog")
    await start_boop(world.ann, world.bob)
    assert (await world.table()).dealt


async def test_the_trees_own_payload_has_its_words_and_its_translations(world):
    tree = world.bot.tree
    boop = tree.get_command("boop")
    assert "…" not in str([command.to_dict(tree) for command in tree.get_commands()])
    payload = await boop.get_translated_payload(tree, tree.translator)
    assert payload["name_localizations"]["ru"] == "пуньк"
    [computer] = [each for each in payload["options"][0]["options"] if each["name"] == "computer"]
    easy = computer["choices"][0]
    assert (easy["name"], easy["name_localizations"]["ru"]) == ("Easy", "Новичок")


def test_leaving_the_bots_context_lets_the_process_end(tmp_path):
    program = f"""
import asyncio, threading
from bot import Bot
from settings import Settings

async def main():
    async with Bot(Settings(database_path={str(tmp_path / "games.db")!r})) as bot:
        await bot.app.store.db.open()

asyncio.run(main())
"""
    subprocess.run(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[3], timeout=100, check=True
    )
