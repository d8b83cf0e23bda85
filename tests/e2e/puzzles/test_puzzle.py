"""/puzzle: solving, help, the rating, streaks and sharing."""

import asyncio
import re
from contextlib import suppress
from datetime import date

import pytest

from cogs.delivery.attempt import DeliveryError
from cogs.delivery.responder import Responder
from play.caller import Caller
from play.puzzles.attempt import Attempt, Status
from play.puzzles.collection import daily, puzzle_by_id
from play.puzzles.hinting import hints, solution
from play.puzzles.tokens import from_token, to_token
from play.refusal import RefusalError, UnconfirmedError
from play.time.units import DAY
from rules.venue import Venue
from tests.e2e.scripts import beat, place, start_boop

TODAY = daily(date(2026, 6, 3))
START = Attempt.start(TODAY)
WRONG = next(move for move in START.state.legal_moves() if START.play(move).status.refuted)


def moves_of(player):
    ids = (part.get("custom_id", "") for part in player.panel.parts)
    return [each for each in ids if each.startswith("py:puzzle-move:")]


def attempt_of(player):
    return from_token(moves_of(player)[0].split(":")[2])


async def choose(player, move):
    return await player.move(move)


async def solve(player):
    while moves_of(player):
        said = await choose(player, hints(attempt_of(player))[-1].move)
    return said


def rated(world):
    return world.sql("SELECT games, solved FROM puzzle_ratings")


async def test_the_daily_puzzle_is_private_the_same_for_all_and_solved_across_a_restart(world):
    ann, bob = world.ann, world.bob
    said = await ann.slash("puzzle")
    assert "Puzzle of the day, June 3" in said
    assert "Win in 2 moves" in said
    assert await bob.slash("puzzle") == said
    assert ann.panel.alts == bob.panel.alts
    assert "Right!" in await choose(ann, TODAY.first)
    await world.restart()
    said = await solve(ann)
    assert "Solved!**\n-# At the first try" in said
    assert re.search(r"rating 1\d\d\d\? \(\+\d+\)\n-# \? means provisional", said)
    assert "🔥 **1** day" in said
    assert not world.messages()
    assert "Solved!" in await ann.slash("puzzle")
    await world.wait(DAY)
    assert "June 4" in await ann.slash("puzzle")
    assert "**2** days" in await solve(ann)
    await beat(ann, bob)
    await bob.slash("stats", player=ann)
    assert world.board.text.count("means provisional") == 1
    assert re.search(r"Puzzles\*\* · rating \*\*1\d\d\d\?\*\* · solved: \*\*2", world.board.text)


async def test_a_wrong_move_is_shown_then_refuted_and_costs_rating_once(world, monkeypatch):
    ann, meanwhile = world.ann, []

    async def look(seconds):
        meanwhile.append(ann.panel)

    monkeypatch.setattr(world.clock, "sleep", look)
    await ann.slash("puzzle")
    opening = ann.panel
    said = await choose(ann, WRONG)
    [own], [reply] = meanwhile, START.play(WRONG).reply
    assert f"on {WRONG.cell}" in own.alts[0]
    assert f"on {reply.cell}" in ann.panel.alts[0]
    assert re.search(f"on {WRONG.cell} → .* on {reply.cell}\n❌", said)
    assert list(ann.panel.buttons) == ["Try again", "Hint", "Solution"]
    stranded = own.buttons["See the reply"]["custom_id"]
    await ann.tap("Try again")
    assert await ann.tap_late(own, stranded) == said
    await ann.tap_late(opening, opening.menus[0]["custom_id"] + "0", [str(WRONG)])
    await ann.tap("Try again")
    said = await solve(ann)
    assert "1 wrong move" in said
    assert "(−" in said
    assert rated(world) == [(1, 1)]


async def test_a_winning_move_that_comes_twice_at_once_counts_once(world):
    service = world.app.puzzles
    caller = Caller(world.ann.id, Venue(world.guild.id, world.channel.id))
    await service.today(caller)
    _, last = solution(START).moves
    token = f"{TODAY.id}-{str(TODAY.first).replace('@', '')}"
    first, second = await asyncio.gather(*(service.play(caller, token, last) for _ in range(2)))
    assert first.status is Status.SOLVED
    assert first.score == second.score
    await service.play(caller, f"{TODAY.id}-", WRONG)
    await service.solution(caller, token, confirmed=False)
    assert (await service.today(caller)).score == first.score
    assert rated(world) == [(1, 1)]


async def test_hints_come_in_steps_and_earn_no_rating_and_the_last_costs_some(world):
    ann, bob = world.ann, world.bob
    for player in (ann, bob):
        await player.slash("puzzle")
        assert str(TODAY.first.cell) not in await player.tap("Hint")
        low, high = re.search(r"corner (..)–(..)", await player.tap("Hint")).groups()
        assert all(a <= b <= c for a, b, c in zip(low, str(TODAY.first.cell), high, strict=True))
    said = await solve(ann)
    assert "2 hints" in said
    assert "stays 1000" in said
    assert f"on {TODAY.first.cell}**" in await bob.tap("Show move")
    assert "(−" in await solve(bob)


async def test_the_solution_is_stepped_through_and_playing_it_afterwards_is_no_solve(world):
    ann = world.ann
    await ann.slash("puzzle")
    earlier = ann.panel
    await ann.slash("puzzle")
    await choose(ann, WRONG)
    await ann.tap("Solution")
    assert re.search(f"1 of 3: .* on {TODAY.first.cell}", await ann.tap("Show solution"))
    await ann.tap("▶")
    assert "Three cats in a line" in await ann.tap("▶")
    await ann.tap_late(ann.panel, earlier.menus[0]["custom_id"] + "0", [str(TODAY.first)])
    said = await solve(ann)
    assert "not a solve" in said
    assert "🔥" not in said
    assert "Share" not in ann.panel.buttons
    assert "Solve the puzzle first" in await ann.tap_late(earlier, f"py:puzzle-share:{TODAY.id}")
    assert rated(world) == [(1, 0)]


async def test_the_solution_of_the_daily_puzzle_asks_first_and_no_costs_nothing(world):
    ann = world.ann
    await ann.slash("puzzle")
    said = await choose(ann, TODAY.first)
    board = ann.panel
    assert "not count for your streak" in await ann.tap("Solution")
    await ann.tap_late(board, board.buttons["Solution"]["custom_id"])
    assert await ann.tap("Keep trying") == said
    assert "your streak" in await ann.tap_late(ann.panel, f"py:puzzle-solution:{TODAY.id}-:2")
    await ann.tap_late(ann.panel, board.buttons["Solution"]["custom_id"])
    assert await ann.tap("Keep trying") == said
    assert re.search(r"(?s)At the first try.*\*\*1\*\* day", await solve(ann))
    assert "Solution, " in await ann.tap_late(ann.panel, board.buttons["Solution"]["custom_id"])


@pytest.mark.parametrize(("days", "asks"), [(1, True), (2, False)])
async def test_the_solution_asks_only_while_the_puzzle_could_keep_a_streak(world, days, asks):
    ann = world.ann
    await ann.slash("puzzle")
    await ann.tap("Hint")
    await world.wait(days * DAY)
    assert ("your streak" in await ann.tap("Solution")) is asks
    await ann.tap_late(ann.panel, "py:puzzle-another:standard")
    await ann.tap("Hint")
    assert "Solution, 1 of" in await ann.tap("Solution")


async def test_the_service_gives_no_answer_and_no_free_try(world):
    service = world.app.puzzles
    caller = Caller(world.ann.id, Venue(world.guild.id, world.channel.id))
    opened = await service.today(caller)
    _, hint = await service.hint(caller, opened.token, 1)
    for seen in (opened, hint):
        assert repr(TODAY.first) not in repr(seen)
    assert repr(TODAY.first) in repr(TODAY)
    tried = await service.play(caller, to_token(START.play(WRONG)))
    assert tried.score.record.change < 0


async def test_another_follows_the_rating_and_neither_repeats_nor_skips(world):
    ann, seen = world.ann, [TODAY.id]
    await ann.slash("puzzle")
    for _ in range(3):
        rating = int(re.search(r"rating (\d+)", await solve(ann))[1])
        await ann.tap("Another")
        puzzle = attempt_of(ann).puzzle
        assert abs(puzzle.rating - rating) < 100
        assert puzzle.id not in seen
        seen.append(puzzle.id)
        await ann.tap_late(ann.panel, "py:puzzle-another:standard")
        assert attempt_of(ann).puzzle == puzzle


async def test_a_child_is_one_tap_from_a_win_in_one_with_kittens_in_their_own_look_and_words(world):
    child = world.ann.in_private()
    await child.slash("preferences")
    await child.pick("Emoji")
    child.speak("ru")
    assert "Задача дня, 3 июня" in await child.slash("puzzle")
    said = await child.tap("Детям")
    assert "за 1 ход" in said
    assert "🧶" in said
    assert not child.panel.files
    assert attempt_of(child).puzzle.rules == "kittens"
    assert "Решено" in await solve(child)
    assert list(child.panel.buttons) == ["Ещё одну"]
    await child.tap("Ещё одну")
    assert attempt_of(child).puzzle.rules == "kittens"
    [command] = [each for each in world.commands if each["name"] == "puzzle"]
    assert command["name_localizations"]["ru"] == "задача"


@pytest.mark.usefixtures("painted")
async def test_a_result_is_shared_once_without_the_answer_and_leads_to_the_puzzle(world):
    ann = world.ann
    await ann.slash("puzzle")
    await choose(ann, WRONG)
    await ann.tap("Hint")
    await solve(ann)
    world.fail("POST", "/interactions/*", status=403)
    await ann.tap("Share")
    assert not world.messages()
    solved = ann.panel
    await ann.tap("Share")
    assert (ann.panel.text, list(ann.panel.buttons)) == (solved.text, ["Another", "For kids"])
    assert await world.download(ann.panel)
    await world.restart()
    assert "shared this already" in await ann.tap_late(solved, f"py:puzzle-share:{TODAY.id}")
    [post] = world.messages()
    assert f"{ann.name} found a win in 2 moves!\n🟥💡🟩" in post.text
    assert not re.search(r"\b[a-f][1-6]\b", post.text)
    assert not post.files
    assert not post.pings
    assert post.buttons["Today's puzzle"]["custom_id"] == "py:puzzle"
    assert "Win in 2 moves" in await world.bob.tap("Today's puzzle")
    assert [each.text for each in world.messages()] == [post.text]


async def test_a_share_that_got_no_answer_and_may_still_arrive_is_not_made_twice(
    world, monkeypatch
):
    async def unanswered(self, screen):
        await post(self, screen)
        raise DeliveryError

    post = Responder.post
    await world.ann.slash("puzzle")
    await solve(world.ann)
    monkeypatch.setattr(Responder, "post", unanswered)
    await world.ann.tap("Share")
    again = f"py:puzzle-share:{TODAY.id}"
    assert "shared this already" in await world.ann.tap_late(world.ann.panel, again)
    assert len(world.messages()) == 1


async def test_a_late_reply_never_covers_what_a_later_tap_has_drawn(world, monkeypatch):
    await world.ann.slash("puzzle")
    paused = asyncio.Event()
    monkeypatch.setattr(
        world.clock, "sleep", lambda _: world.env.external_wait(paused.wait(), reason="pause")
    )
    await choose(world.ann, WRONG)
    assert "Not that one" in await world.ann.tap("See the reply")
    start = await world.ann.tap("Try again")
    paused.set()
    await world.settle()
    assert world.ann.panel.text == start


async def test_missed_wins_are_offered_the_next_day_to_their_player_alone(world):
    ann = world.ann
    await start_boop(ann, world.bob, rules="kittens")
    await place([ann, world.bob], "e5 b2 e3 d2 a1 b4")
    await ann.slash("puzzle")
    assert "My mistakes" not in ann.panel.buttons
    await world.restart(down_for=DAY)
    await world.bob.slash("puzzle")
    assert "My mistakes" not in world.bob.panel.buttons
    assert "No mistakes" in await world.bob.tap_late(world.bob.panel, "py:puzzle-mistake")

    await ann.slash("puzzle")
    assert re.search("A win that you missed(?s:.*)Win in one move", await ann.tap("My mistakes"))
    await choose(ann, "K@a1")
    await ann.tap("Try again")
    assert "Solved!**\n-# It comes back in a week" in await choose(ann, "K@d6")
    assert list(ann.panel.buttons) == ["More puzzles"]
    await world.restart(down_for=7 * DAY)
    await ann.slash("puzzle")
    await ann.tap("My mistakes")
    assert "comes back" not in await choose(ann, "K@d6")
    assert ann.panel.private
    assert world.sql("SELECT * FROM mistakes") == rated(world) == []


async def test_the_day_is_written_as_the_language_writes_it(world):
    for locale, day in (("de", "3. Juni"), ("es-ES", "3 de junio")):
        world.ann.speak(locale)
        assert day in await world.ann.slash("puzzle")


async def test_a_choice_of_groups_is_part_of_the_turn(world):
    puzzle = next(
        each
        for each in map(puzzle_by_id, range(1, 3000))
        if each.start.apply(each.first).position.choosing
    )
    ann = world.ann
    await ann.slash("puzzle")
    world.sql("UPDATE puzzle_records SET puzzle = ?, day = NULL", puzzle.id)
    await ann.tap_late(ann.panel, "py:puzzle-another:standard")
    assert "choose who graduates" in await choose(ann, puzzle.first)
    assert "Keep the pieces" in await ann.tap("Hint")
    assert "should graduate" in await ann.tap("Hint")
    assert "Solved" in await solve(ann)


async def test_a_forgotten_player_leaves_nothing_and_their_old_board_is_closed(world):
    ann = world.ann
    await ann.slash("puzzle")
    await choose(ann, WRONG)
    board = ann.panel
    await ann.slash("forget-me")
    await ann.tap(next(iter(ann.panel.buttons)), on=ann.panel)
    assert "closed" in await ann.tap("Hint", on=board)
    assert world.sql("SELECT * FROM puzzle_records") == rated(world) == []


async def test_a_tap_that_was_never_offered_is_refused_and_changes_nothing(world):
    ann = world.ann
    await ann.slash("puzzle")
    board, taken = ann.panel, next(iter(dict(START.state.bed.pieces())))
    for custom_id, values in [
        ("py:puzzle-show:999999-:0", None),
        (f"py:puzzle-show:{TODAY.id}-:9", None),
        ("py:puzzle-another:chess", None),
        (f"py:puzzle-move:{TODAY.id}-", ["nonsense"]),
        (f"py:puzzle-move:{TODAY.id}-", [f"C@{taken}"]),
    ]:
        assert await ann.tap_late(board, custom_id, values)
        assert ann.panel.text == board.text
    assert rated(world) == []


@pytest.mark.parametrize(
    "ask",
    [
        lambda service, caller, token: service.hint(caller, token, 1),
        lambda service, caller, token: service.solution(caller, token, confirmed=False),
        lambda service, caller, token: service.play(caller, token, TODAY.first),
        lambda service, caller, token: service.play(caller, token + "Ca1"),
    ],
)
async def test_a_wrong_move_in_a_token_is_paid_for_whatever_is_asked(world, ask):
    service = world.app.puzzles
    caller = Caller(world.ann.id, Venue(world.guild.id, world.channel.id))
    await service.today(caller)
    with suppress(RefusalError, UnconfirmedError):
        await ask(service, caller, to_token(START.play(WRONG)))
    assert (await service.today(caller)).score.record.change < 0


@pytest.mark.parametrize(("solves_tuesdays", "days"), [(False, 1), (True, 3)])
async def test_mondays_puzzle_finished_on_tuesday_counts_for_monday(world, solves_tuesdays, days):
    ann = world.ann
    await ann.slash("puzzle")
    await world.wait(DAY)
    assert "**1** day" in await solve(ann)
    if solves_tuesdays:
        await ann.slash("puzzle")
        await solve(ann)
    await world.wait(DAY)
    await ann.slash("puzzle")
    assert f"**{days}** day" in await solve(ann)


async def test_whoever_confirms_every_move_pays_nothing_for_a_slip(world):
    ann = world.ann
    await ann.slash("preferences")
    await ann.pick("Always ask me")
    await ann.slash("puzzle")
    assert "would do this" in await choose(ann, WRONG)
    await ann.tap("Back")
    await choose(ann, TODAY.first)
    assert rated(world) == []
    assert "Right!" in await ann.tap("Confirm")
