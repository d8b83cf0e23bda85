from itertools import islice

import pytest

from bench.puzzles.by_rules import RulesProver
from play.puzzles.attempt import Attempt, Status
from play.puzzles.bitboard import encode
from play.puzzles.collection import puzzle_by_id
from play.puzzles.hinting import Idea, hints, idea_of, solution
from play.puzzles.puzzle import Puzzle
from play.puzzles.solver import loses_within, wins_within
from play.puzzles.tokens import from_token, to_token
from play.refusal import RefusalError
from rules.boop import BOOP, parse_move
from rules.game import IllegalMoveError, Setup, SetupError

TWO_WAYS = "....../....../..OO../....../....../...... o 3 0"
BOTH_THREATEN = "OO..../....../....../....../....../....GG o 3 3"
ALL_EIGHT = "G.O..G/.....O/O.G.G./G..O../....../gG..O. g 7 7"
"""`C@f3` puts all eight on the bed. Taking back a1 or a6 then wins, and a3 does not."""


def begin(position, rules="standard"):
    return Attempt.start(Puzzle.from_position(rules, position))


def played(attempt, *moves):
    for move in moves:
        attempt = attempt.play(parse_move(move))
    return attempt


def attempts(count, wins_in=None):
    puzzles = map(puzzle_by_id, range(1, 3000))
    return map(Attempt.start, islice((p for p in puzzles if wins_in in (None, p.wins_in)), count))


def test_the_defence_lasts_to_the_last_turn_and_the_solution_wins():
    for attempt in attempts(40):
        puzzle, solved = attempt.puzzle, solution(attempt)
        end = BOOP.replay(Setup(puzzle.rules, position=puzzle.position), map(str, solved.log))
        assert (solved.status, solved.log[0]) == (Status.SOLVED, puzzle.first)
        assert end == solved.state
        assert end.outcome.winners == (puzzle.start.turn,)
        assert end.placements == 2 * puzzle.wins_in - 1


@pytest.mark.parametrize("wins_in", [1, 2, 3])
def test_every_other_first_placement_is_refuted(wins_in):
    for attempt in attempts(2, wins_in):
        for move in set(attempt.state.legal_moves()) - {attempt.puzzle.first}:
            wrong = attempt.play(move)
            if wrong.state.position.choosing:
                wrong = wrong.play(wrong.state.legal_moves()[0])
            assert wrong.status.refuted
            assert wrong.log == wrong.moves + wrong.reply
            if wrong.status is Status.LOST:
                assert wrong.state.outcome.winners == (1 - attempt.state.turn,)
            else:
                assert not wins_within(encode(wrong.state), wins_in - 1)
            assert wrong.retry() == attempt


def test_any_later_move_that_wins_in_time_is_right():
    several = 0
    for attempt in attempts(25, wins_in=2):
        last = played(attempt, *map(str, solution(attempt).moves[:-1]))
        winning = RulesProver(last.state.turn).winning_moves(last.state, 1)
        assert all(last.play(move).status is Status.SOLVED for move in winning)
        several += len(winning) > 1
    assert several


def test_a_position_from_a_game_may_have_several_right_moves():
    attempt = begin(TWO_WAYS)
    assert attempt.puzzle.wins_in == 1
    assert played(attempt, "C@b4").status is played(attempt, "C@e4").status is Status.SOLVED
    assert played(attempt, "C@a1").status is Status.DEFENDED


def test_the_defender_wins_when_it_can():
    wrong = played(begin(BOTH_THREATEN), "K@c3")
    assert (wrong.status, wrong.reply) == (Status.LOST, (parse_move("C@d1"),))


def test_a_losing_turn_is_one_after_which_the_defender_forces_its_own_win():
    tries = (each.play(move) for each in attempts(40) for move in each.state.legal_moves())
    losing = next(each for each in tries if each.status is Status.LOSING)
    assert RulesProver(1 - losing.state.turn).wins(losing.state, 1)


def test_a_turn_is_judged_with_its_group():
    attempt = begin(ALL_EIGHT)
    choosing = played(attempt, "C@f3")
    assert (choosing.status, choosing.turns_left, choosing.reply) == (Status.PLAYING, 2, ())
    assert played(choosing, "G@a1").status is played(choosing, "G@a6").status
    assert played(choosing, "G@a1").status is Status.PLAYING
    assert played(choosing, "G@a3").status.refuted
    assert played(choosing, "G@a3").retry() == attempt
    assert not choosing.play(hints(choosing)[-1].move).status.refuted


def test_each_group_of_a_win_in_three_is_right_only_if_it_wins_in_time():
    firsts = (each.play(each.puzzle.first) for each in attempts(500, wins_in=3))
    verdicts = set()
    for choosing in islice((each for each in firsts if each.state.position.choosing), 4):
        assert not choosing.play(hints(choosing)[-1].move).status.refuted
        for group in choosing.state.legal_moves():
            right = not choosing.play(group).status.refuted
            assert right is loses_within(encode(choosing.state.apply(group)), 2)
            verdicts.add(right)
    assert verdicts == {True, False}


def test_a_puzzle_may_begin_with_the_choice_of_a_group():
    attempt = begin(str(played(begin(ALL_EIGHT), "C@f3").state.position))
    assert played(attempt, "G@a3").retry() == attempt
    assert solution(from_token(to_token(attempt))).status is Status.SOLVED


def test_trying_again_keeps_the_right_turns():
    right = played(begin(ALL_EIGHT), "C@f3", "G@a1")
    tries = map(right.play, right.state.legal_moves())
    wrong = next(each for each in tries if each.status.refuted or each.state.position.choosing)
    assert wrong.retry() == right == right.retry()
    assert hints(wrong) == hints(right)
    assert solution(wrong) == solution(right)


def test_a_hint_narrows_down_to_the_right_move():
    for attempt in attempts(30):
        idea, area, move = hints(attempt)
        first = attempt.puzzle.first
        assert (idea.cat, idea.cells, idea.move, area.move) == (first.cat, (), None, None)
        assert first.cell in area.cells
        assert len(area.cells) <= 9
        assert move.move == first


@pytest.mark.parametrize(
    ("position", "move", "idea"),
    [
        (TWO_WAYS, "C@b4", Idea.LINE),
        (TWO_WAYS, "K@b4", Idea.GRADUATE),
        ("OOO.../....../....../....../....../...... o 3 0", "K@f1", Idea.KEEP),
        ("....../....../..O.O./...O../....../...... o 4 0", "C@d2", Idea.BOOP),
        ("O.O.O./....../O.O.O./....../O...../...... o 8 0", "C@f1", Idea.EIGHT),
        ("O...../....../....../....../....../...... o 3 0", "C@c6", Idea.QUIET),
        ("OO..../....../....../....../....../...... o 3 0", "K@f1", Idea.THREAT),
    ],
)
def test_a_hint_names_the_idea(position, move, idea):
    assert idea_of(BOOP.start(Setup("standard", position=position)), parse_move(move)) is idea


def test_a_position_without_a_quick_win_is_no_puzzle():
    assert Puzzle.from_position("kittens", "....../" * 5 + "...... o 0 0") is None
    with pytest.raises(SetupError):
        Puzzle.from_position("standard", "nonsense")


@pytest.mark.parametrize(
    "moves", [["C@c4"], ["G@c4"], ["C@b4", "K@a1"], ["C@a1", "K@f6"]], ids=" ".join
)
def test_an_illegal_move_or_one_after_the_end_is_an_error(moves):
    before = played(begin(TWO_WAYS), *moves[:-1])
    with pytest.raises(IllegalMoveError):
        played(before, moves[-1])


def test_a_token_carries_every_step_of_an_attempt():
    for attempt in [*attempts(12), begin(ALL_EIGHT)]:
        for move in solution(attempt).moves:
            for step in (attempt.play(attempt.state.legal_moves()[0]), attempt.play(move)):
                token = to_token(step)
                assert from_token(token) == step
                assert len(token) <= 70
                assert ":" not in token
            attempt = step


def test_tokens_keep_their_form():
    token = "sG.O..G/.....O/O.G.G./G..O../....../gG..O._g_7_7-Cf3Ga1"
    assert to_token(played(begin(ALL_EIGHT), "C@f3", "G@a1")) == token
    assert to_token(Attempt.start(puzzle_by_id(17))) == "17-"


@pytest.mark.parametrize(
    "token", ["", "1", "0-", "999999-", "1-Cz9", "1-Ca1b1", "1-Ga1", "1-Cc6", "x1-", "s.-"]
)
def test_a_bad_token_is_refused(token):
    with pytest.raises(RefusalError):
        from_token(token)
