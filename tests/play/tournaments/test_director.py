"""Whole tournaments through `App` alone, with no cogs."""

from dataclasses import replace

import pytest

from data.models.tournaments import Format, Reason, Status
from play.caller import Caller
from play.refusal import RefusalError
from play.time.units import DAY, HOUR, MINUTE
from play.tournaments.games import TournamentGames
from play.tournaments.service import TournamentOptions
from rules.venue import Venue, VenueKind
from tests.play.hall import HALL, ORGANISER

YEAR = 365 * DAY


@pytest.mark.parametrize(
    ("kind", "games"), [(Format.ROUND_ROBIN, 10), (Format.KNOCKOUT, 4), (Format.SWISS, 6)]
)
async def test_a_tournament_runs_from_its_time_to_the_trophy(hall, kind, games):
    await hall.app.store.scores.zones.change(HALL.server, "Asia/Tokyo")
    await hall.sign_up(5, format=kind, name=" Friday\ncup ", starts="21:30")
    await hall.wait(30 * MINUTE - 1)
    assert not hall.games
    await hall.wait(1)
    await hall.restart(down_for=HOUR)
    await hall.play_out()
    assert (hall.card.status, hall.notices[1:]) == (Status.FINISHED, ["finished"])
    assert sum(bool(each.table_id) for each in hall.card.pairings) == games
    [won] = await hall.app.tournaments.trophies(ORGANISER, 1, lambda venue: False)
    assert won.name == "Friday cup"
    [won] = await hall.app.tournaments.trophies(Caller(2, Venue(10, 21)), 1, lambda venue: False)
    assert won.name is None


async def test_quick_wins_are_limited_on_the_leaderboards_but_win_the_tournament(hall):
    for _ in range(4):
        await hall.app.tournaments.start_now(ORGANISER, await hall.sign_up(3))
        await hall.settle()
        await hall.play_out()
    assert len(await hall.app.tournaments.trophies(ORGANISER, 1, lambda venue: False)) == 4
    sql = "SELECT standing FROM results WHERE user = 1 ORDER BY id"
    assert await hall.app.store.db.column(sql) == ["counted"] * 6 + ["repeated"] * 2


@pytest.mark.parametrize(
    ("caller", "options", "reason"),
    [
        (Caller(1, HALL), {}, "organisers-only"),
        (Caller(1, Venue(10, 21, parent=20), True), {}, "needs-channel"),
        (Caller(1, Venue(-20, 20, VenueKind.BOT_DM), True), {}, "needs-channel"),
        (Caller(1, Venue(10, 21), True), {}, "not-in-this-channel"),
        (ORGANISER, {"game": "chess"}, "unknown-choice"),
        (ORGANISER, {"format": "ladder"}, "unknown-choice"),
        (ORGANISER, {"pace": "slow"}, "unknown-choice"),
        (ORGANISER, {"name": "x" * 61}, "unknown-choice"),
        (ORGANISER, {"starts": "11:00"}, "time-past"),
    ],
)
async def test_the_service_checks_what_it_is_given(hall, caller, options, reason):
    await hall.app.store.choices.change_settings(HALL.server, channels=(HALL.channel,))
    with pytest.raises(RefusalError, match=reason):
        await hall.app.tournaments.create(caller, TournamentOptions(**{"game": "boop"} | options))
    assert not await hall.app.store.tournaments.unfinished()


@pytest.mark.parametrize(("players", "starts"), [(3, None), (2, "3h"), (3, "3h")])
@pytest.mark.parametrize(("error", "lasting"), [(YEAR, 15), (YEAR, HOUR), (4 * HOUR, MINUTE)])
async def test_a_wrong_clock_closes_no_sign_up(hall, players, starts, error, lasting):
    await hall.sign_up(players, starts=starts)
    hall.error = error
    await hall.restart(down_for=0)
    await hall.wait(lasting)
    hall.error = 0
    await hall.wait((3 * HOUR if starts else 7 * DAY) - lasting - 2 * MINUTE)
    assert hall.card.status is Status.SIGN_UP
    await hall.wait(2 * MINUTE if starts else HOUR)
    assert hall.card.status is (Status.RUNNING if starts and players == 3 else Status.CANCELLED)


@pytest.mark.parametrize(("down_for", "delay"), [(MINUTE, 21), (2 * HOUR, 100), (20 * HOUR, 141)])
async def test_a_start_that_fell_in_downtime_follows_soon(hall, down_for, delay):
    await hall.sign_up(3, starts="3h")
    await hall.restart(down_for=2 * HOUR)
    await hall.wait(HOUR - 30)
    await hall.restart(down_for=down_for)
    await hall.wait(delay)
    assert len(hall.games) == 1


async def test_a_second_restart_does_not_vouch_for_a_wrong_clock(hall):
    await hall.sign_up(2, starts="3h")
    hall.error = YEAR
    for _ in range(2):
        await hall.restart(down_for=MINUTE)
        await hall.wait(10 * MINUTE)
    assert hall.card.status is Status.SIGN_UP


async def test_leaving_a_sign_up_that_has_just_closed_withdraws_nobody(hall):
    service, tournament = hall.app.tournaments, await hall.sign_up(3)
    await service.start_now(ORGANISER, tournament)
    left = await service.leave(Caller(1, HALL), tournament, sure=False)
    assert not left.entrant_of(1).withdrawn


async def test_a_stall_counts_only_the_time_in_which_games_could_have_opened(hall):
    hall.missing = ["create_public_threads"]
    await hall.app.tournaments.start_now(ORGANISER, await hall.sign_up(3))
    await hall.settle()
    await hall.wait(DAY / 2)
    hall.error = YEAR
    await hall.wait(MINUTE)
    hall.error = 0
    await hall.restart(down_for=2 * DAY)
    assert (hall.card.status, len(hall.notices)) == (Status.RUNNING, 1)
    time = hall.app.tables.time
    time.outages.begin(("shard", 0, 1), time.now())
    await hall.wait(DAY / 2)
    assert hall.card.status is Status.RUNNING
    time.outages.end(("shard", 0, 1), time.now())
    await hall.wait(MINUTE)
    assert hall.card.reason is Reason.NO_THREADS


async def test_a_game_that_was_opened_but_never_noted_is_neither_doubled_nor_handed_on(hall):
    app, hall.missing = hall.app, ["create_public_threads"]
    await app.tournaments.start_now(ORGANISER, await hall.sign_up(4))
    await hall.settle()
    tournaments = app.tournaments._tournaments
    old = await tournaments.get(hall.card.id)
    pairing = replace(old.undecided[0], thread=500)
    await app.store.tournaments.save(old, old.with_pairings(pairing))
    lobby = await TournamentGames(app.store, app.tables).open(old, pairing, 500)
    assert await tournaments.open_game(old.id, pairing, 500) is None
    assert (await tournaments.get(old.id)).pairings[0].table_id == lobby.id
