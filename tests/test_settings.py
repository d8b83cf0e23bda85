import logging
from pathlib import Path

import pytest

from cli import doctor
from settings import ConfigError, Settings, load_settings, start_logging

TOKEN = "MTIz.Gabc_d.ef-gh"


@pytest.fixture
def load(tmp_path):
    def loaded(content, **environ):
        path = tmp_path / ".env"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(path, environ)

    return loaded


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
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


def test_a_windows_path_keeps_its_backslashes(load):
    assert str(load(r"DATABASE_PATH=C:\bots\new.db").database_path) == r"C:\bots\new.db"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"\n\n{TOKEN}", "Line 3"),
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
    assert load(f"DISCORD_PROXY={written}").proxy() == (address, credentials)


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
