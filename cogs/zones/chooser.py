"""A form for a zone's name, and then, if need be, menus of times of day and of places."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

from cogs.core.context import Context
from cogs.core.forms import ask_for_text
from cogs.core.taps import tap_id
from cogs.screens.screen import Screen, button
from play.refusal import RefusalError
from play.typed import zones
from render.text import dotted, times
from render.words import Words


@dataclass(frozen=True, slots=True)
class ZoneChooser:
    """Its owner handles two taps, checks who may choose, and stores what is chosen."""

    form: str
    """The message that has the form's title, and in `.about` what the zone is for."""
    ask_action: str
    """The tap whose handler calls `ask`."""
    action: str
    """The tap whose handler calls `read`. The form and every menu lead there."""
    back: str
    """The id of a button that shows the owner's page again."""

    async def ask(self, ctx: Context) -> None:
        await ask_for_text(
            ctx,
            tap_id(self.action),
            "zone",
            title=ctx.words(self.form),
            label=ctx.words("zone-field"),
            about=ctx.words(f"{self.form}.about"),
            example=ctx.words("zone-field.example"),
        )

    async def read(self, ctx: Context, now: float) -> str | None:
        """The zone's IANA name, or `None` if the answer has led to another question."""
        chosen = ctx.choice(str) if ctx.chose else None
        found = await asyncio.to_thread(_find, ctx.typed, chosen, now, ctx.words.language)
        if isinstance(found, str):
            return found
        if found:
            screen = self._places(found, now, ctx.words)
        else:
            offsets = await asyncio.to_thread(zones.offsets_in_use, now)
            screen = self._times(offsets, now, ctx.words)
        again = button(ctx.words("zone-again"), tap_id(self.ask_action))
        await ctx.reply(screen.buttons(again, button(ctx.words("zone-back"), self.back)))
        return None

    def _places(self, names: Sequence[str], now: float, words: Words) -> Screen:
        """By their times of day, and within each in the given order: the best known first."""
        there = (datetime.fromtimestamp(now, ZoneInfo(name)) for name in names)
        options = {
            str(at.tzinfo): dotted(f"{at:%H:%M}", times.place(at, words))
            for at in sorted(there, key=datetime.time)
        }
        screen = Screen(words("zone-ask-place"))
        return screen.menu(tap_id(self.action, "place"), words("zone-ask-place.menu"), options)

    def _times(self, offsets: Sequence[int], now: float, words: Words) -> Screen:
        """The values are offsets, so an answer is right however long it takes."""
        clocks = {
            f"{datetime.fromtimestamp(now, timezone(timedelta(minutes=offset))):%H:%M}": offset
            for offset in offsets
        }
        screen = Screen(words("zone-ask-time"))
        for menu, uneven in (("hours", False), ("others", True)):
            options = {clocks[c]: c for c in sorted(clocks) if bool(clocks[c] % 60) == uneven}
            screen.menu(tap_id(self.action, menu), words(f"zone-ask-time.{menu}"), options)
        return screen


def _find(typed: str, chosen: str | None, now: float, language: str) -> str | list[str]:
    """The zone that is meant, or else those to choose from."""
    if chosen is None:
        if offsets := zones.offsets_at(typed, now):
            return zones.zones_at(offsets, now, language)
        named = zones.zones_named(typed, now, language)
        return named[0] if len(named) == 1 else named
    if zones.is_zone(chosen):
        return chosen
    if chosen in map(str, zones.offsets_in_use(now)):
        return zones.zones_at([int(chosen)], now, language)
    raise RefusalError("unknown-choice")
