"""farm's arithmetic mode: its counts, praise, hints and shout."""

from tests.e2e.scripts import resign, start_farm


async def start(world, deal):
    world.lots.stack(deal)
    await start_farm(world.ann, world.bob, hints=False, rated=False)
    return world.ann, world.bob


async def test_a_wrong_sum_with_nothing_to_take_is_counted_and_reads_like_any_other(world):
    ann, bob = await start(world, "P1 H1 S2  P9 S9 H8  P3 H4 S5 P6")
    no_capture = await ann.pick("🐷3", "🐔4", menu="🐑2")
    await ann.tap("Leave 🐷1")
    a_capture = await bob.pick("🐷3", "🐔4", menu="🐷9")
    for said in (no_capture, a_capture):
        assert said.endswith("Try another sum, or leave a card if nothing adds up.")
    await bob.pick("🐷3", "🐑5", menu="🐷9")
    await bob.pick("🐔4", "🐑5", menu="🐷9")
    assert "Well spotted!" in await ann.pick("🐷1", menu="🐔1")
    await resign(bob)
    assert f"{ann.name}: 1 of 2\n-# Additions: 0 of 1 · equal cards: 1 of 1" in world.board.text
    assert f"{bob.name}: 0 of 1\n-# Additions: 0 of 1\n" in world.board.text


async def test_each_wrong_sum_gets_a_menu_that_has_forgotten_its_ticks(world):
    ann, _ = await start(world, "P2 H7 S10  H9 S9 C7  P3 H4 S5 S7")
    ids = [ann.panel.menus[1]["id"]]
    for _ in range(2):
        await ann.pick("🐷3", "🐑5", menu="🐔7")
        ids.append(ann.panel.menus[1]["id"])
    assert len(set(ids)) == 3
    assert ann.panel.menus[1]["placeholder"] == "🐔7 takes…"
    assert not any(option.get("default") for option in ann.panel.menus[1]["options"])


async def test_a_hint_comes_in_steps_and_only_the_last_is_counted(world):
    ann, bob = await start(world, "P1 H2 S7  P1 S2 H10  P3 H4 S8 P9")
    assert await ann.tap("Hint") == "💡 Look at your 🐑7. Can it take anything?"
    assert await ann.tap("More help") == "💡 🐔4 + ❓ = 🐑7"
    assert (await world.table()).seats[0].sums == 0
    assert "**🐑7 = 🐷3 + 🐔4**" in await ann.tap("Hint")
    assert sum("💡" in seen.text for seen in ann.messages) == 1
    await ann.pick("🐷3", "🐔4", menu="🐑7")
    assert not any("💡" in seen.text for seen in ann.messages)
    assert "Can it take anything?" in await bob.tap("Hint")
    assert "**Leave " in await bob.tap("More help")
    counts = [(seat.additions_right, seat.additions) for seat in (await world.table()).seats]
    assert counts == [(0, 1), (0, 0)]


async def test_a_sweep_is_praised_and_may_be_shouted_once_for_no_further_point(world):
    ann, bob = await start(world, "S10 H9 S9  P8 H8 C7  P1 H2 S3 P4")
    said = await ann.pick("🐷1", "🐔2", "🐑3", "🐷4", menu="🐑10")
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
