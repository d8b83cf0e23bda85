"""The computer players through the engine, and their compilation cache."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ai import jit
from ai.strength import LEVELS
from cli.engine import answer
from tests.ai.farm.positions import choices
from tests.games import random_game


def ask(game, think, plies):
    setup, log, _ = random_game(game, 0)
    request = {"game": game, "moves": log[:plies], "think": think}
    return answer(json.dumps(request | {"decks": setup.decks}).encode())


@pytest.mark.parametrize("game", ["boop", "farm"])
@pytest.mark.parametrize("level", LEVELS)
def test_the_engine_repeats_its_thought_for_the_same_nodes_and_seed(game, level):
    think = {"level": level, "nodes": 2000, "seed": 7}
    first = ask(game, think, len(choices()[0].plays))
    assert first["best"] in first["legal"]
    assert first["nodes"] <= 2000
    assert ask(game, think, len(choices()[0].plays)) == first


@pytest.mark.parametrize("game", ["boop", "farm"])
def test_the_engine_thinks_by_the_clock_and_not_once_the_game_is_over(game):
    running = ask(game, {"ms": 5}, len(choices()[0].plays))
    assert running["best"] in running["legal"]
    assert running["nodes"] > 0
    assert ask(game, {"ms": 5}, None)["best"] is None


NOWHERE_TO_WRITE = """
import os, tempfile
create = tempfile.TemporaryFile

def refuse(dir):
    if "purrnyard-numba" not in dir:
        raise PermissionError(dir)
    return create(dir=dir)

tempfile.TemporaryFile = refuse  # This is how numba tries a folder.
from ai.farm.bits import count
print(count(0b1011))
"""


def test_with_nowhere_else_to_write_the_cache_goes_to_a_temporary_folder(tmp_path):
    printed = subprocess.check_output(
        [sys.executable, "-c", NOWHERE_TO_WRITE],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TMPDIR": str(tmp_path)},
    )
    assert printed.split() == [b"3"]
    assert list(tmp_path.glob("purrnyard-numba-*/*/bits.count_*.nbc"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_temporary_cache_is_used_again_unless_others_could_write_to_it(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    folder = jit._private_temporary_folder()
    assert jit._private_temporary_folder() == folder
    Path(folder).chmod(0o777)
    assert jit._private_temporary_folder() != folder
