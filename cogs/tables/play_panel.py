"""The panel of `/play`. Its ids carry all the choices, so it needs no state."""

from dataclasses import asdict, fields, replace

from discord import ButtonStyle
from pydantic import TypeAdapter

from cogs.core.taps import tap_id
from cogs.screens.lobby import LEVELS
from cogs.screens.screen import Screen, button
from play.refusal import RefusalError
from play.tables import lobby
from play.tables.lobby import TableOptions
from render.text import dotted, small
from render.words import Words
from rules.choices import ServerSettings
from rules.game import Ability
from rules.level import Level
from rules.registry import GAMES
from rules.table import Pace, Venue

_OPTIONS = TypeAdapter(TableOptions)
_PEOPLE, _ARITHMETIC = "people", "arithmetic"
_TARGETS = (1, 6, 11, 21)
_PACES = (Pace.CASUAL, Pace.RAPID, Pace.BLITZ, Pace.DAILY)


def packed(options: TableOptions) -> str:
    """The options as one argument of an id."""
    return ",".join("" if value is None else str(value) for value in asdict(options).values())


def unpacked(text: str) -> TableOptions:
    pairs = zip(fields(TableOptions), text.split(","), strict=False)
    try:
        options = _OPTIONS.validate_python({field.name: value for field, value in pairs if value})
    except ValueError:
        raise RefusalError("unknown-button") from None
    if options.game not in GAMES:
        raise RefusalError("unknown-button")
    return options


def usual(stored: str | None, venue: Venue) -> TableOptions:
    """What the player chose last, or a first game: with the friends there, or the computer."""
    options = TableOptions(next(iter(GAMES)), computer=None if venue.external else Level.ADAPTIVE)
    if stored and stored.partition(",")[0] in GAMES:
        options = unpacked(stored)
    if venue.direct and not options.computer:
        return replace(options, computer=Level.ADAPTIVE)
    return options


def changed(options: TableOptions, menu: str, value: str) -> TableOptions:
    """The options after a choice in one of the panel's menus."""
    if menu == "mode" and value in _modes():
        game, mode = _modes()[value]
        arithmetic = mode == _ARITHMETIC  # It is for learning, so it is unrated and has hints.
        computer = options.computer if GAMES[game].has(Ability.COMPUTER) else None
        rules = None if arithmetic else mode
        chosen = replace(options, game=game, rules=rules, computer=computer)
        return replace(chosen, arithmetic=arithmetic, rated=not arithmetic)
    if menu == "rival" and value in (_PEOPLE, *LEVELS):
        return replace(options, computer=None if value == _PEOPLE else Level(value))
    if menu == "pace" and value in _PACES:
        return replace(options, pace=Pace(value))
    if menu == "length" and value in map(str, _TARGETS):
        return replace(options, target=int(value))
    raise RefusalError("unknown-choice")


def play_screen(
    options: TableOptions, venue: Venue, settings: ServerSettings, words: Words
) -> Screen:
    game, state = GAMES[options.game], packed(options)
    screen = Screen(words("play-title"))

    def menu(name: str, labels: dict[str, str], chosen: object, short: str | None = None) -> None:
        """A closed menu has room for few words, so the chosen option may have a `short` label."""
        labels = labels | {str(chosen): short} if short else labels
        screen.menu(tap_id("plan", name, state), labels[str(chosen)], labels, chosen=str(chosen))

    mode = _ARITHMETIC if options.arithmetic else options.rules or game.rule_sets[0]
    modes = {value: _mode_label(*named, words) for value, named in _modes().items()}
    short = f"mode-{game.name}-{mode}-short"
    menu("mode", modes, f"{game.name}-{mode}", words(short) if short in words else None)
    rivals = {} if venue.direct else {_PEOPLE: words("play-people")}
    if game.has(Ability.COMPUTER):
        rivals |= {str(each): words(f"level-{each}.about") for each in LEVELS}
    level = options.computer and words("computer", level=words(f"level-{options.computer}"))
    menu("rival", rivals or {_PEOPLE: words("play-people")}, options.computer or _PEOPLE, level)
    pace = options.pace or settings.pace
    if game.has(Ability.TARGET):
        lengths = {str(target): words("play-length", target=target) for target in _TARGETS}
        menu("length", lengths, options.target or lobby.usual_target(pace))
    paces = {str(each): words(f"option-pace.{each}") for each in _PACES}
    menu("pace", paces, pace, words(f"play-pace.{pace}"))
    if not options.rated:
        screen.text(small(words("counts-for-nothing")))
    elif options.rules in game.unrated_rule_sets and not options.computer:
        screen.text(small(words("counts-for-points")))
    return screen.buttons(
        button(words("button-begin"), tap_id("begin", state), ButtonStyle.success),
        button(words("button-rules"), tap_id("lessons", game.name)),
    )


def _modes() -> dict[str, tuple[str, str]]:
    return {
        f"{game.name}-{mode}": (game.name, mode)
        for game in GAMES.values()
        for mode in (*game.rule_sets, *[_ARITHMETIC] * game.has(Ability.ARITHMETIC))
    }


def _mode_label(game: str, mode: str, words: Words) -> str:
    own = f"mode-{game}-{mode}"
    return words(own) if own in words else dotted(words(f"game-{game}"), words(f"rules-{mode}"))
