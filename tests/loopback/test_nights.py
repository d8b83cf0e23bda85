"""A tournament's scheduled event, and Discord's own notices of its threads."""

import sqlite3
import time
from contextlib import closing
from datetime import datetime

from cogs.core.taps import tap_id
from tests.loopback import Route, events, until
from tests.loopback.hosting import Host
from tests.loopback.payloads import BOT


async def test_an_event_is_kept_in_step_and_notices_go_without_the_history(
    discord, tmp_path, monkeypatch
):
    host, organiser = Host(discord, tmp_path, monkeypatch), discord.person()
    hall, hidden, listed = discord.channel(), discord.channel(), discord.guild().events
    discord.role(organiser, manage_events=True)
    discord.role(BOT, create_events=True)
    discord.overwrite(hall, BOT, read_message_history=False)
    discord.overwrite(hidden, view_channel=False)
    for each in (BOT, organiser):
        discord.overwrite(hidden, each, view_channel=True)

    def sql(statement):
        with closing(sqlite3.connect(host.database, isolation_level=None)) as db:
            return db.execute(statement).fetchall()

    async def tap(message, action, *arguments):
        [(night,)] = sql(f"SELECT max(id) FROM tournaments WHERE channel = {hall.id}")
        control = {"custom_id": tap_id(f"tournament-{action}", night, *arguments), "type": 2}
        await discord.tap(organiser, message, control)

    def shown():
        return [
            (each["status"], datetime.fromisoformat(each["scheduled_start_time"]).timestamp())
            for each in listed.values()
        ]

    starts = int(time.time()) + 3600
    options = {"game": "boop", "starts": f"<t:{starts}>", "repeat": "weekly", "name": "Rude cup"}
    discord.guild().refused_words = ("Rude",)  # Its events and threads get plain names.
    async with host.serving():
        for channel in (hidden, hall):
            await discord.slash(organiser, channel, "tournament start", **options)
        await until(lambda: sql("SELECT 1 FROM tournaments WHERE event"))
    sql("UPDATE tournaments SET event = NULL, event_shows = NULL")  # As after a crash.
    async with host.serving():
        await until(lambda: sql("SELECT 1 FROM tournaments WHERE event"))
        assert shown() == [(events.SCHEDULED, starts)]
        await tap(card := hall.board, "move-to", starts + 600)
        await until(lambda: shown() == [(events.SCHEDULED, starts + 600)])

        for _ in range(4):
            await discord.tap(discord.person(), card, "tournament-join")
        held = discord.fault(Route.DELETE, channel=hall)
        await tap(card, "start")
        await until(lambda: held.hits and shown() == [(events.ACTIVE, starts + 600)])
        assert [each.type for each in hall.public_messages] == [0, 18, 18]
        await held.release()
        await until(lambda: hall.public_messages == [card])

        await tap(card, "cancel")
        await until(lambda: shown() == [(events.SCHEDULED, starts + 7 * 86400)])
        await tap(card, "end", 1)
        await until(lambda: not listed)
    assert discord.rest.calls[Route.CREATE_EVENT] == 2 * 2
