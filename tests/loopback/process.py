"""The bot as a real process, which is only ever pointed at loopback. Linux tells what it costs."""

import asyncio
import os
import signal
import sqlite3
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from tests.loopback.payloads import TOKEN
from tests.loopback.server import Discord
from tests.loopback.waiting import until

ROOT = Path(__file__).parents[2]
PURRNYARD = (sys.executable, "-m", "cli.main")


class Process:
    def __init__(
        self, discord: Discord, folder: Path, program: Sequence[str] = PURRNYARD, **settings: str
    ) -> None:
        self.discord = discord
        self.folder = folder
        self.database = Path(settings.get("DATABASE_PATH", folder / "purrnyard.sqlite3"))
        self.output = ""
        """All that it has printed and logged since it last began."""
        self._program = program
        self._environment = {
            **os.environ,
            "PYTHONPATH": str(ROOT),
            "PYTHONDONTWRITEBYTECODE": "",
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_PATH": str(self.database),
            "DEV_GUILD_ID": "",
            "LOG_LEVEL": "",
            **settings,
            "DISCORD_API_URL": discord.api_url,
            "DISCORD_GATEWAY_URL": discord.gateway.url,
        }

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[Self]:
        try:
            await self.start()
            yield self
        except BaseException as error:
            error.add_note(f"The bot said:\n{self.output[-5000:]}")
            raise
        finally:
            await self.stop(signal.SIGKILL)

    async def start(self) -> None:
        """Serve, and wait until every shard is connected."""
        await self.begin("serve")
        await until(lambda: self.discord.gateway.is_connected() or self._ended.done())
        assert not self._ended.done(), self.output

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.signal(how)
        status = await self.ended()
        self.discord.forget_the_bot()
        return status

    async def run(self, *arguments: str) -> int:
        """A command that ends by itself. Returns its exit status."""
        await self.begin(*arguments)
        return await self.ended()

    async def begin(self, *arguments: str) -> None:
        self.output = ""
        self._child = await asyncio.create_subprocess_exec(
            *self._program,
            *arguments,
            cwd=self.folder,
            env=self._environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.pid = self._child.pid
        self._ended = asyncio.create_task(self._listen())

    async def ended(self) -> int:
        """Its workers write to the same pipe, so this waits for them too."""
        try:
            await until(self._ended.done)
        finally:
            self.signal(signal.SIGKILL)
        return self._ended.result()

    def signal(self, how: signal.Signals) -> None:
        if self._child.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """It stands still with its sockets open, as on a laptop that is shut."""
        self.signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.signal(signal.SIGCONT)

    def sql(self, statement: str, *parameters: object) -> list[Any]:
        """Read only, so that what a crash leaves is still there for the bot to recover."""
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as db:
            return db.execute(statement, parameters).fetchall()

    def workers(self) -> list[int]:
        found: list[int] = []
        for children in Path(f"/proc/{self.pid}/task").glob("*/children"):
            with suppress(OSError):  # That thread has ended.
                found += map(int, children.read_text().split())
        return found

    def cpu_seconds(self) -> float:
        """User and system time of all its threads, without its workers."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, kind: str = "VmRSS") -> float:
        """Resident memory now or, with `VmHWM`, at its peak."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{kind}:")[2].split()[0]) * 1024 / 1e6

    async def _listen(self) -> int:
        assert self._child.stdout
        while printed := await self._child.stdout.read(2**16):
            self.output += printed.decode(errors="replace")
        return await self._child.wait()
