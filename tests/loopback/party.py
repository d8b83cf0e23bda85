"""People who play game after game in one channel, knowing only what Discord shows them."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from tests.loopback.channels import Channel, Message
from tests.loopback.interactions import Interaction, Response
from tests.loopback.payloads import Json
from tests.loopback.server import Discord
from tests.loopback.waiting import until

_LONGEST, _CLIPPED = 24, 16
"""A board shows a name of the first length whole, and of a longer one at least the second."""
_DECORATION = re.compile(r"[\\\u200b-\u200f\u2060-\u2069]")
"""What keeps a name from acting as markdown, or from turning its row around."""


class Position(NamedTuple):
    game: int
    revision: int


@dataclass(eq=False)
class Party:
    discord: Discord
    channel: Channel
    people: Sequence[int]
    game: str = "boop"
    options: Json = field(default_factory=dict)
    """Of the command that starts a game."""
    chosen: dict[Position, str] = field(default_factory=dict)
    """The move tapped in each position: its notation, or in farm its place among the legal ones."""
    _maybe_live: bool = field(default=True, init=False)
    """A game may be live here that has no board, as after a crash."""

    async def sit_down(self) -> None:
        """Until a game is under way."""
        while not ((board := self.channel.latest()) and is_running(board)):
            await self.step()

    async def play(self, moves: int = 1) -> None:
        """Until so many more moves have been tapped, and the last of them shows."""
        goal = len(self.chosen) + moves
        while len(self.chosen) < goal or self.position in self.chosen:
            await self.step()

    async def step(self) -> Interaction | None:
        """Do the one thing that the channel calls for, if any."""
        asked = await self._act()
        if not asked or asked.response not in (Response.UPDATE, Response.MESSAGE):
            await asyncio.sleep(0.05)
        return asked

    @property
    def mover(self) -> int | None:
        """The board names whoever is to move, unless that is a computer."""
        board = self.channel.board
        lines = board.text.splitlines()
        turn = next((line for line in lines if line.startswith("**Turn:**")), lines[-1])
        named = (each for each in self.people if self.is_named(each, turn))
        return next(named, None) if is_running(board) else None

    @property
    def screen(self) -> Message | None:
        """Where the mover finds the moves."""
        if self.game == "boop" or not self.channel.latest():
            return self.channel.latest()
        return self.channel.latest(self.mover) if self.mover else None

    @property
    def position(self) -> Position | None:
        return self.position_on(self.screen)

    def position_on(self, screen: Message | None) -> Position | None:
        """`None` unless the screen offers moves."""
        controls = self._controls(screen)
        return Position(*map(int, controls[0]["custom_id"].split(":")[2:4])) if controls else None

    def moves(self, screen: Message | None = None) -> list[tuple[Json, str | None]]:
        """Each move on a screen, or on the mover's, as a button, or as a menu and a value."""
        return [
            (control, option["value"])
            for control in self._controls(screen or self.screen)
            for option in control.get("options", [{"value": None}])
        ]

    def is_named(self, user: int, text: str) -> bool:
        """By a mention, or by a display name, which may be escaped or clipped."""
        name = _DECORATION.sub("", self.discord.display_name(user, self.channel))
        pattern = (
            re.escape(name[:_CLIPPED]) if len(name) > _LONGEST else rf"{re.escape(name)}(?!\w)"
        )
        return bool(re.search(rf"<@{user}>|(?<!\w){pattern}", _DECORATION.sub("", text)))

    def _controls(self, screen: Message | None) -> list[Json]:
        """Other buttons may have the game's name among their arguments."""
        found = screen.controls(self.game) if screen else []
        return [each for each in found if each["custom_id"].split(":")[1] == self.game]

    async def _act(self) -> Interaction | None:
        board, host = self.channel.latest(), self.people[0]
        if not board or not (board.controls("join") or is_running(board)):
            return await self._start()
        self._maybe_live = False
        if board.controls("join"):
            guests = (each for each in self.people if not self.is_named(each, board.text))
            return await self.discord.tap(next(guests, host), board, "join")
        if not (mover := self.mover):
            return None
        if not (screen := self.screen) or not (position := self.position):
            return await self._ask_for_hand(mover)
        # The same position gets the same move, so a tap made again cannot hide a lost one.
        control, value = Random(str(position)).choice(self.moves())
        self.chosen[position] = value or control["custom_id"].rpartition(":")[2]
        return await self.discord.tap(mover, screen, control, value)

    async def _ask_for_hand(self, mover: int) -> Interaction | None:
        """A panel follows its board in a moment, unless the bot has restarted."""
        patience = 0.3 + (2 * self.discord.realism.scale if self.discord.realistic else 0)
        with suppress(TimeoutError):
            await until(lambda: self.position or self.mover != mover, patience)
            return None
        return await self.discord.tap(mover, self.channel.board, "panel")

    async def _start(self) -> Interaction:
        """Starting where a game is live would open a thread, so in doubt the host looks first."""
        ask, host, looking = self.discord.slash, self.people[0], self._maybe_live
        if looking:
            asked = await ask(host, self.channel, "game show")
        else:
            asked = await ask(host, self.channel, f"{self.game} start", **self.options)
        answered = False
        if asked.response:
            with suppress(TimeoutError):
                answered = await until(lambda: any(each.text for each in asked.replies), 3)
        self._maybe_live = not (looking and answered)
        return asked


def is_running(board: Message) -> bool:
    return bool(board.controls("more")) and not (board.controls("join") or board.controls("replay"))
