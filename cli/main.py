"""The `purrnyard` command. A subcommand imports only what it needs, so each starts fast."""

import argparse
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from io import TextIOWrapper
from pathlib import Path

from data import file, restoring
from settings import ConfigError, load_settings

NO_TOKEN = """\
No DISCORD_TOKEN is set, so this opens the playground. To connect to Discord instead:
1. Create an application at https://discord.com/developers/applications and copy its bot token.
2. Put DISCORD_TOKEN=<the token> in a file named .env, and run this again for the invite link."""


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, TextIOWrapper):  # A path may have letters that it cannot encode.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with suppress(KeyboardInterrupt, BrokenPipeError):
            options.run(options)
    except (ConfigError, file.DatabaseFileError) as error:
        raise SystemExit(str(error)) from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="purrnyard",
        description="Two tabletop games for Discord. With no command: serve if a token is set, "
        "and otherwise open the playground.",
    )
    with suppress(PackageNotFoundError):
        parser.add_argument("--version", action="version", version=version("purrnyard"))
    parser.set_defaults(run=_default)
    commands = parser.add_subparsers(metavar="command")
    sub = {}
    for run in (_serve, _playground, _engine, _backup, _restore, _status, _doctor, _adopt):
        name = run.__name__.removeprefix("_")
        sub[name] = commands.add_parser(name, help=run.__doc__)
        sub[name].set_defaults(run=run)
    sub["backup"].add_argument("file", type=Path, help="where to write the copy")
    sub["adopt"].add_argument("application", type=int, help="its Application ID")
    sub["restore"].add_argument("file", type=Path, nargs="?", help="default: the newest backup")
    form = sub["status"].add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="for programs")
    form.add_argument("--brief", action="store_true", help="the first line alone: a health check")
    sub["playground"].add_argument("--port", type=int, default=0, help="default: any free one")
    sub["playground"].add_argument(
        "--language", default="en", help="en (default), ru, uk, pl, de, fr, es or pt-BR"
    )
    sub["playground"].add_argument("--empty", action="store_true", help="start no games")
    return parser


def _default(options: argparse.Namespace) -> None:
    if load_settings().discord_token:
        _serve(options)
    else:
        print(NO_TOKEN, flush=True)
        _playground(_parser().parse_args(["playground"]))


def _serve(options: argparse.Namespace) -> None:
    """connect to Discord, register the commands and print the invite link"""
    settings = load_settings()
    settings.require_token()
    import bot

    bot.serve(settings)


def _playground(options: argparse.Namespace) -> None:
    """play both games in a browser, with no token"""
    try:
        from cli import playground
    except ModuleNotFoundError as missing:
        raise ConfigError(
            f"The playground needs {missing.name}: install Purrnyard with its extra, [playground]."
        ) from None
    playground.run(options.port, options.language, empty=options.empty)


def _engine(options: argparse.Namespace) -> None:
    """answer JSON requests about the rules and the computer players, one a line"""
    from cli import engine

    engine.serve(sys.stdin.buffer, sys.stdout)


def _backup(options: argparse.Namespace) -> None:
    """write a consistent copy of the database, also while serving"""
    database = load_settings().database_path
    file.backup(database, options.file)
    print(f"Copied {database} to {options.file}.")


def _restore(options: argparse.Namespace) -> None:
    """put a backup in the database's place, and keep the file that it replaces"""
    database, now = load_settings().database_path, time.time()
    if not (source := options.file):
        source, unusable = restoring.newest(database, now)
        for each in unusable:
            print(f"Skipped {each}, which is damaged or from a newer Purrnyard.")
    replaced = restoring.restore(database, source, now)
    print(f"Restored {database} from {source}.")
    if replaced:
        print(f"The file that it replaced is kept as {replaced}.")


def _adopt(options: argparse.Namespace) -> None:
    """hand the database over to another Discord application"""
    from cli import adopt

    adopt.hand_over(load_settings().database_path, options.application)


def _status(options: argparse.Namespace) -> None:
    """show how the bot is doing, and exit with 1 unless it serves and hears Discord"""
    from cli import status

    well = False
    with suppress(KeyboardInterrupt, BrokenPipeError):  # Neither may pass for health.
        well = status.show(load_settings().database_path, options.json, options.brief)
    raise SystemExit(0 if well else 1)


def _doctor(options: argparse.Namespace) -> None:
    """check the settings and the database, changing nothing"""
    from cli import doctor

    raise SystemExit(0 if doctor.examine() else 1)


if __name__ == "__main__":
    main()
