"""/tournament, and the buttons of its card."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext.commands import Cog

from cogs.core.base import BaseCog, CommandGroup, extension, with_context
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap, tap_id
from cogs.core.translator import game_choices
from cogs.screens.confirm import confirm_screen
from cogs.screens.screen import Screen
from cogs.tournaments import channel, organising, screens
from cogs.tournaments.cards import Cards
from cogs.tournaments.director import JOB, Director
from data.models.tournaments import Format, Status, Tournament
from play.refusal import RefusalError
from play.tournaments.service import require_organiser
from render.text import people
from render.text import tournaments as text
from rules.table import Pace

_NAME = "tournaments"


class Tournaments(BaseCog):
    """The group is open to all for `show` and `leave`, so the bot checks who may organise."""

    group = CommandGroup(
        name="tournament",
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.tournaments = services.app.tournaments
        self._cards = Cards(services, self.tournaments)
        self._director = Director(services, self.tournaments, self._cards)
        self.tournaments.on_change = self._director.wake

    async def cog_load(self) -> None:
        await super().cog_load()
        self.app.tables.events.subscribe(self._director.on_table_changed)
        self.app.jobs.handle(JOB, self._director.on_job)
        self.services.stats_sections[_NAME] = self._add_trophies

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self.app.tables.events.unsubscribe(self._director.on_table_changed)
        del self.services.stats_sections[_NAME]

    @Cog.listener()
    async def on_ready(self) -> None:
        await self._director.resume()

    @Cog.listener("on_guild_channel_delete")
    @Cog.listener()
    async def on_guild_channel_update(self, changed: discord.abc.GuildChannel, *_: object) -> None:
        for tournament_id, venue in await self.tournaments.rows.live_on(changed.guild.id):
            if venue.channel == changed.id:
                self._director.wake(tournament_id)

    @group.command()
    @app_commands.choices(game=game_choices())
    @with_context
    async def start(
        self,
        ctx: Context,
        game: str,
        format: Format | None = None,
        pace: Pace = Pace.RAPID,
        starts: str | None = None,
        name: app_commands.Range[str, 1, text.NAME_SIZE] | None = None,
    ) -> None:
        caller = organising.caller(ctx)
        require_organiser(caller)
        organising.require_suitable_channel(ctx)
        await self.lobbies.require_allowed(caller)
        moment = None if starts is None else await organising.read_time(self.services, ctx, starts)
        name = people.cleaned(name or "") or None
        draft = Tournament(ctx.venue, game, pace, format, name, moment, locale=ctx.locale)
        tournament = await self.tournaments.create(caller, draft)
        try:
            await self._cards.post(tournament.id, ctx)
        finally:
            self._director.wake(tournament.id)

    @group.command()
    @with_context
    async def show(self, ctx: Context) -> None:
        tournament = await self.tournaments.find(ctx.caller, or_ended=True)
        if tournament.venue.channel == ctx.venue.channel:
            await self._cards.post(tournament.id, ctx)
        else:
            await ctx.responder.tell(screens.card(tournament, ctx.viewer))

    @group.command()
    @with_context
    async def leave(self, ctx: Context) -> None:
        await self.withdraw(ctx, (await self.tournaments.find(ctx.caller)).id)

    @group.command()
    @with_context
    async def cancel(self, ctx: Context) -> None:
        tournament = await self.tournaments.find(ctx.caller)
        if tournament.venue.channel not in (ctx.venue.channel, ctx.venue.parent):
            raise RefusalError("tournament-none")
        tournament = await self.tournaments.cancel(organising.caller(ctx), tournament.id)
        if tournament.venue.channel == ctx.venue.channel:
            await self._cards.post(tournament.id, ctx)
        else:
            await ctx.responder.tell(ctx.words("tournament-cancelled.asked"))

    @tap("tournament-join")
    async def join(self, ctx: Context, tournament_id: int) -> None:
        await self._cards.redraw_tapped(await self.tournaments.join(ctx.caller, tournament_id), ctx)

    @tap("tournament-start")
    async def start_now(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self.tournaments.start_now(organising.caller(ctx), tournament_id)
        await self._cards.redraw_tapped(tournament, ctx)

    @tap("tournament-leave")
    async def ask_to_leave(self, ctx: Context, tournament_id: int) -> None:
        """Only after the start does leaving need a second thought."""
        tournament = await self.tournaments.seen_by(ctx.caller, tournament_id)
        entrant = tournament.entrant_of(ctx.user)
        if tournament.status is Status.RUNNING and entrant and not entrant.withdrawn:
            confirm = tap_id("tournament-withdraw", tournament_id)
            await ctx.reply(confirm_screen("ask-tournament-leave", confirm, ctx.words))
        else:
            tournament = await self.tournaments.leave(ctx.caller, tournament_id)
            await self._cards.redraw_tapped(tournament, ctx)

    @tap("tournament-withdraw")
    async def withdraw(self, ctx: Context, tournament_id: int) -> None:
        await self.tournaments.leave(ctx.caller, tournament_id)
        await ctx.reply(ctx.words("tournament-left"))

    @tap("tournament-page")
    async def turn_page(self, ctx: Context, tournament_id: int, page: int) -> None:
        tournament = await self.tournaments.seen_by(ctx.caller, tournament_id)
        if not tournament.pairings:
            raise RefusalError("unknown-button")
        await ctx.reply(screens.page(tournament, page, ctx.viewer))

    @tap("tournament-mine")
    async def own_game(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self.tournaments.seen_by(ctx.caller, tournament_id)
        if not (tournament.pairings and (entrant := tournament.entrant_of(ctx.user))):
            raise RefusalError("tournament-not-joined")
        await ctx.responder.tell(screens.own_game(tournament, entrant.number, ctx.words))

    async def _add_trophies(self, ctx: Context, user: int, screen: Screen) -> None:
        """The answer is public, so only this channel's trophies and open channels' are named."""
        if won := await self.tournaments.rows.won_by(ctx.venue.server, user):
            here = (ctx.venue.channel, ctx.venue.parent)
            shown = [
                each
                if each.venue.channel in here or channel.is_public(self.services, each.venue)
                else replace(each, name=None)
                for each in won
            ]
            screen.text(text.trophies(shown, ctx.public.words))


setup, teardown = extension(Tournaments)
