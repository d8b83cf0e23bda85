"""`/admin check`: trying, in the channel, each thing that the bot relies on Discord for."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus

from cogs.core import permissions, venues
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import Handle
from cogs.screens.screen import Plain, Screen, button
from render import emoji_names, pictures
from render.text import emoji, lines
from render.text.refusals import explain
from rules.venue import Venue

_SLOW_SECONDS = 2.5
_SHOWN_EMOJIS = 3


class _FailedError(Exception):
    """Its message tells the moderator what to change."""


class _SkippedError(Exception):
    """Its message tells why the step was not tried."""


class Check:
    """One run. The steps share the messages and the thread that the earlier ones made."""

    def __init__(self, services: Services, ctx: Context) -> None:
        self._services = services
        self._client, self._messenger = services.client, services.messenger
        self._ctx, self._words, self._public = ctx, ctx.words, ctx.public.words
        self._report: list[str] = []
        self._failures = 0
        self._private: Handle | None = None
        self._picture: int | None = None
        self._posted: list[int] = []
        self._thread: Venue | None = None

    async def run(self) -> None:
        """Report privately on each step, with its time and, if it failed, what to change."""
        sending = "send_messages_in_threads" if self._ctx.thread else "send_messages"
        await self._step("private", self._tell)
        try:
            await self._step("post", self._post_picture, sending, "attach_files")
            await self._step("edit", self._edit_picture, "attach_files")
            await self._step("ping", self._ping, sending)
            await self._step(
                "thread", self._open_thread, "create_public_threads", "send_messages_in_threads"
            )
            await self._step("emoji", self._show_emojis)
            await self._step("private-edit", self._edit_private)
        finally:
            await self._step("clean-up", self._clean_up)
        verdict = self._words("check-failed" if self._failures else "check-passed")
        report = Screen(verdict, *self._report)
        if self._private:
            with suppress(DeliveryError):
                await self._private.edit(report)
                return
        await self._ctx.responder.tell(report)

    async def _step(
        self, name: str, work: Callable[[], Awaitable[str | None]], *needs: str
    ) -> None:
        """`work` may return a remark. `needs` are the permissions that could explain a refusal."""
        title, started = self._words(f"check-step.{name}"), time.perf_counter()
        try:
            mark, remark = "✅", await work()
        except _SkippedError as why:
            self._report.append(f"⏭️ {title}\n-# {why}")
            return
        except _FailedError as advice:
            mark, remark = "❌", str(advice)
        except DeliveryError as error:
            mark, remark = "❌", self._advice(error, needs)
        seconds = time.perf_counter() - started
        if mark == "❌":
            self._failures += 1
        elif seconds > _SLOW_SECONDS:
            mark, remark = "🐢", lines(remark, self._words("check-slow"))
        timed = self._words("check-time", step=title, milliseconds=str(round(seconds * 1000)))
        self._report.append(lines(f"{mark} {timed}", remark))

    def _advice(self, error: DeliveryError, needs: tuple[str, ...]) -> str:
        if error.passing:
            return self._words("check-no-answer")
        if error.status == HTTPStatus.FORBIDDEN and needs:
            return self._grant(needs) or self._words("check-shut-out")
        return self._words("check-refused", status=str(error.status), code=str(error.code))

    def _grant(self, needs: tuple[str, ...]) -> str | None:
        if lacked := permissions.lacking(self._ctx, ("view_channel", *needs)):
            return self._words("check-grant", permissions=permissions.named(lacked, self._ctx))
        return None

    async def _tell(self) -> None:
        self._private = await self._ctx.responder.tell(Screen(self._words("check-running")))

    async def _edit_private(self) -> None:
        await self._need_private().edit(Screen(self._words("check-running"), *self._report))

    async def _post_picture(self) -> None:
        screen = await self._sample(0)
        self._picture = await self._messenger.send(self._ctx.venue, screen)
        self._posted.append(self._picture)
        self._require_picture(screen)

    async def _edit_picture(self) -> None:
        if self._picture is None:
            raise _SkippedError(self._words("check-needs-earlier"))
        screen = await self._sample(1)
        await self._messenger.edit(self._ctx.venue, self._picture, screen)
        self._require_picture(screen)

    async def _sample(self, number: int) -> Screen:
        picture = await asyncio.to_thread(pictures.lesson, list(pictures.LESSONS)[number])
        text = self._public("check-sample")
        return Screen(text).picture(picture, text)

    def _require_picture(self, screen: Screen) -> None:
        """The messenger sends a screen again without a picture that was refused."""
        if screen.refusal is not None:
            refused = self._words("check-picture-refused", code=str(screen.refusal))
            raise _FailedError(self._grant(("attach_files",)) or refused)

    async def _ping(self) -> None:
        user = self._ctx.user
        ping = Plain(f"<@{user}> {self._public('check-sample')}")
        self._posted.append(await self._messenger.send(self._ctx.venue, ping, [user]))

    async def _open_thread(self) -> None:
        if not (parent := venues.thread_parent(self._ctx)):
            raise _SkippedError(self._words("check-no-threads"))
        name = self._public("check-thread")
        try:
            self._thread = await venues.create_thread(self._services, parent, name, "🐾")
        except DeliveryError as error:
            if not (error.limited or error.code in venues.FULL):
                raise
            why = venues.no_thread(error)
            raise _FailedError(explain(why.reason, why.facts, self._words)) from None
        await self._messenger.send(self._thread, Plain(self._public("check-sample")))

    async def _show_emojis(self) -> str:
        listed = await self._messenger.request(("emoji", 0), self._client.fetch_application_emojis)
        if not emoji.uploaded:
            raise _FailedError(self._words("check-emojis-not-up"))
        if set(emoji.uploaded.values()) - set(map(str, listed)):
            emoji.uploaded.clear()
            self._client.dispatch("emoji_refused")
            raise _FailedError(self._words("check-emojis-not-up"))
        shown = [emoji.uploaded[name] for name in emoji_names.ALL[:_SHOWN_EMOJIS]]
        # Discord checks the emoji of a button, and not those in a text.
        sample = button(self._words("check-step.emoji"), "check", enabled=False, emoji=shown[0])
        await self._need_private().edit(Screen(self._words("check-running")).buttons(sample))
        if not emoji.uploaded:
            raise _FailedError(self._words("check-emojis-not-up"))
        return "".join(shown)

    def _need_private(self) -> Handle:
        if self._private is None:
            raise _SkippedError(self._words("check-needs-earlier"))
        return self._private

    async def _clean_up(self) -> str | None:
        """Not by `Messenger.delete`, which hides a failure."""
        here = self._ctx.venue.channel
        channel = self._client.get_partial_messageable(here)
        work = [
            self._messenger.request(("delete", here), channel.get_partial_message(each).delete)
            for each in self._posted
        ]
        if self._thread:
            work.append(self._messenger.put_thread_away(self._thread))
        for outcome in await asyncio.gather(*work, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
        archived = self._thread and permissions.lacking(self._ctx, ["manage_threads"])
        return self._words("check-archived") if archived else None
