from datetime import UTC, datetime

import pytest

from play.typed import zone_names, zones
from render.words import LANGUAGES

NOW = datetime(2026, 6, 3, 12, 0, tzinfo=UTC).timestamp()
NAMES = {
    "Europe/Berlin": "europe/berlin; Deutschland; Allemagne; Niemcy; Німеччина; Munich, Germany; "
    "Mitteleuropäische Zeit; CET",
    "Europe/Paris": "Paris, France; paris france; Paris time; Париж (Франция); Frankreich",
    "Europe/Warsaw": "Polska; Poland; Warszawa",
    "Europe/Kyiv": "Київ; Kiev; Україна; Europe/Kiev",
    "Europe/Moscow": "Москва; мск; Москва, Россия; Moscow Time",
    "Europe/Madrid": "España; Spain",
    "Europe/London": "UK; London, England; bst",
    "America/New_York": " new york ; нью йорк; EST; Eastern Standard Time; Eastern; New York, USA",
    "America/Los_Angeles": "Pacific Time; PST; hora del Pacífico; US/Pacific",
    "America/Sao_Paulo": "São Paulo; Horário de Brasília",
    "Asia/Tokyo": "Japan; Japão",
    "Asia/Kolkata": "+5:30; +5.5; India; Calcutta",
    "Etc/GMT-3": "GMT+3; +0300; Etc/GMT-3",
    "Etc/GMT+5": "utc − 05:00; -5",
    "Etc/GMT-5": "МСК+2",
    "UTC": "utc; GMT+0; gmt",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_zone_is_read_by_its_name_in_any_language(language):
    for zone, names in NAMES.items():
        for typed in names.split(";"):
            assert zones.zones_named(typed, NOW, language) == [zone], typed


def test_nothing_is_guessed():
    unknown = "Portland; Londn; Paris, Texas; London, Canada; ; +15; +2:30; 14:30; localtime; ../x"
    for typed in unknown.split(";"):
        assert zones.zones_named(typed, NOW, "en") == [], typed


def test_a_name_of_several_zones_gives_one_of_each_kind():
    assert set(zones.zones_named("Georgia", NOW, "en")) == {"Asia/Tbilisi", "America/New_York"}
    assert "America/Toronto" in zones.zones_named("Canada", NOW, "en")
    states = zones.zones_named("United States", NOW, "en")
    assert {"America/New_York", "America/Denver", "America/Phoenix"} < set(states)
    assert len(states) < 10


@pytest.mark.parametrize(
    ("typed", "offsets"),
    [
        ("14:03", [120]),
        ("13.58", [120]),
        ("5:00 AM", [-420]),
        ("5:00", [-420, 300]),
        ("17h45", [345]),
        ("00:00", [720]),
        ("25:00", []),
    ],
)
def test_the_time_there_gives_the_offset(typed, offsets):
    assert zones.offsets_at(typed, NOW) == offsets


def test_everybody_is_offered_a_zone_whose_clocks_agree_with_theirs_all_year():
    def kind(zone):
        return tuple(zones._offset(zone, NOW + days * 86_400) for days in range(0, 365, 28))

    menus = [zones.zones_at([offset], NOW, "es") for offset in zones.offsets_in_use(NOW)]
    assert all(0 < len(menu) <= 25 for menu in menus)
    assert {kind(zone) for menu in menus for zone in menu} == set(map(kind, zone_names.countries()))
    assert "Europe/Madrid" in zones.zones_at([120], NOW, "es")


def test_the_readers_likeliest_place_is_offered_first():
    winter = 1798700000
    assert zones.zones_at([-300], winter, "en")[0] == "America/New_York"
    assert zones.zones_at([60], winter, "pl")[0] == "Europe/Warsaw"
