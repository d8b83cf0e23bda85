"""/tournament, and the buttons of its card."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext.commands import Cog

from cogs.core import venues
from cogs.core.base import BaseCog, CommandGroup, autocompleter, extension, with_context
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap, tap_id
from cogs.core.translator import game_choices
from cogs.screens.confirm import confirm_screen
from cogs.screens.screen import Screen
from cogs.screens.times import time_suggestions
from cogs.tournaments import games, opening, screens
from cogs.tournaments.channels import DiscordChannels
from data.models.tournaments import NAME_SIZE, Format, Status, Tournament
from play.caller import Caller
from play.refusal import RefusalError
from play.tournaments.service import TournamentOptions
from play.typed.times import AmbiguousTimeError, exact, suggest_times
from render.text import moment, people
from render.text import tournaments as text
from rules.table import Pace, Venue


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
        self._channels = DiscordChannels(services)
        self._cards = self._channels.cards

    async def cog_load(self) -> None:
        await super().cog_load()
        self.app.director.channels = self._channels

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self.app.director.channels = None

    @Cog.listener()
    async def on_ready(self) -> None:
        """Under what may be another bot's token, a tournament would stall and be cancelled."""
        joined = {guild.id for guild in self.services.client.guilds}
        await self.app.director.resume(except_on=self.app.installation.unconfirmed - joined)

    @Cog.listener("on_guild_channel_delete")
    @Cog.listener()
    async def on_guild_channel_update(self, changed: discord.abc.GuildChannel, *_: object) -> None:
        await self.app.director.on_channel_changed(Venue(changed.guild.id, changed.id))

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
        name: app_commands.Range[str, 1, NAME_SIZE] | None = None,
    ) -> None:
        await self._require_may_open(ctx)
        name, language = people.cleaned(name or ""), ctx.words.language
        options = TournamentOptions(game, format, pace, name, starts, language, ctx.locale)
        try:
            tournament = await self.tournaments.create(_organiser(ctx), options)
        except AmbiguousTimeError as error:
            latest = await self.tournaments.latest_here(ctx.caller)
            await ctx.reply(opening.question(error, options, latest, ctx.words))
        else:
            await self._cards.post(tournament.id, ctx)

    @start.autocomplete("starts")
    @autocompleter
    async def suggest_start(self, ctx: Context, typed: str) -> dict[str, str]:
        now = await self.tournaments.local_time(ctx.caller)
        return time_suggestions(suggest_times(typed, now, ctx.words.language), now, ctx.words)

    @tap("tournament-at")
    async def start_at(
        self, ctx: Context, starts: int, latest: int, game: str, format: Format | None, pace: Pace
    ) -> None:
        await self._require_may_open(ctx)
        name = opening.name_asked_for(ctx)
        options = TournamentOptions(game, format, pace, name, exact(starts), locale=ctx.locale)
        tournament = await self.tournaments.create(_organiser(ctx), options, after=latest)
        await ctx.reply(ctx.words("when-question.answered", time=moment(starts, "F")))
        await self._cards.post(tournament.id, ctx)

    async def _require_may_open(self, ctx: Context) -> None:
        venues.require_bot_user(ctx)
        await self.tournaments.require_may_create(_organiser(ctx))
        if not isinstance(ctx.interaction.channel, discord.TextChannel):
            raise RefusalError("tournament-needs-channel")
        venues.require_permissions(ctx, ("send_messages", *venues.FOR_THREADS))

    @group.command()
    @with_context
    async def show(self, ctx: Context) -> None:
        await self._show(ctx, await self.tournaments.find(ctx.caller, or_ended=True))

    @group.command()
    @with_context
    async def leave(self, ctx: Context) -> None:
        await self.withdraw(ctx, (await self.tournaments.find(ctx.caller)).id)

    @group.command()
    @with_context
    async def cancel(self, ctx: Context) -> None:
        await self._show(ctx, await self.tournaments.cancel_here(_organiser(ctx)))

    async def _show(self, ctx: Context, tournament: Tournament) -> None:
        if tournament.venue.channel == ctx.venue.channel:
            await self._cards.post(tournament.id, ctx)
        else:
            await ctx.responder.tell(screens.card(tournament, ctx.viewer))

    @tap("tournament-join")
    async def join(self, ctx: Context, tournament_id: int) -> None:
        await self._cards.redraw_tapped(await self.tournaments.join(ctx.caller, tournament_id), ctx)

    @tap("tournament-start")
    async def start_now(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self.tournaments.start_now(_organiser(ctx), tournament_id)
        await self._cards.redraw_tapped(tournament, ctx)

    @tap("tournament-leave")
    async def ask_to_leave(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self.tournaments.leave(ctx.caller, tournament_id, sure=False)
        if tournament.status is Status.RUNNING:
            confirm = tap_id("tournament-withdraw", tournament_id)
            await ctx.reply(confirm_screen("ask-tournament-leave", confirm, ctx.words))
        else:
            await self._cards.redraw_tapped(tournament, ctx)

    @tap("tournament-withdraw")
    async def withdraw(self, ctx: Context, tournament_id: int) -> None:
        await self.tournaments.leave(ctx.caller, tournament_id)
        await ctx.reply(ctx.words("tournament-left"))

    @tap("tournament-page")
    async def turn_page(self, ctx: Context, tournament_id: int, page: int) -> None:
        tournament = await self.tournaments.get(ctx.caller, tournament_id)
        if not tournament.pairings:
            raise RefusalError("unknown-button")
        await ctx.reply(screens.page(tournament, page, ctx.viewer))

    @tap("tournament-games")
    async def list_games(self, ctx: Context, tournament_id: int, page: int) -> None:
        tournament = await self.tournaments.get(ctx.caller, tournament_id)
        await ctx.reply(await games.page(self.services, ctx, tournament, page))

    @tap("tournament-mine")
    async def own_game(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self.tournaments.get(ctx.caller, tournament_id)
        if not (tournament.pairings and (entrant := tournament.entrant_of(ctx.user))):
            raise RefusalError("tournament-not-joined")
        await ctx.responder.tell(screens.own_game(tournament, entrant.number, ctx.words))

    async def add_stats(self, ctx: Context, user: int, screen: Screen) -> None:
        if won := await self.tournaments.trophies(ctx.caller, user, self._channels.is_public):
            screen.text(text.trophies(won, ctx.public.words))


def _organiser(ctx: Context) -> Caller:
    """For tournaments, Manage Events makes a moderator too."""
    may_organise = ctx.caller.moderator or ctx.interaction.permissions.manage_events
    return replace(ctx.caller, moderator=may_organise)


setup, teardown = extension(Tournaments)
