"""Rebuild the README's picture of the playground on a phone: `python -m bench.screenshot`."""

from io import BytesIO

from PIL import Image

from bench.browser import Phone, phone
from bench.gallery import GALLERY

_OPENING = "K@c3 K@e5 K@b5 K@d2 K@e3 K@c5 K@d4"
_WIDTH, _WINDOW_HEIGHT, _GAP = 390, 1100, 12


def _shot(screen: Phone, action: str) -> Image.Image:
    """Of the newest message with such a control."""
    message = screen.message(action).locator(".message-components")
    screen.page.mouse.move(0, 0)
    screen.wait()
    return Image.open(BytesIO(message.screenshot()))


def _shots(screen: Phone) -> list[Image.Image]:
    screen.command("boop start", opponent="Biscuit", first="me")
    screen.become("Biscuit")
    screen.tap("join")
    for ply, move in enumerate(_OPENING.split()):
        screen.become(("Mittens", "Biscuit")[ply % 2])
        screen.move(move)
    boop = _shot(screen, "boop")
    screen.command("game resign")
    screen.tap("resigned")

    screen.command("farm start", computer="easy", first="me")
    screen.command("farm hand")
    farm = _shot(screen, "farm")
    screen.command("puzzle")
    return [boop, farm, _shot(screen, "puzzle-show")]


def main() -> None:
    with phone(_WIDTH, height=_WINDOW_HEIGHT) as screen:
        shots = _shots(screen)
    pitch = max(shot.width for shot in shots) + _GAP
    size = pitch * len(shots) + _GAP, max(shot.height for shot in shots) + 2 * _GAP
    sheet = Image.new("RGB", size, shots[0].convert("RGB").getpixel((0, 0)))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (_GAP + place * pitch, _GAP))
    sheet.save(GALLERY / "phone.png", optimize=True)


if __name__ == "__main__":
    main()
