"""Discord's limits. Every payload that a test's bot sends is held to them."""

import re
from copy import deepcopy

ROW, BUTTON, MENU, SECTION, TEXT, GALLERY = 1, 2, 3, 9, 10, 12
COMPONENTS_V2 = 1 << 15
THUMBNAIL = 11
LINK_STYLE = 5
UPDATE, AUTOCOMPLETE = 7, 8
_PASSED = []


def length(text):
    """In UTF-16 units, the stricter way to count an emoji."""
    return len(text.encode("utf-16-le")) // 2


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk([component["accessory"]] if "accessory" in component else ())


def check_request(method, path, body):
    if not body:
        return
    if path.endswith("/commands"):
        check_commands(body)
    elif path.endswith("/callback") and body["type"] == AUTOCOMPLETE:
        check_choices(body["data"]["choices"])
    elif path.endswith("/callback"):
        if body["type"] in (4, UPDATE):
            check_message(body["data"], editing=body["type"] == UPDATE)
    elif re.search(r"/threads$|/channels/\d+$", path):
        assert 0 < length(body.get("name", "unchanged")) <= 100, "a thread's name"
    elif "/messages" in path or "/webhooks/" in path:
        check_message(body, editing=method == "PATCH")


def check_message(message, editing=False):
    content, parts = message.get("content") or "", list(walk(message.get("components") or ()))
    uploaded = {each["filename"] for each in message.get("attachments", ())}
    plain = not message.get("flags", 0) & COMPONENTS_V2
    keeps_its_text = editing and "content" not in message
    assert content or parts or (plain and (uploaded or keeps_its_text)), "an empty message"
    assert length(content) <= 2000
    assert plain or not content
    assert length(str(message.get("nonce", ""))) <= 25
    assert len(message["allowed_mentions"].get("users", ())) <= 100
    assert message["allowed_mentions"]["parse"] == [], "it could ping anybody"
    assert len(parts) <= 40
    assert sum(length(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
    written = "\n".join([content, *(part["content"] for part in parts if part["type"] == TEXT)])
    assert not re.search(r"\[[^\]]*[\U0001f000-\U0001ffff][^\]]*\]\(", written), (
        "an emoji in a link"
    )
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids)), ids
    assert all(0 < length(each) <= 100 for each in ids), ids
    for part in parts:
        _check_component(part)
    assert len(uploaded) <= 10
    if plain:
        rows = [part["type"] for part in message.get("components") or ()]
        assert rows == [ROW] * len(rows[:5]), "a plain message holds five rows and nothing else"
    else:
        pictures = [item for part in parts for item in part.get("items", ())]
        pictures += [part for part in parts if part["type"] == THUMBNAIL]
        shown = {each["media"]["url"] for each in pictures}
        assert shown == {f"attachment://{name}" for name in uploaded}


def _check_component(part):
    if part["type"] == ROW:
        kinds = [child["type"] for child in part["components"]]
        assert len(kinds) == 1 or (1 < len(kinds) <= 5 and set(kinds) == {BUTTON})
    elif part["type"] == BUTTON:
        _check_button(part)
    elif part["type"] == MENU:
        values = [option["value"] for option in part["options"]]
        assert 0 < len(values) == len(set(values)) <= 25
        assert part["max_values"] <= len(values)
        assert length(part.get("placeholder", "")) <= 150
        assert all(0 < length(o[key]) <= 100 for o in part["options"] for key in ("label", "value"))
        for option in part["options"]:
            assert length(option.get("description") or "") <= 100, option
            _check_emoji(option)
    elif part["type"] == SECTION:
        assert [child["type"] for child in part["components"]] in ([TEXT] * n for n in (1, 2, 3))
        assert part["accessory"]["type"] in (BUTTON, THUMBNAIL)
    elif part["type"] == TEXT:
        assert part["content"].strip()
    elif part["type"] == GALLERY:
        assert 0 < len(part["items"]) <= 10
        assert all(0 < length(item["description"]) <= 1024 for item in part["items"]), "alt text"


def _check_button(button):
    label = button.get("label") or ""
    assert label or button.get("emoji"), "a blank button"
    assert length(label) <= 80, label
    _check_emoji(button)
    if button["style"] == LINK_STYLE:
        assert "custom_id" not in button
        assert re.fullmatch(r"(https?|discord)://\S+", button["url"]), button["url"]
        assert length(button["url"]) <= 512
    else:
        assert "custom_id" in button
        assert "url" not in button


def _check_emoji(part):
    """One of the application's has an id. Any other is the character itself, and no word."""
    if (emoji := part.get("emoji")) and not emoji.get("id"):
        assert not emoji["name"].isascii(), emoji
        assert not re.search(r"[A-Za-z\s]", emoji["name"]), emoji


def check_choices(choices):
    assert len(choices) <= 25
    for choice in choices:
        assert all(0 < length(name) <= 100 for name in _in_every_language(choice, "name"))
        assert length(str(choice["value"])) <= 100


def check_commands(commands):
    """Nearly every bot sends the same long list, so one that has passed is remembered."""
    if commands in _PASSED:
        return
    assert len(commands) <= 100
    slash = [command for command in commands if command.get("type", 1) == 1]
    assert all(size <= 8000 for size in _check_siblings(slash))
    _PASSED[:] = [deepcopy(commands)]


def _check_siblings(nodes):
    """Returns the size of each, as Discord counts it."""
    for name in (name for node in nodes for name in _in_every_language(node, "name")):
        assert re.fullmatch(r"[-\w']{1,32}", name), name
        assert name == name.lower(), name
        assert sum(name in _in_every_language(node, "name") for node in nodes) == 1, name
    sizes = []
    for node in nodes:
        descriptions = _in_every_language(node, "description")
        options, choices = node.get("options", []), node.get("choices", [])
        assert all(1 < length(text) <= 100 for text in descriptions), descriptions
        assert len(options) <= 25
        required = [option.get("required", False) for option in options]
        assert required == sorted(required, reverse=True)
        assert not (choices and node.get("autocomplete"))
        check_choices(choices)
        named = [node, *choices]
        sizes.append(
            max(map(length, descriptions))
            + sum(max(map(length, _in_every_language(each, "name"))) for each in named)
            + sum(length(str(choice["value"])) for choice in choices)
            + sum(_check_siblings(options))
        )
    return sizes


def _in_every_language(node, field):
    return [node[field], *(node.get(f"{field}_localizations") or {}).values()]
