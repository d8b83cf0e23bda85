"""The options of a new game as buttons carry them."""

from dataclasses import asdict, fields

from pydantic import TypeAdapter

from play.refusal import RefusalError
from play.tables.drafts import TableOptions
from rules.registry import GAMES

_OPTIONS = TypeAdapter(TableOptions)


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
