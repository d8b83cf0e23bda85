"""The options of a new game as buttons carry them, and as the menus of `/play` change them."""

from dataclasses import asdict, fields, replace

from pydantic import TypeAdapter

from play.refusal import RefusalError
from play.tables.drafts import TableOptions
from rules.game import Ability
from rules.level import Level
from rules.registry import GAMES
from rules.table import Pace, Venue

_OPTIONS = TypeAdapter(TableOptions)
PEOPLE, ARITHMETIC = "people", "arithmetic"
TARGETS = (1, 6, 11, 21)
PACES = (Pace.CASUAL, Pace.RAPID, Pace.BLITZ, Pace.DAILY)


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
    if menu == "mode" and value in modes():
        game, mode = modes()[value]
        arithmetic = mode == ARITHMETIC  # It is for learning, so it is unrated and has hints.
        computer = options.computer if GAMES[game].has(Ability.COMPUTER) else None
        rules = None if arithmetic else mode
        chosen = replace(options, game=game, rules=rules, computer=computer)
        return replace(chosen, arithmetic=arithmetic, rated=not arithmetic)
    if menu == "rival" and value in (PEOPLE, *Level):
        return replace(options, computer=None if value == PEOPLE else Level(value))
    if menu == "pace" and value in PACES:
        return replace(options, pace=Pace(value))
    if menu == "length" and value in map(str, TARGETS):
        return replace(options, target=int(value))
    raise RefusalError("unknown-choice")


def modes() -> dict[str, tuple[str, str]]:
    return {
        f"{game.name}-{mode}": (game.name, mode)
        for game in GAMES.values()
        for mode in (*game.rule_sets, *[ARITHMETIC] * game.has(Ability.ARITHMETIC))
    }
