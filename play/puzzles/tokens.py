"""An attempt as a short text without colons, for a button to carry.

A token is the puzzle and the player's moves, such as `17-Cc4Ga1b2c3`. A puzzle from a game has its
rule set's initial and its position in place of an id. Old messages keep tokens, so the form stays.
"""

import re

from play.puzzles.attempt import Attempt
from play.puzzles.collection import puzzle_by_id
from play.puzzles.puzzle import Puzzle
from play.refusal import RefusalError
from rules.boop import parse_move
from rules.boop.state import RULE_SETS
from rules.game import RulesError

_RULES = {rules[0]: rules for rules in RULE_SETS}
_CELL = "[a-f][1-6]"
_MOVE = f"([KCG])((?:{_CELL})+)"
_TOKEN = re.compile(f"(?:(?P<id>[0-9]{{1,9}})|(?P<game>[a-z][^-]+))-(?P<moves>(?:{_MOVE})*)")


def to_token(attempt: Attempt) -> str:
    """At most 70 characters."""
    puzzle = attempt.puzzle
    name = puzzle.id or puzzle.rules[0] + puzzle.position.replace(" ", "_")
    return f"{name}-" + re.sub("[@,]", "", "".join(map(str, attempt.moves)))


def from_token(token: str) -> Attempt:
    """Play a token's moves again, so none can claim an unearned win. Raises `RefusalError`."""
    try:
        if (found := _TOKEN.fullmatch(token)) and (puzzle := _puzzle(found["id"], found["game"])):
            attempt = Attempt.start(puzzle)
            for kind, cells in re.findall(_MOVE, found["moves"]):
                attempt = attempt.play(parse_move(f"{kind}@{','.join(re.findall(_CELL, cells))}"))
            return attempt
    except RulesError as error:
        raise RefusalError("unknown-button") from error
    raise RefusalError("unknown-button")


def _puzzle(number: str | None, game: str) -> Puzzle | None:
    if number:
        return puzzle_by_id(int(number))
    return Puzzle.from_position(_RULES.get(game[0], ""), game[1:].replace("_", " "))
