"""What a tournament has in its server besides its games: a card, one notice, and an event."""

from data.models.tournaments import Card, Reason, Status, Tournament
from data.tournaments import TournamentStore
from play.time.clock import Clock
from play.time.units import MINUTE
from play.tournaments.channels import Channels
from play.tournaments.tournaments import Tournaments

REMINDER = 10 * MINUTE
"""Before the start."""
_STALL_WORTH_TELLING = 60
"""Seconds, where no missing permission explains it."""


class Announcing:
    """Each method compares what is due with what was noted, and so can always be repeated."""

    def __init__(self, tournaments: Tournaments, rows: TournamentStore, clock: Clock) -> None:
        self._tournaments = tournaments
        self._rows = rows
        self._clock = clock

    async def card(self, tournament_id: int) -> tuple[Tournament, Card]:
        return await self._tournaments.get(tournament_id), await self._rows.card(tournament_id)

    async def is_behind(self, channels: Channels, tournament: Tournament) -> bool:
        card = await self._rows.card(tournament.id)
        due = self._notice_due(channels, tournament, card), _event_due(channels, tournament)
        untidy = bool(_unswept(tournament, card))
        return untidy or card.shown < tournament.revision or due != (card.told, card.event_shows)

    async def announce(self, channels: Channels, tournament_id: int) -> None:
        """What must not be missed is a notice, since an edit of the card notifies nobody.

        A notice stays only while it is true, so the channel never has two.
        """
        tournament, card = await self.card(tournament_id)
        if (notice := self._notice_due(channels, tournament, card)) != card.told:
            await channels.delete_messages(tournament.venue, card.notices)
            posted = await channels.post_notice(tournament, notice) if notice else []
            await self._rows.save_notice(tournament_id, notice, posted)
        elif card.shown >= tournament.revision:
            return
        await channels.update_card(tournament)

    async def sweep(self, channels: Channels, tournament_id: int) -> None:
        tournament, card = await self.card(tournament_id)
        if threads := _unswept(tournament, card):
            await channels.delete_thread_notices(tournament.venue, threads)
            await self._rows.save_swept(tournament_id, max(threads))

    async def list_event(self, channels: Channels, tournament_id: int) -> None:
        tournament, card = await self.card(tournament_id)
        if (due := _event_due(channels, tournament)) == card.event_shows:
            return
        if card.event and not due:
            await channels.delete_event(tournament.venue, card.event)
        event = await channels.update_event(tournament, card.event) if due else None
        await self._rows.save_event(tournament_id, event, due)

    def _notice_due(self, channels: Channels, tournament: Tournament, card: Card) -> str | None:
        if tournament.corrections:
            return f"corrected-{tournament.corrections}"
        if not tournament.live:
            return None if tournament.reason is Reason.ASKED else tournament.status
        if tournament.status is Status.SIGN_UP and tournament.starts:
            key, left = f"near-{tournament.starts:.0f}", tournament.starts - self._clock.now()
            return key if 0 < left <= REMINDER or key == card.told else None
        lasting = self._tournaments.waited(tournament) >= _STALL_WORTH_TELLING
        if tournament.stalled and (lasting or channels.missing_permissions(tournament.venue)):
            return f"stalled-{tournament.stalled:.0f}"
        return None


def _event_due(channels: Channels, tournament: Tournament) -> str | None:
    listed = tournament.live and tournament.starts and channels.allows_event(tournament.venue)
    return f"{tournament.status}-{tournament.starts:.0f}" if listed else None


def _unswept(tournament: Tournament, card: Card) -> set[int]:
    """None while a round opens, since its threads are noted in any order."""
    threads = {each.thread for each in tournament.pairings if each.thread}
    return set() if tournament.unopened else {each for each in threads if each > card.swept}
