"""A finished tournament's games, round by round, and the way to each one's replay."""

from itertools import groupby
from math import ceil

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap_id
from cogs.screens.screen import Screen
from cogs.tournaments import screens
from data.models.tournaments import Outcome, Pairing, Tournament
from play.tournaments import progress
from render.text import clipped, dotted
from render.text import tournaments as text

_PAGE = 16
_LABEL_SIZE = 100


async def page(services: Services, ctx: Context, tournament: Tournament, number: int) -> Screen:
    words, rounds = ctx.words, progress.rounds(tournament)
    games = [e for e in tournament.pairings if e.second and e.outcome is not Outcome.INTERRUPTED]
    count = ceil(len(games) / _PAGE) or 1
    number = min(max(number, 0), count - 1)
    listed = games[number * _PAGE : (number + 1) * _PAGE]

    async def label(game: Pairing) -> str:
        players = " – ".join(text.who(tournament.entrant(each), words) for each in game.players)
        said = dotted(players, text.round_name(tournament, game.round, rounds, words))
        named = await services.directory.named(said, tournament.venue.server, markdown=False)
        return clipped(named, _LABEL_SIZE)

    screen = Screen(text.heading(tournament, words))
    for played, own in groupby(listed, lambda each: each.round):
        screen.text(
            f"**{text.round_name(tournament, played, rounds, words)}**",
            *(text.match(tournament, each, each.winner, words, link=True) for each in own),
        )
    if replays := {e.table_id: await label(e) for e in listed if e.table_id and not e.forfeit}:
        screen.menu(tap_id("replay", None), words("menu-replay"), replays)
    if count > 1:
        screens.add_page_turns(screen, "tournament-games", tournament, number, count, words)
    return screen
