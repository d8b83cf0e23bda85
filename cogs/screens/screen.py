"""One message, built from top to bottom."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, wraps
from io import BytesIO
from typing import Any, ParamSpec, Self
from zlib import crc32

import discord
from discord import ButtonStyle, ui

from render.text import lines, people
from render.words import Words
from rules.table import Look, Table

MENU_SIZE = 25
_ROW_SIZE = 5
_TEXT_SIZE = 4000
_PLAIN_SIZE = 2000
_OWN_IDS = range(1_000, 2**30)
_ACCENT = 0xF2A65A

Button = ui.Button[ui.LayoutView]
P = ParamSpec("P")
_parsed_emoji = lru_cache(256)(discord.PartialEmoji.from_str)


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
    mode: str | None = None
    """Which of a game's sets of controls is shown. At a table it is the mover's `Seat.mode`."""
    waking: bool = False
    """The computer is still being compiled."""
    winners: tuple[int, ...] | None = None
    """If the position ends the game, the seats to crown."""
    ticks: int = 0
    """What the viewer has marked for a move of several taps: a bit for each place in a list."""

    def sees_pictures(self, table: Table | None = None) -> bool:
        look = self.look or (table.terms.look if table else Look.PICTURE)
        return self.attach and look is Look.PICTURE


class Screen:
    """A message of text, pictures and controls, which can be sent or can replace another."""

    _text_size = _TEXT_SIZE

    def __init__(self, *text: str | None) -> None:
        self.fallback: Callable[[], Screen] | None = None
        """Makes what is shown if Discord refuses the pictures. By default, their alt text is."""
        self.redraw: Callable[[], Screen] | None = None
        """Makes it anew, if Discord refuses our emoji. By default, the controls lose theirs."""
        self.refusal: int | None = None
        """Discord's error code, if it has refused them."""
        self.framed = True
        """It is drawn in a container, whose padding takes 37 px of a phone's width."""
        self._texts: list[tuple[ui.TextDisplay[ui.LayoutView], str]] = []
        self._names: Mapping[int, str] = {}
        self._items: list[ui.Item[ui.LayoutView]] = []
        self._files: dict[str, bytes] = {}
        self.text(*text)

    def text(self, *parts: str | None) -> Self:
        if content := lines(*parts):
            self._texts.append((ui.TextDisplay(content), content))
            self._items.append(self._texts[-1][0])
        return self

    def footnote(self, note: str | None) -> Self:
        """Text that several parts of a screen may need. It is shown once."""
        return self if any(note == content for _, content in self._texts) else self.text(note)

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
        emojis: Mapping[Any, str | None] | None = None,
        enabled: bool = True,
    ) -> Self:
        """`options` gives the label of each value."""
        listed = [
            discord.SelectOption(
                label=label,
                value=str(value),
                default=value == chosen,
                emoji=(emojis or {}).get(value),
            )
            for value, label in options.items()
        ]
        menu = ui.Select[ui.LayoutView](
            custom_id=custom_id, placeholder=placeholder, options=listed, max_values=most
        )
        menu.disabled = not enabled
        # A client may remember a menu's last choice by its numeric id, so each menu has its own.
        menu.id = _menu_id(custom_id)
        return self.row(menu)

    def row(self, item: ui.Item[ui.LayoutView]) -> Self:
        self._items.append(ui.ActionRow(item))
        return self

    @property
    def has_files(self) -> bool:
        return bool(self._files)

    @property
    def first_line(self) -> str:
        return self._texts[0][1].partition("\n")[0]

    @property
    def mentions(self) -> set[int]:
        return set(people.mentioned("\n".join([text for _, text in self._texts])))

    def show_names(self, names: Mapping[int, str], *, but: Sequence[int] = ()) -> None:
        """Replace mentions, cutting the names shorter if the message would otherwise not fit."""
        self._names = names
        for width in (people.WIDTH, people.WIDTH // 2, people.WIDTH // 4):
            for item, text in self._texts:
                item.content = people.with_names(text, names, but=but, width=width)
            shown = "".join([item.content for item, _ in self._texts])
            if len(shown.encode("utf-16-le")) // 2 <= self._text_size:
                break

    def reset_menus(self, nonce: object) -> Self:
        """Make a client forget what was chosen, so that the same choice can be made again."""
        for row in self._items:
            for menu in row.children if isinstance(row, ui.ActionRow) else ():
                if isinstance(menu, ui.Select):
                    menu.id = _menu_id(f"{menu.custom_id}{nonce}")
        return self

    def drop_pictures(self, refusal: int) -> None:
        if self.fallback:
            other = self.fallback()
            self._items, self._texts = other._items, other._texts
        self._items = [
            ui.TextDisplay(f"-# {item.items[0].description}")
            if isinstance(item, ui.MediaGallery)
            else item
            for item in self._items
        ]
        self._files, self.refusal = {}, refusal
        vars(self).pop("_view", None)
        self.show_names(self._names)

    @property
    def has_own_emoji(self) -> bool:
        """On a control. Discord does not check those in a text."""
        return bool(self._with_own_emoji())

    def drop_own_emoji(self) -> None:
        if draw := self.redraw if self.refusal is None else self.fallback:
            other = draw()
            self._items, self._texts, self._files = other._items, other._texts, other._files
        for part in self._with_own_emoji():
            part.emoji = None if part.label else "▫️"
        vars(self).pop("_view", None)
        self.show_names(self._names)

    def _with_own_emoji(self) -> list[Any]:
        rows = [item for item in self._items if isinstance(item, ui.ActionRow)]
        controls = [control for row in rows for control in row.children]
        parts: list[Any] = [part for each in controls for part in getattr(each, "options", [each])]
        return [part for part in parts if getattr(part, "emoji", None) and part.emoji.id]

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
        items = [ui.Container(*self._items, accent_colour=_ACCENT)] if self.framed else self._items
        for item in items:
            view.add_item(item)
        view.stop()  # Or discord.py would keep it, to wait for taps.
        return view


class Plain(Screen):
    """Ordinary text, perhaps with buttons. Only such a ping has words in its notification."""

    _text_size = _PLAIN_SIZE

    def to_send(self, ping: Iterable[int] = ()) -> dict[str, Any]:
        content = lines(*(item.content for item, _ in self._texts))
        rows = [item for item in self._items if isinstance(item, ui.ActionRow)]
        message: dict[str, Any] = {"content": content, "allowed_mentions": pinging(ping)}
        if rows:
            view = message["view"] = ui.View(timeout=None)
            for child in (child for row in rows for child in row.children):
                view.add_item(child)
            view.stop()
        return message

    def to_edit(self) -> dict[str, Any]:
        return {"view": None} | self.to_send()


def with_fallbacks(draw: Callable[P, Screen]) -> Callable[P, Screen]:
    """For a function that makes a whole screen for a `Viewer`, which it takes by position.

    It is called again if Discord refuses our emoji, and for the emoji look if it refuses pictures.
    """

    @wraps(draw)
    def drawn(*args: P.args, **kwargs: P.kwargs) -> Screen:
        def in_emoji() -> Screen:
            plain: Any = (replace(a, attach=False) if isinstance(a, Viewer) else a for a in args)
            return draw(*plain, **kwargs)

        screen = draw(*args, **kwargs)
        screen.redraw, screen.fallback = lambda: draw(*args, **kwargs), in_emoji
        return screen

    return drawn


def button(
    label: str | None,
    custom_id: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    enabled: bool = True,
    emoji: str | None = None,
) -> Button:
    icon = _parsed_emoji(emoji) if emoji else None
    return ui.Button(
        label=label, custom_id=custom_id, style=style, disabled=not enabled, emoji=icon
    )


def link_button(label: str, url: str) -> Button:
    return Button(label=label, url=url)


def pinging(users: Iterable[int]) -> discord.AllowedMentions:
    named = [discord.Object(user) for user in users]
    return discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=named or False
    )


def _menu_id(text: str) -> int:
    return _OWN_IDS[crc32(text.encode()) % len(_OWN_IDS)]
