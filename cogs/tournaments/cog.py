"""/tournament, and the buttons of its card."""

import asyncio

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
from cogs.tournaments.manage import Manage, cancel_question, organiser
from data.models.tournaments import NAME_SIZE, Format, Repeat, Status, Tournament
from play.refusal import RefusalError
from play.tournaments.service import TournamentOptions
from play.typed.times import AmbiguousTimeError, exact, suggest_times
from render.text import moment, people
from render.text import tournaments as text
from render.words import Words
from rules.table import Pace
from rules.venue import Venue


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
        repeat: Repeat | None = None,
    ) -> None:
        await self._require_may_open(ctx)
        name, language = people.cleaned(name or ""), ctx.words.language
        options = TournamentOptions(game, format, pace, name, starts, language, ctx.locale, repeat)
        try:
            tournament = await self.tournaments.create(organiser(ctx), options)
        except AmbiguousTimeError as error:
            latest = await self.tournaments.latest_here(ctx.caller)
            await ctx.reply(opening.question(error, options, latest, ctx.words))
        else:
            await self._cards.post(tournament.id, ctx)

    @start.autocomplete("starts")
    @autocompleter
    async def suggest_start(self, ctx: Context, typed: str) -> dict[str, str]:
        now = await self.tournaments.local_time(ctx.caller)
        moments = await asyncio.to_thread(suggest_times, typed, now, ctx.words.language)
        return time_suggestions(moments, now, ctx.words)

    @tap("tournament-at")
    async def start_at(
        self,
        ctx: Context,
        starts: int,
        latest: int,
        game: str,
        format: Format | None,
        pace: Pace,
        repeat: Repeat | None,
    ) -> None:
        await self._require_may_open(ctx)
        name = opening.name_asked_for(ctx)
        options = TournamentOptions(
            game, format, pace, name, exact(starts), locale=ctx.locale, repeat=repeat
        )
        tournament = await self.tournaments.create(organiser(ctx), options, after=latest)
        await ctx.reply(ctx.words("when-question.answered", time=moment(starts, "F")))
        await self._cards.post(tournament.id, ctx)

    async def _require_may_open(self, ctx: Context) -> None:
        venues.require_bot_user(ctx)
        await self.tournaments.require_may_create(organiser(ctx))
        if not isinstance(ctx.interaction.channel, discord.TextChannel):
            raise RefusalError("tournament-needs-channel")
        venues.require_permissions(ctx, ("send_messages", *venues.FOR_THREADS))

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
        await ctx.reply(_leave_question(await self.tournaments.find_own(ctx.caller), ctx.words))

    @group.command()
    @with_context
    async def cancel(self, ctx: Context) -> None:
        await ctx.reply(cancel_question(await self.app.managing.here(organiser(ctx)), ctx.words))

    @tap("tournament-join")
    async def join(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self.tournaments.join(ctx.caller, tournament_id)
        await self._cards.redraw_tapped(tournament, ctx)
        if tournament.status is Status.RUNNING:
            await ctx.responder.tell(ctx.words("tournament-latecomer"))

    @tap("tournament-start")
    async def start_now(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self.tournaments.start_now(organiser(ctx), tournament_id)
        await self._cards.redraw_tapped(tournament, ctx)

    @tap("tournament-leave")
    async def ask_to_leave(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self.tournaments.get_own(ctx.caller, tournament_id)
        await ctx.reply(_leave_question(tournament, ctx.words))

    @tap("tournament-withdraw")
    async def withdraw(self, ctx: Context, tournament_id: int, at_sign_up: bool | None) -> None:
        """If it has begun since the question, more is at stake, and the player is asked again."""
        tournament = await self.tournaments.leave(ctx.caller, tournament_id, sure=not at_sign_up)
        words = ctx.words
        if ctx.user in tournament.remaining:
            await ctx.reply(_leave_question(tournament, words))
        else:
            await ctx.reply(Screen(text.subject(tournament, words), words("tournament-left")))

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


def _leave_question(tournament: Tournament, words: Words) -> Screen:
    at_sign_up = tournament.status is Status.SIGN_UP
    key = "ask-tournament-sign-off" if at_sign_up else "ask-tournament-leave"
    confirm = tap_id("tournament-withdraw", tournament.id, int(at_sign_up))
    return confirm_screen(key, confirm, words, text.subject(tournament, words))


setup, teardown = extension(Tournaments, Manage)
