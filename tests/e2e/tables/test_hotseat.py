"""Several people on one phone."""

from play.tables import tables
from play.time.units import DAY
from render.text import farm as farm_text
from render.words import words_for
from tests.e2e.scripts import moves, play, start_boop

COUNTED = ("results", "totals", "ratings", "dials")


def turn(board):
    return next(line for line in board.text.splitlines() if line.startswith("## "))


async def test_boop_on_one_phone_from_play_to_its_rematch(world):
    ann, bob = world.ann, world.bob
    await ann.slash("play")
    await ann.pick("📱 Two of us here")
    await ann.tap("Start")
    [board] = ann.messages
    assert turn(board) == "## **Turn:** 🔶 Orange"
    assert "not playing" in await bob.move("K@c3", board)
    await ann.move("K@c3", board)
    assert turn(world.board).endswith("Grey")
    await ann.move("K@e5", world.board)
    seen = world.board
    await ann.tap("↩️")
    await ann.tap_late(seen, seen.buttons["↩️"]["custom_id"])
    assert (await moves(world), "taken back" in world.board.text) == ("K@c3", True)

    await world.restart(down_for=DAY)
    await world.wait(29 * DAY)
    assert not world.reminders
    assert "Claim the win" not in world.board.buttons
    await ann.slash("boop place", cell="f6")
    await ann.slash("game draw")
    await ann.tap("Decline")
    assert "Grey declined" in world.board.text
    assert (await ann.slash("game list")).count("boop #1") == 1
    assert "boop #1" not in await bob.slash("game live")

    assert "Who gives up?" in await ann.slash("game resign")
    await ann.tap(next(label for label in ann.panel.buttons if "Grey" in label))
    assert "Orange wins!" in world.board.text
    assert "Grey resigned" in world.board.text
    assert (await ann.slash("game history")).count("Orange wins!") == 1
    assert "Orange" in await ann.tap("Replay", on=world.board)
    assert "Review of" in await ann.tap("Review", on=world.board)
    assert not any(world.sql(f"SELECT * FROM {name}") for name in COUNTED)

    finished = world.board
    for _ in range(2):
        await ann.tap("Rematch", on=finished)
    assert world.sql("SELECT hotseat FROM games WHERE phase = 'playing'") == [(1,)]
    await world.wait(31 * DAY)
    assert "put away" in world.board.text


async def test_three_farmers_play_with_open_hands_in_one_message(world):
    ann = world.ann.in_private()
    world.lots.stack("P1 H5 S7  P2 H9 S10  H1 H2 C7  P3 H4 P5 P10")
    await ann.slash("play")
    await ann.pick("🐮 Moo-Oink-Baa-Cheep")
    await ann.pick("📱 Three of us")
    await ann.pick("One round")
    await ann.tap("Start")
    board = world.board_in(ann.channel)
    assert turn(board) == "## **Turn:** 🥕 Carrot"
    assert "🌽 🐔1 🐔2 🐮7" in board.text
    await ann.tap("🐔5 = 🐷5")
    assert turn(world.board_in(ann.channel)).endswith("Tomato")
    assert "💡" in await ann.tap("Hint")
    await ann.tap("↩️")
    assert not (await world.table(ann.channel)).moves

    async def by_tap(player, table, move):
        label = farm_text.move(table.state.view(table.turn), move, words_for("en"))
        await player.tap(label, on=board_now())

    def board_now():
        [shown] = [seen for seen in ann.messages if not seen.private]
        return shown

    table = await play([ann], by_tap)
    assert ("wins!" in board_now().text, table.results) == (True, ())
    assert "Carrot" in await ann.tap("Review", on=board_now())
    assert ann.name not in ann.panel.text


async def test_arithmetic_is_ticked_on_the_board(world):
    ann = world.ann
    world.lots.stack("P1 H5 S7  P2 H9 S10  P3 H4 P6 P10")
    await ann.slash("farm start", opponent=ann, hints=False, look="emoji")
    for label in ("🐷3", "🐔4"):
        await ann.tap(label)
    assert "🐷3 + 🐔4 = ❓" in world.board.text
    assert "not" in await ann.tap("= 🐔5")
    assert "❓" not in world.board.text
    for label in ("🐷3", "🐔4", "= 🐑7"):
        await ann.tap(label)
    assert turn(world.board).endswith("Tomato")
    assert [seat.sums for seat in (await world.table()).seats] == [1, 0]
    assert len([seen for seen in ann.messages if seen.buttons]) == 1


async def test_it_takes_no_channel_and_crowds_out_no_game(world, monkeypatch):
    ann, bob, cyd = world.ann, world.bob, world.cyd
    monkeypatch.setattr(tables, "LIVE_GAMES_PER_PLAYER", 1)
    for _ in range(2):
        await ann.slash("boop start", opponent=ann, look="emoji")
    assert "games" in await ann.slash("farm start", opponent=ann)
    await start_boop(bob, ann, look="emoji")
    await cyd.slash("boop start", opponent=cyd, look="emoji")
    assert not world.threads

    await cyd.slash("boop place", cell="a1")
    await bob.slash("boop place", cell="b2")
    await ann.slash("boop place", cell="f6")  # Her lower board is the one with Bob.
    assert world.sql("SELECT moves FROM games ORDER BY id") == [("",), ("K@b2 K@f6",), ("K@a1",)]

    world.show_admin_commands_to(world.mod)
    await world.mod.slash("admin end")
    await cyd.slash("forget-me")
    await cyd.tap("Forget me")
    assert not world.sql("SELECT * FROM seats WHERE user = ? OR user < 0", cyd.id)
    await world.delete_channel(world.channel)
    endings = world.sql("SELECT ending FROM games ORDER BY id")
    assert endings == [("abandoned",), ("stopped",)]
