"""A learner's progress as JSON, and what becomes of progress from before the course."""

import json
from typing import Any

from pydantic import TypeAdapter

from play.sums.course import Kind
from play.sums.progress import Progress

_PROGRESS = TypeAdapter(Progress)
_LEVELS_OF_GRADES = (
    {Kind.ADD: 0, Kind.MISSING: 0},
    {Kind.ADD: 1, Kind.MISSING: 0},
    {Kind.ADD: 1, Kind.MISSING: 0, Kind.FIND: 0},
    {Kind.ADD: 1, Kind.MISSING: 0, Kind.FIND: 1},
    {Kind.ADD: 2, Kind.MISSING: 1, Kind.FIND: 1},
    {Kind.ADD: 2, Kind.MISSING: 1, Kind.FIND: 2},
    {Kind.ADD: 3, Kind.MISSING: 1, Kind.FIND: 2},
    {Kind.ADD: 3, Kind.MISSING: 1, Kind.FIND: 3},
    {Kind.ADD: 4, Kind.MISSING: 1, Kind.FIND: 3},
)
"""Format 7 had nine grades, which were levels of adding and of finding by turns."""


def dump(progress: Progress) -> str:
    return _PROGRESS.dump_json(progress).decode()


def load(text: str) -> Progress:
    state = json.loads(text)
    return _PROGRESS.validate_python(_carried_over(state) if "grade" in state else state)


def _carried_over(old: dict[str, Any]) -> dict[str, Any]:
    """A child keeps their levels, open meadow and sums to ask again, and goes on to what is new."""
    attempt = old["attempt"]
    exercise, tried, day = attempt["exercise"], attempt["tried"], attempt["day"]
    addends = [value for value, _ in exercise["answer"]["taken"]]
    kind = Kind.ADD if len(addends) == len(exercise["meadow"]) else Kind.FIND
    levels = {kind: 0} | _LEVELS_OF_GRADES[old["grade"]]
    solved = bool(tried) and sum(value for value, _ in tried["taken"]) == tried["card"][0]
    task = exercise | {"kind": kind, "addends": addends}
    return {
        "question": attempt | {"task": task, "tried": None, "solved": solved},
        "skills": {each: {"level": level, "top": level} for each, level in levels.items()},
        "newest": Kind.MISSING,
        "opened": day,
        "introduced": False,
        "reviews": [{"kind": Kind.ADD, "addends": each, "due": day} for each in old["missed"]],
        "active": old.get("active", 0),
    }
