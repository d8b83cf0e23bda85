"""The playground's page at 390 px, with a bot that does on command what the page must show."""

import sys

import pytest
from playwright.sync_api import expect

from bench.browser import phone
from tests.browser.probe import EMOJIS

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def tab():
    with phone(program=(sys.executable, "-m", "tests.browser.probe")) as screen:
        yield screen


@pytest.fixture
def screen(tab):
    errors = []
    tab.page.on("pageerror", lambda error: errors.append(error))
    yield tab
    assert not errors


def test_a_long_description_leaves_send_on_the_screen(screen):
    screen.compose("help")
    expect(screen.page.locator("#send-message")).to_be_in_viewport(ratio=1)
    screen.page.click(".command-context-close")


def test_a_reply_comes_into_view_from_wherever_the_player_had_scrolled(screen):
    for _ in range(2):
        screen.command("help")
    screen.page.locator("#channel-timeline").evaluate("list => list.scrollTo(0, 0)")
    expect(screen.message()).not_to_be_in_viewport(ratio=0.5)
    screen.command("deal")
    expect(screen.message("play")).to_be_in_viewport(ratio=0.99)


def test_a_reply_stays_in_view_when_it_is_shorter_between_two_frames(screen):
    screen.command("help")
    screen.command("deal")
    hand = screen.message("play")
    expect(hand).to_be_in_viewport(ratio=0.99)
    hand.evaluate(
        """async hand => {
            hand.style.display = "none";
            hand.getBoundingClientRect();  // Makes the browser lay out the shorter list.
            hand.style.display = "";
            await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
        }"""
    )
    expect(hand).to_be_in_viewport(ratio=0.99)


def test_a_hand_stays_under_the_thumb_and_shows_what_the_bot_does_later(screen):
    screen.command("deal")
    before = screen.control("play").bounding_box()["y"]
    screen.tap("play")
    expect(screen.message()).to_contain_text("news")
    hand = screen.page.locator(".channel-message", has_text="your turn")
    assert hand.locator("[data-custom-id]").bounding_box()["y"] == pytest.approx(before, abs=2)
    screen.page.click("#new-messages")
    expect(screen.message()).to_be_in_viewport(ratio=0.99)


def test_a_tap_from_a_page_that_lags_counts_unless_another_control_has_taken_the_place(screen):
    screen.command("switch")
    seen = {"published_revision": screen.page.evaluate("() => simcordPreview.publishedRevision")}
    screen.command("deal")
    screen.page.route(
        "**/api/action",
        lambda route: route.continue_(post_data=route.request.post_data_json | seen),
    )
    try:
        screen.tap("on")
        with pytest.raises(RuntimeError, match="stale-revision"):
            screen.tap("off")
    finally:
        screen.page.unroute("**/api/action")


def test_emojis_that_the_bot_uploaded_are_pictures_in_text_on_buttons_and_in_menus(screen):
    screen.command("emojis")
    screen.control("menu").click()
    screen.wait()
    pictures = screen.message().locator("img.custom-emoji")
    widths = pictures.evaluate_all("all => all.map(each => each.naturalWidth)")
    assert widths == [40 + number for number in range(EMOJIS)]
    screen.page.keyboard.press("Escape")


def test_an_open_menu_stays_open_when_a_picture_above_it_loads(screen):
    screen.command("emojis")
    screen.control("menu").click()
    screen.wait()
    screen.page.locator("#channel-timeline").evaluate(
        """list => {
            list.querySelector(".channel-message").style.paddingBottom = "2000px";
            list.dispatchEvent(new Event("scroll"));
        }"""
    )
    expect(screen.message().locator(".select-option")).to_be_in_viewport()
    screen.page.keyboard.press("Escape")
    screen.page.locator(".channel-message").first.evaluate("each => each.style.paddingBottom = ''")


@pytest.mark.parametrize("suggestion", [".command-entry", ".command-suggestion"])
def test_a_message_that_arrives_leaves_the_suggestions_in_place(screen, suggestion):
    page = screen.page
    screen.command("later")
    page.fill("#channel-composer-input", "/greet")
    if suggestion == ".command-suggestion":
        page.click(".command-entry")
        page.locator(".command-option-input").click()
    expect(page.locator(suggestion).first).to_be_visible()
    touched = page.locator(suggestion).first.element_handle()
    newest = screen.message().get_attribute("data-message-id")
    expect(screen.message()).not_to_have_attribute("data-message-id", newest)
    assert touched.evaluate("each => each.isConnected")
    page.keyboard.press("Escape")
    if suggestion == ".command-suggestion":
        page.click(".command-context-close")


def test_tabs_mentions_and_links_lead_into_a_thread_and_back(screen):
    here = screen.page.locator(".channel-tabs > [aria-current]")
    linked = screen.page.locator(".channel-message", has_text="the linked one")
    screen.command("threads")
    expect(screen.page.locator(".channel-tabs > .is-unread")).to_contain_text("final")

    screen.page.click(".link-button")
    expect(here).to_contain_text("final")
    expect(linked).to_be_in_viewport(ratio=0.99)

    screen.go_to(0)
    screen.message().locator("a .mention").click()
    expect(here).to_contain_text("final")
    expect(linked).not_to_be_in_viewport()

    screen.command("deal")
    expect(screen.message("play")).to_be_in_viewport(ratio=0.99)
    expect(linked).to_be_attached()
    screen.go_to(0)
    expect(here).to_contain_text("playground")
    expect(linked).not_to_be_attached()
