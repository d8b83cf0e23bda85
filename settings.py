"""Settings from the environment and from `.env`."""

import logging
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, NamedTuple
from urllib.parse import unquote, urlsplit

import platformdirs
import pydantic
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

import env_file
from env_file import ConfigError as ConfigError

log = logging.getLogger(__name__)

DATA_FOLDER = platformdirs.user_data_path("purrnyard", appauthor=False)
_Level = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]
_QUOTES = "\"'“”‘’«»"
_VARIABLE = re.compile(
    r"\$\$|\$\{(\w+)(?::-(?P<default>[^}]*))?\}|\$([A-Za-z_]\w*)|%([A-Za-z_]\w*)%", re.ASCII
)
_NOT_TOKENS = {
    r"\d{17,20}": "Application ID",
    r"[0-9a-fA-F]{64}": "Public Key",
    r"[-\w]{32}": "Client Secret",
}
"""The other strings that the Developer Portal offers to copy."""


class Proxy(NamedTuple):
    """The name and password are kept out of the address, which error messages repeat."""

    address: str
    credentials: tuple[str, str] | None


def _parse_proxy(text: str) -> Proxy:
    """Split at the last @, so that a password may hold any character. No error quotes the text."""
    scheme, rest = re.findall(r"(?s)^(?:(\w+)://)?(.*)", text)[0]
    if (scheme := scheme.lower() or "http") not in ("http", "https"):
        raise ValueError("only an HTTP proxy can be used, and no SOCKS one")
    user, _, place = rest.rpartition("@")
    name, _, password = map(unquote, user.partition(":"))
    address = f"{scheme}://{place.removesuffix('/')}"
    try:
        parts = urlsplit(address)
        valid = parts.hostname and parts.port != 0 and re.fullmatch(r"[-\w.:\[\]]+/?", place)
    except ValueError:
        valid = None
    if not valid or ":" in name:
        raise ValueError("write it as http://host:port, or as http://name:password@host:port")
    return Proxy(address, (name, password) if user else None)


def _bare_token(token: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", token)
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("it holds a space, or a character that no token has")
    return token


def _usable_path(path: Path) -> Path:
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        raise ValueError("it has letters that need a UTF-8 locale") from None
    return path


class Settings(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(frozen=True, hide_input_in_errors=True)

    discord_token: Annotated[SecretStr, BeforeValidator(_bare_token)] | None = None
    database_path: Annotated[Path, AfterValidator(_usable_path)] = DATA_FOLDER / "purrnyard.sqlite3"
    discord_api_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    discord_gateway_url: str | None = Field(default=None, pattern=r"^wss?://\S+$")
    dev_guild_id: int | None = Field(default=None, gt=0)
    log_level: Annotated[_Level, BeforeValidator(str.upper)] = "INFO"
    discord_proxy: Annotated[Proxy, BeforeValidator(_parse_proxy)] | None = Field(
        default=None, repr=False
    )
    daily_backups: int = Field(default=7, ge=0)

    def require_token(self) -> str:
        if self.discord_token is None:
            raise ConfigError("DISCORD_TOKEN is not set: put your bot's token in .env.")
        return self.discord_token.get_secret_value()

    def token_mix_up(self) -> str | None:
        """A sentence, if the token has the form of something else in the Developer Portal."""
        for form, name in _NOT_TOKENS.items():
            if re.fullmatch(form, self.require_token()):
                return (
                    f"DISCORD_TOKEN looks like the {name}: "
                    "the token is in the Developer Portal under Bot, behind Reset Token."
                )
        return None


def load_settings(path: Path = Path(".env"), environ: Mapping[str, str] = os.environ) -> Settings:
    """The environment outranks the file, and an empty value counts as none."""
    folder, in_file = _read_nearest(path, environ)
    given = _settings_among(environ)
    values = _settings_among(in_file) | given
    if written := values.get("database_path"):
        # A file must mean the same database, whichever folder the bot is started from.
        folder = Path() if "database_path" in given else folder
        values["database_path"] = str(_database_path(written, folder, environ, in_file))
    try:
        return Settings.model_validate(values)
    except pydantic.ValidationError as invalid:
        first = invalid.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise ConfigError(f"{str(first['loc'][0]).upper()} is not valid: {cause}.") from None


def _read_nearest(path: Path, environ: Mapping[str, str]) -> tuple[Path, dict[str, str]]:
    """The folder from which the file's paths count, and its values.

    The launcher names the `.env` beside it, for when the current folder has none.
    """
    values = env_file.read(path, Settings.model_fields)  # If missing, it may be `.env.txt`.
    if (fallback := environ.get("PURRNYARD_FALLBACK_ENV")) and not path.is_file():
        return Path(fallback).parent, env_file.read(Path(fallback), Settings.model_fields)
    return Path(), values


def _settings_among(values: Mapping[str, str]) -> dict[str, str]:
    return {
        name.lower(): bare
        for name, value in values.items()
        if name.lower() in Settings.model_fields and (bare := value.strip().strip(_QUOTES).strip())
    }


def _database_path(
    written: str, folder: Path, environ: Mapping[str, str], in_file: Mapping[str, str]
) -> Path:
    def placed(path: str) -> Path:
        return folder / os.path.expanduser(path)  # noqa: PTH111  (An unknown ~user stays.)

    # Version 1 expanded nothing, so a host's games may be in a folder named `${HOME}`.
    if _VARIABLE.search(written) and os.path.isfile(literal := placed(written)):  # noqa: PTH113
        log.warning("DATABASE_PATH is not expanded, since there is a database at %s.", literal)
        return literal
    return placed(_expand(written, environ, in_file))


def _expand(text: str, environ: Mapping[str, str], in_file: Mapping[str, str]) -> str:
    """Refuses an unset variable, since the path would then name a new, empty database."""

    def value_of(variable: re.Match[str]) -> str:
        if not (name := variable[1] or variable[3] or variable[4]):
            return "$"
        others = {key: value for key, value in in_file.items() if key != name}
        written = in_file.get(name) or variable["default"] or ""
        if value := environ.get(name) or _expand(written, environ, others):
            return value
        raise ConfigError(
            f"DATABASE_PATH uses {variable[0]}, which is not set. For a plain $, write $$."
        )

    return _VARIABLE.sub(value_of, text)
