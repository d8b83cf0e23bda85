"""The real bot in the playground, in Russian and at 390 px."""

import pytest
from playwright.sync_api import expect

from bench.browser import phone
from render.words import words_for

expect.set_options(timeout=30_000)
PLAYERS = ("Biscuit", "Mittens")
russian = words_for("ru")


@pytest.fixture(scope="module")
def screen():
    with phone(language="ru", empty=False) as screen:
        yield screen


def ids(screen, action):
    return [each.get_attribute("data-custom-id") for each in screen.controls(action)]


def test_a_visitor_finds_their_move_waiting_in_both_games_and_the_puzzle(screen):
    page = screen.page
    expect(page).to_have_title("Purrnyard")
    assert not any(word in page.inner_text("body") for word in ("SimCord", "Inspector", "Capture"))
    for icon in (".our-brand img", ".channel-message img"):
        expect(page.locator(icon).first).to_have_js_property("naturalWidth", 512)
    expect(page.locator("#channel-topic")).to_contain_text(f"#{russian('command-farm')}")
    expect(screen.control("boop:*:K@b2")).to_be_in_viewport(ratio=1)
    screen.move("K@b2")
    screen.control("boop:*:K@e5")
    screen.go_to(1)
    expect(screen.message("farm")).to_contain_text("Уровень 4: 0")
    screen.go_to(2)
    screen.control("puzzle-show")


def test_commands_are_shown_in_russian_and_can_be_typed_in_either_language(screen):
    name = f"/{russian('command-boop')} {russian('command-boop-start')}"
    for typed in ("/boop start", name):
        screen.page.fill("#channel-composer-input", typed)
        expect(screen.page.locator(".command-entry strong")).to_have_text(name)
    screen.compose(name[1:], rules="kittens")
    expect(screen.page.locator(".command-pill-label")).to_have_text(
        russian("command-boop-start-rules")
    )
    expect(screen.page.locator(".command-suggestion")).to_have_text(
        russian("command-boop-start-rules.kittens")
    )
    screen.page.keyboard.press("Escape")
    screen.page.click(".command-context-close")


def test_a_move_of_boop_and_then_one_of_farm_in_a_thread(screen):
    screen.go_to(2)  # The one channel with no game.
    screen.command("boop start", opponent="Biscuit")
    expect(screen.message("join")).to_contain_text(f"used /{russian('command-boop')}")
    screen.become("Biscuit")
    screen.tap("join")
    before = ids(screen, "boop")
    for player in PLAYERS:  # A lot decides who begins.
        if ids(screen, "boop") == before:
            screen.become(player)
            screen.move("K@c3")
    assert ids(screen, "boop") != before
    assert screen.height(screen.message("boop")) <= 660
    screen.resize(320)
    assert screen.grid(screen.message("boop")) == (4, 4)
    screen.resize(390)
    board = screen.message("boop").locator(".message-components figure img")
    assert board.evaluate("picture => picture.naturalWidth") > 0

    screen.become("Clover")
    screen.command("farm start", players=2)
    if screen.controls("thread"):
        screen.tap("thread")
    screen.go_to(-1)
    expect(screen.page.locator(".channel-tabs > [aria-current]")).to_contain_text("🧵")
    screen.become("Pepper")
    screen.tap("join")
    for player in ("Pepper", "Clover"):
        screen.become(player)
        screen.command("farm hand")
        if before := ids(screen, "farm"):
            break
    hand = screen.message("farm").get_attribute("data-message-id")
    screen.tap("farm")
    assert before[-1] not in ids(screen, "farm")
    message = screen.page.locator(f'.channel-message[data-message-id="{hand}"]')
    expect(message.locator("figure")).to_be_in_viewport(ratio=0.9)
    expect(message.locator("[data-custom-id]").last).to_be_in_viewport(ratio=0.9)
