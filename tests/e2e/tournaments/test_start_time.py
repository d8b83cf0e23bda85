"""The `starts` option. It is noon on Wednesday 3 June, in UTC."""

from tests.e2e.driver import WEDNESDAY

HOUR = 3600


async def opened(world):
    ids = world.sql("SELECT id FROM tournaments ORDER BY id")
    return [await world.app.store.tournaments.load(each) for (each,) in ids]


async def test_a_suggestion_shows_the_time_in_full_and_a_stale_one_is_refused(world):
    mod = world.mod
    offered = await mod.suggestions("tournament start", "starts", "tonight at 9", game="boop")
    [(value, label)] = offered.items()
    assert label == "Wed 3 Jun, 21:00, in 9 h (UTC)"
    await mod.slash("tournament start", game="boop", starts=label)
    await mod.slash("tournament cancel")
    assert [each.starts for each in await opened(world)] == [WEDNESDAY + 9 * HOUR]
    await world.restart(down_for=10 * HOUR)
    refusal = await mod.slash("tournament start", game="boop", starts=value)
    assert "time zone is UTC, where it is 22:00 now" in refusal
    assert "“Sharp”" in await mod.slash("tournament start", game="boop", starts="23:00 Sharp")


async def test_two_readings_are_buttons_that_keep_the_options_and_open_one_tournament(world):
    mod, name = world.mod, "Cup: *no. 1* " + "é" * 47
    options = {"game": "farm", "format": "round-robin", "pace": "daily", "name": name}
    await mod.slash("tournament start", starts="tomorrow at 9", **options)
    question = mod.panel
    assert list(question.buttons) == ["Thu 4 Jun, 09:00", "Thu 4 Jun, 21:00", "Cancel"]
    await mod.slash("tournament start", starts="tomorrow at 8", **options)
    assert not await opened(world)

    await world.restart()
    await mod.tap("Thu 4 Jun, 21:00", on=question)
    [made] = await opened(world)
    assert {key: getattr(made, key) for key in options} == options
    assert made.starts == WEDNESDAY + 33 * HOUR
    assert "Join" in world.board.buttons

    morning = question.buttons["Thu 4 Jun, 09:00"]["custom_id"]
    assert "answered" in await mod.tap_late(question, morning)
    await mod.slash("tournament cancel")
    assert "answered" in await mod.tap("Thu 4 Jun, 08:00")
    assert len(await opened(world)) == 1
