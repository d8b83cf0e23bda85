"""What a server is told of its tournaments: notices, a series' winners, and what is to come."""

from collections.abc import Sequence

from data.models.tournaments import Agenda, Placing, Reason, SeriesState, Status, Tournament
from render.text import dotted, lines, moment, names, small
from render.text.tournaments import WINNERS_NAMED, champions, decided_by, starts, subject, title
from render.words import Words

_PINGS = 64
"""In one message, which holds 2,000 characters."""
_LISTED = 3


def notice(
    tournament: Tournament, medals: Sequence[Placing], missing: Sequence[str], words: Words
) -> tuple[str, list[int]]:
    """That it has ended, or stalled for the `missing` permissions. Also returns whom to ping."""
    top = f"🏆 **{title(tournament, words)}**"
    if tournament.status is Status.FINISHED:
        corrected = words("tournament-corrected") if tournament.corrections else None
        users = [each.user for each in tournament.champions[:WINNERS_NAMED] if each.user]
        verdict = _verdict(tournament, medals, words)
        return lines(top, corrected, verdict, series_state(tournament, words)), users
    if not tournament.live:
        why = words(f"tournament-cancelled.{tournament.reason}")
    elif missing:
        named = ", ".join(words(f"permission.{name}") for name in missing)
        why = words("tournament-stalled.permissions", permissions=named)
    else:
        why = words("tournament-stalled")
    users = [tournament.organiser] if tournament.organiser else []
    return lines(top, why, series_state(tournament, words), *map(names.mention, users)), users


def reminders(tournament: Tournament, words: Words) -> list[tuple[str, list[int]]]:
    """The messages that ping the entrants before the start, each with those whom it pings."""
    top, users = f"🏆 **{title(tournament, words)}**", tournament.users
    said = words("tournament-reminder", countdown=moment(tournament.starts or 0))
    parts = [users[at : at + _PINGS] for at in range(0, len(users), _PINGS)]
    return [(lines(top, said, " ".join(map(names.mention, part))), part) for part in parts]


def series_state(night: Tournament, words: Words) -> str | None:
    """That no night follows this one."""
    state = night.series.state if night.series else None
    if state is SeriesState.PAUSED:
        stalled = night.reason is Reason.NO_THREADS
        return words("tournament-series.paused" if stalled else "tournament-series.thin")
    if state is SeriesState.ENDED:
        return words("tournament-series.last" if night.live else "tournament-series.ended")
    return None


def series_winners(night: Tournament, words: Words) -> str | None:
    if not night.winners:
        return None
    rows = (f"{names.mention(user)} · 🏆 {won}" for user, won in night.winners[:WINNERS_NAMED])
    more = "…" if len(night.winners) > WINNERS_NAMED else None
    return lines(words("tournament-series.winners"), *rows, more)


def agenda(listed: Agenda, words: Words) -> str:
    """The tournaments under way and to come, and the last winner."""

    def row(each: Tournament) -> str:
        if each.status is Status.RUNNING:
            return lines(subject(each, words), small(words("tournament-agenda.running")))
        signed_up = words("tournament-agenda.entrants", count=len(each.entrants))
        return lines(subject(each, words), starts(each, words), small(signed_up))

    rows = [row(each) for each in listed.live[:_LISTED]]
    if won := listed.last_won:
        winner = words("tournament-agenda.winner", players=champions(won, words))
        rows.append(dotted(winner, title(won, words)))
    return lines(*rows)


def _verdict(tournament: Tournament, medals: Sequence[Placing], words: Words) -> str:
    if not medals:
        return words("tournament-no-winner")
    named, tiebreak = champions(tournament, words), medals[0].decided_by
    if len(tournament.champions) > 1:
        won = words("tournament-won.shared", players=named)
    else:
        won = words("tournament-won", player=named)
    return lines(won, decided_by(1, tiebreak, words) if tiebreak else None)
