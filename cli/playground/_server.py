"""simcord's page, served with our changes. They are written for the one version that is pinned."""

import json
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import simcord.preview
from aiohttp import web
from simcord.preview._server import PreviewServer

from cli.playground._translation import translate_entry
from render.pictures.emoji import app_icon

_THEIRS = Path(simcord.preview.__file__).with_name("static")
_OURS = Path(__file__).with_name("static")
_ADDED = {f"/playground/{path.name}": path for path in _OURS.iterdir()}
_ICON = "/playground/icon.png"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".png": "image/png"}
icon = cache(app_icon)

_EDITS = {
    "index.html": {
        'SimCord Preview</title>\n    <link rel="stylesheet" href="/preview.css">': (
            f'Purrnyard</title><link rel="icon" href="{_ICON}">'
            '<link rel="stylesheet" href="/preview.css">'
            '<link rel="stylesheet" href="/playground/phone.css">'
        ),
        '<div class="preview-brand">': (
            f'<div class="preview-brand our-brand"><img class="brand-mark" src="{_ICON}" alt="">'
            "<strong>Purrnyard</strong></div><div>"
        ),
    },
    "app.js": {'from "./timeline.js"': 'from "./playground/timeline.js"'},
    "commands.js": {
        "matches = matchCommands(": "matches = matchInAnyLanguage(matchCommands, ",
        "export function matchCommands(": (
            'import { matchInAnyLanguage } from "./playground/languages.js";\n'
            "export function matchCommands("
        ),
        '"command-pill-label", option.name)': '"command-pill-label", option.label)',
        "({ name: option.name, value: option.name,": "({ name: option.label, value: option.name,",
        "? [focused.name, ": "? [focused.label, ",
        # Every message from the bot would redraw the suggestions, under the player's finger.
        'if (!draft) { if (mode === "browsing") updateBrowse(); return; }': (
            "const candidates = JSON.stringify(snapshot.candidates);"
            "const unchanged = candidates === receiveSnapshot.candidates;"
            "receiveSnapshot.candidates = candidates;"
            "if (!draft || unchanged) return;"
        ),
    },
}
"""In each of simcord's files, the text to replace."""


class Server(PreviewServer):
    """Adds our script, style and icon to the page, and translations to the list of commands."""

    _STATIC_FILES: ClassVar[dict[str, str]] = PreviewServer._STATIC_FILES | {
        route: Path(route).name for route in (*_ADDED, _ICON)
    }

    async def _static(self, request: web.Request) -> Any:
        name = self._STATIC_FILES[request.path]
        if request.path == _ICON:
            body = icon()
        elif request.path in _ADDED:
            body = _ADDED[request.path].read_bytes()
        elif name in _EDITS:
            body = _edited(name).encode()
        else:
            return await super()._static(request)
        if request.headers.get("Host") not in self._allowed_hosts():
            raise web.HTTPForbidden
        headers = self._SECURITY_HEADERS | {"Content-Type": _TYPES[Path(name).suffix]}
        return web.Response(body=body, headers=headers)

    async def _commands(self, request: web.Request) -> Any:
        response = await super()._commands(request)
        if response.status == web.HTTPOk.status_code:
            catalog = json.loads(response.text)
            for entry in catalog["entries"]:
                translate_entry(entry, self.preview.env.backend, self.preview.locale)
            response.text = json.dumps(catalog)
        return response


def _edited(name: str) -> str:
    text = (_THEIRS / name).read_text(encoding="utf-8")
    for old, new in _EDITS[name].items():
        if text.count(old) != 1:
            raise LookupError(f"simcord's {name} has changed: it should hold {old!r} once")
        text = text.replace(old, new)
    return text
