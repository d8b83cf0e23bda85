"""The commands of the systemd unit, run by sh as systemd would run them."""

import os
import re
import shlex
import subprocess
import time

import pytest

from tests.loopback.process import ROOT

TEXT = (ROOT / "deploy/purrnyard.service").read_text().replace("\\\n", " ")
UNIT = dict(re.findall(r"(?m)^(\w+)=(.*)$", TEXT))
DAY, CONNECTIONS = 86_400, 1000


def step(name, folder, result=""):
    """Returns the seconds that it asked to sleep."""
    *shell, script = shlex.split(UNIT[name])
    script = script.replace("/run/purrnyard", shlex.quote(str(folder))).replace("$$", "$")
    said = subprocess.check_output(
        [*shell, f'sleep() {{ echo "slept $1"; }}; {script}'],
        env={"PATH": os.environ["PATH"], "SERVICE_RESULT": result},
        text=True,
    )
    return sum(map(int, re.findall(r"slept (\d+)", said)))


def wait_after(seconds, result, folder):
    """The wait before the start that follows a run of that length."""
    step("ExecStartPre", folder)
    os.utime(folder / "started", (time.time() - seconds,) * 2)
    step("ExecStopPost", folder, result)
    return int(UNIT["RestartSec"].removesuffix("s")) + step("ExecStartPre", folder)


@pytest.mark.parametrize("seconds", [0, 30, 61, 80, 119, 121])
def test_no_loop_of_failures_uses_up_the_days_connections(tmp_path, seconds):
    assert DAY / (seconds + wait_after(seconds, "exit-code", tmp_path)) < CONNECTIONS
    assert UNIT["RuntimeDirectoryPreserve"] == "restart"


def test_a_healthy_run_restarts_promptly_however_many_failed_before_it(tmp_path):
    for _ in range(6):
        wait_after(1, "exit-code", tmp_path)
    assert wait_after(3600, "signal", tmp_path) <= 5
    assert "RestartSteps" not in UNIT


def test_a_restart_by_hand_does_not_wait(tmp_path):
    assert wait_after(1, "success", tmp_path) <= 5
