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

    async def sit_down(self) -> None:
        """Until a game is under way."""
        while not ((board := self.channel.latest()) and board.controls("resign")):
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
        """The board's last line names whoever is to move, unless that is a computer."""
        board = self.channel.board
        named = re.search(r"<@(\d+)>", board.text.splitlines()[-1])
        return int(named[1]) if named and board.controls("resign") else None

    @property
    def screen(self) -> Message | None:
        """Where the mover finds the moves."""
        if self.game == "boop" or not self.channel.latest():
            return self.channel.latest()
        return self.channel.latest(self.mover) if self.mover else None

    @property
    def position(self) -> Position | None:
        controls = self.screen.controls(self.game) if self.screen else []
        return Position(*map(int, controls[0]["custom_id"].split(":")[2:4])) if controls else None

    def moves(self) -> list[tuple[Json, str | None]]:
        """Each move on the screen, as a button, or as a menu and a value."""
        return [
            (control, option["value"])
            for control in (self.screen.controls(self.game) if self.screen else [])
            for option in control.get("options", [{"value": None}])
        ]

    async def _act(self) -> Interaction | None:
        board, host = self.channel.latest(), self.people[0]
        if not board or not (board.controls("join") or board.controls("resign")):
            return await self._start()
        if board.controls("join"):
            guest = next((each for each in self.people if f"<@{each}>" not in board.text), host)
            return await self.discord.tap(guest, board, "join")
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
        with suppress(TimeoutError):
            await until(lambda: self.position or self.mover != mover, patience=0.3)
            return None
        return await self.discord.tap(mover, self.channel.board, "panel")

    async def _start(self) -> Interaction:
        ask, host = self.discord.slash, self.people[0]
        asked = await ask(host, self.channel, f"{self.game} start", **self.options)
        if any(reply.controls("thread") for reply in asked.replies):  # The channel is busy.
            return await ask(host, self.channel, "game show")
        return asked
