import logging
from pathlib import Path

import pytest

from cli import doctor
from logs import start_logging
from settings import ConfigError, Settings, load_settings

TOKEN = "MTIz.Gabc_d.ef-gh"


@pytest.fixture
def load(tmp_path):
    def loaded(content, **environ):
        path = tmp_path / ".env"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(path, environ)

    return loaded


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(load, encoding, newline):
    lines = [f"DISCORD_TOKEN={TOKEN}", "# Заметка", "DATABASE_PATH=игры.db"]
    settings = load(newline.join(lines).encode(encoding))
    assert (settings.require_token(), settings.database_path) == (TOKEN, Path("игры.db"))


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "  DISCORD_TOKEN = {}  ",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN=" bot  {} "',
        "DISCORD_TOKEN=“{}”",
        "export discord_token={} # mine",
    ],
)
def test_a_token_is_read_however_it_was_pasted(load, line):
    assert load(line.format(TOKEN)).require_token() == TOKEN


def test_the_example_gives_the_defaults(load):
    assert load((Path(__file__).parents[1] / ".env.example").read_bytes()) == Settings()


def test_the_environment_outranks_the_file_unless_it_is_empty(load):
    settings = load("LOG_LEVEL=debug\nDEV_GUILD_ID=5", LOG_LEVEL="Warning", DEV_GUILD_ID=" ")
    assert (settings.log_level, settings.dev_guild_id) == ("WARNING", 5)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"C:\bots\new.db", r"C:\bots\new.db"),
        (r"'C:\bots\new.db'", r"C:\bots\new.db"),
        (r'"C:\\bots\\new.db"', r"C:\bots\new.db"),
        (r"\\server\c$\new.db", r"\\server\c$\new.db"),
        (r"%APPDATA%\new.db", r"C:\new\$tom\new.db"),
        ("${HOME}/yard.db", "/home/ann/yard.db"),
        ('"$HOME/yard.db"', "/home/ann/yard.db"),
        ("${BOTS}/yard.db", "/home/ann/bots/yard.db"),
        ("${XDG_DATA_HOME:-/srv}/yard.db", "/srv/yard.db"),
        ("/srv/$$HOME/100%/yard.db", "/srv/$HOME/100%/yard.db"),
    ],
)
def test_a_path_keeps_its_backslashes_and_has_its_variables_expanded(load, written, meant):
    content = f"BOTS=$HOME/bots\nDATABASE_PATH={written}"
    assert load(content, HOME="/home/ann", APPDATA=r"C:\new\$tom").database_path == Path(meant)


def test_a_path_from_the_environment_is_expanded_too(load):
    assert load("", DATABASE_PATH="$STATE/a.db", STATE="/srv").database_path == Path("/srv/a.db")


def test_a_database_in_a_folder_named_like_a_variable_is_not_left_behind(
    load, tmp_path, monkeypatch, caplog
):
    monkeypatch.chdir(tmp_path)
    old = Path("${HOME}/yard.db")
    old.parent.mkdir()
    old.touch()
    assert load(f"DATABASE_PATH={old}", HOME="/home/ann").database_path == old
    assert "not expanded" in caplog.text


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_secret_keeps_its_dollars(load, quote):
    secret = "a$HOME${HOME}$$"
    lines = [f"DISCORD_TOKEN={quote}{secret}{quote}", f"DISCORD_PROXY={quote}me:{secret}@p{quote}"]
    settings = load("\n".join(lines), HOME="/home/ann")
    assert (settings.require_token(), settings.discord_proxy.credentials) == (
        secret,
        ("me", secret),
    )


@pytest.mark.parametrize(
    "other",
    [
        'KEY="-----BEGIN\nabc\n-----END"',
        "NOTE='first\nLOG_LEVEL=loud\nLog level is low'",
        "VERBOSE",
        "[section]\nnot a setting at all",
        r'FOLDER="C:\new"',
        "LOG_LEVEL_OF_OTHER loud\nDATABASE_PASS=x",
    ],
)
def test_another_programs_lines_are_left_alone(load, other, caplog):
    settings = load(f"DEV_GUILD_ID=5\n{other}\nDAILY_BACKUPS=3")
    assert settings == Settings(dev_guild_id=5, daily_backups=3)
    assert not caplog.text


def test_a_misspelt_name_is_pointed_out(load, caplog):
    assert load("DATABSE_PATH=yard.db") == Settings()
    assert "Did you mean DATABASE_PATH?" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"DISCORD_TOKEN=\n\n{'M' * 24}.Gabc_d.{'x' * 38}", "Line 3"),
        (f"DISCORD_TOKEN {TOKEN}", "Line 1 .* NAME=value"),
        (f"DISCORD_TOKEN:{TOKEN}", "Line 1 .* NAME=value"),
        ("DATABASE_PATH=\nDATABASE_PATH: yard.db", "Line 2 .* NAME=value"),
        ("DATABASE_PATH", "Line 1 .* NAME=value"),
        ("DATABASE PATH=yard.db", "Line 1 .* NAME=value"),
        ("database-path=yard.db", "Line 1 .* NAME=value"),
        ("set DATABASE_PATH=yard.db", "Line 1 .* NAME=value"),
        ('$env:DATABASE_PATH="yard.db"', "Line 1 .* NAME=value"),
        ('DATABASE_PATH="my" yard.db', "Line 1 .* NAME=value"),
        ('DATABASE_PATH="yard.db\nOTHER=a"', "Line 1 .* NAME=value"),
        ('DATABASE_PATH=\nOTHER="a\nDATABASE_PATH="yard.db"', "Line 3 .* not closed"),
        (r'DATABASE_PATH="\tmp\yard.db"', "single quotes"),
        (r"DATABASE_PATH='\\server\share\yard.db'", "without quotes"),
        ("DATABASE_PATH=${NOWHERE}/yard.db", r"uses \${NOWHERE}, which is not set"),
        ("A=$B\nB=$A\nDATABASE_PATH=$A/yard.db", "which is not set"),
        ("DATABASE_PATH=yard.db".encode("utf-16-le"), "save it as UTF-8"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 1"),
        (f"DISCORD_TOKEN={TOKEN} x", "DISCORD_TOKEN is not valid: it holds a space"),
        ("DEV_GUILD_ID=mine", "DEV_GUILD_ID is not valid"),
        ("DAILY_BACKUPS=-1", "DAILY_BACKUPS is not valid"),
        ("DAILY_BACKUPS=week", "DAILY_BACKUPS is not valid"),
        (f"DISCORD_PROXY=socks5://me:{TOKEN}@proxy:1080", "only an HTTP proxy"),
        (f"DISCORD_PROXY=http://me:{TOKEN}", "DISCORD_PROXY is not valid: write it as"),
        (f"DISCORD_PROXY=http://me:{TOKEN}@", "DISCORD_PROXY is not valid: write it as"),
        ("DISCORD_PROXY=proxy:99999", "DISCORD_PROXY is not valid: write it as"),
        ("DISCORD_PROXY=http://proxy/auto.pac", "DISCORD_PROXY is not valid: write it as"),
        ("DISCORD_API_URL=localhost", "DISCORD_API_URL is not valid"),
        (r'DATABASE_PATH="C:\bots\new.db"', "single quotes"),
        ("DATABASE_PATH=игры.db".encode("cp1251"), "save it as UTF-8"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(load, content, cause):
    with pytest.raises(ConfigError, match=cause) as refused:
        load(content)
    assert TOKEN not in str(refused.value)


def test_a_file_that_notepad_named_env_txt_is_pointed_out(tmp_path):
    (tmp_path / ".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(ConfigError, match="Rename"):
        load_settings(tmp_path / ".env", {})


def test_no_token_reaches_the_log(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    start_logging(Settings(discord_token=TOKEN))
    logging.error("%s at /webhooks/12/secret/messages/3", TOKEN)
    assert capsys.readouterr().err.endswith("… at /webhooks/12/…/messages/3\n")


@pytest.mark.parametrize(
    ("written", "address", "credentials"),
    [
        ("proxy:3128", "http://proxy:3128", None),
        ("HTTPS://[::1]:3128/", "https://[::1]:3128", None),
        ("http://me:p%40ss@proxy", "http://proxy", ("me", "p@ss")),
        ("me:p@s/s#:?@proxy:80", "http://proxy:80", ("me", "p@s/s#:?")),
    ],
)
def test_a_proxy_is_read_however_it_was_written(load, written, address, credentials):
    assert load(f"DISCORD_PROXY={written}").discord_proxy == (address, credentials)


def test_the_proxys_password_reaches_no_log(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    settings = Settings(discord_proxy="http://me:sesame@proxy")
    start_logging(settings)
    logging.error("sesame, Basic bWU6c2VzYW1l")
    assert capsys.readouterr().err.endswith("…, Basic …\n")
    assert "sesame" not in repr(settings)


def test_the_doctor_names_a_mix_up_and_the_proxy_without_its_password(load, capsys, monkeypatch):
    settings = load("DISCORD_TOKEN=123456789012345678\nDISCORD_PROXY=me:sesame@proxy:80")
    monkeypatch.setattr(doctor, "load_settings", lambda: settings)
    monkeypatch.setattr(doctor, "_database", lambda settings: "")
    assert not doctor.examine()
    said = capsys.readouterr().out
    assert "PROBLEM  DISCORD_TOKEN looks like the Application ID" in said
    assert "http://proxy:80" in said
    assert "sesame" not in said
