"""`run` in a small clone. The environment is real, and pip is a stand-in that fetches nothing."""

import ast
import json
import os
import pty
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PIP = """
import os, sys, time
if "install" in sys.argv:
    with open(os.environ["STEPS"], "a") as steps:
        print("pip", sys.argv[-1].rpartition("[")[2].rstrip("]"), file=steps)
    print("Collecting numba (from purrnyard)\\nInstalling collected packages: numba, purrnyard")
    time.sleep(float(os.getenv("PIP_SECONDS", 0)))
    sys.exit(os.getenv("PIP_FAILS"))
print("pip 99")
"""
ENSUREPIP = f"""
import pathlib, sysconfig
if __name__ == "__main__":
    pathlib.Path(sysconfig.get_path("purelib"), "pip.py").write_text({PIP!r})
    print("Successfully installed pip")
"""
NO_ENSUREPIP = "raise ModuleNotFoundError('No module named ensurepip')"
REPORT = """
import json, os, sys
print(json.dumps([sys.argv[1:], os.getcwd(), os.getenv("PURRNYARD_FALLBACK_ENV"), sys.prefix]))
sys.exit(7 if "fail" in sys.argv else 0)
"""
COMPILE = "import os; print('compile', file=open(os.environ['STEPS'], 'a'))"


class Clone:
    def __init__(self, folder):
        self.root, self.modules = folder / "мой clone", folder / "modules"
        self.elsewhere, self.log = folder, folder / "steps"
        self.root.mkdir()
        self.log.touch()
        for name in ("run", "launcher.py", "pyproject.toml", "constraints.txt"):
            shutil.copy(ROOT / name, self.root)
        self.provide({"ensurepip.py": ENSUREPIP, "pytest.py": REPORT})
        self.provide({"cli/main.py": REPORT, "ai/players.py": COMPILE})

    def provide(self, modules):
        for name, source in modules.items():
            (self.modules / name).parent.mkdir(parents=True, exist_ok=True)
            (self.modules / name).write_text(source)

    def run(self, *arguments, stderr=subprocess.PIPE, **environment):
        usual = {"PATH": os.environ["PATH"], "PYTHON": sys.executable, "STEPS": self.log}
        return subprocess.run(
            [self.root / "run", *arguments],
            cwd=self.elsewhere,
            env={**usual, "PYTHONPATH": self.modules, **environment},
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
            check=False,
        )

    def steps(self):
        return self.log.read_text().splitlines()


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path.resolve())


def test_the_first_run_installs_with_progress_and_starts_without_compiling(clone):
    done = clone.run("backup", "a file")
    assert json.loads(done.stdout) == [
        ["backup", "a file"],
        str(clone.elsewhere),
        str(clone.root / ".env"),
        str(clone.root / ".venv"),
    ]
    assert "  fetching numba\n  unpacking 2 packages\n" in done.stderr
    assert clone.steps() == ["pip playground"]


def test_a_terminal_sees_the_seconds_pass(clone):
    terminal, end = pty.openpty()
    clone.run(stderr=end, PIP_SECONDS="1.5")
    shown = os.read(terminal, 2**16).decode()
    os.close(end)
    os.close(terminal)
    assert " s: unpacking 2 packages" in shown


def test_later_runs_install_only_after_the_dependencies_change(clone):
    clone.run()
    again = clone.run("fail")
    assert (again.returncode, again.stderr, clone.steps()) == (7, "", ["pip playground"])
    (clone.root / "constraints.txt").write_text("numba==1")
    clone.run()
    assert clone.steps() == ["pip playground"] * 2


def test_the_tests_run_in_the_clone_after_compiling_and_get_no_env_file(clone):
    arguments, folder, env_file, _ = json.loads(clone.run("test", "-k", "boop").stdout)
    assert (arguments[-2:], folder, env_file) == (["-k", "boop"], str(clone.root), None)
    clone.run()
    assert clone.steps() == ["pip dev", "compile"]


@pytest.mark.parametrize("half_made", [False, True])
def test_without_python3_venv_the_package_is_named_and_the_next_run_recovers(clone, half_made):
    if half_made:  # What `python3 -m venv` leaves on such a Debian.
        venv.create(clone.root / ".venv", symlinks=True)
    clone.provide({"ensurepip.py": NO_ENSUREPIP})
    refused = clone.run()
    assert refused.returncode == 1
    assert "install the package python3-venv" in refused.stderr
    assert refused.stderr.count("\n") == 1
    clone.provide({"ensurepip.py": ENSUREPIP})
    assert clone.run().returncode == 0


def test_an_environment_whose_python_is_gone_is_made_again(clone):
    clone.run()
    (python := clone.root / ".venv/bin/python").unlink()
    python.symlink_to("gone")
    assert clone.run().returncode == 0
    assert clone.steps() == ["pip playground"] * 2


def test_the_real_pip_comes_from_pythons_own_wheel(clone):
    (clone.modules / "ensurepip.py").unlink()
    (clone.root / "constraints.txt").write_text("=== so that pip stops before it fetches")
    failed = clone.run(PIP_NO_INDEX="1", PYTHONDONTWRITEBYTECODE="1")
    assert "Invalid requirement" in failed.stderr
    assert list(clone.root.glob(".venv/lib/*/site-packages/pip/__main__.py"))
    assert not list(clone.root.glob(".venv/lib/*/site-packages/pip/__pycache__"))


def test_a_failed_install_says_why_and_is_tried_again(clone):
    failed = clone.run(PIP_FAILS="No space left")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "No space left" in failed.stderr
    assert clone.run().returncode == 0
    assert clone.steps() == ["pip playground"] * 2


@pytest.mark.parametrize(
    ("version", "sentence"),
    [
        ((3, 9), "Purrnyard needs Python 3.11 or newer, and this is Python 3.9.\n"),
        ((2, 7), "Purrnyard needs Python 3.11 or newer.\n"),
    ],
)
def test_too_old_a_python_gets_one_sentence(clone, version, sentence):
    clone.provide({"sitecustomize.py": f"import sys; sys.version_info = {version}"})
    refused = clone.run()
    assert (refused.returncode, refused.stderr) == (1, sentence)


def pretend(clone, system, machine, *, libc="glibc", bits=64, minor=11):
    source = f"""
import platform, sys, sysconfig
sysconfig.get_config_vars()
platform.machine, platform.libc_ver = lambda: {machine!r}, lambda: ({libc!r}, "")
if sys.argv == ["-c"]:  # The launcher's questions.
    sys.platform, sys.maxsize, sys.version_info = {system!r}, 2 ** {bits - 1} - 1, (3, {minor})
"""
    clone.provide({"sitecustomize.py": source})


@pytest.mark.parametrize(
    ("system", "machine", "how", "needed"),
    [
        ("linux", "aarch64", {"bits": 32}, "64-bit Raspberry Pi OS"),
        ("linux", "x86_64", {"libc": ""}, "Debian in place of Alpine"),
        ("darwin", "x86_64", {"minor": 14}, "Python 3.11, 3.12 or 3.13"),
    ],
)
def test_without_numbas_wheel_one_sentence_comes_before_pip(clone, system, machine, how, needed):
    pretend(clone, system, machine, **how)
    refused = clone.run(PATH="/usr/bin:/bin")
    assert (refused.returncode, refused.stderr.count("\n"), clone.steps()) == (1, 1, [])
    assert needed in refused.stderr


def test_a_host_who_built_llvmlite_goes_on(clone):
    venv.create(clone.root / ".venv", symlinks=True)
    clone.provide({"llvmlite.py": ""})
    pretend(clone, "linux", "riscv64")
    assert (clone.run().returncode, clone.steps()) == (0, ["pip playground"])


@pytest.mark.parametrize(
    ("system", "machine", "intel"),
    [("darwin", "x86_64", True), ("darwin", "arm64", False), ("linux", "x86_64", False)],
)
def test_each_machine_has_one_pin_of_a_package(system, machine, intel):
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if line and not line.startswith("#")]
    where = {"sys_platform": system, "platform_machine": machine, "python_version": "3.12"}
    own = [pin for pin in pins if not pin.marker or pin.marker.evaluate(where)]
    assert sorted(pin.name for pin in own) == sorted({pin.name for pin in pins})
    assert any(str(pin).startswith("numba==0.62.1") for pin in own) == intel


def test_the_launcher_needs_only_the_syntax_and_the_library_of_an_old_python():
    tree = ast.parse((ROOT / "launcher.py").read_text(), feature_version=(3, 6))
    imported = {name.name for n in ast.walk(tree) if isinstance(n, ast.Import) for name in n.names}
    imported |= {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    assert {name.partition(".")[0] for name in imported} <= sys.stdlib_module_names
