"""People who try everything, in any order. Each action must be answered, and none log an error."""

from random import Random

import discord
import pytest

PLAIN = ("help", "rules", "leaderboard", "stats", "preferences", "forget-me", "farm hand")
PANELS = ("play", "play", "puzzle", "sums")
GAME = ("show", "resign", "draw", "undo", "claim", "hint", "list", "live", "history", "replay")
TOURNAMENT = ("show", "leave", "cancel")
OFTEN = {"boop": 6, "join": 6, "confirm": 6, "begin": 4, "more": 3, "answer": 3, "piece": 3}
"""Actions that carry a game forward. Any other has a weight of 1, once it has been tried."""
UNTRIED = 12
SLOW = ("animation", "review")
DEEP = ("learners", "learners", "learn:boop", "learn:farm", "setup", "puzzle-another:kittens")
"""Screens that lie too many taps away for chance to find them."""
TYPED = ("Tokyo", "20m", "tomorrow 8", "14:30", "what?")
STEPS = 100


def some(rng, **choices):
    return {name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.4}


async def command(person, rng, people):
    terms = some(rng, computer=["easy"], pace=["blitz", "rapid", "daily"], rated=[False])
    terms |= some(rng, first=["lot", "me", "other"])
    terms["look"] = "emoji" if rng.random() < 0.8 else "picture"
    farm = some(rng, players=[3, 4], target=[1], hints=[False], rules=["scopa"])
    on_server = hasattr(person.actor, "guild")
    if on_server and rng.random() < 0.05:
        await person.actor.context_menu(person.channel, "Challenge", rng.choice(people).actor)
        return
    rival = some(rng, opponent=[*people, person]) if on_server else {}  # Oneself: on one phone.
    tournament = rng.choice(
        [("tournament start", {"game": "boop"}), (f"tournament {rng.choice(TOURNAMENT)}", {})]
    )
    name, options = rng.choice(
        [
            ("boop start", terms | rival | some(rng, rules=["kittens"])),
            ("farm start", terms | rival | farm),
            ("boop place", {"cell": rng.choice("abcdefg") + rng.choice("123456")}),
            ("farm play", {"card": str(rng.randint(1, 10))} | some(rng, take=["-", "3+4", "7"])),
            (f"game {rng.choice(GAME)}", {}),
            (rng.choice(PLAIN), {}),
            (rng.choice(PANELS), {}),
            *([tournament] if on_server else []),
        ]
    )
    await person.slash(name, **options)


async def touch(person, rng, memory, tried):
    """A control of a recent message or, now and then, of one as it was long ago."""
    messages = person.messages
    boards = [seen for seen in messages if not seen.private][-1:]
    controls = [
        (seen, part)
        for seen in messages[-2:] + boards
        for part in seen.parts
        if "custom_id" in part and not part.get("disabled") and action(part) not in SLOW
    ]
    memory += rng.sample(controls, min(2, len(controls)))
    if rng.random() < 0.2:
        present = {seen.id for seen in messages}
        controls = [(seen, part) for seen, part in memory if seen.id in present]
    if controls:
        actions = [action(part) for _, part in controls]
        weights = [OFTEN.get(each, 1) if each in tried else UNTRIED for each in actions]
        [(seen, part)] = rng.choices(controls, weights)
        tried.add(action(part))
        await use(person, rng, seen, part)


def action(part):
    return part["custom_id"].split(":")[1]


async def use(person, rng, seen, part):
    """With a random choice in a menu, and a random text in any form that it opens."""
    world, asked = person.world, len(person.world.requests)
    if "options" in part:
        values = [option["value"] for option in part["options"]]
        picked = rng.sample(values, rng.randint(1, min(2, part["max_values"])))
    else:
        picked = None if part["type"] == discord.ComponentType.button.value else []
    await person.tap_late(seen, part["custom_id"], picked)
    for body in [each.json for each in world.env.http_requests[asked:]]:
        if isinstance(body, dict) and body.get("type") == 9:
            field = body["data"]["components"][-1]["component"]["custom_id"]
            await person.submit_form(body["data"]["custom_id"], rng.choice(TYPED), field)


async def moderate(mod, rng):
    night = some(rng, starts=["5m", "tomorrow 8"], repeat=["daily"], format=["swiss"])
    name, options = rng.choice(
        [
            *[("tournament start", night | {"game": rng.choice(["boop", "farm"])})] * 2,
            (f"admin {rng.choice(['end', 'settings'])}", {}),
            ("admin void", {"game": rng.randint(1, 5)}),
        ]
    )
    await mod.slash(name, **options)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.usefixtures("painted")
async def test_anything_in_any_order(world, seed):
    rng, memory, tried = Random(seed), [], set()
    world.lots.fair = True
    people = [world.ann, world.bob, world.mod]
    world.bob.speak("ru")
    for _ in range(STEPS):
        person, luck = rng.choice(people), rng.random()
        if rng.random() < 0.1:
            person = person.in_private()
        elif world.threads and rng.random() < 0.15:
            person = person.at(world.threads[-1])
        if luck < 0.58:
            await touch(person, rng, memory, tried)
        elif luck < 0.64:
            await person.slash("help")
            await person.tap_late(person.panel, f"py:{rng.choice(DEEP)}")
            for _ in range(4):
                await touch(person, rng, memory, tried)
        elif luck < 0.91:
            await command(person, rng, people)
        elif luck < 0.96:
            await moderate(world.mod, rng)
        elif luck < 0.99:
            await world.wait(rng.choice([61, 130, 1000, 90_000]))
        else:
            await world.restart(down_for=rng.choice([0, 1000]))
    assert not world.sql(
        "SELECT id FROM games WHERE phase != 'over' AND (due IS NULL OR automatic)"
    )

    for person in people:  # Whatever they have done, no file keeps their id as a number or as text.
        await world.call(world.app.forgetting.forget(person.id))
        for path in world.database.parent.glob(f"{world.database.name}*"):
            held = path.read_bytes()
            assert person.id.to_bytes(8) not in held, path
            assert str(person.id).encode() not in held, path
            assert path.stat().st_mode & 0o077 == 0, path
