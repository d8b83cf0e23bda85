import json
import logging

import pytest

from tests.e2e.scripts import farm_by_tap, play, play_cards, resign, start_farm

DEAL = "P2 H7 S10  H9 S9 C7  P3 H4 S7 H8"
"""Ann's hand, Bob's, and the meadow."""


@pytest.fixture
async def players(world):
    world.lots.stack(DEAL)
    await start_farm(world.ann, world.bob, target=11)
    return [world.ann, world.bob]


async def moves(world):
    return " ".join((await world.table()).record.moves)


async def test_a_move_is_one_tap_and_the_next_panel_updates_in_place(world, players):
    ann, bob = players
    assert list(ann.panel.buttons) == [
        "🐔7 = 🐷3 + 🐔4",
        "🐔7 = 🐑7",
        "🐑10 = 🐷3 + 🐑7",
        "Refresh",
    ]
    assert "In your hand: pig 2, hen 7, sheep 10." in ann.panel.alts[0]
    assert "In your hand" not in world.board.alts[0]
    panel, board = bob.panel, world.board
    await ann.tap("🐔7 = 🐷3 + 🐔4")
    assert (bob.panel.id, world.board.id) == (panel.id, board.id)
    assert "🐮7 = 🐑7" in bob.panel.buttons
    assert "🥕 🐔7 takes 🐷3 + 🐔4" in bob.panel.text
    assert "🥕 🐔7 takes 🐷3 + 🐔4" in world.board.text
    assert "Hands 2–3 · piles 3–0" in world.board.text
    assert "30 in the deck" in world.board.text


async def test_my_hand_replaces_the_old_panel(world, players):
    old = world.ann.panel
    await world.ann.tap("My hand")
    await world.ann.slash("farm hand")
    [new] = [seen for seen in world.ann.messages if seen.private]
    assert new.id != old.id
    assert "not playing" in await world.cyd.tap("My hand")


async def test_a_panel_whose_token_has_died_is_refreshed_by_a_stale_tap(world, players):
    ann, bob = players
    await world.wait(16 * 60)
    old = ann.panel
    await play_cards(players, "H7xS7 C7xP3+H4")
    assert ann.panel.text == old.text
    assert "had moved on" in await ann.tap("🐔7 = 🐑7")
    assert ann.panel.id == old.id
    assert await moves(world) == "H7xS7 C7xP3+H4"
    await ann.tap("Leave 🐷2")
    await bob.tap("Refresh")
    assert "🥕 leaves 🐷2" in bob.panel.text


async def test_a_sweep_is_labelled_and_celebrated(world):
    world.lots.stack("S10 H9 S9  P8 H8 C7  P1 H2 S3 P4")
    await start_farm(world.ann, world.bob)
    await world.ann.tap("🐑10 = 🐷1 + 🐔2 + 🐑3 + 🐷4 · Мухрюбецыпл!")
    assert "🎉 **Мухрюбецыпл!**" in world.board.text
    assert f"{world.ann.name} · **1** point\n" in world.board.text


async def test_more_than_25_moves_are_offered_by_card(world):
    world.lots.stack("H1 S4 H3  S3 S3 S6  S5 H5 H7 P5  P10 H10 S10")
    await start_farm(world.ann, world.bob, rules="scopa")
    await play_cards([world.ann, world.bob], "H3 S6 S4 S3xH3 H1 S3")
    legal, panel = (await world.table()).state.legal_moves(), world.ann.panel
    assert len(legal) == sum(len(menu["options"]) for menu in panel.menus) == 27
    assert [menu["placeholder"] for menu in panel.menus] == [
        "Play 🐔10…",
        "Play 🐷10…",
        "Play 🐑10…",
    ]
    await world.ann.pick("🐑10 = 🐑4 + 🐑6")
    assert (await moves(world)).endswith("S10xS4+S6")


async def test_a_score_sheet_outlives_the_next_deal(world, players):
    table = await play(players, farm_by_tap, moves=36)
    [sheet] = table.state.sheets
    pigs = "🐷 Pigs {}–{} →".format(*sheet.counts["pigs"])
    assert table.state.round == 2
    assert pigs in world.board.text
    assert pigs in world.ann.panel.text
    await play(players, farm_by_tap, moves=6)
    assert f"Round 1 · 🥕 +{sheet.points[0]}" in world.board.text
    assert pigs in await world.cyd.tap("Score sheets")
    assert world.cyd.panel.files


async def test_no_hidden_card_reaches_the_channel_an_id_or_the_log(world, caplog):
    """Two games that differ only in hidden cards look the same to all but their holders."""
    caplog.set_level(logging.INFO)
    seen = []
    for hidden in ("P2 H7 S10  H9 S9 C7", "P9 H7 H10  P1 P5 H5"):
        world.lots.stack(f"{hidden}  P3 H4 S7 H8")
        await start_farm(world.ann, world.bob)
        await world.ann.tap("🐔7 = 🐑7")
        table, board = await world.table(), world.board
        for player in (world.ann, world.bob):
            for part in player.panel.parts:
                assert not any(map(str.isupper, part.get("custom_id", "")))
        assert await world.ann.suggestions("farm play", "card") == {}
        assert await world.cyd.suggestions("farm play", "take", card="9") == {}
        words = [board.text.partition("\n")[2], board.alts, list(board.buttons)]
        seen.append((json.dumps(words), await world.download(board)))
        assert not any(str(card) in caplog.text for card in table.state.hands[1])
        await world.mod.slash("admin end")
    assert seen[0] == seen[1]


async def test_autocomplete_offers_legal_cards_and_captures(world, players):
    ann = world.ann
    assert await ann.suggestions("farm play", "card") == {
        "H7": "🐔7 · hen 7",
        "S10": "🐑10 · sheep 10",
    }
    assert list(await ann.suggestions("farm play", "card", "she")) == ["S10"]
    assert list(await ann.suggestions("farm play", "take", card="курица 7")) == ["P3+H4", "S7"]
    assert list(await ann.suggestions("farm play", "take", "4+", card="7")) == ["P3+H4"]
    await ann.slash("farm play", card="🐔7 · hen 7", take="🐷3 + 🐔4")
    assert await moves(world) == "H7xP3+H4"


async def test_a_wrong_card_is_explained_and_changes_nothing(world, players):
    ann = world.ann
    assert "no 🐮7 in your hand" in await ann.slash("farm play", card="cow 7")
    assert "like `hen 7`" in await ann.slash("farm play", card="<@1> **x**")
    assert "like `3+4`" in await ann.slash("farm play", card="7", take="all")
    assert "meadow has no 5" in await ann.slash("farm play", card="7", take="5 3")
    assert "3 + 8 makes 11, and your hen is 7" in await ann.slash("farm play", card="7", take="8,3")
    assert "none can be left" in await ann.slash("farm play", card="2")
    assert "not your turn" in await world.bob.slash("farm play", card="9")
    assert "cannot be taken back" in await ann.slash("game undo")
    assert "no draws" in await ann.slash("game draw")
    assert await moves(world) == ""


async def test_an_ambiguous_move_gets_its_choices(world, players):
    assert "Which do you mean?" in await world.ann.slash("farm play", card="7")
    assert list(world.ann.panel.buttons) == ["🐔7 = 🐷3 + 🐔4", "🐔7 = 🐑7"]
    await world.ann.tap("🐔7 = 🐑7")
    assert await moves(world) == "H7xS7"
    assert "takes 🐑7" in world.board.text


async def test_arithmetic_mode_lists_no_captures_and_counts_first_tries(world):
    ann, bob = world.ann, world.bob
    world.lots.stack("P2 H7 S10  H9 S9 C7  P3 H4 S5 S7")
    await start_farm(ann, bob, hints=False)
    assert list(ann.panel.buttons) == ["Leave 🐷2", "Leave 🐔7", "Leave 🐑10", "Refresh"]
    assert [len(menu["options"]) for menu in ann.panel.menus] == [4, 4, 4]
    assert len(await ann.suggestions("farm play", "card")) == 3
    assert await ann.suggestions("farm play", "take", card="7") == {}

    assert "3 + 5 makes 8, and your hen is 7" in await ann.pick("🐷3", "🐑5", menu="🐔7")
    assert "one of your cards can take" in await ann.tap("Leave 🐷2")
    assert "your 🐔7 can take something" in await ann.slash("farm play", card="7")
    await world.restart()
    await ann.pick("🐔4", "🐷3", menu="🐔7")
    await bob.slash("farm play", card="7", take="7")
    await ann.tap("Refresh")
    await ann.tap("Leave 🐷2")
    assert await moves(world) == "H7xP3+H4 C7xS7 P2"
    await resign(ann)
    assert f"{ann.name}: 0 of 1\n🍅 {bob.name}: 1 of 1" in world.board.text


async def test_giving_up_once_cards_are_dealt_is_a_loss(world, players):
    await resign(world.ann)
    assert world.sql("SELECT user, finish FROM results") == [
        (world.ann.id, "loss"),
        (world.bob.id, "win"),
    ]


async def test_the_emoji_table_shows_meadow_and_hand(world):
    world.lots.stack(DEAL)
    await start_farm(world.ann, world.bob, look="emoji")
    table, panel = (
        seen.text.replace("\ufe0f\u20e3", "") for seen in (world.board, world.ann.panel)
    )
    assert "🐷3🌿🐔4🌿🐑7🌿🐔8" in table
    assert "🐷3🌿🐔4🌿🐑7🌿🐔8\n**Your hand**\n🐷2\u2003🐔7\u2003🐑🔟" in panel
    assert world.board.files == world.ann.panel.files == []
