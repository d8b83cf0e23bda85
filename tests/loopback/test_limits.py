import pytest

from tests import limits

TAP = {"type": limits.BUTTON, "style": 2, "label": "Tap", "custom_id": "py:tap"}
LINK = {"type": limits.BUTTON, "style": limits.LINK_STYLE, "label": "Go", "url": "https://a.test"}


def ping(*rows):
    components = [{"type": limits.ROW, "components": [each]} for each in rows]
    return {"content": "Hello", "components": components, "allowed_mentions": {"parse": []}}


@pytest.mark.parametrize(
    "wrong",
    [
        ping(TAP | {"label": None}),
        ping(TAP | {"emoji": {"name": ":cat:"}}),
        ping(LINK | {"custom_id": "py:go"}),
        ping(LINK | {"url": "a.test"}),
        ping(*[LINK] * 6),
        ping(TAP) | {"flags": limits.COMPONENTS_V2},
        ping() | {"content": ""},
    ],
)
def test_a_plain_message_is_held_to_its_own_limits(wrong):
    limits.check_message(ping(TAP | {"label": None, "emoji": {"name": "1️⃣"}}, *[LINK] * 4))
    with pytest.raises(AssertionError):
        limits.check_message(wrong)
