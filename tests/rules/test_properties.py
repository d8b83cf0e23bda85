"""What must hold in every game, whatever is played."""

from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from rules.boop import PIECES, Piece
from rules.farm import DECK, FarmMove
from rules.game import IllegalMoveError
from rules.registry import GAMES
from tests.games import random_game, reshuffled

TABLES = [
    (game.name, rules, players, seed)
    for game in GAMES.values()
    for rules in game.rule_sets
    for players in game.players
    for seed in range(24 // len(game.players) // 2)
]


@pytest.fixture(scope="module", params=TABLES, ids=str)
def played(request):
    name, rules, players, seed = request.param
    return GAMES[name], *random_game(name, seed, rules=rules, players=players)


def test_a_game_ends_and_then_takes_no_move(played):
    game, _, log, states = played
    assert states[-1].outcome is not None
    assert not states[-1].legal_moves()
    with pytest.raises(IllegalMoveError):
        states[-1].apply(game.parse_move(log[-1]))


def test_a_log_replays_to_the_same_state(played):
    game, setup, log, states = played
    assert game.replay(setup, log) == states[-1]


def test_notation_reads_back_and_the_mover_sees_every_move(played):
    game, _, _, states = played
    for state in states[::3]:
        moves = state.legal_moves()
        assert [game.parse_move(str(move)) for move in moves] == moves
        assert len(set(moves)) == len(moves)
        assert state.view(state.turn).legal_moves() == moves


def test_pieces_and_cards_are_conserved(played):
    game, _, _, states = played
    for state in states:
        if game.name == "farm":
            assert sorted(chain(state.deck, state.meadow, *state.hands, *state.piles)) == [*DECK]
            assert len(state.meadow) <= 13
            continue
        for seat in (0, 1):
            pools = [state.position.pool(piece) for piece in Piece if piece.seat == seat]
            assert min(pools) >= 0
            assert sum(pools) + len(state.bed.cells_of(seat)) == PIECES


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_view_does_not_change_when_hidden_cards_are_shuffled(players):
    rng = Random(players)
    for state in random_game("farm", players, players=players)[2]:
        for seat in [None, *range(players)]:
            unknown = replace(state.setup, decks=())
            shuffled = replace(reshuffled(state, seat, rng), setup=unknown)
            assert shuffled.view(seat) == state.view(seat)


@pytest.mark.parametrize("rules", ["box", "scopa"])
def test_a_farm_move_that_is_not_listed_is_refused(rules):
    rng = Random(1)
    for state in random_game("farm", 1, rules=rules)[2][:-1]:
        for _ in range(5):
            taken = rng.sample(state.meadow, rng.randint(0, min(2, len(state.meadow))))
            move = FarmMove(rng.choice(state.hands[state.turn]), tuple(sorted(taken)))
            if move not in state.legal_moves():
                with pytest.raises(IllegalMoveError):
                    state.apply(move)


def test_printing_a_farm_state_shows_no_hidden_card():
    state = random_game("farm", 0)[2][0]
    for printed in (repr(state), repr(state.view(0))):
        assert printed.count("Card(") == len(state.meadow)
        assert "decks" not in printed
