"""People on the simulator who use every command and tap, for `bench.load.stalls`."""

import re
from collections import Counter
from typing import Any

from cogs.core.taps import tap_id
from play.puzzles.hinting import hints
from play.puzzles.tokens import from_token
from play.sums.course import COURSE
from play.time.units import DAY
from render.words import LANGUAGES
from tests.e2e import scripts
from tests.e2e.seasons import scripts as seasons
from tests.e2e.sums import test_sums

_ENDINGS = frozenset(
    """begin cancel computer fill forgotten from-here join leave rematch resigned seat start thread
    tournament-join tournament-start tournament-leave tournament-withdraw void""".split()  # noqa: SIM905
)
"""Taps that would spoil the rest of a visit, and so are made only by name."""
_ENTRANTS = 128
games: Any = scripts
zones: Any = seasons
sums: Any = test_sums


def _controls(person: Any) -> list[tuple[str, Any, Any]]:
    """The newest first, each with its action and its message."""
    return [
        (part["custom_id"].split(":")[1], seen, part)
        for seen in reversed([seen for seen in person.messages if seen.parts][-6:])
        for part in seen.parts
        if "custom_id" in part and not part.get("disabled")
    ]


async def _touch(person: Any, seen: Any, part: Any) -> None:
    values = [option["value"] for option in part.get("options", ())]
    await person.tap_late(seen, part["custom_id"], values[:1] or None)


async def tap(person: Any, *actions: str) -> None:
    """Each in turn, if it is on offer. The report names what was never reached."""
    for wanted in actions:
        if found := [each for action, *each in _controls(person) if action == wanted]:
            await _touch(person, *found[0])


async def tap_unoffered(person: Any, *parts: Any) -> None:
    """For a button that takes long to come by."""
    await person.tap_late(_controls(person)[0][1], tap_id(*parts))


async def visit(person: Any, command: str, /, **options: object) -> None:
    """Use a command, and then every kind of control that it leads to, twice."""
    tried = Counter[str]()
    while True:
        await person.slash(command, **options)
        before = tried.total()
        while fresh := [
            (kind, seen, part)
            for action, seen, part in _controls(person)
            if action not in _ENDINGS
            and tried[kind := re.sub(r":[^:]*[\d@][^:]*", "", part["custom_id"])] < 2
        ]:
            kind, seen, part = min(fresh, key=lambda each: tried[each[0]])
            tried[kind] += 1
            await _touch(person, seen, part)
        if tried.total() == before:
            return


def _people(world: Any, count: int) -> list[Any]:
    channel = world.new_channel()
    return [world.person(channel=channel) for _ in range(count)]


async def _first_replies(world: Any) -> None:
    suggest = world.mod.suggestions
    await world.mod.slash("tournament start", game="boop", starts="20m")
    for typed in ("tomorrow at 9", "a la mar do soon"):
        await suggest("tournament start", "starts", typed)
    for language in LANGUAGES:
        [person] = _people(world, 1)
        person.speak({"en": "en-US", "es": "es-ES"}.get(language, language))
        for command in ("puzzle", "sums", "leaderboard"):
            await person.slash(command)
    await world.mod.slash("tournament cancel")
    await world.mod.slash("tournament start", game="boop", starts="tomorrow at 9")
    await tap(world.mod, "tournament-at")
    await world.mod.slash("tournament cancel")


async def _alone(world: Any) -> None:
    for command in ("help", "rules", "puzzle", "sums", "preferences", "play"):
        await visit(_people(world, 1)[0], command)
    [person] = _people(world, 1)
    await person.slash("puzzle")
    while moves := [part for action, _, part in _controls(person) if action == "puzzle-move"]:
        await person.move(hints(from_token(moves[0]["custom_id"].split(":")[2]))[-1].move)
    await tap(person, "puzzle-share", "puzzle", "puzzle-another")
    await sums.do_five(person)
    await tap(person, "sums-share")
    [child] = _people(world, 1)
    await sums.set_task(world, child, next(step for step in COURSE if step.kind.is_capture))
    await sums.answer(child)
    await person.slash("preferences")
    form = await person.actor.click(person.panel.target, label="🕘 Time zone")
    await person.actor.submit_modal(form, {"zone": "Kyiv"})
    await tap_unoffered(person, "sums-farm", 0)
    await person.slash("stats")
    await tap(person, "sums-chart", "sums-chart-share", "sums")
    await person.slash("preferences")
    await tap(person, "learners", "learner-add")
    await person.slash("sums")
    await tap(person, "sums-as")
    await tap_unoffered(person, "puzzle-as", 0)
    await person.slash("play")
    await tap(person, "plan-as")
    await world.app.store.choices.change_preferences(person.id, confirm=True)
    await person.slash("puzzle")
    await tap(person, "puzzle-another", "puzzle-move", "puzzle-sure")
    await person.slash("boop start", computer="easy", first="me")
    await tap(person, "boop", "confirm", "more", "preferences", "more", "show")
    table = await world.table(person.channel)
    for action, *more in (("piece", "cat"), ("move", "K@a1"), ("watch",), ("claim",)):
        await tap_unoffered(person, action, table.id, table.position_id, *more)
    await person.slash("play")
    await tap(person, "begin")
    await person.slash("forget-me")
    await tap(person, "forgotten")


async def _tables(world: Any) -> None:
    for game, options in (("boop", {}), ("farm", {"players": 4, "target": 11})):
        host, *guests = players = _people(world, 2 if game == "boop" else 4)
        await host.slash(f"{game} start", **options)
        await tap(guests[0], *(["join", "leave"] if game == "farm" else []))
        for guest in guests:
            await tap(guest, "join")
        for how in ("tap", "command"):
            await games.play(players, getattr(games, f"{game}_by_{how}"), moves=4)
        for each in players:
            for typing in (("boop place", "cell"), ("farm play", "card")):
                await each.suggestions(*typing)
        for command in ("show", "list", "live", "claim", "hint", "draw", "undo"):
            await visit(host, f"game {command}")
            await tap(guests[0], "answer")
        await games.play(players, getattr(games, f"{game}_by_command"))
        await tap(host, "sheet", "sheet")
        for each in players[:2]:
            await each.slash("game review")
            await world.app.store.choices.change_preferences(each.id, confirm=each is host)
            await tap(each, "retry", "retry-move", "retry-sure", "retry-solution", "from-here")
            await world.mod.at(host.channel).slash("admin end")
        for command in ("game history", "game replay", "game review", "stats", "leaderboard"):
            await visit(host, command)
        await tap_unoffered(host, "history", 0)
    [host] = _people(world, 1)
    await host.slash("farm start", computer="easy", hints=False, first="me")
    await visit(host, "farm hand")
    await host.slash("boop graduate", cells="a1")
    await host.slash("game resign")
    await tap(host, "resigned", "rematch")
    host, guest = _people(world, 2)
    world.lots.stack("S10 H9 S9  P8 H8 C7  P1 H2 S3 P4")
    await games.start_farm(host, guest, hints=False)
    await host.slash("farm play", card="S10", take="P1+H2+S3+P4")
    await tap(host, "shout")
    host, guest = _people(world, 2)
    await host.slash("farm start")
    await guest.slash("boop start")
    await tap(guest, "thread")
    [host] = _people(world, 1)
    await host.slash("boop start")
    await tap_unoffered(host, "computer", (await world.table(host.channel)).id, "easy")
    for filling in ("seat", "cancel", "fill", "start"):
        host, guest = _people(world, 2)
        await host.slash("farm start", players=3)
        await tap(guest, "join")
        await tap(host, filling)


async def _tournaments(world: Any) -> None:
    for kind in ("swiss", "knockout"):
        people = _people(world, _ENTRANTS)
        organiser = world.mod.at(people[0].channel)
        await organiser.slash("tournament start", game="boop", format=kind)
        for person in people:
            await tap(person, "tournament-join")
        await tap(people[-1], "tournament-leave", "tournament-withdraw", "tournament-join")
        await tap(organiser, "tournament-start")
        await world.wait(5)
        await people[0].slash("tournament show")
        [(latest,)] = world.sql("SELECT max(id) FROM tournaments")
        await tap_unoffered(people[0], "tournament-games", latest, 0)
        await tap(people[0], "tournament-leave", "tournament-withdraw")
        await visit(people[0], "tournament show")
        await people[1].slash("tournament leave")
        await organiser.slash("tournament cancel")


async def _series(world: Any) -> None:
    [entrant] = _people(world, 1)
    organiser = world.mod.at(entrant.channel)
    await organiser.slash("tournament start", game="boop", starts="20m", repeat="weekly")
    await tap(entrant, "tournament-join")
    [(night,)] = world.sql("SELECT max(id) FROM tournaments")
    await tap(organiser, "tournament-manage", "tournament-ask-remove", "tournament-remove")
    await tap_unoffered(organiser, "tournament-move-to", night, int(world.clock.now()) + 3600)
    for action in ("move", "always", "ask-cancel", "ask-end", "resume"):
        await tap_unoffered(organiser, f"tournament-{action}", night)
    await tap_unoffered(organiser, "tournament-end", night, 1)


async def _moderating(world: Any) -> None:
    for text in ("Berlin", "Portland", "14:00"):
        await zones.type_zone(world.mod, text)
    await world.mod.suggestions("admin void", "game")
    [(number,)] = world.sql("SELECT min(number) FROM games JOIN results ON game_id = games.id")
    await world.mod.slash("admin void", game=number)
    await tap(world.mod, "void")
    for command in ("check", "end", "settings"):
        await visit(world.mod, f"admin {command}")
    await tap_unoffered(world.mod, "setup")
    form = await world.mod.actor.click(world.mod.panel.target, label="🕘 Time zone")
    await world.mod.actor.submit_modal(form, {"zone": "Kyiv"})
    await tap_unoffered(world.mod, "setup")
    await tap(world.mod, "setup-channel", "setup-language", "setup-check")


async def _next_day(world: Any) -> None:
    players = _people(world, 2)
    await games.start_boop(*players, rules="kittens")
    await games.place(players, "e5 b2 e3 d2 a1 b4")  # The first player misses a win.
    await world.wait(DAY)
    await players[0].slash("puzzle")
    await tap(players[0], "puzzle-mistake")


async def use_everything(world: Any) -> None:
    for part in (_first_replies, _alone, _tables, _tournaments, _series, _moderating, _next_day):
        await part(world)
