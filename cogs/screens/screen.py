"""One message, built from top to bottom."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any, Self
from zlib import crc32

import discord
from discord import ButtonStyle, ui

from render.text import lines
from render.words import Words
from rules.table import Look, Table

MENU_SIZE = 25
_ROW_SIZE = 5
_OWN_IDS = range(1_000, 2**30)
_ACCENT = 0xF2A65A

Button = ui.Button[ui.LayoutView]


@dataclass(frozen=True, slots=True)
class Viewer:
    """For whom a screen is drawn."""

    words: Words
    attach: bool
    """The bot may attach files there."""
    user: int | None = None
    """`None` for the whole channel."""
    look: Look | None = None
    shown: int | None = None
    """The revision that the viewer saw last, if it is known."""

    def sees_pictures(self, table: Table | None = None) -> bool:
        look = self.look or (table.terms.look if table else Look.PICTURE)
        return self.attach and look is Look.PICTURE


class Screen:
    def __init__(self, *text: str | None) -> None:
        self._items: list[ui.Item[ui.LayoutView]] = []
        self._files: dict[str, bytes] = {}
        self.text(*text)

    def text(self, *parts: str | None) -> Self:
        if content := lines(*parts):
            self._items.append(ui.TextDisplay(content))
        return self

    def picture(self, data: bytes, alt: str, kind: str = "png") -> Self:
        name = f"picture-{len(self._files) + 1}.{kind}"
        self._files[name] = data
        item = discord.MediaGalleryItem(f"attachment://{name}", description=alt)
        self._items.append(ui.MediaGallery(item))
        return self

    def buttons(self, *buttons: Button | None) -> Self:
        shown = [each for each in buttons if each]
        for start in range(0, len(shown), _ROW_SIZE):
            self._items.append(ui.ActionRow(*shown[start : start + _ROW_SIZE]))
        return self

    def menu(
        self,
        custom_id: str,
        placeholder: str,
        options: Mapping[Any, str],
        *,
        chosen: object = None,
        most: int = 1,
    ) -> Self:
        """`options` gives the label of each value."""
        listed = [
            discord.SelectOption(label=label, value=str(value), default=value == chosen)
            for value, label in options.items()
        ]
        menu = ui.Select[ui.LayoutView](
            custom_id=custom_id, placeholder=placeholder, options=listed, max_values=most
        )
        # A client may remember the last choice by this number, so the next turn's menu has another.
        menu.id = _OWN_IDS[crc32(custom_id.encode()) % len(_OWN_IDS)]
        return self.row(menu)

    def row(self, item: ui.Item[ui.LayoutView]) -> Self:
        self._items.append(ui.ActionRow(item))
        return self

    @property
    def has_files(self) -> bool:
        return bool(self._files)

    def to_send(self, ping: Iterable[int] = ()) -> dict[str, Any]:
        """Arguments for any of discord.py's ways to send a message."""
        return {"view": self._view, "files": self._uploads(), "allowed_mentions": pinging(ping)}

    def to_edit(self) -> dict[str, Any]:
        return {"view": self._view, "attachments": self._uploads(), "allowed_mentions": pinging(())}

    def _uploads(self) -> list[discord.File]:
        return [discord.File(BytesIO(data), name) for name, data in self._files.items()]

    @cached_property
    def _view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*self._items, accent_colour=_ACCENT))
        view.stop()  # Or discord.py would keep it, to wait for taps.
        return view


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, *, enabled: bool = True
) -> Button:
    return Button(label=label, custom_id=custom_id, style=style, disabled=not enabled)


def pinging(users: Iterable[int]) -> discord.AllowedMentions:
    named = [discord.Object(user) for user in users]
    return discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=named or False
    )
