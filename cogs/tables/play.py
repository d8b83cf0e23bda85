"""/play, and Challenge on a member: a panel of menus that choose a new game's options."""

from dataclasses import replace

import discord
from discord import ButtonStyle, app_commands

from cogs.core import internals
from cogs.core.base import BaseCog, with_context
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap, tap_id
from cogs.players.learners import switch_buttons
from cogs.screens.lobby import LEVELS
from cogs.screens.screen import Screen, button
from cogs.tables import starting
from cogs.tables.options import packed, unpacked
from data.models.learners import Learners
from play.refusal import RefusalError
from play.tables import drafts
from play.tables.drafts import TableOptions
from render.text import dotted, names, small
from render.words import Words
from rules.game import Ability
from rules.level import Level
from rules.registry import GAMES
from rules.table import Pace
from rules.venue import Venue

PEOPLE, HOTSEAT, ARITHMETIC = "people", "hotseat", "arithmetic"
TARGETS = (1, 6, 11, 21)
PACES = (Pace.CASUAL, Pace.RAPID, Pace.BLITZ, Pace.DAILY)


class Play(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._menu = app_commands.ContextMenu(
            name="Challenge",
            callback=self.challenge,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
        )

    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.client.tree.add_command(self._menu)

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self.services.client.tree.remove_command(self._menu.name, type=self._menu.type)

    async def challenge(self, interaction: discord.Interaction, member: discord.User) -> None:
        async def offer(ctx: Context) -> None:
            usual = _usual(ctx.preferences.usual, ctx.venue)
            await ctx.reply(await self._panel(ctx, await self._against(ctx, usual, member)))

        await self.services.dispatcher.dispatch(interaction, offer)

    @app_commands.command()
    @with_context
    async def play(self, ctx: Context) -> None:
        await self.open_panel(ctx)

    @tap("play")
    async def open_panel(self, ctx: Context) -> None:
        await ctx.reply(await self._panel(ctx, _usual(ctx.preferences.usual, ctx.venue)))

    @tap("plan")
    async def choose(self, ctx: Context, menu: str, packed: str) -> None:
        options = _changed(unpacked(packed), menu, ctx.choice(str))
        await ctx.responder.replace(await self._panel(ctx, options))

    @tap("plan-as")
    async def switch_learner(self, ctx: Context, learner: int, state: str) -> None:
        await self.app.learners.switch(ctx.caller, learner)
        await ctx.responder.replace(await self._panel(ctx, unpacked(state)))

    @tap("opponent")
    async def pick(self, ctx: Context, state: str) -> None:
        options = replace(unpacked(state), opponent=None)
        if person := internals.chosen_user(ctx.interaction):
            options = await self._against(ctx, options, person)
        await ctx.responder.replace(await self._panel(ctx, options))

    @tap("begin")
    async def begin(self, ctx: Context, state: str) -> None:
        """The game is remembered, but not whom it was with."""
        options = unpacked(state)
        if (usual := packed(replace(options, opponent=None))) != ctx.preferences.usual:
            await self.app.choices.change_preferences(ctx.caller, usual=usual)
        services = self.services
        await starting.dismiss_after(services, ctx, lambda: starting.start(services, ctx, options))

    async def _panel(self, ctx: Context, options: TableOptions) -> Screen:
        return _panel(ctx, options, await self.app.learners.of(ctx.user))

    async def _against(
        self, ctx: Context, options: TableOptions, person: discord.abc.User
    ) -> TableOptions:
        if person.id == ctx.user:
            return _changed(options, "rival", f"{HOTSEAT}-{GAMES[options.game].players[0]}")
        if person.bot:  # A command's refusals would name its options.
            raise RefusalError("pick-somebody-else")
        opponent = await starting.challenged(self.services, ctx, person)
        return replace(options, opponent=opponent, computer=None, hotseat=False, players=None)


def _panel(ctx: Context, options: TableOptions, learners: Learners) -> Screen:
    """Its ids carry all the choices, so it needs no state."""
    venue, words = ctx.venue, ctx.words
    game, state = GAMES[options.game], packed(options)
    rival = options.opponent and words("play-opponent", player=names.mention(options.opponent))
    screen = Screen(words("play-title"), rival or None)

    def menu(name: str, labels: dict[str, str], chosen: object, short: str | None = None) -> None:
        """A closed menu has room for few words, so the chosen option may have a `short` label."""
        labels = labels | {str(chosen): short} if short else labels
        screen.menu(tap_id("plan", name, state), labels[str(chosen)], labels, chosen=str(chosen))

    mode = ARITHMETIC if options.arithmetic else options.rules or game.rule_sets[0]
    labels = {value: _mode_label(*named, words) for value, named in _modes().items()}
    short = f"mode-{game.name}-{mode}-short"
    menu("mode", labels, f"{game.name}-{mode}", words(short) if short in words else None)
    alone = venue.direct and (options.computer or options.hotseat)
    rivals = {} if alone else {PEOPLE: words("play-people")}
    rivals |= {value: words("hotseat", players=n) for value, n in _hotseats(options).items()}
    if game.has(Ability.COMPUTER):
        rivals |= {str(each): words(f"level-{each}.about") for each in LEVELS}
    level = options.computer and words("computer", level=words(f"level-{options.computer}"))
    shared = f"{HOTSEAT}-{options.players or game.players[0]}" if options.hotseat else None
    menu("rival", rivals, shared or options.computer or PEOPLE, level)
    if not (venue.direct or shared):
        picker = discord.ui.UserSelect[discord.ui.LayoutView](
            custom_id=tap_id("opponent", state),
            placeholder=words("menu-opponent"),
            min_values=0,
            default_values=[discord.Object(options.opponent)] if options.opponent else [],
        )
        screen.row(picker)
    pace = Pace.CASUAL if shared else options.pace or ctx.settings.pace
    if game.has(Ability.TARGET):
        lengths = {str(target): words("play-length", target=target) for target in TARGETS}
        menu("length", lengths, drafts.target_of(options, pace))
    paces = {str(each): words(f"option-pace.{each}") for each in PACES}
    if not shared:
        menu("pace", paces, pace, words(f"play-pace.{pace}"))
    if shared:
        screen.text(small(words("hotseat-about")))
    elif not options.is_rated:
        screen.text(small(words("counts-for-nothing")))
    elif options.rules in game.unrated_rule_sets and not options.computer:
        screen.text(small(words("counts-for-points")))
    if options.computer is Level.ADAPTIVE and learners.several:
        screen.text(words("learners-current", animal=learners.mascot.emoji))
        screen.buttons(*switch_buttons(learners, "plan-as", state))
    return screen.buttons(
        button(words("button-begin"), tap_id("begin", state), ButtonStyle.success),
        button(words("button-rules"), tap_id("lessons", game.name)),
    )


def _mode_label(game: str, mode: str, words: Words) -> str:
    own = f"mode-{game}-{mode}"
    return words(own) if own in words else dotted(words(f"game-{game}"), words(f"rules-{mode}"))


def _usual(stored: str | None, venue: Venue) -> TableOptions:
    """What the player chose last, or a first game: with the friends there, or the computer."""
    options = TableOptions(next(iter(GAMES)), computer=None if venue.external else Level.ADAPTIVE)
    if stored and stored.partition(",")[0] in GAMES:
        options = unpacked(stored)
    if venue.direct and not (options.computer or options.hotseat):
        return replace(options, computer=Level.ADAPTIVE)
    return options


def _changed(options: TableOptions, menu: str, value: str) -> TableOptions:
    """The options after a choice in one of the panel's menus."""
    if menu == "mode" and value in _modes():
        game, mode = _modes()[value]
        arithmetic = mode == ARITHMETIC
        computer = options.computer if GAMES[game].has(Ability.COMPUTER) else None
        rules = None if arithmetic else mode
        players = options.players if options.players in GAMES[game].players else None
        chosen = replace(options, game=game, rules=rules, computer=computer, players=players)
        target = options.target if arithmetic == options.arithmetic else None
        return replace(chosen, arithmetic=arithmetic, rated=None, target=target)
    if menu == "rival" and (seats := _hotseats(options).get(value)):
        return replace(options, hotseat=True, players=seats, computer=None, opponent=None)
    if menu == "rival" and value in (PEOPLE, *Level):
        options = replace(options, hotseat=False, players=None)
        if value == PEOPLE:
            return replace(options, computer=None)
        return replace(options, computer=Level(value), opponent=None)
    if menu == "pace" and value in PACES:
        return replace(options, pace=Pace(value))
    if menu == "length" and value in map(str, TARGETS):
        return replace(options, target=int(value))
    raise RefusalError("unknown-choice")


def _hotseats(options: TableOptions) -> dict[str, int]:
    """The menu's values for people who share the phone, each with how many they are."""
    return {f"{HOTSEAT}-{players}": players for players in GAMES[options.game].players}


def _modes() -> dict[str, tuple[str, str]]:
    return {
        f"{game.name}-{mode}": (game.name, mode)
        for game in GAMES.values()
        for mode in (*game.rule_sets, *[ARITHMETIC] * game.has(Ability.ARITHMETIC))
    }
