"""The Python names and the commands that a program following a release's docs uses."""

import inspect
import pkgutil
import runpy
import subprocess
import sys
from functools import partial

import pytest

from tests.released import FOLDER

ROOT = FOLDER.parents[1]


def positional(parameters):
    return [each.name for each in parameters if each.kind <= each.VAR_POSITIONAL]


@pytest.mark.parametrize("line", (FOLDER / "names.txt").read_text().splitlines())
def test_a_released_name_takes_the_arguments_that_it_took(line):
    name, bracket, rest = line.removeprefix("async ").partition("(")
    found = pkgutil.resolve_name(name)
    assert inspect.iscoroutinefunction(found) == line.startswith("async ")
    if not bracket:
        return
    old = inspect.signature(eval(f"lambda {rest.removesuffix(')')}: None")).parameters
    new = inspect.signature(found).parameters
    in_order = positional(old.values())
    assert positional(new.values())[: len(in_order)] == in_order
    assert old.keys() <= new.keys()
    for each in new.values():
        required = each.default is each.empty
        assert not required or (each.name in old and old[each.name].default is each.empty), each


@pytest.mark.parametrize("command", [["bot.py"], ["-m", "cli.main", "serve"]])
def test_a_released_command_gets_as_far_as_its_settings(command, monkeypatch):
    monkeypatch.setenv("LOG_LEVEL", "loud")
    ran = subprocess.run([sys.executable, *command], cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 1
    assert "LOG_LEVEL is not valid" in ran.stderr


def test_running_the_players_compiles_each_game(monkeypatch):
    compiled = []
    for game in ("boop", "farm"):
        monkeypatch.setattr(f"ai.{game}.warm_up", partial(compiled.append, game))
    monkeypatch.delitem(sys.modules, "ai.players", raising=False)
    runpy.run_module("ai.players", run_name="__main__")
    assert compiled == ["boop", "farm"]
