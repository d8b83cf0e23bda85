"""`purrnyard status`, which looks at a bot from outside."""

import json
import time
from dataclasses import asdict
from pathlib import Path

from data import file, reports
from data.reports import Report
from play.host import status
from play.host.status import State

_PATIENCE = status.REPORT_SECONDS + 3
"""A bot that stands still for longer cannot answer Discord in time either."""


def show(database: Path, as_json: bool, brief: bool) -> bool:
    """Returns whether a bot serves the database and hears Discord."""
    state, fresh = _watch(database)
    if brief:
        print(status.VERDICTS[state])
    else:
        report = fresh or reports.read(database) or Report()
        found = status.gather(database, state, report, fresh=bool(fresh))
        print(json.dumps(asdict(found), indent=2) if as_json else "\n".join(status.in_lines(found)))
    return state is State.OK


def _watch(database: Path) -> tuple[State, Report | None]:
    """Wait for the bot's next report. Its age would not do, since either clock may be wrong."""
    if not file.is_claimed(database):
        return State.STOPPED, None
    lock, deadline = file.lock_path(database), time.monotonic() + _PATIENCE
    earlier, touched = reports.read(database), lock.stat().st_mtime_ns
    while time.monotonic() < deadline:
        time.sleep(0.05)
        report = reports.read(database)
        if earlier and report and report != earlier:
            return State.of(report), report
        earlier = earlier or report
    if not file.is_claimed(database):
        return State.STOPPED, None
    # A bot that hears Discord and cannot write its report touches the lock file instead.
    return State.UNRESPONSIVE if lock.stat().st_mtime_ns == touched else State.OK, None
