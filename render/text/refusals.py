"""Why something was not done."""

import math
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from render.text import names
from render.words import Words
from rules.farm import Card
from rules.table import Seat


def explain(reason: str, facts: Mapping[str, Any], words: Words) -> str:
    said = dict(facts)
    for name, fact in facts.items():
        match name, fact:
            case _, Card(value, animal):
                said |= {name: names.face(fact), "value": value, "animal": animal.name.lower()}
            case _, Seat():
                said[name] = names.who(fact, words)
            case _, timedelta():
                said[name] = duration(fact, words)
            case "taken", [*cards]:
                values = [card.value for card in cards]
                written = " + ".join(map(str, values))
                said |= {"sum": written, "total": sum(values), "count": len(values)}
            case "groups", [*groups]:
                said[name] = "; ".join(map(names.cells, groups))
    return words(f"refused-{reason}", **said)


def duration(wait: timedelta, words: Words) -> str:
    minutes = math.ceil(wait / timedelta(minutes=1))
    if minutes <= 90:
        return words("minutes", count=minutes)
    return words("hours", count=math.ceil(minutes / 60))
