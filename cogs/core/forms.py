"""Asking for a line of text."""

from discord import ui

from cogs.core.context import Context
from cogs.delivery.attempt import attempt
from play.refusal import RefusalError
from play.typed import MAX_LENGTH


async def ask_for_text(
    ctx: Context, action: str, field: str, *, title: str, label: str, about: str, example: str
) -> None:
    """The answer comes to the tap with the id `action`, as `ctx.typed`."""
    if ctx.interaction.response.is_done():  # Only a first response can be a form.
        raise RefusalError("form-late")
    modal = ui.Modal(title=title, custom_id=action)
    line = ui.TextInput[ui.Modal](custom_id=field, placeholder=example, max_length=MAX_LENGTH)
    modal.add_item(ui.Label(text=label, description=about, component=line))
    modal.stop()  # Or discord.py would keep it, to wait for the answer.
    await attempt(ctx.interaction.response.send_modal(modal))
