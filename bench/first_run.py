"""Time a fresh clone's first `./run` against pip's part of it: `python -m bench.first_run`.

With `--replies`, time the computer's first moves in the playground instead.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from bench.browser import phone

_ROOT = Path(__file__).parents[1]
_NOT_CLONED = shutil.ignore_patterns(".*", "__pycache__", "dist", "*.sqlite3*")


def _moments(clone: Path) -> dict[str, float]:
    """Seconds from the command to pip's start, to pip's end and to the playground's address."""
    launcher = clone / ("run.cmd" if sys.platform == "win32" else "run")
    environment = {**os.environ, "PYTHON": sys.executable, "PYTHONPATH": ""}
    moments, said = {}, ""
    began, began_at = monotonic(), clone / "began"
    began_at.touch()
    with subprocess.Popen(
        [launcher, "playground"],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as run:
        for line in run.stdout or ():
            said += line
            if line.startswith("Installing"):
                moments["pip began"] = monotonic() - began
            elif line.startswith("The playground is at"):
                moments["address"] = monotonic() - began
                run.terminate()
    if "address" not in moments:
        raise SystemExit(said)
    stamp = clone / ".venv" / "playground.stamp"  # Written as soon as pip has ended.
    return moments | {"pip ended": stamp.stat().st_mtime - began_at.stat().st_mtime}


def _replies(count: int) -> list[float]:
    """Seconds in Chromium from each of a visitor's taps until it is their turn again."""
    seconds = []
    with phone(empty=False) as screen:
        for _ in range(count):
            cell = screen.controls("boop:*:K@??")[0]
            tapped, began = cell.get_attribute("data-custom-id"), monotonic()
            cell.click()
            screen.page.locator(f'[data-custom-id="{tapped}"]').wait_for(state="detached")
            screen.control("boop:*:K@??")
            screen.wait()
            seconds.append(monotonic() - began)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replies", choices=("cold", "warm"), help="the state of numba's cache")
    cache = parser.parse_args().replies
    with TemporaryDirectory() as folder:
        if cache == "cold":
            os.environ["NUMBA_CACHE_DIR"] = folder
        if cache:
            print("Replies:", ", ".join(f"{each:.1f} s" for each in _replies(5)))
            return
        moments = _moments(shutil.copytree(_ROOT, Path(folder, "clone"), ignore=_NOT_CLONED))
    pip, whole = moments["pip ended"] - moments["pip began"], moments["address"]
    print(f"Making the environment: {moments['pip began']:.1f} s")
    print(f"pip: {pip:.1f} s")
    print(f"Starting the playground: {whole - moments['pip ended']:.1f} s")
    print(f"In all: {whole:.1f} s, which is {whole / pip:.2f} times pip's")


if __name__ == "__main__":
    main()
