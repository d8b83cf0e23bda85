"""Giving each of a round's games a thread and a table."""

import asyncio
import logging

import discord

from cogs.core import venues
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from cogs.tournaments import channel
from data.models.tournaments import Pairing, Tournament
from play.tournaments import progress
from play.tournaments.service import TournamentService, unopened
from render.text import dotted
from render.text import tournaments as text

log = logging.getLogger(__name__)

_THREADS_AT_ONCE = 12
"""discord.py may send these one at a time, and the last must not run out of patience."""


async def open_games(
    services: Services, tournaments: TournamentService, tournament: Tournament
) -> bool:
    """Open those that wait. Returns `False` if Discord would not have it."""
    parent = channel.find(services, tournament.venue)
    if not parent or channel.lacking(parent):
        return False
    room, refusals = asyncio.Semaphore(_THREADS_AT_ONCE), list[DeliveryError]()

    async def open_one(pairing: Pairing) -> None:
        async with room:
            wanted = [each.key for each in unopened(await tournaments.get(tournament.id))]
            if refusals or pairing.key not in wanted:
                return
            try:
                thread = pairing.thread or await _thread(
                    services, tournaments, tournament, pairing, parent
                )
            except DeliveryError as error:
                refusals.append(error)
                return
        await _seat(services, tournaments, tournament, pairing, thread)

    # All must have ended before the next try begins, even if one has failed.
    ended = await asyncio.gather(*map(open_one, unopened(tournament)), return_exceptions=True)
    if error := next(filter(None, ended), None):
        raise error
    if refusals:
        log.warning("Tournament %d cannot make a thread: %s", tournament.id, refusals[0])
    return not refusals


async def _thread(
    services: Services,
    tournaments: TournamentService,
    tournament: Tournament,
    pairing: Pairing,
    parent: discord.TextChannel,
) -> int:
    words, rounds = (await channel.viewer(services, tournament)).words, progress.rounds(tournament)
    name = text.thread_name(tournament, pairing, rounds, words)
    named = await services.messenger.thread_name(name, parent.guild.id)
    for thread in parent.threads:  # One may have been made just before a crash.
        own = thread.owner_id == parent.guild.me.id and thread.name == named
        if own and await tournaments.rows.is_unused(thread.id):
            return thread.id
    round_name = text.round_name(tournament, pairing.round, rounds, words)
    nameless = dotted(round_name, str(pairing.slot + 1))
    return (await venues.create_thread(services, parent, name, nameless)).channel


async def _seat(
    services: Services,
    tournaments: TournamentService,
    tournament: Tournament,
    pairing: Pairing,
    thread: int,
) -> None:
    presenter, attach = services.presenter, (await channel.viewer(services, tournament)).attach
    opening = tournaments.open_game(tournament.id, pairing, thread)
    # Behind the boards of games under way, which a round of 64 would otherwise delay.
    await presenter.post_elsewhere(
        opening, tournament.locale, attach=attach, priority=Priority.MESSAGE
    )
