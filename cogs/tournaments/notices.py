"""What must not be missed is a message of its own, since an edit of the card notifies nobody."""

from cogs.core.services import Services
from cogs.tournaments import channel
from data.models.tournaments import Reason, Status, Tournament
from render.text import lines, names
from render.text import tournaments as text
from render.words import Words

_STALL_WORTH_TELLING = 60
"""Seconds, where no missing permission explains it."""


def due(services: Services, tournament: Tournament) -> str | None:
    """A name for the notice that the tournament calls for now, by which it is posted once."""
    if not tournament.live:
        return None if tournament.reason is Reason.ASKED else tournament.status
    if not tournament.stalled:
        return None
    explained = channel.lacking(channel.find(services, tournament.venue))
    lasting = services.app.clock.now() - tournament.stalled >= _STALL_WORTH_TELLING
    return f"stalled-{tournament.stalled:.0f}" if explained or lasting else None


def worded(services: Services, tournament: Tournament, words: Words) -> tuple[str, int | None]:
    """The text, and whom it pings."""
    title = f"🏆 **{text.title(tournament, words)}**"
    if tournament.champion:
        winner = tournament.entrant(tournament.champion)
        return lines(title, words("tournament-won", player=text.who(winner, words))), winner.user
    if tournament.status is Status.FINISHED:
        return lines(title, words("tournament-no-winner")), None
    if not tournament.live:
        why = words(f"tournament-cancelled.{tournament.reason}")
    elif missing := channel.lacking(channel.find(services, tournament.venue)):
        named = ", ".join(words(f"permission.{name}") for name in missing)
        why = words("tournament-stalled.permissions", permissions=named)
    else:
        why = words("tournament-stalled")
    organiser = tournament.organiser
    return lines(title, why, names.mention(organiser) if organiser else None), organiser
