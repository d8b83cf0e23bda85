import sys
from dataclasses import dataclass, replace
from importlib.machinery import ModuleSpec
from types import SimpleNamespace

import pytest
from PIL import ImageColor

from render import pictures
from render.pictures.colours import BLUE, GOLD, RED
from render.pictures.games import GamePictures, NoPicturesError
from render.pictures.gif import Frame
from render.pictures.scene import Scene
from rules.boop import BOOP
from rules.game import Outcome
from rules.registry import GAMES, part_of
from tests.render.pictures.pixels import frames_of, opened


@dataclass(frozen=True)
class LampView:
    colour: str
    outcome: Outcome | None = None


def lamp(view):
    scene = Scene(20, 20)
    scene.fill(GOLD if view.outcome else view.colour)
    return scene


@pytest.fixture
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "lamp", replace(BOOP, name="lamp", view_type=LampView))
    yield
    part_of.cache_clear()


@pytest.fixture
def drawn(registered, monkeypatch):
    art = GamePictures(
        specimens=lambda: [lamp(LampView(RED))],
        frames=lambda views: lambda before, after, steps: [Frame(lamp(after), 100)],
        lessons={"lamp-on": lambda: lamp(LampView(BLUE))},
    )
    name = "render.pictures.lamp"
    package = SimpleNamespace(PICTURES=art, __spec__=ModuleSpec(name, None))
    monkeypatch.setitem(sys.modules, name, package)


def test_a_third_game_is_animated_by_its_own_package(drawn):
    gif = pictures.animation([LampView(RED), LampView(BLUE), LampView(RED)], 9000, winners=[0])
    shown = [frame.getpixel((5, 5)) for frame in frames_of(gif)]
    assert shown == [ImageColor.getrgb(colour) for colour in (RED, BLUE, GOLD, GOLD)]


def test_a_third_game_brings_its_own_lessons(drawn):
    assert opened(pictures.lesson("lamp-on")).getpixel((5, 5)) == ImageColor.getrgb(BLUE)


def test_a_game_without_pictures_is_named_in_the_error(registered):
    with pytest.raises(NoPicturesError, match="lamp has no pictures"):
        pictures.animation([LampView(RED)], 9000)


def test_a_game_without_pictures_does_not_stop_the_search_for_a_lesson(registered):
    with pytest.raises(KeyError, match="no game has a lesson called lamp-off"):
        pictures.lesson("lamp-off")


def test_an_animation_of_nothing_is_an_error():
    with pytest.raises(ValueError, match="at least one view"):
        pictures.animation([], 9000)
