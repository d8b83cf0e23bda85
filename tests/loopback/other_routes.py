"""What the bot's own token does outside channels: the application, users, members and events."""

from tests.loopback import events
from tests.loopback.application import Application
from tests.loopback.guilds import Guild
from tests.loopback.payloads import BOT, ApiError
from tests.loopback.routes import Call, Route
from tests.loopback.world import World


def serve(world: World, application: Application, call: Call) -> object:
    server = call.id("guild") or None
    if server and not (server in world.guilds and world.guilds[server].has_bot):
        raise ApiError(403, 50001) if "application" in call.address else ApiError(404, 10004)
    match call.route:
        case Route.ME:
            return world.people[BOT].to_json()
        case Route.GATEWAY:
            return world.gateway.to_json()
        case Route.APPLICATION | Route.GET_APPLICATION:
            return application.to_json()
        case Route.EDIT_APPLICATION:
            return application.edit(call.body)
        case Route.GET_COMMANDS | Route.GET_GUILD_COMMANDS:
            localized = call.address.get("with_localizations", "").lower() in ("true", "1")
            return application.get_commands(server, localized=localized)
        case Route.COMMANDS | Route.GUILD_COMMANDS:
            return application.put_commands(server, call.body)
        case Route.GET_EMOJIS:
            return {"items": list(application.emojis.values())}
        case Route.CREATE_EMOJI:
            return application.create_emoji(call.body)
        case Route.DELETE_EMOJI:
            application.delete_emoji(call.id("emoji"))
            return None
        case Route.OPEN_DM:
            return world.dm(int(call.body["recipient_id"])).to_json()
        case Route.GET_USER:
            return world.people[call.id("user")].to_json()
    guild = world.guild(server)
    if call.route in events.ROUTES:
        return events.serve(guild, call)
    if call.route is Route.CREATE_ROLE:
        if not guild.permissions(BOT, {}).manage_roles:
            raise ApiError(403, 50013)
        granted = int(call.body.get("permissions", guild.everyone.permissions))
        return world.lowest_role(guild, granted).to_json()
    if call.id("user") in guild.absent:
        raise ApiError(404, 10007)
    if call.route is Route.GET_MEMBER:
        return guild.member(world.people[call.id("user")])
    _give_or_take_role(guild, call)
    return None


def _give_or_take_role(guild: Guild, call: Call) -> None:
    """The bot needs Manage Roles, and a role of its own above this one."""
    if not (role := guild.roles.get(call.id("role"))):
        raise ApiError(404, 10011)
    above = any(own.position > role.position for own in guild.roles_of(BOT))
    if not (above and guild.permissions(BOT, {}).manage_roles):
        raise ApiError(403, 50013)
    change = role.members.add if call.route is Route.ADD_ROLE else role.members.discard
    change(call.id("user"))
