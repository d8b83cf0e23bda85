"""A tournament that repeats: when each night starts, and what follows its end."""

from calendar import monthrange
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from itertools import count

from data.models.tournaments import Reason, Repeat, Series, SeriesState, Status, Tournament
from play.refusal import RefusalError
from play.time.units import DAY, HOUR, MINUTE
from play.tournaments import entry, standings
from rules.table import Pace

_THIN_NIGHTS_TO_PAUSE = 3
_LATEST_START = HOUR
"""After its time. By then the players have gone, unless it is a league."""
_SHORTEST_SIGN_UP = 15 * MINUTE
_MOST_DAYS = {Repeat.DAILY: 1, Repeat.WEEKLY: 7, Repeat.MONTHLY: 31}


def next_start(repeat: Repeat, anchor: float, after: float, zone: tzinfo) -> float:
    """Each is counted from the anchor, so neither a short month nor a skipped hour carries over."""
    first = datetime.fromtimestamp(anchor, zone)

    def start(number: int) -> float:
        if repeat is not Repeat.MONTHLY:
            return (first + timedelta(number * _MOST_DAYS[repeat])).timestamp()
        year, month = divmod(12 * first.year + first.month - 1 + number, 12)
        day = min(first.day, monthrange(year, month + 1)[1])
        return first.replace(year, month + 1, day).timestamp()

    if anchor > after:
        return anchor
    passed = int((after - anchor) / DAY / _MOST_DAYS[repeat])
    return next(each for each in map(start, count(passed)) if each > after)


def rescheduled(night: Tournament, now: float, zone: tzinfo) -> Tournament:
    """A sign-up whose time passed in downtime stays open for the next regular start.

    The start is worked out anew each time, so it also comes back when a wrong clock does.
    """
    if not (series := night.series) or series.anchor is None:
        return night
    missed = 0 if night.pace is Pace.DAILY else now - _LATEST_START
    after = max(series.used, missed, night.created + (_SHORTEST_SIGN_UP if series.used else 0))
    if night.created > now:  # A clock is wrong or was, perhaps through the whole night before.
        used = series.used if night.created < now + DAY else 0
        due = night.starts and missed < night.starts <= now
        after = max(used, (night.starts or 0) - 1 if due else now)
    starts = next_start(series.repeat, series.anchor, after, zone)
    if series.moved and series.moved > missed:
        starts = series.moved
    return replace(night, starts=starts)


def move(night: Tournament, starts: float) -> Tournament:
    """For this night alone, which uses up its regular start."""
    entry.require_sign_up(night)
    if (series := night.series) and series.anchor:
        used = series.used if night.starts == series.moved else night.starts or 0
        night = replace(night, series=replace(series, used=used, moved=starts))
    return anchored(replace(night, starts=starts), starts)


def keep_time(night: Tournament) -> Tournament:
    """All later nights follow this one's start."""
    entry.require_sign_up(night)
    series = replace(_require(night, SeriesState.ON), anchor=night.starts, used=0, moved=None)
    return replace(night, series=series)


def anchored(night: Tournament, starts: float) -> Tournament:
    """A series that was opened without a time takes that of its first night."""
    if not night.series or night.series.anchor:
        return night
    return replace(night, series=replace(night.series, anchor=starts))


def end(night: Tournament, *, cancel: bool) -> Tournament:
    """This night is its last, or with `cancel` is called off too, unless it has begun."""
    series = _require(night, SeriesState.ON, SeriesState.PAUSED)
    night = replace(night, series=replace(series, state=SeriesState.ENDED))
    return entry.cancel(night, Reason.ASKED) if cancel and night.status is Status.SIGN_UP else night


def resume(night: Tournament) -> Tournament:
    return replace(
        night, series=replace(_require(night, SeriesState.PAUSED), state=SeriesState.ON, thin=0)
    )


def concluded(night: Tournament) -> Tournament:
    """Whether the series goes on after a night that has just ended."""
    if not (series := night.series) or series.state is not SeriesState.ON:
        return night
    thin = series.thin
    if night.status is Status.FINISHED or night.reason is Reason.TOO_FEW:
        played = standings.have_played(night)
        came = sum(each.number in played or not each.no_shows for each in night.entrants)
        thin = thin + 1 if came < entry.FEWEST else 0
    pauses = thin >= _THIN_NIGHTS_TO_PAUSE or night.reason is Reason.NO_THREADS
    state = (
        SeriesState.ENDED
        if series.anchor is None
        else SeriesState.PAUSED
        if pauses
        else SeriesState.ON
    )
    return replace(night, series=replace(series, thin=thin, state=state))


def followed(night: Tournament, now: float, zone: tzinfo) -> tuple[Tournament, Tournament | None]:
    """The night, and the next one's sign-up if that is due."""
    series = night.series
    if night.live or not series or series.state is not SeriesState.ON or series.anchor is None:
        return night, None
    used = series.used
    if not series.moved or night.starts != series.moved:
        # One that began early has used its start, but none that only a wrong clock had reached.
        coming = next_start(series.repeat, series.anchor, max(used, now), zone)
        used = min(night.starts or series.anchor, coming)
    following = Tournament(
        night.venue,
        night.game,
        night.pace,
        series.format,
        night.name,
        organiser=night.organiser,
        locale=night.locale,
        created=now,
        series=replace(series, used=used, moved=None),
    )
    night = replace(night, series=replace(series, state=SeriesState.FOLLOWED))
    return night, rescheduled(following, now, zone)


def _require(night: Tournament, *states: SeriesState) -> Series:
    if not night.series or night.series.state not in states:
        raise RefusalError("tournament-series-changed")
    return night.series
