"""Display names as text: nothing in one is read as markdown, a link or a mention."""

import re
import unicodedata
from collections.abc import Container, Mapping
from functools import lru_cache

WIDTH = 24
"""Characters. A longer name is cut, so that a row still fits a phone."""
_MENTION = re.compile(r"<@(\d+)>")
_MARKDOWN = re.compile(r"[\\*_~|`<>#:\[\]()]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_UNLINKED = re.compile(r"(?<=@)|(?<=\.)(?=\w{2})")
"""Where a zero-width space keeps a name from becoming `@everyone` or an address."""
_JOINER = "\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_MARKS = 2
_REMEMBERED = 2_000
_RIGHT_TO_LEFT = ("R", "AL", "AN")


def mentioned(text: str) -> list[int]:
    return list(map(int, _MENTION.findall(text)))


def with_names(
    text: str,
    names: Mapping[int, str],
    *,
    but: Container[int] = (),
    width: int = WIDTH,
    markdown: bool = True,
) -> str:
    """Put names in place of mentions, which phones show as raw ids unless they ping."""

    def named(mention: re.Match[str]) -> str:
        user = int(mention[1])
        if user in but or user not in names:
            return mention[0]
        return as_markdown(names[user], width) if markdown else as_label(names[user], width)

    return _MENTION.sub(named, text)


@lru_cache(_REMEMBERED)
def cleaned(name: str) -> str:
    """One line, without controls or towers of accents. Empty if nothing in it can be seen."""
    kept, marks = [], 0
    for char in " ".join(name.split()):
        category = unicodedata.category(char)
        marks = marks + 1 if category in ("Mn", "Me") else 0
        hidden = (category in ("Cc", "Cf", "Cs") and char != _JOINER) or char in _BLANKS
        if not hidden and marks <= _MOST_MARKS:
            kept.append(char)
    return "".join(kept).strip(f" {_JOINER}")


def as_label(name: str, width: int = WIDTH) -> str:
    """For where there is no markdown: a menu, a suggestion or a thread's name."""
    return _isolated(_cut(cleaned(name), width))


@lru_cache(_REMEMBERED)
def as_markdown(name: str, width: int) -> str:
    text = _UNLINKED.sub("\u200b", _cut(cleaned(name), width))
    return _isolated(_MARKDOWN.sub(r"\\\g<0>", text))


def _cut(name: str, width: int) -> str:
    return name if len(name) <= width else f"{name[: width - 1].rstrip()}…"


def _isolated(text: str) -> str:
    """Keep a right-to-left name from turning the rest of its row around."""
    if any(unicodedata.bidirectional(char) in _RIGHT_TO_LEFT for char in text):
        return f"\u200e\u2068{text}\u2069\u200e"
    return text
