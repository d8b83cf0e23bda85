"""An attempt as a short text without colons, for a button to carry.

A token is the puzzle and the player's moves, such as `17-Cc4Ga1b2c3`. A puzzle from a game has its
rule set's initial and its position in place of an id, and the initial is a capital for a player's
own mistake. Old messages keep tokens, so the form stays.
"""

import re
from dataclasses import replace

from play.puzzles.attempt import Attempt
from play.puzzles.collection import puzzle_by_id
from play.puzzles.puzzle import Puzzle
from play.refusal import RefusalError
from rules.boop import BoopMove, parse_move
from rules.boop.state import RULE_SETS
from rules.game import IllegalMoveError, RulesError

_RULES = {rules[0]: rules for rules in RULE_SETS}
_CELL = "[a-f][1-6]"
_MOVE = f"([KCG])((?:{_CELL})+)"
_TOKEN = re.compile(f"(?:(?P<id>[0-9]{{1,9}})|(?P<game>[a-zA-Z][^-]+))-(?P<moves>(?:{_MOVE})*)")


def to_token(attempt: Attempt) -> str:
    """At most 70 characters."""
    puzzle = attempt.puzzle
    initial = puzzle.rules[0].upper() if puzzle.own else puzzle.rules[0]
    name = puzzle.id or initial + puzzle.position.replace(" ", "_")
    return f"{name}-" + re.sub("[@,]", "", "".join(map(str, attempt.moves)))


def from_token(token: str, *more: BoopMove) -> Attempt:
    """Play a token's moves again, so none can claim an unearned win, and then `more`.

    It stops at a wrong turn, which a refusal would give away for free. Raises `RefusalError`.
    """
    try:
        if not ((found := _TOKEN.fullmatch(token)) and (puzzle := _puzzle(found))):
            raise RefusalError("unknown-button")
        attempt = Attempt.start(puzzle)
        for move in (*map(_move, re.finditer(_MOVE, found["moves"])), *more):
            if not attempt.status.refuted:
                attempt = attempt.play(move)
    except IllegalMoveError as illegal:
        raise RefusalError(illegal.reason, **illegal.facts) from None
    except RulesError as error:
        raise RefusalError("unknown-button") from error
    return attempt


def _move(found: re.Match[str]) -> BoopMove:
    return parse_move(f"{found[1]}@{','.join(re.findall(_CELL, found[2]))}")


def _puzzle(found: re.Match[str]) -> Puzzle | None:
    if game := found["game"]:
        puzzle = Puzzle.from_position(_RULES.get(game[0].lower(), ""), game[1:].replace("_", " "))
        return puzzle and replace(puzzle, own=game[0].isupper())
    return puzzle_by_id(int(found["id"]))
