"""Setting up announcements, and moving through the calendar. A world begins on 3 June, at noon."""

from datetime import UTC, datetime

from play.seasons.streaks import Kind
from rules.venue import Venue


async def choose(moderator, name, *chosen):
    await moderator.slash("admin settings")
    [label] = (label for label in moderator.panel.buttons if label.startswith("📣"))
    await moderator.tap(label)
    await moderator.select(moderator.panel, f"py:announcements:{name}", list(chosen))
    await moderator.world.wait(1)
    return moderator.panel.text


async def announce(world):
    news = world.new_channel()
    await choose(world.mod, "channel", news)
    return news


async def type_zone(moderator, text):
    await moderator.slash("admin settings")
    form = await moderator.actor.click(moderator.panel.target, label="🕘 Time zone")
    await moderator.actor.submit_modal(form, {"zone": text})
    await moderator.world.wait(1)
    return moderator.messages[-1].text


def seconds_to(world, moment):
    return (
        datetime.fromisoformat(f"2026-{moment}").replace(tzinfo=UTC).timestamp() - world.clock.time
    )


async def until(world, moment):
    """In one step, with the bot running. The moment is in UTC, such as `06-04 09:00`."""
    world.clock.time += seconds_to(world, moment) - 1
    await world.wait(1)


async def solve(person, kind=Kind.PUZZLE):
    world = person.world
    await person.slash("preferences")  # Any command tells the bot their name.
    streaks, venue = world.app.streaks, Venue(world.guild.id, 0)
    return await streaks.record(person.id, venue, kind, await streaks.today(venue))


async def forget(person):
    await person.slash("forget-me")
    await person.tap("Forget me")
    await person.world.wait(1)
    return person.messages[-1].text


async def with_clock_off(world, seconds, lasting=600):
    """The bot runs for a while on a clock that is so far ahead, and then it is right."""
    right = world.clock.now
    world.clock.elapsed, world.clock.now = right, lambda: right() + seconds
    await world.wait(lasting)
    world.clock.now = right
    await world.wait(180)


def titled(world, channel, sign):
    return [seen for seen in world.messages(channel) if seen.text.startswith(f"### {sign}")]
