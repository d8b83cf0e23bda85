"""The organiser's controls: **Manage**, and what follows from it."""

from dataclasses import replace
from math import ceil

from discord import ButtonStyle
from discord.utils import remove_markdown

from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.forms import ask_for_text
from cogs.core.services import Services
from cogs.core.taps import tap, tap_id
from cogs.screens.confirm import confirm_screen
from cogs.screens.screen import MENU_SIZE, Screen, button
from cogs.screens.times import time_question
from cogs.tournaments import screens
from data.models.tournaments import Status, Tournament
from play.caller import Caller
from play.refusal import RefusalError
from play.typed.times import AmbiguousTimeError, exact
from render.text import names, seasons, small
from render.text import tournament_news as news
from render.text import tournaments as text
from render.words import Words


class Manage(BaseCog):
    """Its answers are private. The director redraws the card."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._managing = services.app.managing

    @tap("tournament-manage")
    async def open(self, ctx: Context, tournament_id: int, page: int | None) -> None:
        tournament = await self._managing.get(organiser(ctx), tournament_id)
        await self._show(ctx, tournament, page=page or 0)

    @tap("tournament-move")
    async def ask_for_start(self, ctx: Context, tournament_id: int) -> None:
        await self._managing.get(organiser(ctx), tournament_id)
        await ask_for_text(
            ctx,
            tap_id("tournament-move-to", tournament_id),
            "starts",
            title=ctx.words("tournament-button.move"),
            label=ctx.words("tournament-form"),
            about=remove_markdown(await self._zone(ctx)),
            example=ctx.words("tournament-form.example"),
        )

    @tap("tournament-move-to")
    async def move(self, ctx: Context, tournament_id: int, starts: int | None) -> None:
        typed, words = exact(starts) if starts else ctx.typed, ctx.words
        try:
            moved = await self._managing.move(organiser(ctx), tournament_id, typed, words.language)
        except AmbiguousTimeError as error:
            question = time_question(
                error, lambda each: tap_id("tournament-move-to", tournament_id, each), words
            )
            back = button(words("when-question.cancel"), tap_id("tournament-manage", tournament_id))
            await ctx.reply(question.buttons(back))
        else:
            await self._show(ctx, moved, words("tournament-manage.moved"))

    @tap("tournament-always")
    async def keep_time(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self._managing.keep_time(organiser(ctx), tournament_id)
        await self._show(ctx, tournament, ctx.words("tournament-manage.always"))

    @tap("tournament-ask-remove")
    async def ask_to_remove(self, ctx: Context, tournament_id: int) -> None:
        tournament, words = await self._managing.get(organiser(ctx), tournament_id), ctx.words
        if (user := ctx.choice(int)) not in tournament.remaining:
            raise RefusalError("tournament-player-gone")
        running = tournament.status is Status.RUNNING
        screen = Screen(
            text.subject(tournament, words),
            words("ask-tournament-remove", player=names.mention(user)),
            words("ask-tournament-remove.running") if running else None,
        )
        confirm = tap_id("tournament-remove", tournament_id, user)
        await ctx.reply(
            screen.buttons(
                button(words("ask-tournament-remove.confirm"), confirm, ButtonStyle.danger),
                button(words("tournament-button.back"), tap_id("tournament-manage", tournament_id)),
            )
        )

    @tap("tournament-remove")
    async def remove(self, ctx: Context, tournament_id: int, user: int) -> None:
        tournament = await self._managing.remove(organiser(ctx), tournament_id, user)
        removed = ctx.words("tournament-manage.removed", player=names.mention(user))
        await self._show(ctx, tournament, removed)

    @tap("tournament-ask-cancel")
    async def ask_to_cancel(self, ctx: Context, tournament_id: int) -> None:
        tournament = await self._managing.get(organiser(ctx), tournament_id)
        await ctx.reply(cancel_question(tournament, ctx.words))

    @tap("tournament-cancel")
    async def cancel(self, ctx: Context, tournament_id: int) -> None:
        tournament, words = await self._managing.cancel(organiser(ctx), tournament_id), ctx.words
        await ctx.reply(
            Screen(text.subject(tournament, words), words("tournament-cancelled.asked"))
        )

    @tap("tournament-ask-end")
    async def ask_to_end(self, ctx: Context, tournament_id: int) -> None:
        tournament, words = await self._managing.get(organiser(ctx), tournament_id), ctx.words
        open_yet = tournament.status is Status.SIGN_UP
        now, later = (tap_id("tournament-end", tournament_id, cancel) for cancel in (1, 0))
        screen = Screen(
            text.subject(tournament, words),
            words("ask-tournament-end"),
            words("ask-tournament-end.sign-up") if open_yet else None,
        )
        await ctx.reply(
            screen.buttons(
                button(words("ask-tournament-end.now"), now, ButtonStyle.danger)
                if open_yet
                else None,
                button(words("ask-tournament-end.later"), later, ButtonStyle.danger),
                button(words("tournament-button.back"), tap_id("tournament-manage", tournament_id)),
            )
        )

    @tap("tournament-end")
    async def end_series(self, ctx: Context, tournament_id: int, cancel: bool) -> None:
        last = await self._managing.end_series(organiser(ctx), tournament_id, cancel=cancel)
        await ctx.reply(Screen(text.subject(last, ctx.words), news.series_state(last, ctx.words)))

    @tap("tournament-resume")
    async def resume_series(self, ctx: Context, tournament_id: int) -> None:
        await self._managing.resume_series(organiser(ctx), tournament_id)
        await ctx.reply(ctx.words("tournament-series.resumed"))

    async def _show(
        self, ctx: Context, tournament: Tournament, done: str | None = None, page: int = 0
    ) -> None:
        words, key, series = ctx.words, tournament.id, tournament.series
        screen = Screen(text.heading(tournament, words)).text(done and f"✅ {done}")
        if tournament.status is Status.SIGN_UP:
            once = tournament.repeats and series and series.moved == tournament.starts is not None
            always = button(words("tournament-button.always"), tap_id("tournament-always", key))
            screen.text(
                text.starts(tournament, words),
                words("tournament-manage.once") if once else None,
                small(await self._zone(ctx)) if tournament.repeats else None,
            ).buttons(
                button(words("tournament-button.move"), tap_id("tournament-move", key)),
                always if once else None,
            )
        if tournament.live:
            await self._add_players(screen, tournament, page, words)
            end = button(words("tournament-button.end"), tap_id("tournament-ask-end", key))
            screen.buttons(
                button(words("tournament-button.cancel"), tap_id("tournament-ask-cancel", key)),
                end if tournament.repeats else None,
            )
        await ctx.reply(screen)

    async def _add_players(
        self, screen: Screen, tournament: Tournament, page: int, words: Words
    ) -> None:
        if not (count := ceil(len(tournament.remaining) / MENU_SIZE)):
            return
        page, named = min(max(page, 0), count - 1), self.services.directory.named
        listed = {
            user: await named(names.mention(user), tournament.venue.server, markdown=False)
            for user in tournament.remaining[page * MENU_SIZE : (page + 1) * MENU_SIZE]
        }
        action = tap_id("tournament-ask-remove", tournament.id)
        screen.menu(action, words("tournament-manage.remove"), listed)
        if count > 1:
            screens.add_page_turns(screen, "tournament-manage", tournament, page, count, words)

    async def _zone(self, ctx: Context) -> str:
        now = await self.app.tournaments.local_time(ctx.caller)
        assert now.tzinfo
        return seasons.zone(now.tzinfo, now.timestamp(), ctx.words)


def cancel_question(tournament: Tournament, words: Words) -> Screen:
    confirm, subject = tap_id("tournament-cancel", tournament.id), text.subject(tournament, words)
    screen = confirm_screen("ask-tournament-cancel", confirm, words, subject)
    if tournament.repeats and tournament.series and tournament.series.anchor:
        end = button(words("tournament-button.end"), tap_id("tournament-ask-end", tournament.id))
        screen.text(small(words("ask-tournament-cancel.series"))).buttons(end)
    return screen


def organiser(ctx: Context) -> Caller:
    """For tournaments, Manage Events makes a moderator too."""
    may_organise = ctx.caller.moderator or ctx.interaction.permissions.manage_events
    return replace(ctx.caller, moderator=may_organise)
