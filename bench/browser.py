"""The playground in Chromium, driven as a player would: for measurements and for tests.

    with phone(width=390, language="ru") as screen:
        screen.command("boop start", opponent="Biscuit")
        screen.become("Biscuit")
        screen.tap("join")
        screen.move("K@c3")
        print(screen.height(screen.message("boop")), screen.cut_labels())
        screen.screenshot("board.png")

Commands, options and choices go by their English names in every language. A control goes by the
action in its custom id, with any arguments that tell it apart: "offer", or "offer:*:undo".
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path
from time import monotonic

from playwright.sync_api import Locator, Page, Response, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
_ROOT = Path(__file__).parents[1]
_SECONDS = 30
_IDS = "controls => controls.map(each => each.dataset.customId)"
_TYPE_OF_OPTION = """name =>
    window.simcordPreview.commandPicker.draft.options.find(each => each.name === name).type"""
_FITTED = """() => window.simcordPreview?.presentation?.host.width
    === window.simcordPreview.geometry.host.width"""
_VALUES = "options => options.map(each => each.dataset.value)"
_BOXES = """buttons => buttons.map(each => each.getBoundingClientRect())
    .map(box => [box.x, box.y, box.width].map(Math.round))"""
_CUT = """labels => labels.filter(label => {
    const text = new Range();  // `scrollWidth` is rounded, and a fraction of a pixel is enough.
    text.selectNodeContents(label);
    const wider = text.getBoundingClientRect().width > label.getBoundingClientRect().width + 0.02;
    return wider || new Set([...text.getClientRects()].map(line => line.top)).size > 1;
}).map(label => label.textContent)"""
_QUERIES = ("configure_presentation", "autocomplete_command", "browse_candidates")
"""Requests that the page makes by itself."""


class Phone:
    """One browser tab. Each action returns once the page shows the bot's answer."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def become(self, player: str) -> None:
        picker = self.page.locator("#viewer-picker")
        if picker.locator("option:checked").inner_text() != player:
            with self._acting():
                picker.select_option(label=player)

    def command(self, name: str, **options: object) -> None:
        self.compose(name, **options)
        self.send()

    def send(self) -> None:
        with self._acting():
            self.page.click("#send-message")

    def compose(self, name: str, **options: object) -> None:
        """Fill in a command, and leave it unsent."""
        page = self.page
        page.fill("#channel-composer-input", f"/{name}")
        page.locator(".command-entry").first.click()
        for option, value in options.items():
            field = page.locator(f'.command-option-input[data-option="{option}"]')
            if not field.count():
                page.click(".command-ghost")
                page.click(f'.command-suggestion[data-value="{option}"]')
            field.fill(str(value))
            if page.evaluate(_TYPE_OF_OPTION, option) == "user":
                page.locator(".command-suggestion", has_text=str(value)).first.click()
        self.wait()

    def tap(self, action: str) -> None:
        button = self.control(action)
        with self._acting():
            button.click()

    def choose(self, action: str, value: str | None = None) -> None:
        """In the newest menu that offers the value. With no value, its first option."""
        option = ".select-option" + ("" if value is None else f'[data-value="{value}"]')
        menu = self.control(action, holding=option)
        menu.locator(".select-trigger").click()
        with self._acting():
            menu.locator(option).first.click()

    def answer(self, text: str) -> None:
        """In the form that is open."""
        self.page.fill("#modal-root input", text)
        with self._acting():
            self.page.click("#modal-root [type=submit]")

    def move(self, move: str, action: str = "boop") -> None:
        """Of boop: by its button, or else in the menu. Its kind of piece must be on offer."""
        self.control(action)
        if self.controls(f"{action}:*:{move}"):
            self.tap(f"{action}:*:{move}")
        else:
            self.choose(action, move)

    def go_to(self, channel: int) -> None:
        """By the place of its tab: 0 is the channel, and -1 the newest thread."""
        with self._acting():
            self.page.locator(".channel-tabs > button").nth(channel).click()

    def controls(self, action: str, holding: str | None = None) -> list[Locator]:
        """Those that are there now, oldest first."""
        has = f":has({holding})" if holding else ""
        every = self.page.locator(f"[data-custom-id]:not(:disabled, :has(:disabled)){has}")
        return [
            self.page.locator(f'[data-custom-id="{custom_id}"]').last
            for custom_id in every.evaluate_all(_IDS)
            if fnmatchcase(f"{custom_id}:", f"py:{action}:*")
        ]

    def control(self, action: str, holding: str | None = None) -> Locator:
        """The newest, once there is one."""
        deadline = monotonic() + _SECONDS
        while not (found := self.controls(action, holding)):
            if monotonic() > deadline:
                present = self.page.locator("[data-custom-id]").evaluate_all(_IDS)
                raise LookupError(f"No control is {action} {holding or ''} among {present}")
            self.page.wait_for_timeout(100)
        return found[-1]

    def values(self, action: str) -> list[str]:
        """Of the options in such menus, but for those that are chosen already."""
        others = [
            menu.locator(".select-option:not(.is-selected)") for menu in self.controls(action)
        ]
        return [value for options in others for value in options.evaluate_all(_VALUES)]

    def message(self, action: str | None = None) -> Locator:
        """The newest message, or the newest with such a control."""
        messages = self.page.locator(".channel-message")
        return (messages.filter(has=self.control(action)) if action else messages).last

    def height(self, message: Locator, *, with_author: bool = False) -> int:
        """In CSS pixels: of what the bot sent, or with the lines above it that name the author."""
        self.wait()
        part = message if with_author else message.locator(".message-components")
        return round(float(part.evaluate("each => each.getBoundingClientRect().height")))

    def grid(self, message: Locator) -> tuple[int, int]:
        """How many columns and rows the buttons without labels stand in."""
        boxes = message.locator(".component-button.is-icon-only").evaluate_all(_BOXES)
        return len({(x, width) for x, _, width in boxes}), len({y for _, y, _ in boxes})

    def cut_labels(self) -> list[str]:
        """Those that lack room: a closed menu's ends in an ellipsis, and a button's wraps."""
        labels = self.page.locator(".select-value-label, .button-label")
        return list(labels.evaluate_all(_CUT))

    def resize(self, width: int, height: int = 844) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function(_FITTED)
        self.wait()

    def screenshot(self, path: str | Path) -> None:
        self.wait()
        self.page.screenshot(path=path)

    def wait(self) -> None:
        """Until the page has drawn all that it knows of, pictures included."""
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    @contextmanager
    def _acting(self) -> Iterator[None]:
        self.wait()
        with self.page.expect_response(_answers_the_player) as answer:
            yield
        if (receipt := answer.value.json())["rejected"]:
            raise RuntimeError(f"The playground refused: {receipt['diagnostics']}")
        self.wait()


def _answers_the_player(response: Response) -> bool:
    sent = response.request.post_data_json if response.url.endswith("/api/action") else None
    return sent is not None and sent["kind"] not in _QUERIES


@contextmanager
def phone(
    width: int = 390,
    language: str = "en",
    height: int = 844,
    program: Sequence[str] = (sys.executable, "-m", "cli.main"),
    *,
    empty: bool = True,
) -> Iterator[Phone]:
    """A new playground, open in a new browser. Unless `empty`, it has a visitor's games."""
    if not CHROMIUM:
        raise SystemExit("This needs Chromium on the PATH.")
    command = [*program, "playground", "--language", language, *["--empty"] * empty]
    with subprocess.Popen(command, cwd=_ROOT, stdout=subprocess.PIPE, text=True) as playground:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM)
                page = browser.new_page(viewport={"width": width, "height": height})
                page.set_default_timeout(1000 * _SECONDS)
                said = playground.stdout.readline() if playground.stdout else ""
                if not (address := re.search(r"http://127\.0\.0\.1:\S+", said)):
                    raise RuntimeError(f"The playground did not start: {said}")
                page.goto(address[0])
                screen = Phone(page)
                screen.resize(width, height)
                yield screen
        finally:
            playground.terminate()
