from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from play.refusal import RefusalError
from play.tournaments import starts
from render.words import LANGUAGES, words_for

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 10, 21, 18, 0, tzinfo=BERLIN)  # The Wednesday before the clocks go back.
VOCABULARY = {
    word: meaning
    for language in LANGUAGES
    for meaning in starts.MEANINGS
    for word in words_for(language)(f"tournament-typed.{meaning}").split()
}


def read(typed):
    return starts.read(typed, NOW.timestamp(), BERLIN, VOCABULARY, "Berlin")


@pytest.mark.parametrize(
    ("meant", "forms"),
    [
        ("10-21 18:20", ["20m", "in 20 minutes", "20м", "через 20 минут", "20 мин."]),
        ("10-21 19:30", ["19:30", "19.30", "7:30 PM", "1h30m", "1,5 ч", "сегодня в 19:30"]),
        ("10-23 19:30", ["fri 19:30", "Friday, 19:30", "пт 19:30", "в пятницу в 19:30"]),
        ("10-22 19:00", ["tomorrow 7pm", "завтра в 19", "22.10 19:00", "2026-10-22 19:00"]),
        ("10-28 17:00", ["wed 17:00", "<t:1793203200:F>"]),
    ],
)
def test_a_time_is_read_in_the_servers_zone(meant, forms):
    for typed in forms:
        assert f"{datetime.fromtimestamp(read(typed), BERLIN):%m-%d %H:%M}" == meant, typed


@pytest.mark.parametrize(
    ("reason", "forms"),
    [
        ("unreadable", ["", "soon", "20", "25:00", "19:75", "fri", "-5m", "13pm", "31.02 10:00"]),
        ("past", ["0m", "17:59", "today 9am", "2020-01-01 10:00", "20.10 19:00"]),
        ("far", ["99999d", "9999-12-31 10:00", "5.01 10:00"]),
    ],
)
def test_any_other_time_is_refused(reason, forms):
    for typed in forms:
        with pytest.raises(RefusalError, match=reason):
            read(typed)
