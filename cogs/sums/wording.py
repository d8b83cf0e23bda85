"""What is said about a task: the question, a hint, and what came of an answer."""

from play.sums.course import Kind
from play.sums.questions import HINT_STEPS, Question, Verdict
from play.sums.tasks import Addends, Task
from render.text import dotted, lines, names
from render.text import farm as farm_text
from render.text import sums as text
from render.words import Words
from rules.farm.cards import total

GAP = "❓"
_TEN = 10


def prompt(question: Question, words: Words) -> str:
    task = question.task
    if task.kind is Kind.ADD and len(task.meadow) > 2:
        said = words("sums-sweep")
    elif task.kind in (Kind.ADD, Kind.TWENTY):
        said = words("sums-add")
    elif task.kind is Kind.FIND:
        said = words("sums-find", count=len(task.hand), card=names.face(task.hand[0]))
    elif task.kind is Kind.MORE:
        said = words("sums-ask.more", larger=task.goal, smaller=total(task.meadow))
    else:
        said = words(f"sums-ask.{task.kind}", card=names.face(task.hand[0]))
    return lines(f"✨ {said}" if question.new else said, _ways(question))


def asked(question: Question) -> str | None:
    """The sum so far, in large print."""
    task, cards = question.task, question.taken
    if task.kind is Kind.MORE:
        return f"### {text.addition(task.compared)} 🆚 {text.addition(cards)}"
    if task.goal:
        return f"### {_equation(task, GAP)}"
    return f"### {text.addition(cards)} {'=' if cards[1:] else '+'} {GAP}" if cards else None


def praise(question: Question, words: Words) -> str:
    task = question.task
    if task.kind is Kind.WAYS:
        made = " = ".join([*map(_plain, question.found), names.face(task.hand[0])])
    elif task.kind.is_capture:
        card = task.hand[task.choices.index(total(question.taken))]
        made = f"{text.addition(question.taken)} = {names.face(card)}"
    else:
        made = _answer(task, words)
    swept = task.kind is Kind.ADD and len(task.meadow) > 2
    return lines(text.cheer(question.id, words), made, words("sums-swept") if swept else None)


def feedback(question: Question, words: Words) -> str | None:
    task, tried = question.task, question.tried
    if not tried:
        return None
    if tried.verdict is not Verdict.WRONG:
        return words(f"sums-tried.{tried.verdict}")
    if task.goal or task.numbers:
        values = [card.value for card in tried.taken]
        values += [task.choices[tried.place]] if task.goal else []
        said = words("sums-makes", sum=_plain(tuple(values)), total=sum(values))
    else:
        facts = farm_text.refusal_facts({"card": task.hand[tried.place], "taken": tried.taken})
        said = words("sums-not-quite", **facts)
    return f"🌱 {said} {words('sums-again')}"


def hint(question: Question, words: Words) -> str | None:
    """A way to begin; something to count, or a sum with a gap; the answer."""
    task, step = question.task, question.hints
    cards, own = question.hinted
    if not step:
        return None
    if own:
        gap = "" if step == HINT_STEPS else f" + {GAP}"
        return f"💡 {text.addition(cards)}{gap} = {names.face(own)}"
    if step == HINT_STEPS:
        return f"💡 {_answer(task, words)}"
    if step == 2:
        rings = f" + {'○' * task.result}" if task.goal else ""
        return words("sums-hint-count", dots=text.dots(cards) + rings)
    if task.goal:
        return words("sums-hint-up", start=total(task.meadow), goal=task.goal)
    if task.kind is Kind.TWENTY and (first := cards[0].value) < _TEN:
        return words("sums-hint-ten", sum=_plain((first, _TEN - first)))
    return words("sums-hint-start", card=names.face(cards[0]))


def _answer(task: Task, words: Words) -> str:
    if task.kind is Kind.MORE:
        return words("sums-more-by", larger=task.goal, smaller=total(task.meadow), by=task.result)
    place = task.choices.index(task.result)
    return _equation(task, names.face(task.hand[place]) if task.hand else str(task.result))


def _equation(task: Task, answer: str) -> str:
    known = text.addition(task.meadow)
    return f"{known} + {answer} = {task.goal}" if task.goal else f"{known} = {answer}"


def _ways(question: Question) -> str | None:
    if question.task.kind is not Kind.WAYS:
        return None
    left = len(question.task.solutions()) - len(question.found)
    return dotted(*(f"✅ {_plain(way)}" for way in question.found), *[GAP] * left)


def _plain(values: Addends) -> str:
    return " + ".join(map(str, values))
