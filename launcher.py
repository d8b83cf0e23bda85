"""What `run` and `run.cmd` do: make `.venv` if it is missing or stale, then start Purrnyard in it.

It runs before anything is installed, so it needs only the standard library. It is written for
Python 3.6, so that an old Python can still find a newer one, or say that there is none.
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from pathlib import Path

_WINDOWS = sys.platform == "win32"
_ROOT = Path(__file__).resolve().parent
_VENV = _ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if _WINDOWS else "bin/python")
_OTHER_PYTHONS = ("python3", *(f"python3.{minor}" for minor in range(15, 10, -1)), "python")
_VERSION = "import sys; sys.version_info < (3, 11) or print('%d.%d' % sys.version_info[:2])"
_MACHINE = """
import platform, sys
musl = sys.platform == "linux" and platform.libc_ver()[0] != "glibc"
print(sys.platform + "-musl" * musl, platform.machine().lower(), 64 if sys.maxsize > 2**32 else 32)
"""
_INTEL_MAC = "darwin x86_64 64"
_WITH_NUMBA = r"(linux x86_64|linux aarch64|darwin arm64|win32 \w*) 64"
"""The other machines for which numba has a wheel. Without one, pip would build it against LLVM."""
_PIP_WHEEL = """
import ensurepip, pathlib, sysconfig
folders = sysconfig.get_config_var("WHEEL_PKG_DIR"), pathlib.Path(ensurepip.__file__).parent
print(next(path for each in folders if each for path in pathlib.Path(each).rglob("pip-*.whl")))
"""


def main(*arguments: str) -> None:
    if arguments[:1] == ("test",):
        _install("dev")
        os.chdir(_ROOT)
        # Once and beforehand: each test process would otherwise compile them for itself.
        _say("Compiling the computer players, if they have changed")
        _require(_PYTHON, "-m", "ai.players")
        # Even on two cores, since many tests wait for a bot's timers.
        parallel = ("--numprocesses=4", "--dist=worksteal")
        _hand_over("-m", "pytest", *parallel, *arguments[1:])
    else:
        _install("playground")
        os.environ["PURRNYARD_FALLBACK_ENV"] = str(_ROOT / ".env")
        _hand_over("-P", "-m", "cli.main", *arguments)


def _install(extra: str) -> None:
    """Each set of extras has a stamp, which says what it was installed from, where and for what."""
    stamp = _VENV / f"{extra}.stamp"
    if stamp.is_file() and stamp.read_bytes() == _fingerprint():
        return
    # Whoever has got llvmlite into the environment where it has no wheel can build it again.
    lack = _lack(_PYTHON)
    own_build = lack and _output(_PYTHON, "-c", "import llvmlite; print('found')")
    if not (_version(_PYTHON) and (own_build or not lack) and _has_pip()):
        _make_venv()
    _pip_install(f"{_ROOT}[{extra}]", *([] if own_build else ["--only-binary=numba,llvmlite"]))
    for installed in {extra, "playground"}:  # dev includes playground.
        (_VENV / f"{installed}.stamp").write_bytes(_fingerprint())


def _fingerprint() -> bytes:
    sources = [(_ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    digest = hashlib.sha256(b"\0".join([os.fsencode(_ROOT), *sources])).hexdigest()
    return f"{_version(_PYTHON)} {digest}\n".encode()


def _make_venv() -> None:
    python = _find_python()
    version = _version(python)
    if not _output(python, "-c", "import venv, ensurepip; print('both')"):
        sys.exit(
            "This Python cannot make a virtual environment. On Debian or Ubuntu, install the "
            f"package python3-venv (for this version, python{version}-venv), and run this again."
        )
    _say(f"Making {_VENV}")
    _require(python, "-m", "venv", "--clear", "--without-pip", _VENV)
    if not _has_pip():
        _require(_PYTHON, "-m", "ensurepip")  # Again, to show why it fails.


def _find_python() -> str:
    lack = ""
    for python in filter(_version, (sys.executable, *_OTHER_PYTHONS)):
        if not _lack(python):
            return python
        lack = lack or _lack(python)
    found = ".".join(map(str, sys.version_info[:2]))
    sys.exit(lack or f"Purrnyard needs Python 3.11 or newer, and this is Python {found}.")


def _lack(python: object) -> str:
    """A sentence that says what is needed, if numba has no wheel for that Python."""
    machine = _output(python, "-c", _MACHINE)
    if machine == _INTEL_MAC:
        if _version(python) in ("3.11", "3.12", "3.13"):
            return ""
        return "On an Intel Mac, Purrnyard needs Python 3.11, 3.12 or 3.13, for its package numba."
    if re.fullmatch(_WITH_NUMBA, machine):
        return ""
    return (
        f"numba has no ready-made package for this machine ({machine}-bit), so Purrnyard needs a "
        "64-bit Python on macOS or Windows, or on x86-64 or ARM64 Linux with glibc, such "
        "as 64-bit Raspberry Pi OS, or Debian in place of Alpine."
    )


def _has_pip() -> bool:
    """Add it if it is missing: the environment may be new, half made, or another tool's."""
    if _output(_PYTHON, "-m", "pip", "--version"):
        return True
    # From ensurepip's own wheel, which takes a third of ensurepip's time: that also compiles
    # all of pip, and before Python 3.12 all of setuptools.
    wheel = _output(_PYTHON, "-c", _PIP_WHEEL)
    install = ("install", "--isolated", "--no-index", "--no-compile", wheel)
    if wheel and _output(_PYTHON, Path(wheel, "pip"), *install):
        return True
    return bool(_output(_PYTHON, "-m", "ensurepip"))


def _pip_install(package: str, *options: str) -> None:
    _say("Installing Purrnyard's packages, which takes about a minute the first time")
    command = [str(_PYTHON), "-u", "-m", "pip", "install", "--disable-pip-version-check"]
    command += [*options, "--constraint", str(_ROOT / "constraints.txt"), "--editable", package]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as pip:
        steps, began = ["starting pip"], time.monotonic()
        reader = threading.Thread(target=_read_steps, args=(pip.stdout, steps))
        reader.start()
        # A terminal gets one line, whose seconds show that pip is at work.
        while sys.stderr.isatty() and reader.is_alive():
            _say(f"  {time.monotonic() - began:.0f} s: {steps[-1]}"[:60].ljust(60), end="\r")
            reader.join(0.2)
            _say(" " * 60, end="\r")
        reader.join()
    if pip.returncode:
        sys.exit("pip could not install the packages. Put right what it says, and run this again.")


def _read_steps(output: "Iterable[bytes]", steps: "list[str]") -> None:
    """Add pip's steps, in short. Without a terminal, each is also printed."""
    for line in (each.decode("ascii", "replace") for each in output):
        if line.startswith("Collecting "):
            steps.append(f"fetching {line.split()[1]}")
        elif line.startswith("Installing collected packages:"):
            steps.append(f"unpacking {line.count(',') + 1} packages")
        else:
            continue
        if not sys.stderr.isatty():
            _say(f"  {steps[-1]}")


def _hand_over(*arguments: str) -> None:
    command = [str(_PYTHON), *arguments]
    if not _WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches both, and is the child's to handle.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


def _version(python: object) -> str:
    """Such as "3.12". Empty if that Python is too old, or does not run."""
    return _output(python, "-c", _VERSION)


def _output(*command: object) -> str:
    """What a command prints. Empty if it fails."""
    try:
        printed = subprocess.check_output(
            list(map(str, command)), stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        return ""
    return printed.decode("ascii", "replace").strip()


def _require(*command: object) -> None:
    """Standard input and output are kept for Purrnyard, whose `engine` speaks on them."""
    words = list(map(str, command))
    if subprocess.call(words, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL):
        sys.exit(f"This failed: {' '.join(words)}")


def _say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
