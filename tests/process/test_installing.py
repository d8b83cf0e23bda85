"""An installed copy. It borrows this environment's dependencies, so nothing is downloaded."""

import re
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import aiohttp
import pytest

from tests.loopback import Process, until
from tests.loopback.process import ROOT
from tests.process.scripts import seated

LITTER = shutil.ignore_patterns(".*", "__pycache__", "docs", "dist", "*.sqlite3*")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test", cwd=source)
    return f"git+{source.as_uri()}"


def install(package, folder):
    """Into a new environment. Returns its `purrnyard` command and its packages' folder."""
    home = folder / "environment"
    venv.create(home, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    # The .pth files of folders named here are not read, so an editable Purrnyard stays out.
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--no-compile")
    pip = (home / "bin" / "python", "-m", "pip", "install", "--ignore-installed", *offline)
    run(*pip, package, cwd=folder)
    return [home / "bin" / "purrnyard"], packages


def assert_whole(packages):
    for pattern in ("ai/**/*.npz", "data/**/*.sql", "render/**/*.svg", "render/**/*.ftl"):
        needed = [path.relative_to(ROOT) for path in ROOT.glob(pattern)]
        assert needed
        assert all((packages / path).is_file() for path in needed)


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
async def test_a_copy_from_git_equals_the_wheel_serves_and_opens_the_playground(discord, tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=LITTER)
    shutil.copy(ROOT / ".gitignore", source)
    command, packages = install(git_url(source), tmp_path)
    with ZipFile(wheel(source)) as built:
        for name in built.namelist():
            assert name.endswith("/RECORD") or (packages / name).read_bytes() == built.read(name)
        installed = {path for path in packages.rglob("*") if path.is_file()}
        extra = installed - {packages / name for name in built.namelist()}
        assert all(path.parent.suffix == ".dist-info" or path.suffix == ".pth" for path in extra)
    shutil.rmtree(source)
    assert_whole(packages)
    bot = Process(discord, tmp_path, command, PYTHONPATH="")
    async with bot.serving():
        party = await seated(bot, rules="kittens")
        assert party.screen.body["attachments"]
        while not bot.sql("SELECT 1 FROM results"):
            await party.play()

    await bot.begin("playground")
    try:
        address = await until(lambda: re.search(r"http://(127.0.0.1|localhost)\S+\n", bot.output))
        async with aiohttp.ClientSession() as browser, browser.get(address[0].strip()) as page:
            assert (page.status, page.content_type) == (200, "text/html")
    finally:
        status = await bot.stop()
    assert status == 0, bot.output
