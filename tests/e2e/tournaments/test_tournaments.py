"""Tournaments through the real commands, and through whatever could make one stick."""

import asyncio

import discord
import pytest

from data.tournaments import TournamentStore
from play.tables import tables
from play.time.units import DAY
from play.tournaments.tournaments import Tournaments
from tests.e2e.scripts import place, resign, win_boop


async def signed_up(world, count=3, **options):
    players = [world.ann, world.bob, world.cyd, world.dan][:count]
    await world.mod.slash("tournament start", **{"game": "boop"} | options)
    for player in players:
        await player.tap("Join")
    return players


async def begun(world, count=3, **options):
    players = await signed_up(world, count, **options)
    await world.mod.tap("Start now")
    return players


async def stored(world):
    latest = "SELECT max(id) FROM tournaments WHERE channel = ?"
    [(tournament_id,)] = world.sql(latest, world.channel.id)
    return await world.app.store.tournaments.load(tournament_id)


async def games(world):
    """For each open game, its two players in its thread, the first to move first."""
    tournament, threads = await stored(world), {each.id: each for each in world.threads}
    people = {each.id: each for each in (world.ann, world.bob, world.cyd, world.dan)}
    return [
        [people[tournament.entrant(n).user].at(threads[each.thread]) for n in each.players]
        for each in tournament.undecided
        if each.table_id
    ]


async def under_way(pair):
    for player in pair:
        await player.tap("Ready")
    await place(pair, "a1 f6")


async def play_round(world):
    """Whoever signed up first wins."""
    for pair in await games(world):
        await under_way(pair)
        await resign(max(pair, key=lambda player: player.id))


async def play_out(world):
    while await games(world):
        await play_round(world)
    return (await stored(world)).status


def said(world, channel, text):
    return any(text in seen.text for seen in world.messages(channel))


def pings(world, channel=None):
    return [user for seen in world.messages(channel) for user in seen.pings]


async def test_a_round_robin_runs_itself_from_sign_up_to_the_trophy(world):
    ann, bob, _ = await signed_up(world, name="Friday *cup* @everyone")
    assert "Friday \\*cup\\* @\u200beveryone" in world.board.text
    assert "organiser" in await ann.tap("Start now")
    assert "already" in await ann.tap("Join")
    await world.mod.tap("Start now")
    [pair] = await games(world)
    [thread] = world.threads
    assert sorted(pings(world, thread)) == sorted(player.id for player in pair)
    assert f"/{thread.id}>)" in world.board.text
    await bob.tap("My game")
    assert bob.panel.buttons["Go to the game"]["url"].endswith(str(thread.id))

    assert await play_out(world) == "finished"
    assert f"🥇 **{ann.name}**\n🥈 **{bob.name}**" in world.board.text
    assert len(world.board.files) == 1
    assert pings(world) == [ann.id]
    assert world.sql("SELECT count(*), sum(limited) FROM results") == [(6, 6)]
    await bob.tap("Games")
    assert all(f"/{each.id}>)" in bob.panel.text for each in world.threads)
    [menu] = bob.panel.menus
    assert len(menu["options"]) == 3
    assert ann.name in menu["options"][-1]["label"]
    await bob.tap_late(bob.panel, menu["custom_id"], [menu["options"][0]["value"]])
    assert bob.panel.files
    await ann.slash("stats")
    assert "Tournaments won: 1" in world.board.text
    await bob.slash("stats")
    assert "Tournaments won" not in world.board.text


async def test_a_knockout_is_seeded_by_rating_and_replays_a_draw_in_its_thread(world):
    await win_boop(world.cyd, world.ann)
    ann, bob, cyd = await begun(world, format="knockout")
    assert [each.user for each in (await stored(world)).entrants] == [cyd.id, bob.id, ann.id]
    assert world.board.alts
    [pair] = await games(world)
    await under_way(pair)
    await pair[0].slash("game draw")
    await pair[1].tap("Accept")
    [again] = await games(world)
    assert [each.id for each in again] == [each.id for each in reversed(pair)]
    assert len(world.threads) == 1
    assert await play_out(world) == "finished"
    assert f"🥇 **{ann.name}**\n🥈 **{cyd.name}**\n🥉 **{bob.name}**" in world.board.text


async def test_it_starts_at_its_time_in_russian_even_across_a_restart(world):
    world.mod.speak("ru")
    await world.mod.slash("tournament start", game="farm", format="swiss", starts="ср 12:20")
    assert f"<t:{world.clock.time + 1200}:F>" in world.board.text
    for player in (world.ann, world.bob, world.cyd):
        await player.tap("Играть")
    await world.restart(down_for=600)
    assert not world.threads
    await world.wait(601)
    assert (await stored(world)).format == "round-robin"
    assert "Я здесь" in world.board_in(world.threads[0]).buttons


async def test_with_too_few_it_neither_starts_nor_lingers(world):
    ann, *_ = await signed_up(world, starts="5m")
    await ann.tap("Leave")
    assert ann.name in world.board.text
    await ann.tap("Leave", on=ann.panel)
    assert "at least 3" in await world.mod.tap("Start now")
    await world.wait(301)
    assert "fewer than three" in world.board.text
    assert pings(world) == [world.mod.id]


async def test_nothing_opens_that_could_not_be_played(world):
    host = world.person(discord.Permissions(manage_events=True))
    assert "Manage Events" in await world.ann.slash("tournament start", game="boop")
    assert "`20m`" in await host.slash("tournament start", game="boop", starts="soon")
    await world.call(world.app.tables.scorer.change_zone(world.guild.id, "Etc/GMT-3"))
    assert "UTC+3" in await host.slash("tournament start", game="boop", starts="14:00")
    await world.forbid(create_public_threads=True)
    assert "Create Public Threads" in await host.slash("tournament start", game="boop")
    assert not world.sql("SELECT * FROM tournaments")
    await world.forbid()
    assert await host.slash("tournament start", game="boop") == ""
    assert "already" in await host.slash("tournament start", game="farm")
    assert "organiser" in await world.ann.slash("tournament cancel")


@pytest.mark.parametrize(("pace", "patience"), [("rapid", 300), ("daily", DAY)])
async def test_a_no_show_forfeits_and_is_withdrawn_after_two(world, pace, patience):
    *_, dan = await begun(world, 4, pace=pace)
    if pace == "daily":  # The bot is not told of a member who leaves the server.
        world.guild.remove_member(dan.actor)
    for number in (1, 2):
        for pair in await games(world):
            if dan.id in (pair[0].id, pair[1].id):
                await min(pair, key=lambda player: player.id).tap("Ready")
            else:
                await under_way(pair)
                await resign(pair[1])
        await world.wait(patience - 20)
        assert (await stored(world)).round == number
        await world.wait(25)
    assert f"{dan.name} · **0** (0) · withdrawn" in world.board.text
    assert len(await games(world)) == 1
    assert not world.sql("SELECT * FROM ratings WHERE user = ?", dan.id)


async def test_leaving_and_being_forgotten_give_up_the_game_and_the_rest_goes_on(world):
    await begun(world, 4, format="swiss")
    [leaver, _], [forgotten, other] = await games(world)
    await leaver.at(world.channel).tap("Leave")
    assert "left" in await leaver.at(world.channel).tap("Withdraw")
    await under_way([forgotten, other])
    await forgotten.slash("forget-me")
    await forgotten.tap(next(iter(forgotten.panel.buttons)), on=forgotten.panel)
    assert not world.sql("SELECT * FROM tournament_people WHERE user = ?", forgotten.id)
    assert forgotten.name not in world.board.text
    assert await play_out(world) == "finished"
    assert world.sql("SELECT count(*) FROM games") == [(3,)]


async def void(world, number):
    """Returns the question."""
    asked = await world.mod.slash("admin void", game=number)
    await world.mod.tap("Strike it out", on=world.mod.panel)
    return asked


async def test_a_void_that_moves_the_trophy_warns_first_and_then_tells_the_channel(world):
    ann, bob, _ = await begun(world)
    await play_out(world)
    assert f"The trophy would go to {ann.name}, {bob.name}" in await void(world, 2)
    assert "changes who won" in world.reminders[-1].text
    assert f"🥇 **{ann.name}**\n🥇 **{bob.name}**" in world.board.text
    assert pings(world) == [ann.id, bob.id]
    await bob.slash("stats")
    assert "Tournaments won: 1" in world.board.text
    await void(world, 3)
    await ann.slash("stats")
    assert "Tournaments won" not in world.board.text
    assert "without a winner" in await void(world, 1)
    await world.restart()
    [notice] = world.reminders
    assert "without a winner" in notice.text


@pytest.mark.parametrize("game", ["boop", "farm"])
async def test_giving_up_before_both_have_moved_is_a_forfeit_that_can_be_voided(world, game):
    await begun(world, game=game)
    [[quitter, other]] = await games(world)
    for player in (quitter, other):
        await player.tap("Ready")
    await resign(quitter)
    assert said(world, other.channel, "wins by forfeit")
    assert f"{other.name} · **1**" in world.board.text
    assert "won by forfeit" in await other.slash("game history")
    assert "lost by forfeit" in await quitter.slash("game history")
    assert not world.sql("SELECT * FROM results")
    assert "struck out there too" in await void(world, 1)
    assert not said(world, other.channel, "wins by forfeit")
    assert f"{other.name} · **0**" in world.board.text
    [pair] = await games(world)
    await world.mod.at(pair[0].channel).slash("admin end")
    assert "**1**" not in world.board.text
    assert "no result" in await world.mod.slash("admin void", game=2)


async def test_a_voided_knockout_game_is_replayed_only_while_its_round_lasts(world):
    await begun(world, 4, format="knockout")
    pair, _ = await games(world)
    await under_way(pair)
    await resign(pair[0])
    await void(world, (await world.table(pair[0].channel)).number)
    assert len(await games(world)) == 2
    await play_round(world)
    await void(world, 3)
    assert await play_out(world) == "finished"
    assert (await stored(world)).entrant(1).champion
    await void(world, 4)
    assert not (await stored(world)).champions


async def test_a_hidden_channels_tournament_is_shown_to_no_outsider(world):
    await signed_up(world, name="Secret")
    outsider = world.dan.at(world.new_channel())
    assert "Secret" in await outsider.slash("tournament show")
    channel = world.bot.get_channel(world.channel.id)
    await world.call(channel.set_permissions(channel.guild.default_role, view_channel=False))
    assert "no tournament" in await outsider.slash("tournament show")


async def test_a_deleted_thread_or_card_is_replaced(world):
    await begun(world)
    [pair] = await games(world)
    await under_way(pair)
    await world.delete_message(world.board)
    await world.delete_channel(pair[0].channel)
    [again] = await games(world)
    assert [each.id for each in again] == [each.id for each in pair]
    assert f"/{again[0].channel.id}>)" in world.board.text
    old = world.board.id
    await world.dan.slash("tournament show")
    assert [seen.id > old for seen in world.messages() if seen.parts] == [True]


async def test_a_deleted_channel_ends_the_tournament_and_its_games(world):
    await begun(world)
    await under_way((await games(world))[0])
    await world.delete_channel(world.channel)
    assert (await stored(world)).status == "cancelled"
    assert not await world.app.store.games.live()


async def test_a_player_at_the_limit_of_live_games_is_still_seated(world, monkeypatch):
    monkeypatch.setattr(tables, "LIVE_GAMES_PER_PLAYER", 0)
    await begun(world, format="knockout")
    assert await play_out(world) == "finished"


async def test_a_lost_permission_is_named_and_waited_for_but_not_for_ever(world):
    await signed_up(world)
    await world.forbid(send_messages_in_threads=True)
    await world.mod.tap("Start now")
    await world.wait(600)
    [notice] = world.reminders
    assert "Send Messages in Threads" in notice.text
    await world.forbid()
    [pair] = await games(world)
    await under_way(pair)
    await world.forbid(create_public_threads=True)
    await resign(pair[0])
    await world.wait(DAY + 60)
    assert "could not open" in world.board.text


async def test_a_thread_that_discord_refuses_is_tried_again(world):
    await signed_up(world)
    world.fail("POST", "/channels/*/threads", status=503, times=100)
    await world.mod.tap("Start now")
    assert not await games(world)
    assert "keep trying" in world.board.text
    world.mend()
    await world.wait(25)
    assert len(await games(world)) == len(world.threads) == 1


async def test_nobody_forfeits_a_game_that_was_never_posted(world):
    await signed_up(world)
    world.fail("POST", "/channels/*/messages", status=403, code=50013, times=100)
    await world.mod.tap("Start now")
    world.mend()
    await world.wait(305)
    tournament = await stored(world)
    assert (tournament.round, sum(each.no_shows for each in tournament.entrants)) == (1, 0)
    await under_way((await games(world))[0])


async def test_cancelling_closes_lobbies_and_lets_running_games_finish(world):
    await begun(world, 4)
    playing, waiting = await games(world)
    await under_way(playing)
    await world.mod.slash("tournament cancel")
    await world.mod.tap("Call it off")
    assert "cancelled" in world.board.text
    assert (await world.table(waiting[0].channel)).ending == "cancelled"
    await resign(playing[0])
    assert world.sql("SELECT count(*) FROM games") == [(2,)]


@pytest.mark.parametrize("step", range(1, 5))
async def test_a_crash_before_any_commit_loses_nothing_and_pairs_nobody_twice(
    world, monkeypatch, step
):
    await signed_up(world, format="knockout")
    save, saves = TournamentStore.save, []

    async def dying(self, old, new, following):
        saves.append(new)
        if len(saves) > step:  # From here on the process is as good as dead.
            raise asyncio.CancelledError
        await save(self, old, new, following)

    with monkeypatch.context() as patch:
        patch.setattr(TournamentStore, "save", dying)
        await world.mod.tap("Start now")
        while len(saves) <= step:
            await play_round(world)
    await world.restart()
    assert await play_out(world) == "finished"
    assert world.sql("SELECT count(*) FROM games") == [(2,)]
    assert len(world.threads) == 1
    assert len(world.messages()) == 2
    assert pings(world) == [world.ann.id]


async def test_a_thread_made_just_before_a_crash_is_found_though_its_name_was_cut(
    world, monkeypatch
):
    async def dying(*arguments):
        raise asyncio.CancelledError

    await world.mod.slash("tournament start", game="boop", name="🐾" * 55)
    for player in (world.ann, world.bob, world.cyd):
        await player.tap("Join")
    with monkeypatch.context() as patch:
        patch.setattr(Tournaments, "open_game", dying)
        await world.mod.tap("Start now")
    await world.restart()
    [thread] = world.threads
    assert "Ready" in world.board_in(thread).buttons


async def test_a_tournament_is_erased_with_its_server(world):
    await begun(world, repeat="weekly")
    await world.remove_bot()
    while server := await world.app.store.erasure.due(world.clock.time):
        await world.app.store.erasure.erase_some(server, world.clock.time)
    for table in ("tournaments", "tournament_people", "tournament_pairings", "tournament_series"):
        assert not world.sql(f"SELECT * FROM {table}")
