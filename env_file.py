"""Reading `.env`, which any editor may have saved and other programs may share."""

import difflib
import io
import logging
import re
from collections.abc import Collection
from pathlib import Path

import webencodings
from dotenv import dotenv_values

log = logging.getLogger(__name__)

_TOKEN = r"[-\w]{20,}\.[-\w]{6}\.[-\w]{20,}"


class ConfigError(Exception):
    """Something that the host must put right. The message is one sentence, with no secret."""


def read(path: Path, settings: Collection[str]) -> dict[str, str]:
    """Every name's value, with no variable expanded. Only lines of `settings` must be sound."""
    text = _text(path)
    values = _parse(text)
    others = [value for name, value in values.items() if name.lower() not in settings]
    in_other_values = {line.strip() for value in others for line in value.split("\n")[1:]}
    # python-dotenv skips what it cannot parse, which would leave a setting at its default.
    names = "|".join(name.replace("_", "[-_ ]") for name in settings)
    ours = re.compile(rf"(?i)(export\s+|set\s+|\$env:)?['\"]?({names})(?![-\w.])|{_TOKEN}$")
    last = {}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if ours.match(line) and not {line, line[:-1]} & in_other_values:
            name, value = _setting(line, settings, f"Line {number} of {path}")
            last[name] = number, value
    for name, (number, value) in last.items():
        if values.get(name) != value:
            raise ConfigError(f"Line {number} of {path} follows a quote that is not closed.")
    _warn_of_misspellings(path, values, settings)
    return values


def _text(path: Path) -> str:
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8", errors="strict")
        if "\0" in text:
            raise UnicodeError
    except (FileNotFoundError, IsADirectoryError):
        if (misnamed := path.with_name(f"{path.name}.txt")).is_file():
            raise ConfigError(f"Rename {misnamed} to {path}: the editor added .txt.") from None
        return ""
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise ConfigError(f"{path} is in an unknown encoding: save it as UTF-8.") from None
    return io.StringIO(text, newline=None).read()


def _parse(text: str) -> dict[str, str]:
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {name: value for name, value in values.items() if value is not None}


def _setting(line: str, settings: Collection[str], where: str) -> tuple[str, str]:
    name, value = next(iter(_parse(line).items()), ("", ""))
    if name.lower() not in settings:
        raise ConfigError(f"{where} is not of the form NAME=value.")
    # Double quotes turn the \n of C:\new into a line end, and both kinds halve the \\ of \\server.
    if re.search(r"[\x00-\x1f]", value):
        raise ConfigError(f"{where}: write {name} in single quotes, or in none.")
    if re.search(r"""=\s*['"]\\\\[^\\]""", line):
        raise ConfigError(f"{where}: write {name} without quotes.")
    return name, value


def _warn_of_misspellings(path: Path, values: dict[str, str], settings: Collection[str]) -> None:
    """No more than a warning, since the name may be another program's."""
    unset = set(settings) - {name.lower() for name, value in values.items() if value}
    for name, value in values.items():
        if value and name.lower() not in settings:
            for meant in difflib.get_close_matches(name.lower(), unset, n=1, cutoff=0.88):
                log.warning("%s in %s is ignored. Did you mean %s?", name, path, meant.upper())


# It reports other programs' lines, and `read` reports ours.
logging.getLogger("dotenv").setLevel(logging.ERROR)
