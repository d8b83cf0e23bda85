"""Whatever comes in, one answer goes out for each line. The right answers are in tests/vectors."""

import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cli import engine
from rules.farm import DECK

FUZZ = settings(derandomize=True, max_examples=200, deadline=None, database=None)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
JSON = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=5
)
MOVES = st.from_regex(
    r"[KCG]@[a-g][0-7](,[a-f][1-6]){0,2}|[PHSC]1?[0-9](x[PHS][1-9]\+?){0,2}", fullmatch=True
)
POSITIONS = st.from_regex(r"[.oOgG]{6}(/[.o][.O][.g]\.\.\.){5} [og]!? [0-9] [0-9]", fullmatch=True)
REQUESTS = st.fixed_dictionaries(
    {"game": st.sampled_from(["boop", "farm"])},
    optional={
        "moves": st.lists(MOVES, max_size=4) | JSON,
        "rules": st.sampled_from(["standard", "kittens", "box", "scopa", ""]),
        "position": POSITIONS | JSON,
        "players": st.integers(-1, 6),
        "target": st.integers(-1, 23),
        "decks": st.lists(st.permutations(list(map(str, DECK))), max_size=1) | JSON,
    },
)


def served(requests):
    answers = io.StringIO()
    engine.serve(io.BytesIO(requests), answers)
    return [json.loads(line) for line in answers.getvalue().splitlines()]


@FUZZ
@given((REQUESTS | JSON).map(lambda each: json.dumps(each).encode()) | st.binary(min_size=1))
def test_any_line_gets_a_state_or_an_error_alone(line):
    answer = json.loads(json.dumps(engine.answer(line)))
    assert answer.keys() == {"error"} or {"legal", "result"} <= answer.keys()


@pytest.mark.parametrize(
    "line",
    [
        b"\xff\xfe",
        b"[" * 100_000,
        b'{"game":"boop","position":"' + b"." * 3 * engine.MAX_LINE + b'"}',
        json.dumps({"game": "boop", "moves": ["K@a1"] * (engine.MAX_MOVES + 1)}).encode(),
        b'{"game":"boop","think":{"ms":1e12}}',
        b'{"game":"boop","think":{"level":"wizard"}}',
    ],
    ids=["not text", "deep", "long", "many moves", "long thought", "no such level"],
)
def test_the_line_after_a_bad_one_is_served(line):
    refused, answered = served(line + b'\r\n\r\n{"game":"boop"}')
    assert refused.keys() == {"error"}
    assert len(answered["legal"]) == 36
