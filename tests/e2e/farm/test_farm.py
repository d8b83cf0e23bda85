import json
import logging
import re

import pytest

from play.caller import Caller
from render import pictures
from render.text import names
from rules.farm import DECK, ScoreSheet, parse_move
from tests.e2e.scripts import (
    add_up,
    farm_by_command,
    farm_by_tap,
    moves,
    play,
    play_cards,
    resign,
    start_farm,
)

DEAL = "P2 H7 S10  H9 S9 C7  P3 H4 S7 H8"
"""Ann's hand, Bob's, and the meadow."""


@pytest.fixture
async def players(world):
    world.lots.stack(DEAL)
    await start_farm(world.ann, world.bob, target=11)
    return [world.ann, world.bob]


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
    table = await world.table()
    for player, move in zip(players, ("H7xS7", "C7xP3+H4"), strict=True):  # With no new token.
        caller = Caller(player.id, table.venue)
        await world.call(world.app.games.move(caller, table.id, parse_move(move)))
    assert ann.panel.text == old.text
    assert "had moved on" in await ann.tap("🐔7 = 🐑7")
    assert ann.panel.id == old.id
    assert await moves(world) == "H7xS7 C7xP3+H4"
    await ann.tap("Leave 🐷2")
    await bob.tap("Refresh")
    assert "🥕 leaves 🐷2" in bob.panel.text


async def test_a_sweep_has_its_point_and_the_shout_in_each_readers_language(world):
    world.lots.stack("S10 H9 S9  P8 H8 C7  P1 H2 S3 P4")
    world.bob.speak("ru")
    await start_farm(world.ann, world.bob)
    await world.ann.tap("🐑10 = 🐷1 + 🐔2 + 🐑3 + 🐷4 · 🧹 +1")
    assert "🎉 **Moo-Oink-Baa-Cheep!** The meadow is swept: +1 point" in world.board.text
    assert "🎉 **Мухрюбецыпл!** +1 очко" in world.bob.panel.text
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


async def test_after_a_round_the_cards_and_moves_come_first_and_the_sheet_is_a_tap_away(
    world, players
):
    table = await play(players, farm_by_tap, moves=36)
    [sheet], mover = table.state.sheets, players[table.turn]
    pigs = "🐷 Pigs {}–{} →".format(*sheet.counts["pigs"])
    last, scored = names.face(table.state.plays[-1].move.card), f"Round 1 · 🥕 +{sheet.points[0]}"
    for seen in (world.board, world.ann.panel, world.bob.panel):
        assert pigs not in seen.text
        assert seen.text.index(last) < seen.text.index(scored)
    parts = [part.get("content") or part.get("custom_id") or "" for part in mover.panel.parts]
    moves_end = max(n for n, part in enumerate(parts) if ":farm:" in part)
    assert scored in "".join(parts[moves_end:])
    assert pigs in await mover.tap("Score sheets", on=mover.panel)
    assert pigs in await world.cyd.tap("Score sheets")
    assert world.cyd.panel.files
    await resign(world.ann)
    assert world.board.text.startswith(f"### 🏆 🍅 {world.bob.name} wins!")


@pytest.mark.usefixtures("painted")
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
    assert ", ".join(ann.panel.buttons) == (
        "🐷3, 🐔4, 🐑5, 🐑7, = 🐷2, = 🐔7, = 🐑10, Leave 🐷2, Leave 🐔7, Leave 🐑10, Hint, Refresh"
    )
    assert len(await ann.suggestions("farm play", "card")) == 3
    assert await ann.suggestions("farm play", "take", card="7") == {}

    assert "3 + 5 makes 8, and your hen is 7" in await add_up(ann, "🐷3", "🐑5", to="🐔7")
    assert "one of your cards can take" in await ann.tap("Leave 🐷2")
    assert "your 🐔7 can take something" in await ann.slash("farm play", card="7")
    await world.restart()
    await add_up(ann, "🐔4", "🐷3", to="🐔7")
    await bob.slash("farm play", card="7", take="7")
    await ann.tap("Refresh")
    await ann.tap("Leave 🐷2")
    assert await moves(world) == "H7xP3+H4 C7xS7 P2"
    await resign(ann)
    assert f"{ann.name}: 0 of 1\n-# Additions: 0 of 1\n🍅 {bob.name}: 1 of 1" in world.board.text


@pytest.mark.parametrize(
    ("farmers", "cards", "results"), [(2, 0, 0), (2, 1, 0), (2, 2, 2), (3, 2, 0)]
)
async def test_nothing_is_at_stake_until_everybody_has_had_a_turn(world, farmers, cards, results):
    people = [world.ann, world.bob, world.cyd][:farmers]
    await start_farm(*people, look="emoji", pace="blitz")
    await play(people, farm_by_command, moves=cards)
    if farmers > 2:
        await resign(world.ann)
    await world.wait(60)
    for said in ("No result", "before everybody had had a turn"):
        assert (said in world.board.text) == (not results)
    assert len(world.sql("SELECT * FROM results")) == results
    assert len(world.sql("SELECT * FROM ratings")) == results
    assert ("? means provisional" in world.board.text) == bool(results)


async def test_the_emoji_table_shows_meadow_and_hand(world):
    world.lots.stack(DEAL)
    await start_farm(world.ann, world.bob, look="emoji")
    table, panel = (
        seen.text.replace("\ufe0f\u20e3", "") for seen in (world.board, world.ann.panel)
    )
    assert "🐷3🌿🐔4🌿🐑7🌿🐔8" in table
    assert "🐷3🌿🐔4🌿🐑7🌿🐔8\n**Your hand**\n🐷2\u2003🐔7\u2003🐑🔟" in panel
    assert world.board.files == world.ann.panel.files == []


async def test_typed_moves_keep_a_live_hand_in_view_beyond_a_tokens_life(world, players):
    board = world.board.id
    for _ in range(8):
        await world.wait(4 * 60)
        mover = players[(await world.table()).turn]
        table = await play(players, farm_by_command, moves=1)
        assert mover.messages[-1].id == mover.panel.id
        for seat, player in enumerate(players):
            assert ("Your turn!" in player.panel.text) == (seat == table.turn)
            assert sum(seen.private for seen in player.messages) == 1
    assert [seen.id for seen in world.messages() if seen.parts] == [board]


@pytest.mark.usefixtures("painted")
async def test_a_stand_in_that_tops_the_score_is_crowned_nowhere(world, monkeypatch):
    ann, bob, cyd = world.ann, world.bob, world.cyd
    await start_farm(ann, bob, cyd)
    await resign(cyd)
    for seen in (world.board, ann.panel, bob.panel):
        assert f"{cyd.name} resigned" in seen.text
    # Lift the stand-in's score, since its play is not the same every time.
    counted = ScoreSheet.count
    monkeypatch.setattr(
        ScoreSheet, "count", staticmethod(lambda piles: counted((piles[0][:9], (), DECK)))
    )
    while not (table := await world.table()).ending:
        await (world.wait(5) if table.automatic else play([ann, bob], farm_by_tap, moves=1))
    assert table.state.outcome.winners == (2,)
    winners = [result.seat for result in table.results if result.place == 1]
    crowned = tuple(winners) if len(winners) == 1 else ()
    assert 2 not in winners
    assert f"{cyd.name} resigned" in world.board.text
    assert "reached the target for a player who left, so that is no win" in world.board.text
    headline = re.search("### .*", world.board.text)[0]
    assert [seat for seat, each in enumerate((ann, bob, cyd)) if each.name in headline] == winners
    view = table.state.view(None)
    assert await world.download(world.board) == [pictures.farm_table(view, winners=crowned)]
    assert await world.download(world.board) != [pictures.farm_table(view)]


@pytest.mark.parametrize(
    ("card", "take", "played"),
    [
        ("cow", "3+4", "C7xP3+H4"),
        ("hen-7", "sheep", "H7xS7"),
        ("hen seven", "three four", "H7xP3+H4"),
        ("курица семь", "семь", "H7xS7"),
        ("seven", None, 4),
        ("семь", None, 4),
        ("3+4=7", None, 2),
    ],
)
async def test_cards_are_read_as_people_type_them(world, card, take, played):
    """A number is how many moves it may mean."""
    world.lots.stack("P2 H7 C7  H9 S9 S10  P3 H4 S7 H8")
    await start_farm(world.ann, world.bob)
    world.ann.speak("en-US" if card.isascii() else "ru")
    await world.ann.slash("farm play", card=card, **({"take": take} if take else {}))
    assert (await moves(world) or len(world.ann.panel.buttons)) == played


@pytest.mark.parametrize("hints", [True, False])
async def test_a_whole_sum_may_be_typed_as_the_card(world, hints):
    world.lots.stack(DEAL)
    await start_farm(world.ann, world.bob, hints=hints)
    await world.ann.slash("farm play", card="3+4=7")
    assert await moves(world) == "H7xP3+H4"


async def test_an_open_hand_follows_a_change_of_preferences(world, players):
    ann, hand = world.ann, world.ann.panel.id
    await ann.slash("preferences")
    await ann.select(ann.panel, "py:prefer:look", ["emoji"])
    await ann.select(ann.panel, "py:prefer:language", ["ru"])
    [seen] = [each for each in ann.messages if each.id == hand]
    assert "**Ваши карты**" in seen.text
    assert not seen.files
    assert world.bob.panel.files
