"""The review of a match of farm: its verdicts, its reasons, and luck apart from choices."""

from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from ai import farm
from ai.thought import Budget, Worth
from bench.farm import by_rules
from play.review.farm import analyse
from play.review.farm.choices import Choice
from play.review.farm.reasons import Reason, compare
from play.review.moments import Kind
from rules.farm import FARM, parse_move
from rules.game import IllegalMoveError
from rules.level import Level
from rules.record import Record
from rules.table import Phase, Seat, Table, Terms
from rules.venue import Venue
from tests.ai.farm.positions import TABLES, last_choices
from tests.games import random_game

QUICK = Budget(nodes=1, seed=0)


class Engines:
    """The real expert, in this process and on few deals."""

    async def review(self, views, progress=None):
        self.verdicts = [farm.judge(view, QUICK) for view in views]
        self.views = views
        return self.verdicts


def match(rules="box", players=2, seed=0, target=1, moves=None):
    setup, log, _ = random_game("farm", seed, rules=rules, players=players, target=target)
    record = Record(FARM, replace(setup, decks=setup.decks * 2), tuple(log[:moves]))
    seats = tuple(Seat(user) for user in range(1, players + 1))
    return Table(Venue(1, 1), record, Terms(), seats, phase=Phase.OVER)


async def analysed(table, engines=None):
    async def progress(done, total):
        assert 0 <= done < total

    return await analyse(table, engines or Engines(), progress)


def with_unseen_cards_shuffled(table, rng):
    """The same plays of round one, with other cards in the deck and in the rivals' hands."""
    state, cards = table.state, table.setup.decks[0]
    undealt = len(cards) - len(state.deck)
    places = list(range(undealt, len(cards)))
    for seat, hand in enumerate(state.hands[1:], 1):
        start = undealt - 3 * (len(state.hands) - seat)
        for card in hand:
            own = (n for n in range(start, start + 3) if n not in places)
            places.append(next(n for n in own if cards[n] == str(card)))
    while True:
        moved = dict(zip(places, rng.sample(places, len(places)), strict=True))
        deck = tuple(cards[moved.get(place, place)] for place in range(len(cards)))
        record = replace(table.record, setup=replace(table.setup, decks=(deck,)))
        with suppress(IllegalMoveError):  # A rival who left a card had nothing to capture with.
            if record.state.hands != state.hands:
                return replace(table, record=record)


@pytest.mark.parametrize(("rules", "players"), TABLES)
async def test_shuffling_the_unseen_cards_changes_no_verdict(rules, players):
    table, found = match(rules, players, moves=4 * players + 1), []
    for dealt in (table, with_unseen_cards_shuffled(table, Random(1))):
        analysis = await analysed(dealt, engines := Engines())
        judged = zip(engines.views, engines.verdicts, strict=True)
        worths = [verdict for view, verdict in judged if view.turn == 0]
        found.append((worths, [moment for moment in analysis.moments if moment.seat == 0]))
    assert found[0][0]
    assert found[0] == found[1]


async def test_every_reason_holds_by_the_rules_and_the_parts_add_up():
    reasons = set()
    for seed, (rules, players) in enumerate([*TABLES, ("box", 2), ("scopa", 2)]):
        table = match(rules, players, seed, target=3)
        states, analysis = list(table.record.states()), await analysed(table)
        for moment in filter(lambda each: each.why, analysis.moments):
            assert by_rules.holds(moment, states), moment
            reasons.add(moment.reason)
        for seat, parts in enumerate(analysis.breakdowns):
            lead = (players * table.state.scores[seat] - sum(table.state.scores)) / (players - 1)
            assert float(parts.luck + parts.own + parts.others) == round(lead, 1)
            shown = [each.weight for each in analysis.moments if each.better and each.seat == seat]
            assert parts.own <= round(Decimal(-sum(shown)), 1)
        assert abs(sum(parts.own + parts.others for parts in analysis.breakdowns)) <= players / 10
    assert reasons == set(Reason)


async def test_the_check_of_reasons_refuses_a_false_one():
    table = match("scopa")
    states, analysis = list(table.record.states()), await analysed(table)
    blamed = [moment for moment in analysis.moments if moment.why and moment.better]
    assert blamed
    for moment in blamed:
        turned = replace(moment, better=moment.played, played=moment.better)
        assert not by_rules.holds(turned, states)


def test_the_last_deal_at_two_players_is_judged_exactly():
    def lead(state, seat):
        if state.sheets:
            return state.scores[seat] - state.scores[1 - seat]
        leads = [lead(state.apply(move), seat) for move in state.legal_moves()]
        return max(leads) if state.turn == seat else min(leads)

    for state, _ in zip(last_choices("scopa", 2, 5), range(10), strict=False):
        for move, worth in farm.judge(state.view(state.turn), QUICK).items():
            assert worth.lead == lead(state.apply(move), state.turn)


def test_a_play_that_gives_up_points_to_win_the_match_is_no_mistake():
    view = match(moves=0).state.view(0)
    view = replace(view, meadow=parse_move("P3xP3").taken, hand=parse_move("P7xH3+S9").taken)
    played, sweep = parse_move("S9"), parse_move("H3xP3")
    assert not Choice(view, played, {played: Worth(1, 1), sweep: Worth(0.9, 3)}).moment()
    moment = Choice(view, played, {played: Worth(0.8, 1), sweep: Worth(0.9, 3)}).moment()
    assert (moment.kind, moment.reason, moment.weight) == (Kind.MISSED, Reason.SWEEP, 2)
    assert compare(view, played, played) is None


async def test_only_the_rounds_that_were_scored_are_split_into_luck_and_choices():
    whole, longer = [await analysed(match(target=11, moves=moves)) for moves in (36, 66)]
    assert (whole.cut_short, longer.cut_short) == (False, True)
    assert whole.breakdowns == longer.breakdowns != []
    assert len(longer.moments) > len(whole.moments)
    assert (await analysed(match(moves=35))).breakdowns == []


@pytest.mark.parametrize("moves_on_leaving", [18, None], ids=["known", "older release"])
async def test_a_stand_ins_plays_are_not_held_against_whoever_left(moves_on_leaving):
    table = match("scopa", 3)
    leaver = Seat(1, Level.MEDIUM, left=1, moves_on_leaving=moves_on_leaving)
    stayed, left = await analysed(table), await analysed(table.with_seat(0, leaver))
    until = moves_on_leaving or 0
    assert left.moments == [each for each in stayed.moments if each.seat or each.ply < until]
    assert left.moments != stayed.moments
    assert left.breakdowns[0].own > stayed.breakdowns[0].own
    assert abs(left.breakdowns[0].luck - stayed.breakdowns[0].luck) <= Decimal("0.1")
