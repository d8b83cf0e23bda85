"""Ways into the kernel's functions, which only compiled code may call."""

from ai.boop import board, network, table
from ai.boop.compiler import entry


@entry
def list_moves(position, moves):
    return board.list_moves(position, moves)


@entry
def play(position, move):
    return board.play(position, move)


@entry
def can_win(position):
    return board.can_win(position)


@entry
def key_of(position):
    return table.key_of(position)


@entry
def consult(net, position):
    """The score. The features and the logits are left in `net`."""
    score = network.evaluate(net, position)
    network.rate_placements(net)
    return score, network.list_features(position, net.active)
