"""A game that no shared code knows is played through the real cogs, after one registration."""

import pytest

from cogs.screens.games import GAME_UIS
from rules.registry import GAMES
from tests.e2e import nim


@pytest.fixture
def registered(fresh_extensions):
    nim.register()
    yield
    del GAMES["nim"], GAME_UIS["nim"]


async def test_from_lobby_to_leaderboard_and_replay(registered, world):
    ann, bob = world.ann, world.bob
    await ann.slash("help")
    await ann.tap_late(ann.panel, "py:new:nim:")
    assert "The last stick wins" in world.board.text
    assert world.board.menus == []
    await bob.tap("Join")
    await ann.tap("2")
    assert "Nim: tap a number" in await bob.slash("boop place", cell="c3")
    assert "not your turn" in await ann.tap("1")
    await world.restart()
    await bob.tap("1")
    await ann.tap("2")
    assert f"{ann.name} wins!" in world.board.text

    assert "Sticks: 5" in await bob.tap("Replay")
    assert "Sticks: 3" in await bob.tap("▶")
    assert "Animation" not in bob.panel.buttons
    await bob.slash("leaderboard", game="nim")
    assert f"🥇 {ann.name} · **1** point · 1–0–0" in world.board.text
