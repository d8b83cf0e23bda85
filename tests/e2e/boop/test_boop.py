import pytest

from rules.table import Ending
from tests.e2e.scripts import moves, place, resign, start_boop


@pytest.fixture
async def players(world):
    await start_boop(world.ann, world.bob)
    return [world.ann, world.bob]


@pytest.mark.usefixtures("painted")
async def test_a_tap_edits_the_board_in_place_with_one_call(world, players):
    await world.ann.pick("a1")  # The first move also clears the opening ping away.
    await world.bob.pick("f6")
    board, calls = world.board, len(world.requests)
    await world.ann.pick("c3")
    assert len(world.requests) == calls + 1
    assert world.board.id == board.id
    assert "Kitten on c3" in world.board.told
    assert f"**Turn:** ⚪ {world.bob.name}" in world.board.text
    assert world.board.alts == [
        "A quilt of six by six patches. Orange kittens: a1, c3. Grey kittens: f6. "
        "⚪ Kitten on f6. 🔶 Kitten on c3. "
        "Orange's basket: 6 kittens, 0 cats. Grey's basket: 7 kittens, 0 cats."
    ]
    [picture] = await world.download(world.board)
    assert picture.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("command", "options"), [("boop place", {"cell": "c3"}), ("game show", {})]
)
async def test_a_command_leaves_one_board_at_the_bottom(world, players, command, options):
    await world.cyd.slash("leaderboard")
    await world.ann.slash(command, **options)
    first, last = (seen for seen in world.messages() if not seen.plain)
    assert "Leaderboard" in first.text
    assert "boop #1" in last.text


async def test_the_board_tells_what_a_move_did(world, players):
    await place(players, "a1 d4 c3")
    assert "booped d4→e5" in world.board.told
    await place(players[::-1], "b2")
    assert "Kitten on b2 · booped c3→d4 · 🔶 a1 fell off" in world.board.told


async def test_the_middle_is_a_grid_and_the_edge_a_menu(world, players):
    await place(players, "c3 a6")
    grid, [menu] = world.board.grid, world.board.menus
    assert list(grid) == [f"K@{file}{rank}" for rank in "5432" for file in "bcde"]
    assert [move for move, part in grid.items() if part["disabled"]] == ["K@c3"]
    assert len({option["value"] for option in menu["options"]} - {*grid, "K@a6"}) == 19
    for forged in ("K@c3", "C@d4", "K@z9", "K", ""):
        assert await world.ann.tap_late(world.board, f"{menu['custom_id'][:-1]}{forged}")
    assert await moves(world) == "K@c3 K@a6"


async def test_a_seat_keeps_its_choice_of_kitten_or_cat(world, players):
    def offered(seen):
        return {move[0] for move in [*seen.grid, *(o["value"] for o in seen.menus[0]["options"])]}

    ann, bob = players
    await place(players, "e5 c6 d3 d2 c3 a1")
    assert "5 kittens, 3 cats" in world.board.told
    assert (offered(world.board), list(world.board.buttons)) == ({"K"}, ["Cat", "More"])
    assert "not your turn" in await bob.tap("Cat")
    await ann.more("My view")
    board = world.board
    for _ in range(2):  # The second tap comes before the redraw is seen.
        assert await ann.tap_late(board, board.buttons["Cat"]["custom_id"]) in ("", ann.panel.text)
    assert offered(world.board) == offered(ann.panel) == {"C"}
    await world.restart()
    await ann.slash("game show")
    assert (offered(world.board), list(world.board.buttons)) == ({"C"}, ["Kitten", "More"])
    assert f"{ann.name} · Cat" in world.board.text
    await ann.pick("e5")
    assert (await moves(world)).endswith("C@e5")
    assert (offered(world.board), list(world.board.buttons)) == ({"K"}, ["More"])
    await bob.pick("f1")
    assert offered(world.board) == {"C"}
    await ann.slash("boop place", cell="a4", piece="kitten")
    await bob.pick("b6")
    assert offered(world.board) == {"K"}


async def test_more_lets_a_player_confirm_every_move(world, players):
    await world.ann.tap("More")
    await world.ann.pick("Always ask me")
    assert "would do this" in await world.ann.pick("c3")
    assert await moves(world) == ""


@pytest.mark.parametrize("by_tap", [True, False])
async def test_a_group_is_chosen(world, players, by_tap):
    await place(players, "c5 d4 c3 d5 d4 e5 c4 a1 c5")
    groups = (await world.table()).state.legal_moves()
    offered = await world.ann.suggestions("boop graduate", "cells")
    assert [f"G@{value}" for value in offered] == list(map(str, groups))
    assert await world.ann.suggestions("boop place", "cell") == {}
    assert "First choose" in await world.ann.slash("boop place", cell="f1")
    assert "You can choose from: " in await world.ann.slash("boop graduate", cells="a1 a2 a3")

    label = list(offered.values())[1]
    if by_tap:
        await world.ann.tap(f"2. {label}")
    else:
        await world.ann.slash("boop graduate", cells=" ".join(reversed(label.upper().split())))
    assert (await moves(world)).endswith(str(groups[1]))


async def test_a_line_made_by_the_opponent_is_said_to_wait(world, players):
    await place(players, "b2 d3 c2 e6 d2 e2")
    assert f"⏳ 🔶 {world.ann.name} has a line" in world.board.text
    assert world.bob.name not in world.board.text  # A phone has room for one of these at a time.
    await world.bob.more("Draw")
    assert ("offers a draw" in world.board.text, "⏳" in world.board.text) == (True, False)
    await world.ann.tap("Decline")
    assert "has a line" in world.board.text


async def test_the_second_repetition_warns_and_the_third_draws(world, players):
    await place(players, "b1 a2")
    assert "stood twice" not in world.board.text
    await place(players, "b1")
    assert "stood twice" in world.board.text
    await place(players[::-1], "a2 b1")
    assert "A draw" in world.board.text
    assert world.sql("SELECT finish, points FROM results") == [("draw", 0)] * 2


async def test_autocomplete_offers_legal_cells_to_the_mover_only(world, players):
    await place(players, "c3")
    assert await world.ann.suggestions("boop place", "cell") == {}
    assert await world.cyd.suggestions("boop place", "cell") == {}
    assert len(await world.bob.suggestions("boop place", "cell")) == 25
    assert list(await world.bob.suggestions("boop place", "cell", "С")) == [
        f"c{rank}" for rank in (1, 2, 4, 5, 6)
    ]
    assert await world.bob.suggestions("boop place", "cell", piece="cat") == {}


async def test_a_wrong_move_is_explained_and_changes_nothing(world, players):
    await place(players, "с3")
    ann, bob, before = world.ann, world.bob, await world.table()
    assert "already lying on c3" in await bob.slash("boop place", cell=" 3 C ")
    assert "no cat" in await bob.slash("boop place", cell="a1", piece="cat")
    assert "no group to choose" in await bob.slash("boop graduate", cells="c3")
    assert f"{bob.name} is to move" in await ann.slash("boop place", cell="a1")
    assert f"{bob.name} is to move" in await ann.pick("a1")
    assert "not playing in this game" in await world.cyd.pick("a1")
    assert "`/boop place`" in await bob.slash("farm play", card="7")
    assert "no game in this channel" in await bob.at(world.new_channel()).slash("game show")
    said = await bob.slash("boop place", cell="@everyone [x](https://example.com)")
    assert "like `c3`" in said
    assert "everyone" not in said
    assert await world.table() == before


async def test_a_stale_tap_changes_nothing_even_when_the_position_recurs(world):
    await start_boop(world.ann, world.bob)
    old = world.board
    await world.ann.pick("c3")
    await world.ann.more("Undo")
    await world.bob.tap("Accept")
    assert "had moved on" in await world.ann.tap_late(old, old.menus[0]["custom_id"], ["K@a1"])
    assert await moves(world) == ""


async def test_a_draw_needs_both_players(world, players):
    await place(players, "a1 f6")
    await world.ann.slash("game draw")
    assert "offers a draw" in world.board.text
    assert "your own offer" in await world.ann.tap("Accept")
    assert "not playing" in await world.cyd.tap("Accept")
    await world.bob.tap("Decline")
    assert "offers a draw" not in world.board.text
    await world.ann.more("Draw")
    await place(players, "c3")
    await world.bob.tap("Accept")
    assert (await world.table()).ending is Ending.AGREED
    assert world.sql("SELECT finish FROM results") == [("draw",)] * 2


async def test_a_takeback_goes_to_the_askers_last_move(world, players):
    assert "no move to take back" in await world.ann.slash("game undo")
    await place(players, "a1 f6 c3 f1")
    await world.ann.slash("game undo")
    await world.bob.tap("Accept")
    assert await moves(world) == "K@a1 K@f6"


async def test_resigning_asks_first(world, players):
    await place(players, "a1 f6")
    await world.ann.more("Resign")
    assert "Nothing was changed" in await world.ann.tap("Keep playing")
    assert (await world.table()).ending is None
    await resign(world.ann)
    assert f"{world.bob.name} wins!" in world.board.text
    assert f"{world.ann.name} resigned" in world.board.text


async def test_a_game_given_up_before_both_have_moved_scores_nothing(world, players):
    await place(players, "a1")
    await resign(world.bob)
    assert "No result" in world.board.text
    assert world.sql("SELECT * FROM results") == []


async def test_the_emoji_quilt_is_whole_and_square(world):
    await start_boop(world.ann, world.bob, look="emoji")
    await place([world.ann, world.bob], "b2 c3")
    assert world.board.files == []
    assert world.board.text.replace("\ufe0f\u20e3", "").replace("\u200b", "").splitlines()[
        3:10
    ] == [
        "6🟪⬜🟪⬜🟪⬜",
        "5⬜🟦⬜🟦⬜🟪",
        "4🟪⬜🟦⬜🟦⬜",
        "3⬜🟦🐨🟦⬜🟪",
        "2🟪🐾🟦⬜🟦⬜",
        "1🐱🟪⬜🟪⬜🟪",
        "🧶🇦🇧🇨🇩🇪🇫",
    ]
    assert "-# 🔶 Kitten on **b2**\n⚪ Kitten on **c3** · booped b2→a1" in world.board.text
    faces = "".join(part["emoji"]["name"] for part in world.board.grid.values())
    assert faces == "🟦⬜🟦⬜" + "⬜🟦⬜🟦" + "🟦🐨🟦⬜" + "⬜🟦⬜🟦"


async def test_a_deleted_emoji_costs_the_grid_only_its_own_emojis_for_an_hour(world, players):
    def own():
        return [part["emoji"].get("id") for part in world.board.grid.values()]

    world.own_emojis = True
    await world.restart()
    await world.wait(5)
    await world.ann.pick("c3")
    assert all(own())
    world.faults_injected = True
    why = "In components.3.components.0.emoji.id: Invalid emoji"
    for route in (("POST", "*/callback"), ("PATCH", "/webhooks/*")):  # Both carry the same screen.
        world.env.inject_error(*route, status=400, code=50035, message=why)
    await world.bob.pick("e5")
    assert ("Kitten on e5" in world.board.told, any(own())) == (True, False)
    await world.wait(3600)
    await world.ann.pick("b2")
    assert all(own())
    assert world.board.files
