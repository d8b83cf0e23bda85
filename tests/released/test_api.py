"""A program written against an earlier release keeps working."""

import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def released():
    modules = {}
    for line in Path(__file__).with_name("api.txt").read_text().splitlines()[1:]:
        if line.startswith("["):
            names = modules[line.strip("[]")] = []
        else:
            names.append(line)
    return modules


def assert_takes(function, parameters):
    """The old parameters are in their old places, and any new one is optional."""
    signature = inspect.signature(function)
    positional = parameters[: parameters.index("*")] if "*" in parameters else parameters
    names = [name.rstrip("=") for name in positional]
    assert list(signature.parameters)[: len(names)] == names
    keywords = parameters[len(names) + 1 :]
    signature.bind(*names, **{name.rstrip("="): None for name in keywords})
    required = [name for name in positional if not name.endswith("=")]
    signature.bind(*required, **{name: None for name in keywords if not name.endswith("=")})


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(("path", "names"), released().items(), ids=list(released()))
def test_every_released_name_is_there_with_its_parameters(path, names):
    module = import_module(path)
    for line in names:
        name, called, parameters = line.removesuffix(")").partition("(")
        found = reduce(getattr, name.split("."), module)
        if called:
            assert_takes(getattr(found, "py_func", found), parameters.replace(",", "").split())


def test_an_old_name_warns_the_program_that_uses_it():
    program = (
        "from cogs.visit import Visit; import cogs.core.context as c; assert Visit is c.Context"
    )
    ran = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert "cogs.visit is deprecated: use cogs.core.context" in ran.stderr
    assert "Visit is deprecated: use Context" in ran.stderr


def test_an_old_name_works_in_code_that_belongs_to_no_module():
    with pytest.warns(DeprecationWarning, match="use EnginePool"):
        exec("from ai.pool import Thinkers", {})


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_logger_of_a_module_that_was_split_is_still_there():
    assert import_module("cogs.delivery.stage").log is import_module("cogs.delivery.updater").log
