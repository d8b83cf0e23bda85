"""The commands of every release, and the buttons of the first."""

import json
from math import inf

import pytest

from tests.e2e.scripts import place, start_boop, start_farm, win_boop
from tests.released import FOLDER, FORMATS


def assert_still_offered(old_nodes, new_nodes):
    new_by_name = {node["name"]: node for node in new_nodes}
    for old in old_nodes:
        new = new_by_name.pop(old["name"])
        assert new["type"] == old["type"]
        assert new.get("required", False) <= old.get("required", False)
        assert set(old.get("choices", ())) <= {choice["value"] for choice in new.get("choices", ())}
        assert new.get("autocomplete", False) >= old.get("autocomplete", False)
        if "min_value" in old:
            assert new.get("min_value", -inf) <= old["min_value"]
        for limit in old.keys() & {"max_value", "max_length"}:
            assert new.get(limit, inf) >= old[limit]
        assert_still_offered(old.get("options", ()), new.get("options", ()))
    assert not [node for node in new_by_name.values() if node.get("required")]


@pytest.mark.parametrize("version", FORMATS)
async def test_every_released_command_and_option_is_registered(world, version):
    released = json.loads((FOLDER / f"format-{version}-commands.json").read_text())
    assert_still_offered(released, world.commands)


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
