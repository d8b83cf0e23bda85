"""Rebuild docs/gallery from the real renderer: `python -m bench.gallery`."""

from io import BytesIO
from itertools import product
from pathlib import Path
from random import Random

from PIL import Image

from bench.random_games import random_farm
from render import pictures
from render.pictures import tournament
from render.pictures.emoji import emoji_pictures
from rules.boop import BoopState, parse_move
from rules.game import Setup

GALLERY = Path(__file__).parent.parent / "docs" / "gallery"

_MIDDLE_GAME = "g....G/..o.../.G..../.og.O./...g../o..... o 3 3"
_ENDGAME = "..O.../....O./G.G.G./....g./O..g../..O.g. g 5 5"
_TO_THE_WIN = "C@d3 C@d2 K@b3 C@d5 C@e1 K@b6 K@e4 C@c5"
_BRACKET: list[list[int | None]] = [[1, None, 4, 5, 2, 7, 3, 6], [1, 5, 2, 3], [1, 3], [None]]


def _boop(position: str, moves: str) -> list[BoopState]:
    states = [BoopState.start(Setup("standard", position=position))]
    for move in moves.split():
        states.append(states[-1].apply(parse_move(move)))
    return states


def _emoji_sheet() -> bytes:
    """Every emoji at 48 px and at 22 px, on Discord's dark and light backgrounds."""
    emojis = [Image.open(BytesIO(picture)) for picture in emoji_pictures().values()]
    sheet = Image.new("RGBA", (944, 664), "#313338")
    sheet.paste("#ffffff", (0, 332, 944, 664))
    for half, (size, top), (index, emoji) in product(
        (0, 332), ((48, 6), (22, 222)), enumerate(emojis)
    ):
        row, column = divmod(index, 18)
        corner = 6 + (size + 4) * column, half + top + (size + 4) * row
        sheet.alpha_composite(emoji.resize((size, size), Image.Resampling.LANCZOS), corner)
    file = BytesIO()
    sheet.convert("RGB").save(file, "PNG", optimize=True)
    return file.getvalue()


def gallery() -> dict[str, bytes]:
    match = list(random_farm(Random(76), players=3, target=11))
    busy = next(
        state
        for state in match
        if state.round > 1
        and min(map(len, state.piles)) > 0
        and len(state.meadow) >= 4
        and len(state.hands[state.turn]) == 3
        and len(state.plays[-1].move.taken) > 1
    )
    return {
        "boop.png": pictures.boop_board(_boop(_MIDDLE_GAME, "C@b5")[-1]),
        "boop-replay.gif": pictures.animation(_boop(_ENDGAME, _TO_THE_WIN), max_bytes=600_000),
        "farm.png": pictures.farm_table(busy.view(busy.turn)),
        "farmyard.png": pictures.farmyard(13, 5),
        "bracket.png": tournament.bracket(_BRACKET, {2, 4, 6, 7, 5}, final=True),
        "podium.png": tournament.podium([1, 2, 3, 3]),
        "emoji.png": _emoji_sheet(),
    }


def main() -> None:
    GALLERY.mkdir(parents=True, exist_ok=True)
    for name, picture in gallery().items():
        (GALLERY / name).write_bytes(picture)
        print(f"{name}: {len(picture) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
