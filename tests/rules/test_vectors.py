import json
from pathlib import Path

import pytest

from cli.engine import answer

VECTORS = [
    pytest.param(vector["request"], vector["answer"], id=f"{path.stem}: {vector['name']}")
    for path in sorted((Path(__file__).parents[1] / "vectors").glob("*.jsonl"))
    for vector in map(json.loads, path.read_text().splitlines())
]


@pytest.mark.parametrize(("question", "expected"), VECTORS)
def test_the_engine_gives_the_specified_answer(question, expected):
    got = answer(json.dumps(question).encode())
    if "error" in expected:
        assert list(got) == ["error"]
    else:
        assert got | {"legal": sorted(got["legal"])} == expected
