"""The engine protocol: one JSON request a line in, one JSON answer a line out."""

import json
from collections.abc import Iterator
from typing import Any, BinaryIO, Self, TextIO

from pydantic import BaseModel, Field, ValidationError, field_validator, model_validator

from ai.thought import Budget
from rules.game import TARGET, Game, RulesError, Setup, State
from rules.level import Level
from rules.registry import GAMES

MAX_LINE = 256 * 1024
MAX_MOVES = 5_000
MAX_MS = 60_000
MAX_NODES = 1_000_000_000
DEFAULT_MS = 200


class Think(BaseModel, strict=True, extra="forbid"):
    level: Level = Level.EXPERT
    ms: float | None = Field(default=None, gt=0, le=MAX_MS)
    nodes: int | None = Field(default=None, gt=0, le=MAX_NODES)
    seed: int | None = None

    @model_validator(mode="after")
    def _one_limit(self) -> Self:
        if self.level is Level.ADAPTIVE:
            raise ValueError("the adaptive level follows a person, so give one of the others")
        if self.ms and self.nodes:
            raise ValueError("give ms or nodes, not both")
        return self

    def budget(self) -> Budget:
        if self.nodes:
            return Budget(nodes=self.nodes, seed=self.seed or 0)
        return Budget(ms=self.ms or DEFAULT_MS, seed=self.seed)


class Request(BaseModel, strict=True, extra="forbid"):
    game: str
    moves: tuple[str, ...] = Field(default=(), max_length=MAX_MOVES)
    rules: str | None = None
    position: str | None = None
    players: int = 2
    target: int = TARGET
    decks: tuple[tuple[str, ...], ...] = ()
    think: Think | None = None

    @field_validator("game")
    @classmethod
    def _known_game(cls, name: str) -> str:
        if name not in GAMES:
            raise ValueError(f"the games are {' and '.join(GAMES)}")
        return name


def serve(requests: BinaryIO, answers: TextIO) -> None:
    for line in _lines(requests):
        print(json.dumps(answer(line), separators=(",", ":")), file=answers, flush=True)


def answer(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        return {"error": f"a request is at most {MAX_LINE} bytes"}
    try:
        request = Request.model_validate_json(line.removeprefix("\ufeff".encode()))
        state = _replay(request)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        return {"error": f"{'.'.join(map(str, first['loc'])) or 'request'}: {first['msg']}"}
    except RulesError as error:
        return {"error": str(error)}
    return _describe(GAMES[request.game], state) | _think(state, request.think)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The lines that are not blank. Of one that is too long, only enough to tell that it is."""
    while line := stream.readline(MAX_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE)
        if line.strip() or len(line) > MAX_LINE:
            yield line


def _replay(request: Request) -> State:
    game = GAMES[request.game]
    rules = game.rule_sets[0] if request.rules is None else request.rules
    setup = Setup(rules, request.players, request.target, request.decks, request.position)
    state = game.start(setup)
    for number, move in enumerate(request.moves, 1):
        try:
            state = state.apply(game.parse_move(move))
        except RulesError as error:
            raise RulesError(f"move {number} ({move[:40]}): {error}") from error
    return state


def _describe(game: Game, state: State) -> dict[str, Any]:
    fields = {"legal": [str(move) for move in state.legal_moves()], **game.describe(state)}
    if state.outcome:
        return fields | {"result": {"winners": list(state.outcome.winners)}}
    return fields | {"turn": state.turn, "result": None}


def _think(state: State, think: Think | None) -> dict[str, Any]:
    if think is None:
        return {}
    if state.outcome:
        return {"best": None, "nodes": 0}
    from ai.players import player_for  # Loads numba, which a check of the rules does not need.

    view = state.view(state.turn)
    thought = player_for(type(view)).think(view, think.level, think.budget())
    return {"best": str(thought.move), "nodes": thought.nodes}
