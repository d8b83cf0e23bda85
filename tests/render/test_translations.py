"""Every language says everything, with the same facts and its own plural forms."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import ast as ftl
from fluent.syntax import parse, visitor

from play.typed import AmbiguousMoveError
from render.words import DEFAULT, LANGUAGES, words_for
from rules.boop import Termination
from rules.level import Level
from rules.registry import GAMES
from rules.result import Finish, Standing
from rules.table import Ending, Pace, Proposal

ROOT = Path(__file__).parents[2]
SOURCES = [
    ROOT / "bot.py",
    *(path for top in ("cogs", "play", "render", "rules") for path in (ROOT / top).rglob("*.py")),
]


@cache
def patterns(language):
    found = {}
    for path in (ROOT / "render" / "translations" / language).iterdir():
        for entry in parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in found
                found[entry.id.name] = entry.value
                found |= {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
    return found


def nodes(pattern, kind):
    found = []

    class Collector(visitor.Visitor):
        def visit(self, node):
            found.extend([node] if isinstance(node, kind) else [])
            super().visit(node)

    Collector().visit(pattern)
    return found


def facts(pattern):
    return {node.id.name for node in nodes(pattern, ftl.VariableReference)}


@cache
def all_calls():
    trees = (ast.parse(path.read_text("utf-8")) for path in SOURCES)
    found = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [(ast.unparse(node.func), node) for node in found if node.args]


def calls(*names):
    """Each call of a function of that name in the source, with the texts that it may be given."""
    return [
        (text, node)
        for function, node in all_calls()
        if function.endswith(names)
        for text in literals(node.args[0])
    ]


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translation_is_missing_or_left_over(language):
    assert patterns(language).keys() == patterns(DEFAULT).keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_code_gives_each_sentence_its_facts(language):
    said, checked = patterns(language), 0
    for key, call in calls("words"):
        if all(keyword.arg for keyword in call.keywords):
            assert facts(said[key]) <= {keyword.arg for keyword in call.keywords}, key
            checked += 1
    assert checked > 100


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_its_sentence(language):
    said = patterns(language)
    derived = {"card": {"value", "animal"}, "taken": {"sum", "total", "count"}}
    refusals = calls("RefusalError", "IllegalMoveError")
    for reason, call in refusals:
        given = {keyword.arg for keyword in call.keywords}
        given = given.union(*(derived.get(name, ()) for name in given))
        assert facts(said[f"refused-{reason}"]) <= given, reason
    assert len(refusals) > 50
    assert f"refused-{AmbiguousMoveError([]).reason}" in said


def test_every_named_thing_has_its_words():
    keys = [
        *(f"ending-{each}" for each in Ending if each is not Ending.PLAYED),
        *(f"end-{each}" for each in Standing if each is not Standing.COUNTED),
        *(f"boop-end-{each}" for each in Termination),
        *(f"level-{each}.about" for each in Level),
        *(f"pace-{each}" for each in Pace),
        *(
            key.format(each)
            for each in Proposal
            for key in ("offer-{}", "refused-no-{}-with-cards")
        ),
        *(key.format(each) for each in Finish for key in ("history-{}", "stats-streak-{}")),
        *(f"rules-{each}" for game in GAMES.values() for each in game.rule_sets),
    ]
    assert set(keys) <= patterns(DEFAULT).keys()


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_for_a_hint_has_its_words(game):
    source = (ROOT / "ai" / game / "reasons.py").read_text("utf-8")
    reasons = set(re.findall(r'(?:return|else) "([a-z-]+)"', source))
    assert len(reasons) > 5
    assert {f"hint-{game}-{reason}" for reason in reasons} <= patterns(DEFAULT).keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_number_with_its_noun_has_all_the_languages_forms(language):
    forms = {Locale.parse(language, sep="-").plural_form(number) for number in range(200)}
    for key, pattern in patterns(language).items():
        for choice in nodes(pattern, ftl.SelectExpression):
            names = {getattr(variant.key, "name", None) for variant in choice.variants}
            if "one" in names and "count" in facts(choice.variants[0].value):
                assert forms <= names, key


@pytest.mark.parametrize(
    ("count", "said"), [(1, "1 котёнок"), (3, "3 котёнка"), (0, "0 котят"), (11, "11 котят")]
)
def test_russian_counts_kittens(count, said):
    assert words_for("ru")("boop-kittens", count=count) == said


def test_an_unknown_locale_gets_english():
    assert words_for("xx-XX") is words_for("en-GB") is words_for("en")
