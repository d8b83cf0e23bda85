"""Why something was not done."""

import math
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from render.text import names, times
from render.words import Words
from rules.game import Game
from rules.registry import GAMES, part_of
from rules.table import Seat


def explain(reason: str, facts: Mapping[str, Any], words: Words) -> str:
    said = dict(facts)
    for game in GAMES:
        if text := part_of(game, "render.text"):
            said |= text.refusal_facts(facts)
    for name, fact in facts.items():
        match fact:
            case Seat():
                said[name] = names.who(fact, words)
            case timedelta():
                said[name] = _duration(fact, words)
            case tuple() if name == "channels":
                said[name] = " ".join(f"<#{channel}>" for channel in fact)
            case datetime() if fact.tzinfo:
                said[name] = times.zone(fact, words)
            case Game():
                said[name] = words(f"game-{fact.name}.how-to-move")
    return words(f"refused-{reason}", **said)


def _duration(wait: timedelta, words: Words) -> str:
    minutes = math.ceil(wait / timedelta(minutes=1))
    if minutes <= 90:
        return words("minutes", count=minutes)
    return words("hours", count=math.ceil(minutes / 60))
