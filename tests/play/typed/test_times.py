from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from play.refusal import RefusalError
from play.typed.times import AmbiguousTimeError, exact, read_time, suggest_times
from render.text.times import in_full
from render.words import LANGUAGES, words_for

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 10, 21, 18, 0, tzinfo=BERLIN)  # The Wednesday before the clocks go back.


def outcome(typed, language="en", now=NOW):
    """The time that is acted on, or those that are asked about, or the reason for refusing."""

    def shown(moment):
        return f"{datetime.fromtimestamp(moment, BERLIN):%m-%d %H:%M}"

    try:
        return shown(read_time(typed, now, language))
    except AmbiguousTimeError as error:
        return " or ".join(map(shown, error.moments)) + "?"
    except RefusalError as error:
        return error.reason


def cases(table):
    """Each line has an outcome, and then texts with semicolons between them."""
    rows = (line.strip().split(" = ") for line in table.strip().splitlines())
    return [(typed, meant) for meant, texts in rows for typed in texts.split("; ")]


def wrong(table, language="en", now=NOW):
    found = ((typed, outcome(typed, language, now), meant) for typed, meant in cases(table))
    return [(typed, got) for typed, got, meant in found if got != meant]


EVERYDAY = """
10-21 18:20 = 20m; in 20 minutes; 20м; через 20 минут; 20 мин.; ２０ｍ; 20хв
10-21 19:30 = 19:30; 19.30; 7:30 PM; 1h30m; 1,5 ч; сегодня в 19:30; в 19-30; half past 7 pm
10-21 19:30 = 19h30; aujourd’hui 19h30; às 19h30min; dans 1h30; 7:30 p. m.; in an hour and a half
10-21 19:30 = heute Abend um halb 8; a las 7 y media de la tarde; через полтора часа
10-23 19:30 = fri 19:30; Friday, 19:30; пт 19:30; в пятницу в 19:30; 23.10 19:30; fri - 7:30pm
10-23 19:30 = viernes a las 19:30; am Freitag 19:30; am 23.10. um 19:30 Uhr; 2026-10-23 19:30
10-23 19:30 = п’ятниця 19:30; у п'ятницю о 19:30; пʼятниця 19:30; 2026-10-23T17:30:00.000Z
10-23 19:30 = 23/10 19:30; 10/23 7:30pm; on the 23rd at 19:30; Friday, October 23, 2026 7:30 PM
10-23 20:00 = vendredi 20h; vendredi à 20 heures; sexta-feira às 20h; in 2 days at 20h
10-23 20:00 = in 2 Tagen um 20 Uhr; en 2 días a las 20; dans 2 jours à 20h; za 2 dni o 20
10-23 20:00 = daqui a 2 dias às 20h; через 2 дня в 20 часов; через 2 дні о 20; pasado mañana 20:00
10-21 20:00 = à 20h; a las 20h; um 20 Uhr; в 20 часов; daqui a 2h; 8 p.m.; @ 8pm
10-21 20:00 = в 8 вечера; 8 in the evening; um 8 Uhr abends; a las 8 de la noche; à 8h du soir
10-21 20:00 = o 8 wieczorem; às 8 da noite; о 8 вечора; о восьмій вечора; at eight tonight
10-21 20:00 = 18:00 UTC; 6pm GMT; 21:00 мск; в 21 по Москве; 21:00 (UTC+3); 2pm EDT; 18h utc
10-21 21:00 = tonight at 9; at 9; ce soir à 9h; esta noche a las 9; hoje à noite às 9
10-21 21:00 = сегодня вечером в 9; dziś wieczorem o 9; сьогодні ввечері о 9; heute Abend um 9
10-21 19:00 = in an hour; in einer Stunde; en una hora; dans une heure; za godzinę; em uma hora
10-21 19:00 = через час; за годину; an hour from now
10-21 18:30 = in half an hour; in einer halben Stunde; en media hora; dans une demi-heure
10-21 18:30 = za pół godziny; daqui a meia hora; через полчаса; через півгодини
10-22 19:00 = tomorrow 7pm; 7pm tomorrow; завтра в 19; 22.10 19:00; 19 Uhr morgen; 19h demain
10-22 19:00 = mañana a las 7 de la tarde; o 19 jutro; às 19h amanhã; о 19 завтра
10-22 16:00 = завтра в 4 дня; завтра о 4 дня; demain à 4h de l’après-midi; jutro o 4 po południu
10-22 12:00 = tomorrow noon; morgen Mittag; mañana al mediodía; demain midi; jutro w południe
10-22 12:00 = amanhã ao meio-dia; завтра в полдень; завтра опівдні; tomorrow 12pm
10-22 00:00 = midnight; 12am; tonight at 12; в полночь; à minuit; 24:00; 0:00; o północy
10-22 13:00 = завтра в час дня
10-21 19:30 = 1930; 19 30; 730pm; 7 30 pm; `19:30`; “7:30pm”; at seven thirty pm; godz. 19:30
10-21 18:20 = in twenty minutes; in zwanzig Minuten; en veinte minutos; dans vingt minutes
10-21 18:20 = za dwadzieścia minut; em vinte minutos; через двадцать минут; за двадцять хвилин
10-21 18:15 = in fifteen minutes; через пятнадцать минут; em quinze minutos
10-21 19:00 = 20:00 по московскому времени; 20:00 за київським часом; 19h CEST
10-21 19:30 = in 1:30; in 1.30h; 19.30h
10-25 20:00 = el 25 a las 20
10-22 01:00 = tonight at 1; 1am; в 1 ночи; 01:00
10-22 14:00 = dans 20h; in 20 hours
10-22 20:00 = 1d 2h; через 1 день и 2 часа
10-22 07:00 = tomorrow 7 a.m.; tomorrow 7am; tomorrow at 7 AM; tomorrow 07:00; morgen früh um 7
10-22 07:00 = mañana a las 7 de la mañana; завтра в 7 утра
10-28 17:00 = wed 17:00; <t:1793203200:F>; next week wednesday 5pm; in a week at 17:00
11-10 20:00 = Nov 10 8pm; 10. November 20 Uhr; 10 de noviembre a las 20; le 10 novembre à 20h
11-10 20:00 = 10 listopada o 20; 10 de novembro às 20h; 10 ноября в 20:00; 10 листопада о 20
10-22 10:30 = tomorrow 10:30
11-10 10:00 = 10.11 10:00; 2026-11-10 10:00
"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_everyday_forms_of_every_language_are_read_by_a_speaker_of_any(language):
    assert wrong(EVERYDAY, language) == []


def test_text_with_two_readings_gets_both():
    table = """
    10-22 09:00 or 10-22 21:00? = tomorrow at 9; tomorrow 9:00
    10-21 19:30 or 10-22 07:30? = 7:30
    10-22 10:30 or 10-22 22:30? = tomorrow at 10:30
    10-21 18:20 or 10-21 20:00? = 20
    10-23 00:00 or 10-24 00:00? = fri midnight; fri 12am
    10-23 01:00 or 10-24 01:00? = friday night at 1
    10-23 19:00 or 10-30 19:00? = next friday 7pm
    11-12 20:00 or 12-11 20:00? = 11/12 8pm
    11-01 20:00? = 11/1 8pm
    10-21 23:10? = 23.10
    10-23 20:00 or 10-24 14:00? = in 2 days 20h
    10-21 21:00 or 10-21 22:00? = 3pm EST
    10-22 19:30 or 10-25 19:30? = do 19:30
    """
    assert wrong(table) == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_place_or_a_zone_before_the_end_is_converted_and_asked_about(language):
    table = """
    10-21 20:00? = 7pm London; 7pm in London; 7pm UK time; 19h heure de Londres; 7pm (London)
    10-22 20:00? = 2pm New York time tomorrow; tomorrow 2pm Eastern; 18:00 UTC tomorrow
    10-22 20:00 or 10-22 21:00? = 8pm CET tomorrow; 20h CET demain
    10-23 20:00? = 11am PT 23 Oct
    time-word = 7pm London sharp; 7pm Lundon; in 2 hours London
    """
    assert wrong(table, language) == []
    assert outcome("15h cet après-midi", "fr", NOW.replace(hour=9)) == "10-21 15:00"


def test_the_readers_language_wins_where_words_clash():
    assert outcome("do 19:30", "de") == "10-22 19:30"  # Donnerstag.
    assert outcome("do 19:30", "es") == "10-25 19:30"  # Domingo.
    assert outcome("pt 19:30", "pl") == "10-23 19:30"
    assert outcome("11am pt") == "10-21 20:00"
    assert outcome("19:30 pt", "pl") == "10-23 19:30"
    assert outcome("17h", "fr") == "10-22 11:00?"
    assert outcome("2h", "de") == "10-21 20:00"
    for typed, language in (("20h", "en"), ("20h", "fr"), ("20 hrs", "es"), ("20hs", "pt-BR")):
        assert outcome(typed, language) == "10-21 20:00 or 10-22 14:00?"


def test_days_and_the_afternoon_are_told_apart_in_russian():
    table = """
    10-21 16:00 = в 4 дня
    10-24 09:00 = через 3 дня
    10-21 15:00 or 10-24 09:00? = 3 дня
    10-25 08:00 or 10-25 09:00? = через 4 дня
    10-21 12:00 = в полдень; noon
    """
    assert wrong(table, "ru", NOW.replace(hour=9)) == []


def test_an_hour_that_the_clocks_repeat_or_skip_is_asked_about():
    first, second = suggest_times("sun 02:30", NOW, "en")
    assert second - first == 3600
    spring = datetime(2027, 3, 26, 12, tzinfo=BERLIN)
    assert outcome("sun 02:30", now=spring) == "03-28 01:30 or 03-28 03:30?"
    assert outcome("in 3 days at 20:00", now=spring) == "03-29 20:00"


def test_a_date_may_be_next_years():
    table = """
    01-10 20:00 = Jan 10 8pm; 10.01 20:00
    time-past = 30.12 20:00
    """
    assert wrong(table, now=datetime(2026, 12, 31, 23, 59, tzinfo=BERLIN)) == []


def test_any_other_text_is_refused_with_its_cause():
    table = """
    time-unreadable = 25:00; 19:75; -5m; 13pm; 31.02 10:00; 19h75; à 25h; 7-8pm; 19:00-20:00; ?
    time-unreadable = mon 23.10 19:30; today tomorrow 7pm; tonight 9am; 20m 19:30
    time-word = soon; fri 7pm sharp; not tomorrow 7pm; 7pm Portland; every fri 7pm; 7pm · later on x
    time-missing = fri; tomorrow evening; Nov 10
    time-past = 0m; 17:59; today 9am; 2020-01-01 10:00; 20.10 19:00; 7 a.m.; <t:1000>; noon
    time-far = 99999d; 9999-12-31 10:00; 5.01 10:00; <t:99999999999>
    """
    assert wrong(table) == []
    assert outcome("") == outcome("1 " * 500) == "time-unreadable"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_suggestion_is_the_same_time_by_its_value_and_by_its_text(language):
    """In every month and on every weekday, twice in the repeated hour, and five minutes late."""
    nows = [NOW + timedelta(days) for days in range(0, 365, 29)]
    offered = [
        (now, int(now.timestamp()) + wait) for now in nows for wait in (600, 54_000, 864_000)
    ]
    offered += [(NOW, moment) for moment in suggest_times("sun 02:30", NOW, "en")]
    for now, moment in offered:
        label, later = in_full(moment, now, words_for(language)), now + timedelta(minutes=5)
        assert read_time(label, later, language) == moment, label
        assert read_time(exact(moment), later, language) == moment


def test_a_suggestion_whose_wait_was_edited_is_asked_about():
    assert outcome("Thu 22 Oct, 09:00, in 15 h") == "10-22 09:00"
    assert outcome("Thu 22 Oct, 09:00, in 2 h (UTC+2)") == "10-22 09:00?"


def test_an_unfinished_text_gets_usual_times():
    assert len(suggest_times("", NOW, "en")) == len(suggest_times("fri", NOW, "en")) == 3
    assert suggest_times("soon", NOW, "en") == suggest_times("today 9am", NOW, "en") == []
    assert suggest_times("полдень", NOW, "ru") == [NOW.timestamp() + 18 * 3600]


def test_any_jumble_of_known_words_is_read_or_refused():
    rng = Random(1)
    words = [word for typed, _ in cases(EVERYDAY) for word in typed.split()]
    words += ["0", "99999", "0000-00-00", "9999-12-31", "1.1.0001", "29.02", "weeks", "UTC-12"]
    texts = (" ".join(rng.choices(words, k=rng.randint(1, 4))) for _ in range(1500))
    assert {outcome(text)[:5] for text in texts} > {"10-21", "time-"}
