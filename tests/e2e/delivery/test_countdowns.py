"""A timed table is redrawn as its clock runs low."""

import asyncio
from contextlib import suppress

import pytest

from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import Handle
from play.caller import Caller
from tests.e2e.scripts import place, start_boop, start_farm


def edits(world, since):
    return [path.split("/")[1] for method, path in world.requests[since:] if method == "PATCH"]


def controls(seen):
    return [(part.get("id"), part["custom_id"]) for part in seen.parts if "custom_id" in part]


async def test_every_drawing_shows_the_time_that_is_left(world):
    await start_boop(world.ann, world.bob, pace="rapid", look="emoji")
    for seconds in (180, 20):
        await world.wait(seconds)
    assert "⏱️ 🔶 2:00 · ⚪ 5:00" in world.board.text
    assert "⏱️ 🔶 1:40 · ⚪ 5:00" in await world.cyd.more("Watch")
    await world.bob.slash("game show")
    assert "⏱️ 🔶 1:40 · ⚪ 5:00" in world.board.text


async def test_a_board_and_the_hands_warn_at_30_and_10_seconds_by_their_tokens(world):
    world.lots.stack("P2 H7 S10  H9 S9 C7  P3 H4 S7 H8")
    await start_farm(world.ann, world.bob, pace="blitz", look="emoji")
    hand, table, before = world.ann.panel, await world.table(), len(world.requests)
    assert "⏱️ 🥕 1:00" in hand.text
    for seconds, shown in ((30, "0:30"), (15, "0:30"), (5, "0:10")):
        await world.wait(seconds)
        for seen in (world.board, world.ann.panel, world.bob.panel):
            assert f"⏰ **🥕 {shown}**" in seen.text
    assert edits(world, before) == ["webhooks"] * 6
    assert (controls(world.ann.panel), await world.table()) == (controls(hand), table)
    await world.ann.tap("🐔7 = 🐑7", on=hand)
    await world.wait(30)
    assert "⏰ **🍅 0:30**" in world.bob.panel.text


async def test_warnings_outlast_a_restart_and_wait_while_the_clock_stands(world):
    await start_boop(world.ann, world.bob, pace="blitz", look="emoji")
    await place([world.ann, world.bob], "a1 f6")
    await world.wait(20)
    await world.restart(down_for=3600)
    board, before = world.board, len(world.requests)
    assert "⏱️ 🔶 0:40" in board.text
    world.app.time.hold("test")
    await world.wait(100)
    assert edits(world, before) == []
    world.app.time.release("test")
    await world.wait(10)
    assert "⏰ **🔶 0:30**" in world.board.text
    assert (edits(world, before), controls(world.board)) == (["channels"], controls(board))


@pytest.mark.parametrize("ends", [False, True])
async def test_a_slow_warning_neither_holds_a_move_up_nor_covers_it(world, monkeypatch, ends):
    world.lots.stack("P2 H7 S10  H9 S9 C7  P3 H4 S7 H8")
    await start_farm(world.ann, world.bob, pace="blitz", look="emoji")
    table, edit = await world.table(), Handle.edit
    ann, games = Caller(world.ann.id, table.venue), world.app.games
    change, covered = [], []
    move = table.game.parse_move("H7xS7")
    said = "resigned" if ends else "takes 🐑7"

    def shown():
        return [said in seen.text for seen in (world.board, world.ann.panel, world.bob.panel)]

    async def overtake():
        await (games.resign(ann, table.id) if ends else games.move(ann, table.id, move))
        await world.services.updater.announce(table)
        await world.services.updater.show_private(table)
        assert all(shown())

    async def slow(handle, screen):
        if any("0:30" in text for _, text in screen._texts):
            change[:] = change or [asyncio.create_task(overtake())]
            await asyncio.wait_for(asyncio.shield(change[0]), 60)
        with suppress(DeliveryError):  # Its message has been deleted.
            await edit(handle, screen)
        covered.append(bool(change and change[0].done()) and not all(shown()))

    monkeypatch.setattr(Handle, "edit", slow)
    await world.wait(30)
    await change[0]
    assert all(shown())
    assert covered == [False] * 3
    assert len([seen for seen in world.ann.messages if not seen.plain]) == 2


async def test_a_refused_warning_is_tried_again_and_a_deleted_board_comes_back(world):
    await start_farm(world.ann, world.bob, pace="blitz", look="emoji")
    world.fail("PATCH", "*", status=503, times=4)
    await world.wait(30)
    assert all("0:30" in seen.text for seen in (world.board, world.ann.panel, world.bob.panel))
    await world.delete_message(world.board)
    await world.wait(20)
    assert "0:10" in world.board.text


async def test_a_tap_during_a_warning_is_answered_with_a_new_board(world):
    await start_boop(world.ann, world.bob, pace="blitz", look="emoji")
    old, board = world.board, await world.services.updater.boards.of(await world.table())
    board.clock_edit = old.id
    await world.ann.pick("c3")
    [new] = [seen for seen in world.messages() if seen.grid]
    assert (new.id > old.id, "Kitten on **c3**" in new.text) == (True, True)
    await world.bob.pick("e5")
    assert world.board.id == new.id
