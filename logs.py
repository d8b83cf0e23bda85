"""The log, which holds no token, password or hand."""

import base64
import logging
import re

from settings import Settings

_TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


def start_logging(settings: Settings) -> None:
    """To stderr, with no token or password in it."""
    secrets = [settings.discord_token.get_secret_value()] if settings.discord_token else []
    if (proxy := settings.discord_proxy) and proxy.credentials:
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
    handler.setLevel(settings.log_level)
    # `purrnyard status` counts the warnings, also where they are not written.
    logging.basicConfig(level=min(handler.level, logging.WARNING), handlers=[handler], force=True)
    for library in ("discord", "aiosqlite", "PIL"):  # Their debug lines hold hands and decks.
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))
