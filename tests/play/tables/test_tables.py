"""Lobby, turns, offers and pace, as the pure functions that they are."""

from dataclasses import replace
from random import Random

import pytest

from play.refusal import RefusalError
from play.tables import drafts, lobby, offers, pace, results, turns
from play.tables.drafts import TableOptions
from play.time.units import DAY, MINUTE
from rules.choices import ServerSettings
from rules.level import Level
from rules.table import Ending, Pace, Phase, Proposal
from rules.venue import Venue

ANN, BOB, CYD = 1, 2, 3
HERE = Venue(10, 20)


def laid(game="boop", **options):
    return drafts.for_host(TableOptions(game, **options), ANN, HERE, ServerSettings())


def playing(game="boop", players=(ANN, BOB), moves="", **options):
    table = drafts.for_players(TableOptions(game, **options), players, HERE, ServerSettings(), 1)
    seats = tuple(replace(seat, joined=True) for seat in table.seats)
    table = replace(table, seats=seats, terms=replace(table.terms, tournament=None))
    record = table.record.stocked(Random(0))
    return played(replace(table, phase=Phase.PLAYING, record=record, position_id=1), moves)


def played(table, moves):
    for move in moves.split():
        table = turns.move(table, table.game.parse_move(move))
    return table


def refusal(change, *arguments, **options):
    with pytest.raises(RefusalError) as refused:
        change(*arguments, **options)
    return refused.value.reason


def users(table):
    return [seat.user for seat in table.seats]


def test_a_table_begins_only_when_every_seat_is_joined():
    table = laid(opponent=BOB)
    assert lobby.begin_if_full(table, Random(0)).phase is Phase.LOBBY
    assert refusal(lobby.join, table, CYD) == "seats-are-held"
    assert lobby.begin_if_full(lobby.join(table, BOB), Random(0)).phase is Phase.PLAYING


def test_a_leaving_host_hands_the_table_on_and_the_last_one_cancels_it():
    table = lobby.leave(lobby.join(laid("farm", players=3), BOB), ANN)
    assert [(seat.user, seat.host) for seat in table.seats] == [(BOB, True)]
    assert lobby.leave(table, BOB).ending is Ending.CANCELLED


@pytest.mark.parametrize("change", [lobby.cancel, lobby.start_now, lobby.add_seat])
def test_only_the_host_arranges_the_table(change):
    assert refusal(change, lobby.join(laid("farm", players=3), BOB), BOB) == "host-only"


def test_the_size_of_a_table_stays_within_its_games():
    assert refusal(lobby.add_seat, laid(), ANN) == "no-more-seats"
    assert refusal(lobby.start_now, laid("farm", players=4), ANN) == "too-few-players"
    assert users(lobby.fill(laid("farm", players=3), ANN, Level.EASY)) == [ANN, None, None]


@pytest.mark.parametrize("players", [[ANN], [ANN, ANN], [ANN, BOB, CYD]])
def test_given_players_must_fit_the_game(players):
    with pytest.raises(ValueError, match="cannot be played"):
        playing(players=players)


def test_a_rematch_passes_the_first_move_on_and_invites_the_others():
    table = drafts.rematch(playing("farm", (ANN, BOB, CYD)).over(Ending.STOPPED), CYD)
    assert [(seat.user, seat.joined) for seat in table.seats] == [
        (BOB, False),
        (CYD, True),
        (ANN, False),
    ]
    assert table.setup.decks == ()


def test_a_move_needs_the_seat_the_turn_and_the_position():
    table = playing()
    assert turns.seat_on_turn(table, ANN, 1) == 0
    assert refusal(turns.seat_on_turn, table, BOB) == "not-your-turn"
    assert refusal(turns.seat_on_turn, table, CYD) == "not-your-game"
    assert refusal(turns.seat_on_turn, table, ANN, 0) == "stale"
    assert refusal(played, table, "K@a1 K@a1") == "cell-is-occupied"


def test_a_computer_stands_in_until_one_person_is_left():
    table = turns.resign(playing("farm", (ANN, BOB, CYD)), BOB)
    assert (table.ending, table.seats[1].computer) == (None, turns.STAND_IN)
    assert results.places(turns.resign(table, ANN)) == []
    assert results.places(turns.resign(replace(table, under_way=True), ANN)) == [2, 3, 1]


def test_a_draw_offer_outlives_its_makers_move_but_not_the_others():
    table = played(offers.propose(playing(), ANN, Proposal.DRAW), "K@a1")
    assert offers.answer(table, BOB, Proposal.DRAW, accept=True).ending is Ending.AGREED
    assert refusal(offers.answer, table, ANN, Proposal.DRAW, accept=True) == "own-offer"
    assert played(table, "K@f6").offer is None


def test_a_takeback_returns_to_the_askers_turn():
    table = offers.propose(playing(moves="K@a1 K@f6 K@c3 K@f1"), ANN, Proposal.UNDO)
    assert offers.answer(table, BOB, Proposal.UNDO, accept=True).moves == ("K@a1", "K@f6")


@pytest.mark.parametrize("proposal", Proposal)
def test_a_game_has_only_the_offers_that_it_states(proposal):
    assert refusal(offers.propose, playing("farm"), ANN, proposal) == f"no-{proposal}-with-cards"


@pytest.mark.parametrize(
    ("speed", "limit", "ending"),
    [(Pace.BLITZ, MINUTE, Ending.TIMED_OUT), (Pace.CASUAL, DAY, Ending.ABANDONED)],
)
def test_a_turn_ends_at_its_limit_and_no_sooner(speed, limit, ending):
    table = playing(pace=speed, moves="K@a1 K@f6")
    assert pace.lapse(table, limit - 0.01).ending is None
    assert pace.lapse(table, limit).ending is ending


def test_a_claim_waits_for_its_time():
    table = playing()
    assert refusal(pace.claim, table, BOB, 15 * MINUTE - 1) == "claim-too-soon"
    assert refusal(pace.claim, table, ANN, 15 * MINUTE) == "claim-own-turn"
    assert pace.claim(table, BOB, 15 * MINUTE).ending is Ending.TIMED_OUT
