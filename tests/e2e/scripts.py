"""Games that many tests play."""

from random import Random

from render.text import farm as farm_text
from render.words import words_for
from rules.boop import Graduate


async def start_boop(orange, grey, **options):
    await orange.slash("boop start", **options)
    await grey.tap("Join")


async def start_farm(host, *guests, **options):
    await host.slash("farm start", **({"players": 1 + len(guests), "target": 1} | options))
    for guest in guests:
        await guest.tap("Join")


async def place(players, cells):
    """Place kittens in turn, by command."""
    for ply, cell in enumerate(cells.split()):
        assert await players[ply % 2].slash("boop place", cell=cell) == ""


async def resign(player):
    await player.slash("game resign")
    return await player.tap("Resign", on=player.panel)


async def win_boop(winner, loser, **options):
    """The shortest game that counts."""
    await start_boop(winner, loser, **options)
    await place([winner, loser], "a1 f6")
    await resign(loser)


async def beat(winner, loser, **options):
    """`win_boop` in emoji, which is quicker."""
    await win_boop(winner, loser, look="emoji", **options)


async def moves(world):
    """Those of the channel's latest game, as one text."""
    return " ".join((await world.table()).record.moves)


async def boop_by_command(player, table, move):
    if isinstance(move, Graduate):
        return await player.slash("boop graduate", cells=" ".join(map(str, move.cells)))
    return await player.slash(
        "boop place", cell=str(move.cell), piece="cat" if move.cat else "kitten"
    )


async def boop_by_tap(player, table, move):
    return await player.move(move, player.world.board_in(player.channel))


async def farm_by_command(player, table, move):
    take = {"take": "+".join(map(str, move.taken))} if move.taken else {}
    return await player.slash("farm play", card=str(move.card), **take)


async def farm_by_tap(player, table, move):
    words = words_for(player.world.locales.get(player.id, "en"))
    label = farm_text.move(table.state.view(table.state.turn), move, words)
    if label in player.panel.buttons:
        return await player.tap(label, on=player.panel)
    return await player.pick(label, on=player.panel)


async def play(players, how, *, moves=None, seed=0):
    """Make random moves for the people at a table: so many, or to the end. Returns the table."""
    world, rng = players[0].world, Random(seed)
    table = await world.table(players[0].channel)
    while not table.ending and moves != 0:
        [mover] = [player for player in players if player.id == table.mover.user]
        await how(mover, table, rng.choice(table.state.legal_moves()))
        made = await world.table(players[0].channel)
        assert len(made.record.moves) > len(table.record.moves), mover.messages[-1].text
        table, moves = made, moves and moves - 1
    return table


async def play_cards(players, moves):
    """Make farm moves in turn, by command, from their notation."""
    for ply, move in enumerate(moves.split()):
        card, _, take = move.partition("x")
        options = {"take": take} if take else {}
        said = await players[ply % len(players)].slash("farm play", card=card, **options)
        assert move in (await players[0].world.table(players[0].channel)).record.moves, said


async def add_up(player, *cards, to):
    """In arithmetic mode: tick meadow cards, and tap one's own."""
    for card in cards:
        await player.tap(card)
    return await player.tap(f"= {to}")
