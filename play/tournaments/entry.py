"""Signing up, starting and calling off. Each function returns the changed tournament or refuses."""

from collections.abc import Mapping
from dataclasses import replace

from data.models.tournaments import Entrant, Format, Reason, Status, Tournament
from play.refusal import RefusalError
from play.tournaments import progress
from rules.table import Pace

FEWEST = 3
_SIZES = {
    Format.ROUND_ROBIN: range(FEWEST, 11),
    Format.KNOCKOUT: range(FEWEST, 129),
    Format.SWISS: range(4, 129),
    None: range(FEWEST, 129),
}
_ROUND_ROBIN_IN_AN_EVENING = 6
"""Players. That is five rounds."""


def sizes(tournament: Tournament) -> range:
    """The numbers of entrants with which it can start."""
    return _SIZES[tournament.format]


def join(tournament: Tournament, user: int) -> Tournament:
    """A latecomer is paired from the next round on. Whoever has withdrawn cannot come back."""
    known = tournament.entrant_of(user)
    if not progress.takes_latecomers(tournament):
        require_sign_up(tournament)
    if known:
        raise RefusalError("tournament-withdrawn" if known.withdrawn else "tournament-joined")
    number = len(tournament.entrants) + 1
    if number > sizes(tournament)[-1]:
        raise RefusalError("tournament-full")
    return replace(tournament, entrants=(*tournament.entrants, Entrant(number, user)))


def leave(tournament: Tournament, user: int) -> Tournament:
    """Before the start the entry is removed. After it, the results so far stand."""
    entrant = require_entrant(tournament, user)
    if tournament.status is Status.RUNNING:
        return tournament.with_entrant(replace(entrant, withdrawn=True))
    return _numbered(tournament, [each for each in tournament.users if each != user])


def forget(tournament: Tournament, user: int) -> Tournament:
    if tournament.organiser == user:
        tournament = replace(tournament, organiser=None)
    if (entrant := tournament.entrant_of(user)) and tournament.live and not entrant.withdrawn:
        tournament = leave(tournament, user)
    entrant = tournament.entrant_of(user)
    return tournament.with_entrant(replace(entrant, user=None)) if entrant else tournament


def start(tournament: Tournament, ratings: Mapping[int, int]) -> Tournament:
    """Seed the entrants: by rating, and among equals in the order of signing up."""
    require_sign_up(tournament)
    users = sorted(tournament.users, key=lambda user: -ratings[user])
    if len(users) not in sizes(tournament):
        raise RefusalError("tournament-too-few", count=sizes(tournament)[0])
    chosen = tournament.format or _format_for(len(users), tournament.pace)
    return replace(_numbered(tournament, users), status=Status.RUNNING, format=chosen)


def close_sign_up(tournament: Tournament, ratings: Mapping[int, int]) -> Tournament:
    """What happens when the time comes. Too few for the format asked for may do for another."""
    if tournament.starts is None:
        return cancel(tournament, Reason.NEVER_STARTED)
    came = len(tournament.users)
    if came not in _SIZES[None]:
        return cancel(tournament, Reason.TOO_FEW)
    fits = came in sizes(tournament)
    return start(tournament if fits else replace(tournament, format=None), ratings)


def cancel(tournament: Tournament, reason: Reason) -> Tournament:
    require_live(tournament)
    return replace(tournament, status=Status.CANCELLED, reason=reason)


def _format_for(players: int, pace: Pace) -> Format:
    """Never a knockout, which leaves half of those who came with one game."""
    most = _SIZES[Format.ROUND_ROBIN][-1] if pace is Pace.DAILY else _ROUND_ROBIN_IN_AN_EVENING
    return Format.ROUND_ROBIN if players <= most else Format.SWISS


def _numbered(tournament: Tournament, users: list[int]) -> Tournament:
    return replace(tournament, entrants=tuple(Entrant(n, user) for n, user in enumerate(users, 1)))


def require_live(tournament: Tournament) -> None:
    if not tournament.live:
        raise RefusalError("tournament-over")


def require_entrant(tournament: Tournament, user: int) -> Entrant:
    require_live(tournament)
    entrant = tournament.entrant_of(user)
    if entrant is None or entrant.withdrawn:
        raise RefusalError("tournament-not-joined")
    return entrant


def require_sign_up(tournament: Tournament) -> None:
    require_live(tournament)
    if tournament.status is Status.RUNNING:
        raise RefusalError("tournament-begun")
