"""`purrnyard status` beside the real process."""

import asyncio
import json
import resource
import signal
from contextlib import redirect_stdout
from io import StringIO

from cli import status
from tests.loopback import Process, Route, until
from tests.loopback.party import Party
from tests.process.scripts import HASTY


async def test_status_follows_a_bot_through_its_troubles(discord, tmp_path, monkeypatch):
    async def look():
        with redirect_stdout(StringIO()) as printed:
            well = await asyncio.to_thread(status.show, bot.database, True, False)
        found = json.loads(printed.getvalue())
        assert found["healthy"] == well == (found["state"] == "ok")
        return found

    async def once(state):
        async with asyncio.timeout(30):
            while (found := await look())["state"] != state:
                pass
        return found

    people = [discord.person(), discord.person()]
    async with Process(discord, tmp_path, HASTY, LOG_LEVEL="ERROR").serving() as bot:
        await Party(discord, discord.channel(), people, "farm").sit_down()
        late = discord.fault(Route.RESPOND, status=404, code=10062)
        await discord.slash(people[0], discord.channel(), "help")
        await until(lambda: late.hits)
        await once("ok")
        found = await look()
        assert found["day"] == found["week"] == {"games": 1, "servers": 1, "players": 2}
        assert (found["servers"], found["missed_answers"], found["problems"]) == (1, 1, [])
        assert found["errors"] == {"An answer did not reach Discord (game N)": 1}
        assert "WARNING" not in bot.output
        assert found["last_backup"]

        discord.gateway.hold()
        await discord.gateway.drop()
        await once("disconnected")
        discord.gateway.release()
        await once("ok")

        monkeypatch.setattr(status, "_PATIENCE", 1.5)
        with bot.frozen():
            assert (await look())["state"] == "unresponsive"

        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, 0))  # No byte can be written.
        async with asyncio.timeout(30):
            while not (found := await once("ok"))["problems"]:
                pass
        assert "cannot write its report" in found["problems"][0]

        await bot.stop(signal.SIGKILL)
        found = await look()
        assert (found["state"], found["uptime_seconds"]) == ("stopped", None)
        assert (found["day"]["games"], found["missed_answers"]) == (1, 1)
