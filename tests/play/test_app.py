"""`App` is the whole application: everything can be played through it, with no cogs."""

from data.models.tournaments import Format, Status
from play.caller import Caller
from play.puzzles.attempt import Status as PuzzleStatus
from play.tables.drafts import TableOptions
from rules.table import Phase
from tests.play.hall import HALL, ORGANISER

ANN, BOB = Caller(1, HALL), Caller(2, HALL)


async def test_a_game_a_puzzle_a_days_sums_and_a_tournament(hall):
    app = hall.app

    draft = await app.lobbies.draft(ANN, TableOptions("farm", target=1))
    table = await app.lobbies.join(BOB, (await app.lobbies.open(ANN, draft)).id)
    while table.phase is Phase.PLAYING:
        mover = Caller(table.mover.user, HALL)
        own = await app.games.on_turn(mover, table.id)
        table = await app.games.move(mover, table.id, own.state.legal_moves()[0], own.position_id)
    assert sorted(result.finish for result in table.results) == ["loss", "win"]

    puzzle = await app.puzzles.today(ANN)
    while puzzle.status is PuzzleStatus.PLAYING:
        _, hint = await app.puzzles.hint(ANN, puzzle.token, 3)
        puzzle = await app.puzzles.play(ANN, puzzle.token, hint.move)
    assert (puzzle.status, puzzle.streak.days) == (PuzzleStatus.SOLVED, 1)

    sums = await app.sums.open(BOB)
    while not sums.streak:
        question = sums.question
        if question.solved:
            sums = await app.sums.open(BOB, after=question.id)
            continue
        place = question.task.choices.index(question.task.result)
        sums = await app.sums.answer(BOB, 0, question.id, place, question.fingerprint)
    assert (sums.marks, sums.streak.days) == ((True,) * 5, 1)

    await app.tournaments.start_now(ORGANISER, await hall.sign_up(3, format=Format.ROUND_ROBIN))
    await hall.settle()
    await hall.play_out()
    assert hall.card.status is Status.FINISHED
    assert [each.user for each in hall.card.champions] == [ANN.user]
