"""The review of a match of farm, and another try at a play."""

import re

from cogs.review.farm import second_try
from tests.e2e.scripts import play_cards, resign, start_farm


async def test_a_missed_sweep_is_told_to_its_farmer_and_can_be_tried_again(world):
    ann, bob = world.ann, world.bob
    world.lots.stack("P1 H9 S10  H8 S8 P8  H1 P2 S3 H4")
    await start_farm(ann, bob)
    await play_cards([ann], "P1xH1")
    await resign(bob)
    assert "None of your moves" in await bob.tap("Review", on=world.board)

    said = await ann.tap("Review", on=world.board)
    assert "No round was finished" in said
    assert re.search(
        r"Missed chance.*\n.*🐷1 = 🐔1\nIt missed a sweep.\n.* about \d.\d points", said
    )
    review, sweep = ann.panel, "🐑10 = 🐔1 + 🐷2 + 🐑3 + 🐔4"
    assert f"Better: **{sweep}**" in said
    assert review.alts == [
        "On the meadow: hen 1, pig 2, sheep 3, hen 4. In hand: pig 1, hen 9, sheep 10."
    ]

    assert "Find a better move" in await ann.tap("Try again")
    asked = ann.panel
    assert asked.id != review.id
    again = await ann.tap("🐷1 = 🐔1")
    assert "That was the move in the game.\nIt missed a sweep." in again
    assert re.search("That costs .*", again)[0] in said
    await ann.tap("Try again")
    assert "That is the expert's move" in await ann.tap(sweep)
    assert ann.panel.id == asked.id
    assert "move 0 of 1" in await ann.tap("See in replay")

    solution = asked.buttons["Solution"]["custom_id"]
    assert f"The expert plays **{sweep}**" in await ann.tap_late(asked, solution)
    for move in ("H8xH1+S3+H4", "nonsense"):
        made_up = f"{solution.replace('solution', 'move')}:{move}"
        assert "expert" not in await ann.tap_late(asked, made_up)


async def test_many_plays_are_tried_from_a_menu_which_a_refusal_resets(world, monkeypatch):
    monkeypatch.setattr(second_try, "MOVE_BUTTONS", 1)
    ann = world.ann
    world.lots.stack("P1 H9 S10  H8 S8 P8  H1 P2 S3 H4")
    await start_farm(ann, world.bob)
    await play_cards([ann], "P1xH1")
    await resign(world.bob)
    await ann.tap("Review", on=world.board)
    await ann.tap("Try again")
    asked = ann.panel
    await ann.tap_late(asked, asked.menus[0]["custom_id"], ["H8"])
    assert (ann.panel.told, len(ann.panel.files)) == (asked.told, 1)
    assert ann.panel.files != asked.files
    assert "the expert's move" in await ann.pick("🐑10 = 🐔1 + 🐷2 + 🐑3 + 🐔4")


async def test_luck_and_choices_are_told_to_a_farmer_and_for_every_seat_to_an_onlooker(world):
    farmers = [world.ann, world.bob, world.cyd]
    await start_farm(*farmers, look="emoji", rules="scopa", target=11)
    while len((table := await world.table()).moves) < 37:
        if table.automatic:
            await world.wait(2)
        else:
            await play_cards([farmers[table.turn]], str(table.state.legal_moves()[0]))
    await resign(world.ann)
    await resign(world.bob)
    assert (await world.table()).seats[0].moves_on_leaving == 37

    own = await world.ann.slash("game review")
    assert "The cards were worth" in own
    assert "The unfinished round is left out. A stand-in's plays" in own
    assert set(re.findall(r"Move \d+, (.)", own)) == {"🥕"}
    everyones = await world.dan.slash("game review")
    assert {"🥕", "🍅"} <= set(re.findall(r"Move \d+, (.)", everyones))
    rows = re.findall(r"cards \*\*.*", everyones.replace("−", "-"))
    assert len(rows) == 3
    for row in rows:
        *parts, lead = (round(10 * float(each)) for each in re.findall(r"\*\*(\S+)\*\*", row))
        assert sum(parts) == lead
