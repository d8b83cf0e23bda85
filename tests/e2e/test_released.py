"""Commands, buttons and programs of release bee8779."""

import json
from pathlib import Path

import pytest

from tests.e2e.scripts import place, start_boop, start_farm, win_boop

RELEASED = Path(__file__).parents[1] / "released"


def assert_still_offered(old_nodes, new_nodes):
    new_by_name = {node["name"]: node for node in new_nodes}
    for old in old_nodes:
        new = new_by_name.pop(old["name"])
        assert new["type"] == old["type"]
        assert new.get("required", False) <= old.get("required", False)
        assert set(old.get("choices", ())) <= {choice["value"] for choice in new.get("choices", ())}
        assert_still_offered(old.get("options", ()), new.get("options", ()))
    assert not [node for node in new_by_name.values() if node.get("required")]


async def test_every_released_command_and_option_is_registered(world):
    assert_still_offered(json.loads((RELEASED / "commands.json").read_text()), world.commands)


async def tap(person, custom_id, *values):
    """An id as that release wrote it, with the channel's latest table filled in."""
    table = await person.world.table()
    custom_id = custom_id.format(id=table.id, moved=table.moved)
    return await person.tap_late(person.world.board, custom_id, list(values) or None)


async def test_the_released_buttons_of_a_lobby(world):
    ann, bob = world.ann, world.bob
    await ann.slash("farm start", look="emoji")
    await tap(ann, "py:seat:{id}")
    await tap(bob, "py:join:{id}")
    await tap(bob, "py:leave:{id}")
    assert (await world.table()).free_seats == 2
    await tap(ann, "py:cancel:{id}")
    await tap(ann, "py:new:farm:")
    await tap(ann, "py:seat:{id}")
    await tap(bob, "py:join:{id}")
    await tap(ann, "py:start:{id}")
    assert len((await world.table()).seats) == 2
    await tap(world.cyd, "py:thread:boop,kittens,,,,,blitz,emoji,False,False")
    threaded = await world.table(world.threads[0])
    assert (threaded.setup.rules, threaded.terms.pace, threaded.terms.rated) == (
        "kittens",
        "blitz",
        False,
    )
    await world.mod.slash("admin end")
    await tap(ann, "py:new:boop:")
    await tap(ann, "py:fill:{id}", "easy")
    assert (await world.table()).opponents == "easy"


async def test_the_released_buttons_of_boop(world):
    ann, bob = world.ann, world.bob
    await start_boop(ann, bob, rated=False, look="emoji")
    await tap(ann, "py:boop:{id}:{moved}:K:a", "K@c3")
    await tap(ann, "py:offer:{id}:undo:{moved}")
    await tap(bob, "py:answer:{id}:undo:1:{moved}")
    await place([ann, bob], "a1 f6")
    await tap(ann, "py:offer:{id}:draw:{moved}")
    await tap(bob, "py:answer:{id}:draw:0:{moved}")
    assert "💡" in await tap(ann, "py:hint:{id}")
    assert "Turn" in await tap(bob, "py:panel:{id}")
    assert "Resign this game?" in await tap(ann, "py:resign:{id}")
    await ann.tap_late(ann.panel, "py:never-mind")
    await ann.tap_late(ann.panel, f"py:resigned:{(await world.table()).id}")
    table = await world.table()
    assert (table.moves, table.ending) == (("K@a1", "K@f6"), "resigned")
    await tap(bob, "py:rematch:{id}")
    assert (await world.table()).terms.rematch


@pytest.mark.parametrize(
    ("hints", "custom_id", "values"),
    [
        (True, "py:farm:{id}:{moved}:0", None),
        (True, "py:farm:{id}:{moved}::0", ["0"]),
        (False, "py:sum:{id}:{moved}:1", ["0", "1"]),
    ],
)
async def test_the_released_buttons_of_a_hand(world, hints, custom_id, values):
    world.lots.stack("P2 H7 S10  H9 S9 C7  P3 H4 S7 H8")
    await start_farm(world.ann, world.bob, hints=hints, look="emoji")
    table = await world.table()
    custom_id = custom_id.format(id=table.id, moved=table.moved)
    await world.ann.tap_late(world.ann.panel, custom_id, values)
    assert (await world.table()).moves == ("H7xP3+H4",)


async def test_the_released_buttons_of_private_pages(world):
    mod = world.mod
    await win_boop(mod, world.bob, look="emoji")
    table = await world.table()
    for custom_id, values, shown in [
        ("py:replay:{id}", None, "move 0 of 2"),
        ("py:replay:", [str(table.id)], "move 0 of 2"),
        ("py:step:{id}:1:2", None, "move 1 of 2"),
        ("py:step:{id}:", ["2"], "move 2 of 2"),
        ("py:record:{id}", None, "K@a1"),
        ("py:animation:{id}:0", None, "boop #1"),
        ("py:review:{id}", None, "Review of"),
        ("py:history:0", None, "won"),
        ("py:rules:farm:1", None, "Taking cards"),
        ("py:board:boop::points:all:0", None, "1–0–0"),
        ("py:board:boop::wins:week:0:menu", ["easy"], "Nobody yet"),
        ("py:prefer:look", ["emoji"], "Your preferences"),
        ("py:set:pace", ["blitz"], "Server settings"),
        ("py:forgotten", None, "Done"),
    ]:
        await mod.slash("help")
        assert shown in await mod.tap_late(mod.panel, custom_id.format(id=table.id), values)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
async def test_a_cog_written_against_the_release(world):
    from cogs.lists import Lists
    from cogs.taps import tap
    from cogs.yard import YardCog

    from play import turns
    from rules.boop import parse_move

    class Centre(YardCog):
        @tap("centre")
        async def centre(self, visit):
            table = await self.yard.table_here(visit, "boop")
            await self.yard.act(visit, table.id, lambda t: turns.move(t, parse_move("K@c3")))
            await Lists(self.yard).live(visit=visit)
            await self.yard.stage.post(table=table, visit=visit)
            await visit.answer.tell(visit.errand)

    saved, yard = [], world.bot.yard
    await start_boop(world.ann, world.bob)
    yard.taps.add(Centre(yard=yard))
    yard.tables.on_saved = saved.append
    said = await world.ann.tap_late(world.board, "py:centre")
    assert "Your live games" in said
    assert said.endswith("a tap")
    assert "Kitten on c3" in world.board.told
    assert [table.record.moves for table in saved] == [("K@c3",)]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
async def test_the_released_ways_to_find_games_and_to_refuse_a_change(world):
    from cogs.lists import Lists
    from cogs.taps import tap

    from play.refusal import RefusalError

    found = []

    def change(table):
        raise RefusalError("stale")

    async def refused(table, refusal):
        found.append(table.id)

    class Finder(Lists):
        @tap("find")
        async def run(self, visit):
            found.extend([await self.find(visit, 1), *await self.numbers(visit, "")])
            await self.yard.act(visit, found[0], change, refused)
            await self.history(visit, 0)

    await win_boop(world.ann, world.bob, look="emoji")
    world.bot.yard.taps.add(Finder(world.bot.yard))
    await world.ann.slash("help")
    assert "won" in await world.ann.tap_late(world.ann.panel, "py:find")
    table = await world.table()
    assert found == [table.id, 1, table.id]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
async def test_the_released_board_posts_edits_and_deletes_its_message(world):
    from cogs.delivery.board import Board
    from cogs.screens.screen import Screen

    await start_boop(world.ann, world.bob, look="emoji")
    posting = await world.services.store.postings.load((await world.table()).id)
    board = Board(world.bot.get_partial_messageable(world.channel.id), posting, world.clock)
    old = world.board.id
    await world.call(board.edit(Screen("edited"), None))
    assert (world.board.id, world.board.text) == (old, "edited")
    await world.call(board.post(Screen("posted"), answer=None))
    assert world.board.text == "posted"
    await world.call(board.delete(new := world.board.id))
    assert not {old, new} & {seen.id for seen in world.messages()}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
async def test_what_is_assigned_to_a_released_attribute_is_what_the_bot_uses(world):
    from play.limits import Slots

    world.bot.yard.hints = slots = Slots(1)
    assert world.services.games.hints is world.bot.yard.hints is slots
