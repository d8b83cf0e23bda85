"""Settings from the environment and from `.env`, as any editor may have saved it."""

import base64
import codecs
import io
import logging
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote, urlsplit

import platformdirs
from dotenv.parser import parse_stream
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

DATA_FOLDER = platformdirs.user_data_path("purrnyard", appauthor=False)
_QUOTES = "\"'“”‘’«»"
_TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")
_NOT_TOKENS = {
    r"\d{17,20}": "Application ID",
    r"[0-9a-fA-F]{64}": "Public Key",
    r"[-\w]{32}": "Client Secret",
}
"""The other strings that the Developer Portal offers to copy."""


class ConfigError(Exception):
    """Something that the host must put right. The message is one sentence."""


class Proxy(NamedTuple):
    """The name and password are kept out of the address, which error messages repeat."""

    address: str
    credentials: tuple[str, str] | None


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    database_path: Path = DATA_FOLDER / "purrnyard.sqlite3"
    discord_api_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    discord_gateway_url: str | None = Field(default=None, pattern=r"^wss?://\S+$")
    dev_guild_id: int | None = Field(default=None, gt=0)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    discord_proxy: SecretStr | None = None
    daily_backups: int = Field(default=7, ge=0)

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, token: Any) -> Any:
        if isinstance(token, str):
            token = re.sub(r"(?i)^bot\s+", "", token)
            if not re.fullmatch(r"[!-~]+", token):
                raise ValueError("it holds a space, or a character that no token has")
        return token

    @field_validator("database_path")
    @classmethod
    def _usable_path(cls, path: Path) -> Path:
        try:
            os.fsencode(path)
        except UnicodeEncodeError:
            raise ValueError("it has letters that need a UTF-8 locale") from None
        return Path(os.path.expanduser(path))  # noqa: PTH111  (An unknown ~user stays as it is.)

    @field_validator("discord_api_url")
    @classmethod
    def _no_last_slash(cls, url: str | None) -> str | None:
        return url and url.rstrip("/")

    @field_validator("discord_proxy")
    @classmethod
    def _usable_proxy(cls, proxy: SecretStr | None) -> SecretStr | None:
        if proxy:
            _parse_proxy(proxy.get_secret_value())
        return proxy

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper_case(cls, level: Any) -> Any:
        return level.upper() if isinstance(level, str) else level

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

    def proxy(self) -> Proxy | None:
        return _parse_proxy(self.discord_proxy.get_secret_value()) if self.discord_proxy else None


def load_settings(
    env_file: Path = Path(".env"), environ: Mapping[str, str] = os.environ
) -> Settings:
    """The environment outranks the file, and an empty value counts as none."""
    values = {
        name.lower(): cleaned
        for source in (_read_nearest(env_file, environ), environ)
        for name, value in source.items()
        if name.lower() in Settings.model_fields and (cleaned := _bare(value))
    }
    try:
        return Settings.model_validate(values)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise ConfigError(f"{str(first['loc'][0]).upper()} is not valid: {cause}.") from None


def start_logging(settings: Settings) -> None:
    """To stderr, with no token or password in it."""
    secrets = [settings.discord_token.get_secret_value()] if settings.discord_token else []
    if (proxy := settings.proxy()) and proxy.credentials:
        as_header = base64.b64encode(":".join(proxy.credentials).encode()).decode()
        secrets += filter(None, [as_header, proxy.credentials[1]])

    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            line = _TOKEN_IN_ADDRESS.sub(r"\1…", super().format(record))
            for secret in secrets:
                line = line.replace(secret, "…")
            return line

    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=settings.log_level, handlers=[handler], force=True)
    for library in ("discord", "aiosqlite", "PIL"):  # Their debug lines hold hands and decks.
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))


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


def _read_nearest(env_file: Path, environ: Mapping[str, str]) -> dict[str, str]:
    """The launcher names the `.env` beside it, for when the current folder has none."""
    values = _read(env_file)  # Also where it is missing, to point out an `.env.txt`.
    fallback = environ.get("PURRNYARD_FALLBACK_ENV")
    if not fallback or env_file.is_file():
        return values
    values = _read(Path(fallback))
    for name, value in values.items():
        path = _bare(value)
        # The file must mean the same database, whichever folder the bot is started from.
        if name.lower() == "database_path" and path and not path.startswith("~"):
            values[name] = str(Path(fallback).parent / path)
    return values


def _bare(value: str) -> str:
    return value.strip().strip(_QUOTES).strip()


def _read(path: Path) -> dict[str, str]:
    values = {}
    for line in parse_stream(io.StringIO(_decoded(path), newline=None)):
        if line.error or (line.key and line.value is None):
            text, first = line.original  # It begins with the blank lines before it.
            number = first + text.removesuffix(text.lstrip()).count("\n")
            raise ConfigError(f"Line {number} of {path} is not of the form NAME=value.")
        if line.key and line.value is not None:
            if re.search(r"[\x00-\x1f]", line.value.strip()):
                raise ConfigError(f"In {path}, write {line.key} on one line and in single quotes.")
            values[line.key] = line.value
    return values


def _decoded(path: Path) -> str:
    try:
        raw = path.read_bytes()
    except (FileNotFoundError, IsADirectoryError):
        if (misnamed := path.with_name(f"{path.name}.txt")).is_file():
            raise ConfigError(f"Rename {misnamed} to {path}: the editor added .txt.") from None
        return ""
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from None
    marked = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    unmarked = {0: "utf-16-be", 1: "utf-16-le"}.get(raw.find(0), "utf-8-sig")
    try:
        return raw.decode("utf-16" if marked else unmarked)
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is in an unknown encoding: save it as UTF-8.") from None
