"""The links that the host has given the application in the Developer Portal."""

import re
from urllib.parse import quote

import discord

from render.text import dotted, small
from render.words import Words

_INVITE = re.compile(r"\b(?:discord\.gg|discord(?:app)?\.com/invite)/[-\w]+", re.ASCII)
_LONGEST = 512


def links_line(application: discord.AppInfo | None, words: Words) -> str | None:
    """Discord names a support server by its id alone, so its invite comes from the description."""
    if not application:
        return None
    invite = _INVITE.search(application.description or "")
    return small(
        dotted(
            _link(words("link-privacy"), application.privacy_policy_url),
            _link(words("link-terms"), application.terms_of_service_url),
            _link(words("link-support"), invite and f"https://{invite[0]}"),
        )
    )


def _link(label: str, address: str | None) -> str | None:
    address = quote((address or "").strip(), safe="%/:?#@!$&'+,;=")
    usable = re.match(r"(?i)https?://", address) and len(address) <= _LONGEST
    return f"[{label}](<{address}>)" if usable else None
