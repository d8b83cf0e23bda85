from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from cogs.tournaments.cog import time_words
from play.refusal import RefusalError
from play.tournaments import start_time
from render.words import LANGUAGES

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 10, 21, 18, 0, tzinfo=BERLIN)  # The Wednesday before the clocks go back.


def read(typed, language="en"):
    return start_time.read(typed, NOW.timestamp(), BERLIN, time_words(language))


def shown(typed, language):
    return f"{datetime.fromtimestamp(read(typed, language), BERLIN):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("meant", "forms"),
    [
        ("10-21 18:20", ["20m", "in 20 minutes", "20м", "через 20 минут", "20 мин."]),
        ("10-21 19:30", ["19:30", "19.30", "7:30 PM", "1h30m", "1,5 ч", "сегодня в 19:30"]),
        ("10-23 19:30", ["fri 19:30", "Friday, 19:30", "пт 19:30", "в пятницу в 19:30"]),
        ("10-22 19:00", ["tomorrow 7pm", "завтра в 19", "22.10 19:00", "2026-10-22 19:00"]),
        ("10-23 19:30", ["viernes a las 19:30", "am Freitag 19:30", "am 23.10. um 19:30 Uhr"]),
        ("10-23 19:30", ["п’ятниця 19:30", "у п'ятницю о 19:30", "пʼятниця 19:30"]),
        ("10-23 20:00", ["vendredi 20h", "vendredi à 20 heures", "sexta-feira às 20h"]),
        ("10-21 19:30", ["19h30", "aujourd’hui 19h30", "às 19h30min", "dans 1h30", "7:30 p. m."]),
        ("10-21 20:00", ["à 20h", "a las 20h", "um 20 Uhr", "в 20 часов", "daqui a 2h", "8 p.m."]),
        ("10-22 14:00", ["20h", "dans 20h", "in 20 hours"]),
        ("10-22 20:00", ["1d 2h", "через 1 день и 2 часа"]),
        ("10-22 07:00", ["tomorrow 7 a.m.", "tomorrow 7am", "tomorrow at 7 AM"]),
        ("10-28 17:00", ["wed 17:00", "<t:1793203200:F>"]),
    ],
)
def test_a_time_is_read_in_the_servers_zone(meant, forms):
    for typed in forms:
        for language in LANGUAGES:
            assert shown(typed, language) == meant, (typed, language)


def test_the_readers_language_wins_where_words_clash():
    assert shown("do 19:30", "de") == "10-22 19:30"  # Donnerstag.
    assert shown("do 19:30", "es") == "10-25 19:30"  # Domingo.


@pytest.mark.parametrize(
    ("reason", "forms"),
    [
        ("unreadable", ["", "soon", "20", "25:00", "19:75", "fri", "-5m", "13pm", "31.02 10:00"]),
        ("past", ["0m", "17:59", "today 9am", "2020-01-01 10:00", "20.10 19:00"]),
        ("unreadable", ["19h75", "à 25h", "vendredi 24h"]),
        ("past", ["7 a.m.", "7am", "à 9h"]),
        ("far", ["99999d", "9999-12-31 10:00", "5.01 10:00"]),
    ],
)
def test_any_other_time_is_refused(reason, forms):
    for typed in forms:
        with pytest.raises(RefusalError, match=reason):
            read(typed)
