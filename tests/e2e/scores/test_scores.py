from play.time.units import DAY
from rules.level import Level
from rules.registry import GAMES
from tests import limits
from tests.e2e.scripts import beat, farm_by_command, place, play, play_cards, resign, start_farm

RATINGS = "SELECT user, mu, sigma, games FROM ratings ORDER BY user"
TOTALS = "SELECT user, period, points, wins, losses FROM totals ORDER BY user, period"


async def test_the_change_of_rating_is_shown_and_provisional_for_five_games(world):
    await beat(world.ann, world.bob)
    assert f"{world.ann.name} · +1 point · rating 1553? (+53)" in world.board.text
    assert f"{world.bob.name} · rating 1447? (−53)" in world.board.text
    for rival in (world.bob, world.cyd, world.cyd, world.dan):
        await beat(world.ann, rival)
    await world.ann.slash("leaderboard", game="boop", by="rating")
    first, second = world.board.text.splitlines()[2:4]
    assert world.ann.name in first
    assert ("?" in first, "?" in second) == (False, True)


async def test_a_record_cannot_break_across_lines(world):
    await beat(world.ann, world.bob)
    await world.ann.slash("leaderboard")
    assert any("1–\u20600–\u20600" in part.get("content", "") for part in world.board.parts)


async def test_an_unrated_game_earns_nothing(world):
    await beat(world.ann, world.bob, rated=False)
    assert "earns no points" in world.board.text
    assert world.sql(TOTALS) == world.sql(RATINGS) == []


async def test_periods_and_shared_places(world):
    await beat(world.ann, world.bob)
    await world.wait(7 * DAY)
    await beat(world.cyd, world.dan)
    await world.ann.slash("leaderboard", game="boop", by="wins", period="month")
    assert [world.board.text.count(medal) for medal in "🥇🥈🥉"] == [2, 0, 0]
    await world.ann.slash("leaderboard", game="boop", period="week")
    assert world.ann.name not in world.board.text
    assert f"🥇 {world.cyd.name}" in world.board.text


async def test_a_long_leaderboard_has_pages_and_the_callers_place(world):
    for user in range(1, 26):
        world.sql("INSERT OR IGNORE INTO servers (id) VALUES (?)", world.guild.id)
        row = (world.guild.id, user, 100 - user)
        world.sql("INSERT INTO totals VALUES (?, 'boop', 'people', 'all', ?, ?, 1, 0, 0)", *row)
    await beat(world.ann, world.bob)
    await world.ann.slash("leaderboard")
    assert f"**5.** <@5> · **95** points · 1–0–0\n…\n**26.** {world.ann.name}" in world.board.text
    await world.ann.tap("🐾 boop")
    await world.ann.tap("▶")
    assert "**11.** <@11>" in world.board.text
    assert "Page 2 of 3" in world.board.text
    await world.ann.pick("vs 🤖 Hard")
    assert "Nobody yet" in world.board.text


async def test_scores_stay_on_their_server(world):
    await beat(world.ann, world.bob)
    elsewhere = world.new_channel(world.env.create_guild("Elsewhere"))
    stranger = world.person(channel=elsewhere)
    await stranger.slash("leaderboard")
    assert world.ann.name not in world.board_in(elsewhere).text
    assert "no such game" in await stranger.slash("game replay", game=1)
    replay = world.board.buttons["Replay"]["custom_id"]
    assert "no such game" in await stranger.tap_late(world.board_in(elsewhere), replay)


async def test_only_three_quick_wins_over_one_friend_count(world):
    for _ in range(4):
        await beat(world.ann, world.bob)
    assert "too many quick wins" in world.board.text
    await world.ann.slash("leaderboard")
    assert f"{world.ann.name} · **3** points · 3–0–0" in world.board.text


async def test_a_void_leaves_what_would_have_been(world):
    await beat(world.ann, world.bob)
    await beat(world.cyd, world.ann)
    await beat(world.bob, world.cyd)
    assert list(await world.mod.suggestions("admin void", "game")) == [3, 2, 1]
    await world.mod.slash("admin void", game=2)
    assert "struck out" in await world.mod.tap("Strike it out")
    assert "struck this result out" in world.messages()[1].text
    assert "no result to strike" in await world.mod.slash("admin void", game=2)
    voided = world.sql(RATINGS), world.sql(TOTALS)

    for table in ("results", "ratings", "totals"):
        world.sql(f"DELETE FROM {table}")
    await beat(world.ann, world.bob)
    await beat(world.bob, world.cyd)
    assert (world.sql(RATINGS), world.sql(TOTALS)) == voided


async def test_stats_show_record_streak_chart_feats_and_head_to_head(world):
    ann, bob = world.ann, world.bob
    await beat(bob, ann)
    await beat(ann, bob)
    await beat(ann, world.cyd)
    world.lots.stack("S10 H9 S9  P8 H8 C7  P1 H2 S3 P4")
    await start_farm(ann, bob, look="emoji")
    await ann.slash("farm play", card="10", take="1 2 3 4")
    feats = (await play([ann, bob], farm_by_command)).state.feats(0)

    await world.dan.slash("stats", player=ann, versus=bob)
    assert "Between people · **2–1–0** · **2** points" in world.board.text
    assert "Streak: 2 wins" in world.board.text
    assert f"Against {bob.name}: **1–1–0**" in world.board.text
    assert f"🧹 {feats['sweeps']} sweep" in world.board.text
    assert f"🐮 {feats['cows']} cow" in world.board.text
    assert world.board.alts[0].startswith("A chart of the rating, from 1447")
    assert world.board.pings == []


async def test_the_last_farmer_at_a_table_of_people_wins_at_once(world):
    world.lots.stack("P1 P1 H1  P2 H2 H2  P3 S3 S3  P10 P10 H10 S10")
    await start_farm(world.ann, world.bob, world.cyd, look="emoji")
    await play_cards([world.ann, world.bob, world.cyd], "P1 P2 P3xP1+P2")
    await resign(world.cyd)
    await resign(world.ann)
    assert world.sql("SELECT place, finish FROM results") == [(2, "loss"), (1, "win"), (3, "loss")]


async def test_a_resignation_counts_though_the_others_abandon_the_game(world):
    world.lots.stack("P1 P1 H1  P2 H2 H2  P3 S3 S3  P10 P10 H10 S10")
    await start_farm(world.ann, world.bob, world.cyd, look="emoji")
    await play_cards([world.ann, world.bob, world.cyd], "P1 P2 P3xP1+P2")
    await resign(world.cyd)
    await world.wait(DAY)
    assert world.sql("SELECT finish FROM results") == [("draw",), ("draw",), ("loss",)]


async def test_nobody_is_their_own_rival(world):
    assert "two different players" in await world.ann.slash("stats", versus=world.ann)


def seed(world, user, points, wins, game="boop", opponents="people"):
    world.sql("INSERT OR IGNORE INTO servers (id) VALUES (?)", world.guild.id)
    row = (world.guild.id, game, opponents, user, points, wins)
    world.sql("INSERT INTO totals VALUES (?, ?, ?, 'all', ?, ?, ?, 999, 999)", *row)


async def test_a_void_shows_the_game_asks_first_and_says_what_changed(world):
    ann, bob, mod = world.ann, world.bob, world.mod
    for _ in range(4):
        await beat(ann, bob)
    before = world.sql(RATINGS)
    assert f"🏆 {ann.name}, {bob.name}" in (await mod.suggestions("admin void", "game"))[1]
    assert f"🏆 {ann.name}, {bob.name}" in await mod.slash("admin void", game=1)
    await mod.tap("Keep it")
    await mod.slash("admin void", game=1)
    question = mod.panel
    strike = question.buttons["Strike it out"]["custom_id"]
    assert "Manage Server" in await ann.tap_late(world.board, strike)
    assert world.sql(RATINGS) == before
    assert world.sql("SELECT count(*) FROM games WHERE voided") == [(0,)]
    report = await mod.tap("Strike it out")
    assert "now count, since the limits on repeated wins let them in: 4." in report
    assert "no result to strike" in await mod.tap_late(question, strike)


async def test_a_void_names_the_ratings_that_it_moved(world):
    await beat(world.ann, world.bob)
    await world.mod.slash("admin void", game=1)
    assert f"{world.ann.name}: 1553? → –" in await world.mod.tap("Strike it out")


async def test_anothers_tap_gives_a_private_copy_in_their_language(world):
    await beat(world.ann, world.bob)
    await world.ann.slash("leaderboard", game="boop")
    public = world.board
    world.bob.speak("ru")
    assert "Пока никого" in await world.bob.pick("vs 🤖 Hard", on=public)
    copy = world.bob.panel.id
    assert f"{world.bob.name} · **0** очков · 0–1–0 👈" in await world.bob.tap("Все игры")
    assert (world.bob.panel.id, world.board.text) == (copy, public.text)
    assert await world.ann.tap("All games") == ""
    assert (world.board.id, "🐾 boop" in world.board.buttons) == (public.id, True)


async def test_no_medal_for_no_points(world):
    await beat(world.ann, world.bob)
    for by in ("points", "wins", "rating"):
        await world.ann.slash("leaderboard", game="boop", by=by)
        assert f"🥇 {world.ann.name}" in world.board.text
        assert f"**2.** {world.bob.name}" in world.board.text


async def test_the_title_names_the_true_order(world):
    seed(world, world.ann.id, 5, 5, opponents="easy")
    await world.ann.slash("leaderboard", game="boop", by="rating")
    assert "Leaderboard by wins" in world.board.text
    await world.ann.slash("leaderboard", by="rating")
    assert "Leaderboard by rating" in world.board.text
    assert "Easy** · by wins" in world.board.text


async def test_the_adaptive_computer_has_a_board(world):
    await world.ann.slash("boop start", computer="adaptive", look="emoji")
    await place([world.ann], "a1")
    await resign(world.ann)
    await world.ann.slash("leaderboard", game="boop")
    assert f"Adaptive**\n**1.** {world.ann.name} · **0** points · 0–1–0" in world.board.text


async def test_the_fullest_overview_fits_with_whole_names(world):
    caller = world.person(name="Ж" * 24)
    for user in range(1, 7):
        world.sql("INSERT INTO names VALUES (?, ?, ?)", world.guild.id, user, f"{user}" * 24)
    for game in GAMES:
        for opponents in ("people", *Level):
            for user in (*range(1, 7), 7 if opponents == "people" else caller.id):
                seed(world, user, 9999 if user < 7 else 999, 999, game, opponents)
    caller.speak("ru")
    await caller.slash("leaderboard")
    assert world.board.text.count(caller.name) == len(GAMES) * len(Level)
    assert limits.length(world.board.text) <= 4000


async def test_a_named_player_who_never_played_is_shown_by_name(world):
    await world.ann.slash("stats", player=world.cyd, versus=world.dan)
    assert world.cyd.name in world.board.text
    assert world.dan.name in world.board.text


async def test_a_direct_conversation_has_its_own_boards(world):
    await beat(world.ann, world.bob)
    alone = world.ann.in_private()
    await alone.slash("leaderboard")
    await alone.tap("🐾 boop")
    [board] = alone.messages
    assert "Page 1 of 1" in board.text
    assert "Nobody yet" in board.text
    await alone.slash("stats")
    assert alone.messages[-1].text.count("No counted games yet") == len(GAMES)
