"""farm's arithmetic mode: its counts, praise, hints and shout."""

import pytest

from tests.e2e.scripts import add_up, moves, resign, start_farm


async def start(world, deal, **options):
    world.lots.stack(deal)
    await start_farm(world.ann, world.bob, hints=False, **options)
    return world.ann, world.bob


async def test_a_wrong_sum_with_nothing_to_take_is_counted_and_reads_like_any_other(world):
    ann, bob = await start(world, "P1 H1 S2  P9 S9 H8  P3 H4 S5 P6")
    no_capture = await add_up(ann, "🐷3", "🐔4", to="🐑2")
    await ann.tap("Leave 🐷1")
    a_capture = await add_up(bob, "🐷3", "🐔4", to="🐷9")
    for said in (no_capture, a_capture):
        assert "Try another sum, or leave a card if nothing adds up." in said
    await add_up(bob, "🐷3", "🐑5", to="🐷9")
    await add_up(bob, "🐔4", "🐑5", to="🐷9")
    assert "Well spotted!" in await add_up(ann, "🐷1", to="🐔1")
    await resign(bob)
    assert f"{ann.name}: 1 of 2\n-# Additions: 0 of 1 · equal cards: 1 of 1" in world.board.text
    assert f"{bob.name}: 0 of 1\n-# Additions: 0 of 1\n" in world.board.text


async def test_ticks_outlast_fast_taps_and_a_restart_and_are_nobody_elses_business(world):
    ann, bob = await start(world, "P2 H7 S10  H9 S9 C7  P3 H4 S5 S7")
    hand, others = ann.panel, (world.board.text, bob.panel.text)

    async def tap_unseen(*labels):
        return [await ann.tap_late(hand, hand.buttons[each]["custom_id"]) for each in labels][-1]

    assert "First tap the meadow cards" in await ann.tap("= 🐔7")
    await tap_unseen("🐷3", "🐑5", "🐑5")
    assert "🐷3 + 🐑5 = ❓" in ann.panel.text
    assert "3 + 5 makes 8" in await tap_unseen("= 🐔7")
    assert list(ann.panel.buttons) == list(hand.buttons)
    await tap_unseen("🐷3", "🐑7")
    assert (world.board.text, bob.panel.text) == others
    await world.restart()
    await ann.tap("✓ 🐑7")
    await add_up(ann, "🐔4", to="🐔7")
    assert await moves(world) == "H7xP3+H4"
    assert "had moved on" in await tap_unseen("🐷3")
    assert not any("✓" in label for label in bob.panel.buttons)


@pytest.mark.parametrize(("taken", "additions"), [(["🐷3", "🐔4"], 1), (["🐑7"], 0)])
@pytest.mark.parametrize("slip", ["Leave 🐷2", "🐑5", "🐷3 🐑5"])
async def test_a_turn_is_filed_by_the_capture_finally_made(world, slip, taken, additions):
    ann, _ = await start(world, "P2 H7 S10  H9 S9 C7  P3 H4 S5 S7", look="emoji")
    await (ann.tap(slip) if "Leave" in slip else add_up(ann, *slip.split(), to="🐔7"))
    await add_up(ann, *taken, to="🐔7")
    seat = (await world.table()).seats[0]
    assert (seat.sums, seat.sums_right, seat.additions) == (1, 0, additions)


async def test_it_is_one_round_and_unrated_unless_asked_otherwise(world):
    async def terms():
        table = await world.table()
        await world.ann.tap("Cancel")
        return table.setup.target, table.terms.rated

    await world.ann.slash("farm start", hints=False)
    assert await terms() == (1, False)
    await world.ann.slash("farm start", hints=False, rated=True, target=11)
    assert await terms() == (11, True)
    await world.ann.slash("play")
    for choice in ("👥 With people", "🐮 Farm: Scopa", "To 21 points", "🐮 Arithmetic"):
        await world.ann.pick(choice)
    await world.ann.tap("Start")
    assert await terms() == (1, False)


async def test_a_hint_comes_in_steps_and_only_the_last_is_counted(world):
    ann, bob = await start(world, "P1 H2 S7  P1 S2 H10  P3 H4 S8 P9")
    assert await ann.tap("Hint") == "💡 Look at your 🐑7. Can it take anything?"
    assert await ann.tap("More help") == "💡 🐔4 + ❓ = 🐑7"
    assert (await world.table()).seats[0].sums == 0
    assert "**🐑7 = 🐷3 + 🐔4**" in await ann.tap("Hint")
    assert sum("💡" in seen.text for seen in ann.messages) == 1
    await add_up(ann, "🐷3", "🐔4", to="🐑7")
    assert not any("💡" in seen.text for seen in ann.messages)
    assert "Can it take anything?" in await bob.tap("Hint")
    assert "**Leave " in await bob.tap("More help")
    counts = [(seat.additions_right, seat.additions) for seat in (await world.table()).seats]
    assert counts == [(0, 1), (0, 0)]


async def test_a_sweep_is_praised_and_may_be_shouted_once_for_no_further_point(world):
    ann, bob = await start(world, "S10 H9 S9  P8 H8 C7  P1 H2 S3 P4")
    said = await add_up(ann, "🐷1", "🐔2", "🐑3", "🐷4", to="🐑10")
    assert "🌟 **Well done!**\n🐷1 + 🐔2 + 🐑3 + 🐷4 = 🐑10" in said
    assert "🌟" not in bob.panel.text + world.board.text
    assert (await world.table()).state.scores == (1, 0)
    await bob.tap("Leave 🐷8")
    shout = ann.panel.buttons["Moo-Oink-Baa-Cheep!"]["custom_id"]
    assert "your own sweep" in await bob.tap_late(bob.panel, shout)
    await ann.tap("Moo-Oink-Baa-Cheep!")
    assert "Everybody heard" in await ann.tap("Moo-Oink-Baa-Cheep!")
    shouts = [seen.text for seen in world.messages() if "📣" in seen.text]
    assert shouts == [f"📣 {ann.name}: **Moo-Oink-Baa-Cheep!**"]
    assert (await world.table()).state.scores == (1, 0)
    await ann.tap("Leave 🐔9")
    assert "Moo-Oink-Baa-Cheep!" not in ann.panel.buttons
