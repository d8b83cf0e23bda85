"""What follows from results and withdrawals: forfeits, replays, the next round and the end."""

from dataclasses import replace

from data.models.tournaments import Format, Outcome, Pairing, Status, Tournament
from play.tables import results
from play.tournaments import knockout, round_robin, standings, swiss
from rules.table import Ending, Table

_NO_SHOWS_TO_WITHDRAW = 2
_MOST_RESTARTS = 2
"""Of a game whose thread is lost. After that it is annulled."""
_PAIR = {
    Format.ROUND_ROBIN: round_robin.pair,
    Format.KNOCKOUT: knockout.pair,
    Format.SWISS: swiss.pair,
}


def rounds(tournament: Tournament) -> int:
    """How many are planned, once it has started."""
    if tournament.format is Format.SWISS:
        return swiss.rounds(tournament)
    eliminating = tournament.format is Format.KNOCKOUT
    return (knockout.rounds if eliminating else round_robin.rounds)(len(tournament.entrants))


def takes_latecomers(tournament: Tournament) -> bool:
    """A Swiss does, until its last round is paired."""
    running = tournament.status is Status.RUNNING and tournament.format is Format.SWISS
    return running and tournament.round < rounds(tournament)


def record(tournament: Tournament, pairing: Pairing, table: Table, *, posted: bool) -> Tournament:
    """Enter a game that is over. `posted` says whether its players were ever shown it."""
    if table.voided:
        return void(tournament, pairing)
    if table.ending is Ending.EXPIRED and posted:
        absent = [not seat.joined for seat in table.seats]
        for number, missed in zip(pairing.players, absent, strict=True):
            tournament = _no_show(tournament, number) if missed else tournament
        return tournament.with_pairings(_forfeited(pairing, absent))
    if results.places(table):
        winners = results.winners(table)
        outcome = Outcome.DRAW if len(winners) > 1 else (Outcome.FIRST, Outcome.SECOND)[winners[0]]
    elif any(gone := [bool(seat.left) for seat in table.seats]):
        return tournament.with_pairings(_forfeited(pairing, gone))
    else:
        lost = table.ending in (Ending.ABANDONED, Ending.EXPIRED)
        restarts = sum(
            each.key[:2] == pairing.key[:2] and each.outcome is Outcome.INTERRUPTED
            for each in tournament.pairings
        )
        outcome = Outcome.INTERRUPTED if lost and restarts < _MOST_RESTARTS else Outcome.ANNULLED
    return tournament.with_pairings(replace(pairing, outcome=outcome))


def advance(tournament: Tournament) -> Tournament:
    """Go as far as is possible without a game being played. Doing it again changes nothing."""
    while tournament.status is Status.RUNNING and (kind := tournament.format):
        tournament = _settle_unplayable(_add_replays(tournament))
        if tournament.undecided:
            return tournament
        more = tournament.round < rounds(tournament)
        if pairings := _PAIR[kind](tournament) if more else []:
            tournament = tournament.with_pairings(*pairings)
        else:
            tournament = standings.crowned(replace(tournament, status=Status.FINISHED))
    return tournament


def void(tournament: Tournament, pairing: Pairing) -> Tournament:
    """The game is annulled. In a knockout that has gone past its round, its outcome stands."""
    moved_on = pairing.round < tournament.round or not tournament.live
    if not (tournament.format is Format.KNOCKOUT and moved_on and pairing.outcome):
        pairing = replace(pairing, outcome=Outcome.ANNULLED, forfeit=False)
    new = tournament.with_pairings(replace(pairing, voided=True))
    if new.status is Status.FINISHED:
        new = standings.crowned(new)
    return replace(new, corrections=new.corrections + (new.champions != tournament.champions))


def _add_replays(tournament: Tournament) -> Tournament:
    replays = []
    for last in tournament.matches(tournament.round).values():
        again = Pairing(last.round, last.slot, last.first, last.second, last.replay + 1)
        if last.outcome is Outcome.INTERRUPTED:
            replays.append(again)
        elif (
            last.second
            and tournament.format is Format.KNOCKOUT
            and knockout.needs_replay(tournament, last)
        ):
            replays.append(replace(again, first=last.second, second=last.first, thread=last.thread))
    return tournament.with_pairings(*replays)


def _settle_unplayable(tournament: Tournament) -> Tournament:
    """Byes, and games not yet opened that have lost a player."""
    settled = []
    for pairing in tournament.undecided:
        gone = [tournament.entrant(number).withdrawn for number in pairing.players]
        if any(gone) and not pairing.table_id:
            settled.append(_forfeited(pairing, gone))
        elif pairing.second is None:
            settled.append(replace(pairing, outcome=Outcome.BYE))
    return tournament.with_pairings(*settled)


def _forfeited(pairing: Pairing, gone: list[bool]) -> Pairing:
    outcome = Outcome.NEITHER if all(gone) else Outcome.SECOND if gone[0] else Outcome.FIRST
    return replace(pairing, outcome=outcome, forfeit=True)


def _no_show(tournament: Tournament, number: int) -> Tournament:
    entrant = tournament.entrant(number)
    missed = entrant.no_shows + 1
    out = entrant.withdrawn or missed >= _NO_SHOWS_TO_WITHDRAW
    return tournament.with_entrant(replace(entrant, no_shows=missed, withdrawn=out))
