"""The questions that a learner may put to the table, and what she must tell it."""

from typing import NamedTuple

from adjudicator.engine.book import fact_of
from adjudicator.engine.decide import decide
from adjudicator.engine.frame import Frame
from adjudicator.engine.step import Answer
from adjudicator.training.exercise import Exercise
from adjudicator.training.rulings import is_special

NEEDLESS_QUESTIONS = 3
UNUSUAL = "Did anything unusual happen as well?"

DURATIONS = {
    "once": "For one turn only",
    "while-on-lead": "For as long as that player keeps the lead",
    "throughout": "For the rest of the auction",
}


class Enquiry(NamedTuple):
    question: str
    reply: str
    deciding: bool = False
    needless: bool = False
    options: tuple[str, ...] = ()  # what must be offered, when a player chooses


def _deciding(exercise: Exercise, answer: Answer) -> Enquiry:
    """The question as the interview would put it with everything else known."""
    book, step = exercise.book, exercise.step
    rest = {fact: value for fact, value in step.facts.items() if fact != answer.fact}
    question = decide(book, step.irregularity, rest).question
    if question is None or question.fact != answer.fact:
        frame = Frame(book, step.facts, book.irregularities[step.irregularity]["decision"])
        return Enquiry(frame.ask(fact_of(answer.fact)), _sentences([answer.text]), deciding=True)
    options = tuple(choice.label for choice in question.choices if choice.consequence)
    text = f"Give the options: {question.text}" if options else question.text
    return Enquiry(text, _sentences([answer.text]), deciding=True, options=options)


def _needless(exercise: Exercise) -> list[Enquiry]:
    """Plain questions from nearby rulings that neither decide this one nor imply anything that does."""
    book, step = exercise.book, exercise.step
    used = [fact_of(answer.fact) for answer in step.answers]
    related = {*used, *(fact for entry in book.linked(used, ()) for fact in entry["box"])}
    entry = book.irregularities[step.irregularity]
    nearby = [fact_of(answer.fact) for each in exercise.neighbours() for answer in each.step.answers]
    frame = Frame(book, step.facts, entry["decision"])
    facts = [
        fact
        for fact in dict.fromkeys(nearby + book.askable(entry["decision"]))
        if fact not in related and book.facts[fact]["by"] == "table" and not book.facts[fact]["screen"]
    ]
    return [
        Enquiry(frame.ask(fact), "Nothing there bears on it.", needless=True) for fact in facts[:NEEDLESS_QUESTIONS]
    ]


def _sentences(texts: list[str]) -> str:
    return " ".join(f"{text.rstrip('.')}." for text in texts) or "No, nothing like that."


def enquiries(exercise: Exercise) -> list[Enquiry]:
    """Shuffled. Empty for a story with nothing to ask."""
    answers = [answer for answer in exercise.step.answers if answer.fact in exercise.step.facts]
    special = [answer for answer in answers if is_special(exercise.book, answer.fact)]
    found = [_deciding(exercise, answer) for answer in answers if answer not in special]
    if special:
        # Checking for special cases is never needless, even when there are none.
        arose = [answer.text for answer in special if answer.value == "yes"]
        found.append(Enquiry(UNUSUAL, _sentences(arose), deciding=bool(arose)))
    asked = {enquiry.question for enquiry in found}
    found += [enquiry for enquiry in _needless(exercise) if enquiry.question not in asked] if found else []
    return exercise.dice.sample(found, len(found))


def duration_of(exercise: Exercise) -> str | None:
    """How long the ruling's restriction lasts, if it has just one."""
    durations = {str(effect.fields["duration"]) for effect in exercise.step.effects if "duration" in effect.fields}
    return durations.pop() if len(durations) == 1 else None


def false_options(exercise: Exercise, real: tuple[str, ...]) -> list[str]:
    """Things that players ask for, and that no law gives them the right to choose."""
    every = [option for option in exercise.bank["false_options"] if option not in real]
    return exercise.dice.sample(every, min(2, len(every)))
