"""A table, as the channel or one player sees it. Each game fills in its own part."""

from typing import Any, Protocol

from discord import ButtonStyle

from cogs.screens import boop, farm
from cogs.screens.lobby import lobby_screen
from cogs.screens.screen import Button, Screen, Viewer, button
from cogs.taps import tap_id
from play import pace, results, turns
from play.clock import GameClock
from render.text import status
from render.words import Words
from rules.table import Phase, Table


class Face(Protocol):
    """The module that shows one game."""

    def position(
        self, screen: Screen, table: Table, view: Any, viewer: Viewer, before: str | None
    ) -> list[str | None]:
        """Add the players and the position. Returns the lines that belong under them."""

    def prompt(self, table: Table, viewer: Viewer) -> str:
        """Names the sentence that says whose turn it is."""

    def controls(self, screen: Screen, table: Table, viewer: Viewer) -> list[Button | None]:
        """Add the ways to move. Returns the game's other buttons."""

    def epilogue(self, table: Table, words: Words) -> tuple[str | None, Button | None]:
        """What else there is to say, and to offer, when it is over."""

    def suggestion(self, table: Table, move: Any, why: str, viewer: Viewer) -> Screen: ...

    def moment(self, screen: Screen, table: Table, state: Any, viewer: Viewer, top: str) -> None:
        """Add one step of a replay."""


FACES: dict[str, Face] = {"boop": boop, "farm": farm}


def table_screen(table: Table, viewer: Viewer, time: GameClock, note: str | None = None) -> Screen:
    words, face = viewer.words, FACES[table.game.name]
    deadline = time.to_unix(pace.limit(table))
    if not table.dealt:
        return lobby_screen(table, deadline, words).text(note)

    screen, playing = Screen(), table.phase is Phase.PLAYING
    seat = table.seat_of(viewer.user) if viewer.user and playing else None
    view = table.state.view(None if seat is None or table.seats[seat].left else seat)
    heading = None if viewer.user else status.heading(table, words)
    story = face.position(screen, table, view, viewer, heading)
    note = note and f"⚠️ {note}"
    if not playing:
        return _finished(screen, table, viewer, [*story, note])

    screen.text(
        status.opening(table, words),
        *story,
        status.turn(table, face.prompt(table, viewer), deadline, words),
        status.offer(table, words),
        note,
    )
    others = face.controls(screen, table, viewer)
    return screen.buttons(*_answers(table, words)).buttons(*others, *_common(table, viewer))


def _answers(table: Table, words: Words) -> list[Button]:
    if not table.offer:
        return []
    answer = ("answer", table.id, table.offer.proposal)
    return [
        button(words("button-accept"), tap_id(*answer, 1, table.moved), ButtonStyle.success),
        button(words("button-decline"), tap_id(*answer, 0, table.moved)),
    ]


def _common(table: Table, viewer: Viewer) -> list[Button | None]:
    words = viewer.words
    hints = turns.allows_hints(table) and bool(viewer.user or not table.game.hidden_cards)
    return [
        button(words("button-hint"), tap_id("hint", table.id)) if hints else None,
        button(words("button-refresh"), tap_id("panel", table.id))
        if viewer.user
        else button(words("button-resign"), tap_id("resign", table.id)),
    ]


def _finished(screen: Screen, table: Table, viewer: Viewer, story: list[str | None]) -> Screen:
    words = viewer.words
    epilogue, extra = FACES[table.game.name].epilogue(table, words)
    verdict = status.verdict(table, results.winners(table), words)
    screen.text(*story).text(verdict, epilogue, status.earnings(table, words))
    return screen.buttons(
        button(words("button-rematch"), tap_id("rematch", table.id), ButtonStyle.primary),
        button(words("button-replay"), tap_id("replay", table.id)),
        extra,
    )
