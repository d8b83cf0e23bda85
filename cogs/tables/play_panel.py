"""The panel of `/play`. Its ids carry all the choices, so it needs no state."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.lobby import LEVELS
from cogs.screens.screen import Screen, button
from cogs.tables.options import ARITHMETIC, PACES, PEOPLE, TARGETS, modes, packed
from play.tables import drafts
from play.tables.drafts import TableOptions
from render.text import dotted, small
from render.words import Words
from rules.choices import ServerSettings
from rules.game import Ability
from rules.registry import GAMES
from rules.table import Venue


def play_screen(
    options: TableOptions, venue: Venue, settings: ServerSettings, words: Words
) -> Screen:
    game, state = GAMES[options.game], packed(options)
    screen = Screen(words("play-title"))

    def menu(name: str, labels: dict[str, str], chosen: object, short: str | None = None) -> None:
        """A closed menu has room for few words, so the chosen option may have a `short` label."""
        labels = labels | {str(chosen): short} if short else labels
        screen.menu(tap_id("plan", name, state), labels[str(chosen)], labels, chosen=str(chosen))

    mode = ARITHMETIC if options.arithmetic else options.rules or game.rule_sets[0]
    labels = {value: _mode_label(*named, words) for value, named in modes().items()}
    short = f"mode-{game.name}-{mode}-short"
    menu("mode", labels, f"{game.name}-{mode}", words(short) if short in words else None)
    rivals = {} if venue.direct else {PEOPLE: words("play-people")}
    if game.has(Ability.COMPUTER):
        rivals |= {str(each): words(f"level-{each}.about") for each in LEVELS}
    level = options.computer and words("computer", level=words(f"level-{options.computer}"))
    menu("rival", rivals or {PEOPLE: words("play-people")}, options.computer or PEOPLE, level)
    pace = options.pace or settings.pace
    if game.has(Ability.TARGET):
        lengths = {str(target): words("play-length", target=target) for target in TARGETS}
        menu("length", lengths, options.target or drafts.usual_target(pace))
    paces = {str(each): words(f"option-pace.{each}") for each in PACES}
    menu("pace", paces, pace, words(f"play-pace.{pace}"))
    if not options.rated:
        screen.text(small(words("counts-for-nothing")))
    elif options.rules in game.unrated_rule_sets and not options.computer:
        screen.text(small(words("counts-for-points")))
    return screen.buttons(
        button(words("button-begin"), tap_id("begin", state), ButtonStyle.success),
        button(words("button-rules"), tap_id("lessons", game.name)),
    )


def _mode_label(game: str, mode: str, words: Words) -> str:
    own = f"mode-{game}-{mode}"
    return words(own) if own in words else dotted(words(f"game-{game}"), words(f"rules-{mode}"))
