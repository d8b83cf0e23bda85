"""A language is a folder. These tests make up a small and faulty Spanish."""

import logging
import shutil
from functools import cache

import pytest

from cogs.screens import choices
from render import words
from render.words import DEFAULT, LANGUAGES, words_for

MADE_UP = """\
\ufefflanguage = Inventado
command-help = ayuda
    .about = Cómo se juega a { game-boop.name }
command-stats = Con Espacios
    .about = { choices-saved }
game-boop = pum
    .name = pum
choices-saved = Guardado
refused-moderators-only = Solo moderadores
refused-too-many-games = Ya son { $limite }
refused-already-seated = Sin cerrar {
"""


@pytest.fixture
def spanish(fresh_extensions, tmp_path, monkeypatch):
    """Asked for before `world`, it is there when the bot starts."""
    folder = tmp_path / "translations"
    shutil.copytree(words._FOLDER / DEFAULT, folder / DEFAULT)
    (folder / "es").mkdir()
    (folder / "es" / "all.ftl").write_text(MADE_UP, "utf-8")
    (folder / "es" / "old.ftl").write_text("check-running = Un momento, señor", "latin-1")
    (folder / "es" / ".DS_Store").write_bytes(b"\xff\0")
    monkeypatch.setattr(words, "log", logging.getLogger("expected faults"))
    monkeypatch.setattr(words, "_FOLDER", folder)
    monkeypatch.setattr(words, "_loaded", cache(words.Words))
    for module in (words, choices):
        monkeypatch.setattr(module, "LANGUAGES", (DEFAULT, "es"))
    return folder / "es"


@pytest.fixture
def plain_labels(spanish):
    (spanish / "all.ftl").write_text(MADE_UP.replace("{ choices-saved }", "Cifras"), "utf-8")


@pytest.mark.parametrize(
    "key",
    ["refused-too-many-games", "refused-already-seated", "game-boop.how-to-move", "check-running"],
)
def test_a_broken_or_missing_sentence_is_said_in_english_and_logged_once(spanish, caplog, key):
    for limit in (1, 2):
        assert words_for("es")(key, limit=limit) == words_for(DEFAULT)(key, limit=limit)
    assert sum(key in message for message in caplog.messages) == 1
    assert key.partition(".")[0] in words_for("es")


def test_a_sentence_that_no_language_has_is_an_error(spanish):
    assert "no-such-thing" not in words_for("es")
    with pytest.raises(LookupError, match="no-such-thing"):
        words_for("es")("no-such-thing")


def test_a_label_may_quote_any_sentence(spanish):
    assert words_for("es")("command-stats.about") == "Guardado"


async def test_both_spanish_locales_get_it_and_it_is_read_only_when_spoken(
    plain_labels, world, caplog
):
    commands = {command["name"]: command for command in world.commands}
    assert commands["help"]["name_localizations"] == {"es-ES": "ayuda", "es-419": "ayuda"}
    assert commands["help"]["description_localizations"]["es-419"] == "Cómo se juega a pum"
    assert not commands["stats"]["name_localizations"]
    await world.ann.slash("preferences")
    assert "Inventado" in [option["label"] for option in world.ann.panel.menus[0]["options"]]
    assert "choices-saved" in words_for("es")._bundle(DEFAULT)._unparsed

    world.show_admin_commands_to(world.bob)
    for locale in ("es-ES", "es-419"):
        world.bob.speak(locale)
        assert await world.bob.slash("admin settings") == "Solo moderadores"
    caplog.clear()


async def test_no_real_translation_of_a_command_is_dropped_as_invalid(world):
    nodes = list(world.commands)
    for node in nodes:
        nodes += [*node.get("options", ()), *node.get("choices", ())]
        for field in filter(node.get, ("name", "description")):
            spoken = {words_for(each).language for each in node[f"{field}_localizations"]}
            assert spoken == set(LANGUAGES) - {DEFAULT}, (node["name"], field)
