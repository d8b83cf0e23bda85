"""People who try everything, in any order. Each action must be answered, and none log an error."""

from random import Random

import pytest

PLAIN = ("help", "rules", "leaderboard", "stats", "preferences", "forget-me", "farm hand")
PANELS = ("play", "play", "puzzle", "sums")
GAME = ("show", "resign", "draw", "undo", "claim", "hint", "list", "live", "history", "replay")
TOURNAMENT = ("show", "leave", "cancel")
OFTEN = {"boop": 6, "join": 6, "confirm": 6, "begin": 4, "more": 3, "answer": 3, "piece": 3}
"""Actions that carry a game forward. Any other has a weight of 1."""
STEPS = 120


def some(rng, **choices):
    return {name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.4}


async def command(person, rng, people):
    terms = some(rng, computer=["easy"], pace=["blitz", "rapid", "daily"], rated=[False])
    terms |= some(rng, first=["lot", "me", "other"])
    terms["look"] = "emoji" if rng.random() < 0.8 else "picture"
    farm = some(rng, players=[3, 4], target=[1], hints=[False], rules=["scopa"])
    rival = some(rng, opponent=people) if hasattr(person.actor, "guild") else {}
    tournament = rng.choice(
        [("tournament start", {"game": "boop"}), (f"tournament {rng.choice(TOURNAMENT)}", {})]
    )
    name, options = rng.choice(
        [
            ("boop start", terms | rival | some(rng, rules=["kittens"])),
            ("farm start", terms | farm),
            ("boop place", {"cell": rng.choice("abcdefg") + rng.choice("123456")}),
            ("farm play", {"card": str(rng.randint(1, 10))} | some(rng, take=["-", "3+4", "7"])),
            (f"game {rng.choice(GAME)}", {}),
            (rng.choice(PLAIN), {}),
            (rng.choice(PANELS), {}),
            *([tournament] if hasattr(person.actor, "guild") else []),
        ]
    )
    await person.slash(name, **options)


async def touch(person, rng, memory):
    """A control of a recent message or, now and then, of one as it was long ago."""
    messages = person.messages
    boards = [seen for seen in messages if not seen.private][-1:]
    controls = [
        (seen, part)
        for seen in messages[-2:] + boards
        for part in seen.parts
        if "custom_id" in part
        and not part.get("disabled")
        and part["custom_id"].split(":")[1] not in ("animation", "review", "set")
    ]
    memory += rng.sample(controls, min(2, len(controls)))
    if rng.random() < 0.2:
        present = {seen.id for seen in messages}
        controls = [(seen, part) for seen, part in memory if seen.id in present]
    if controls:
        weights = [OFTEN.get(part["custom_id"].split(":")[1], 1) for _, part in controls]
        [(seen, part)] = rng.choices(controls, weights)
        values = [option["value"] for option in part.get("options", ())]
        picked = rng.sample(values, rng.randint(1, min(2, part["max_values"]))) if values else None
        await person.tap_late(seen, part["custom_id"], picked)


@pytest.mark.parametrize("seed", range(2))
async def test_anything_in_any_order(world, seed):
    rng, memory = Random(seed), []
    world.lots.fair = True
    people = [world.ann, world.bob, world.cyd]
    world.bob.speak("ru")
    for _ in range(STEPS):
        person, luck = rng.choice(people), rng.random()
        if rng.random() < 0.1:
            person = person.in_private()
        elif world.threads and rng.random() < 0.15:
            person = person.at(world.threads[-1])
        if luck < 0.66:
            await touch(person, rng, memory)
        elif luck < 0.91:
            await command(person, rng, people)
        elif luck < 0.93:
            await world.mod.slash("tournament start", game="boop", **some(rng, starts=["5m"]))
        elif luck < 0.96:
            await world.wait(rng.choice([61, 130, 1000, 90_000]))
        elif luck < 0.97:
            await world.restart(down_for=rng.choice([0, 1000]))
        elif luck < 0.98:
            await world.mod.slash("admin end")
        else:
            await world.mod.slash("admin void", game=rng.randint(1, 5))
    assert not world.sql(
        "SELECT id FROM games WHERE phase != 'over' AND (due IS NULL OR automatic)"
    )
