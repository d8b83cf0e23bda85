"""Rules of the layout that import-linter cannot see."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def matching(pattern, paths):
    texts = {path: path.read_text("utf-8") for path in ROOT.glob(paths)}
    assert texts
    return [path for path, text in texts.items() if re.search(pattern, text)]


def test_cogs_use_only_the_apps_services():
    assert not matching(r"app\.(store|tables)\b", "cogs/**/*.py")


@pytest.mark.parametrize(
    "shared",
    [
        "bot.py",
        "cli/engine.py",
        "ai/*.py",
        "data/*.py",
        "play/*.py",
        "play/tables/*.py",
        "play/time/*.py",
        "play/scores/*.py",
        "cogs/core/*.py",
        "cogs/delivery/*.py",
        "cogs/screens/*.py",
        "cogs/tables/*.py",
        "play/course/steps.py",
        "cogs/course/cog.py",
        "cogs/course/screens.py",
    ],
)
def test_shared_code_names_no_game(shared):
    assert not matching(r"""rules\.(boop|farm)|["'](boop|farm|kittens)["']""", shared)
