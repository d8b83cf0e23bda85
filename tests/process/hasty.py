"""`purrnyard`, with the waits between tries at a board cut from minutes to moments.

`BLITZ_SECONDS` in the environment shortens a blitz turn, and with it the watch on the gateway.
"""

import os
from dataclasses import replace

from ai.pool import EnginePool
from cli.main import main
from cogs.core import link
from cogs.delivery import retries
from cogs.host import branding, emojis
from play.tables import pace
from play.time import scheduler
from render import emoji_names, pictures
from rules.table import Pace

retries.RETRY_AFTER = tuple(0.2 for _ in retries.RETRY_AFTER)
scheduler.REPLY_PAUSE = 0
link._RETRY_SECONDS = 5
if seconds := os.getenv("BLITZ_SECONDS"):
    pace.TIMINGS[Pace.BLITZ] = replace(pace.TIMINGS[Pace.BLITZ], limit=float(seconds))
    link._QUIET_IN_TIMED_PLAY = link._NOTICEABLE = 1


async def _no_warm_up(pool):
    """The players are compiled before the tests, and loading them takes seconds of CPU."""


EnginePool.warm_up = _no_warm_up
pictures.warm_up = lambda: None  # It only moves work forward.
branding.app_icon = lambda: b"GIF89a"  # These two are slow to draw, and no test here looks.
emojis.emoji_pictures = lambda: dict.fromkeys(emoji_names.ALL, b"GIF89a")
main()
