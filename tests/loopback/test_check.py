import re

import pytest

from cogs.admin import check
from render import emoji_names
from render.text import emoji
from tests.loopback import BOT, Kind, Route, until
from tests.loopback.hosting import Host


@pytest.fixture
async def serving(discord, tmp_path, monkeypatch):
    async with Host(discord, tmp_path, monkeypatch).serving() as bot:
        bot.services.messenger.queue.paced = False
        yield bot


@pytest.fixture
def emojis(discord, serving):
    for name in emoji_names.ALL:
        made = discord.application.create_emoji(
            {"name": name, "image": "data:image/png;base64,AA=="}
        )
        emoji.uploaded[name] = f"<:{name}:{made['id']}>"


async def checked(discord, channel, locale="en-US"):
    """The report's verdict, and what it says of each step by the step's name."""
    moderator = discord.person(locale=locale)
    discord.role(moderator, manage_guild=True)
    channel.members.add(moderator)
    report = await (await discord.slash(moderator, channel, "admin check")).reply()
    await until(lambda: report.text.startswith("**"))
    assert list(channel.messages.values()) == [report]
    assert report.reader == moderator
    verdict, *steps = re.split(r"\n(?=[✅❌🐢⏭])", report.text)
    return verdict, {re.match(r"\S+ ([^·\n]+)", step)[1].strip(): step for step in steps}


def marked(steps, mark):
    return [name for name, step in steps.items() if step.startswith(mark)]


@pytest.mark.parametrize("may_delete", [False, True])
async def test_every_step_is_tried_timed_and_cleaned_up(discord, emojis, may_delete):
    channel = discord.channel()
    discord.overwrite(channel, BOT, manage_threads=may_delete)
    verdict, steps = await checked(discord, channel)
    assert verdict == "**Everything works here.**"
    assert len(steps) == 8
    assert all(re.match(r"[✅🐢] .* · \d+ ms", step) for step in steps.values())
    assert emoji.uploaded[emoji_names.ALL[0]] in steps["The bot's own emoji"]
    calls = discord.rest.calls
    assert [calls[route] for route in (Route.SEND, Route.EDIT, Route.CREATE_THREAD)] == [3, 1, 1]
    assert [thread.archived for thread in channel.threads] == ([] if may_delete else [True])
    assert ("archived" in steps["Cleaning up"]) != may_delete


@pytest.mark.parametrize(
    ("lacked", "name", "failing"),
    [
        ("attach_files", "Attach Files", ["Posting a picture", "Changing the picture"]),
        ("send_messages", "Send Messages", ["Posting a picture", "A ping"]),
        ("create_public_threads", "Create Public Threads", ["A thread"]),
        ("send_messages_in_threads", "Send Messages in Threads", ["A thread"]),
        ("view_channel", "View Channel", ["Posting a picture", "A ping", "A thread"]),
    ],
)
async def test_a_missing_permission_is_named_at_its_steps(discord, emojis, lacked, name, failing):
    channel = discord.channel()
    discord.overwrite(channel, BOT, **{lacked: False})
    verdict, steps = await checked(discord, channel)
    assert "Not everything" in verdict
    assert marked(steps, "❌") == failing
    assert all(f"**{name}**" in steps[each] for each in failing)
    assert all(thread.archived for thread in channel.threads)


async def test_faults_that_no_permission_explains_have_advice_of_their_own(
    discord, emojis, monkeypatch
):
    channel = discord.channel()
    monkeypatch.setattr(check, "_SLOW_SECONDS", 0.05)
    discord.fault(Route.SEND, with_files=True, status=400, code=20009)
    discord.fault(Route.EDIT, seconds=0.1)
    discord.fault(Route.CREATE_THREAD, status=503)
    discord.application.emojis.popitem()
    _, steps = await checked(discord, channel)
    assert "refused the picture (code 20009)" in steps["Posting a picture"]
    assert "Changing the picture" in marked(steps, "🐢")
    assert "did not answer" in steps["A thread"]
    assert "Try again in a few minutes" in steps["The bot's own emoji"]


async def test_a_private_thread_without_the_bot_is_explained(discord, emojis):
    _, steps = await checked(discord, discord.thread(discord.channel(), private=True))
    assert "Add it to the channel or the thread" in steps["A ping"]
    assert marked(steps, "⏭") == ["Changing the picture", "A thread"]


async def test_in_russian_and_where_there_can_be_no_thread(discord, emojis):
    verdict, steps = await checked(discord, discord.channel(kind=Kind.VOICE), "ru")
    assert verdict == "**Здесь всё работает.**"
    assert marked(steps, "⏭") == ["Ветка"]


async def test_only_a_moderator_may_run_it(discord, serving):
    asked = await discord.slash(discord.person(), discord.channel(), "admin check")
    assert "Manage Server" in (await asked.reply()).text
    assert not discord.rest.calls[Route.SEND]
