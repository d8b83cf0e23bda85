"""A tournament that repeats, through summer time, downtime and wrong clocks."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from data.models.tournaments import Format, Repeat, SeriesState, Status
from play.caller import Caller
from play.refusal import RefusalError
from play.time.units import DAY, HOUR, MINUTE
from play.tournaments.series import next_start
from rules.venue import Venue
from tests.play.hall import HALL, NOON, ORGANISER

BERLIN = ZoneInfo("Europe/Berlin")
WEEK, FIRST = 7 * DAY, NOON + 3 * HOUR


@pytest.mark.parametrize(
    ("repeat", "starts"),
    [
        ("weekly", "2026-10-16T19:30 2026-10-23T19:30 2026-10-30T19:30"),
        ("daily", "2027-03-27T02:30 2027-03-28T03:30 2027-03-29T02:30"),
        ("daily", "2026-10-24T02:30 2026-10-25T02:30 2026-10-26T02:30"),
        ("monthly", "2027-12-31T20:00 2028-01-31T20:00 2028-02-29T20:00 2028-03-31T20:00"),
    ],
)
def test_each_start_is_at_the_first_ones_local_time(repeat, starts):
    first, *later = starts.split()
    moment = anchor = datetime.fromisoformat(first).replace(tzinfo=BERLIN).timestamp()
    for expected in later:
        moment = next_start(Repeat(repeat), anchor, moment, BERLIN)
        assert f"{datetime.fromtimestamp(moment, BERLIN):%Y-%m-%dT%H:%M}" == expected


async def latest(hall):
    service = hall.app.tournaments
    return await service.get(ORGANISER, await service.latest_here(ORGANISER))


async def come(hall, *users):
    night = await latest(hall)
    for user in users:
        await hall.app.tournaments.join(Caller(user, HALL), night.id)
    await hall.wait(night.starts - hall.now())
    await hall.play_out()
    return night.id


async def test_the_next_night_opens_as_asked_for_and_the_winners_follow_voids_and_forgetting(hall):
    await hall.app.store.scores.zones.change(HALL.server, "Europe/Berlin")
    hall.time = 135 * DAY  # Friday, 16 October.
    await hall.sign_up(0, starts="19:30", repeat="weekly", format="swiss", name="Cup")
    nights = [await come(hall, *users) for users in ((1, 2, 3), (2, 3, 4), (2, 3, 4))]
    card = hall.card
    assert (card.status, card.format, card.name) == (Status.SIGN_UP, Format.SWISS, "Cup")
    assert f"{datetime.fromtimestamp(card.starts, BERLIN):%d %b %H:%M}" == "06 Nov 19:30"
    assert (card.entrants, card.winners) == ((), ((2, 2), (1, 1)))

    second = await hall.app.tournaments.get(ORGANISER, nights[1])
    for pairing in second.pairings:
        if pairing.table_id and second.entrant_of(2).number in pairing.players:
            moderator = Caller(99, Venue(HALL.server, pairing.thread), moderator=True)
            await hall.app.scores.void(moderator, pairing.table_id)
            await hall.settle()
    assert hall.cards[card.id].winners == ((2, 1), (3, 1), (1, 1))
    await hall.app.tournaments.forget(1)
    await hall.settle()
    assert hall.cards[card.id].winners == ((2, 1), (3, 1))


async def test_three_thin_nights_in_a_row_pause_it_until_it_is_resumed(hall):
    await hall.sign_up(0, starts="3h", repeat="daily")
    for users in ((), (), (1, 2, 3), (1, 2), ()):
        await come(hall, *users)
    last = await latest(hall)
    for user in (1, 2, 3):  # They sign up, and stay away.
        await hall.app.tournaments.join(Caller(user, HALL), last.id)
    await hall.wait(last.starts - hall.now())
    for _ in range(3):
        for table in hall.games:
            posting = await hall.app.postings.load(table.id)
            await hall.app.postings.save(table.id, replace(posting, board=1))
        await hall.wait(6 * MINUTE)
    assert (hall.card.id, hall.card.series.state) == (last.id, SeriesState.PAUSED)

    hall.games.clear()
    await hall.restart(down_for=3 * DAY)
    other = await hall.sign_up(0)
    with pytest.raises(RefusalError, match="tournament-here"):
        await hall.app.managing.resume_series(ORGANISER, last.id)
    await hall.app.managing.cancel(ORGANISER, other)
    await hall.app.managing.resume_series(ORGANISER, last.id)
    with pytest.raises(RefusalError, match="series-changed"):
        await hall.app.managing.resume_series(ORGANISER, last.id)
    await come(hall)
    assert (hall.card.starts, hall.card.series.thin) == (last.starts + 5 * DAY, 1)


@pytest.mark.parametrize(("down_for", "weeks"), [(5 * HOUR, 1), (30 * DAY, 5)])
async def test_a_night_that_fell_in_downtime_keeps_its_players_for_the_next(hall, down_for, weeks):
    await hall.sign_up(3, starts="3h", repeat="weekly")
    await hall.restart(down_for=down_for)
    assert (hall.card.starts, hall.card.users) == (FIRST + weeks * WEEK, [1, 2, 3])
    assert not hall.notices
    await come(hall)
    assert hall.card.starts == FIRST + (weeks + 1) * WEEK


@pytest.mark.parametrize("error", [365 * DAY, -365 * DAY, -WEEK, -2 * HOUR])
@pytest.mark.parametrize("at_its_end", [False, True])
async def test_a_wrong_clock_costs_no_night_and_adds_none(hall, error, at_its_end):
    await hall.sign_up(3, starts="3h", repeat="weekly")
    await hall.wait(3 * HOUR)
    hall.error = error * at_its_end
    await hall.play_out()
    hall.error = error
    await hall.wait(15 * MINUTE)
    hall.error = 0
    await hall.wait(MINUTE)
    assert (hall.card.starts, hall.card.series.thin) == (FIRST + WEEK, 0)
    assert hall.notices == ["finished"]


async def test_a_night_that_a_wrong_clock_has_held_puts_no_later_one_off(hall):
    await hall.sign_up(0, starts="3h", repeat="weekly")
    hall.error = 52 * WEEK
    await hall.wait(3.5 * HOUR)
    hall.error = 0
    await hall.wait(MINUTE)
    assert (hall.card.starts, hall.card.series.thin) == (FIRST + WEEK, 1)
    await come(hall, 1, 2, 3)
    assert (hall.card.starts, hall.card.series.thin) == (FIRST + 2 * WEEK, 0)


async def test_a_night_that_is_moved_begun_early_or_skipped_leaves_the_others_alone(hall):
    managing = hall.app.managing
    await managing.move(ORGANISER, await hall.sign_up(3, starts="3h", repeat="weekly"), "1h", "en")
    await hall.restart(down_for=0)
    await come(hall)
    assert (hall.now(), hall.card.starts) == (NOON + HOUR, FIRST + WEEK)
    managing, service = hall.app.managing, hall.app.tournaments
    for user in (1, 2, 3):
        await service.join(Caller(user, HALL), hall.card.id)
    await service.start_now(ORGANISER, hall.card.id)
    await hall.settle()
    await hall.play_out()
    await managing.cancel(ORGANISER, hall.card.id)
    night = await latest(hall)
    assert night.starts == FIRST + 3 * WEEK
    await managing.move(ORGANISER, night.id, "2h", "en")
    await managing.keep_time(ORGANISER, night.id)
    await managing.cancel(ORGANISER, night.id)
    assert (await latest(hall)).starts == NOON + 3 * HOUR + WEEK


async def test_without_a_time_it_repeats_that_of_its_first_start(hall):
    first = await hall.sign_up(3, repeat="daily")
    await hall.wait(HOUR + 20)
    await hall.app.tournaments.start_now(ORGANISER, first)
    await hall.settle()
    await hall.play_out()
    assert hall.card.starts == NOON + HOUR + DAY


async def test_entrants_are_reminded_once_whatever_the_clock_and_the_process_do(hall):
    await hall.sign_up(3, starts="3h")
    for hall.error in (DAY, 0):
        await hall.wait(MINUTE)
    await hall.wait(3 * HOUR - 12 * MINUTE - 1)
    assert not hall.notices
    await hall.wait(1)
    assert len(hall.notices) == 1
    for hall.error in (-HOUR, 0):
        await hall.restart(down_for=0)
    await hall.wait(10 * MINUTE)
    assert (len(hall.notices), hall.card.status) == (1, Status.RUNNING)
