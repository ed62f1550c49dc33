"""The course: its lessons, and which of them a learner asks for."""

from textwrap import wrap

from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite, is_under, read_citation
from adjudicator.engine.errors import InputError, fold
from adjudicator.training.bank import Bank, Incident, Lesson

LESSON_LINES = 22
LESSON_WIDTH = 80


def lesson_points(book: Book, lesson: Lesson) -> list[tuple[str, str]]:
    return [(cite(book, [law]), book.provisions[law]["text"]) for law in lesson["laws"]]


def lesson_height(book: Book, lesson: Lesson) -> int:
    texts = [lesson["title"], lesson["introduction"], *(f"{law} {text}" for law, text in lesson_points(book, lesson))]
    return sum(len(wrap(text, LESSON_WIDTH)) for text in texts) + 1


def lesson_of(bank: Bank, irregularity: str) -> Lesson:
    return next(lesson for lesson in bank["lessons"] if irregularity in lesson["irregularities"])


def incidents_for(book: Book, bank: Bank, topic: str | None = None, law: str | None = None) -> list[Incident]:
    """The stories on a topic, which is a lesson's title or an irregularity, and on a law."""
    incidents = bank["incidents"]
    if topic is not None:
        titled = [lesson["irregularities"] for lesson in bank["lessons"] if fold(lesson["title"]) == fold(topic)]
        names = titled[0] if titled and fold(topic) not in book.irregularity_names else [book.irregularity(topic)]
        incidents = [incident for incident in incidents if incident["irregularity"] in names]
    if law is not None:
        citation = read_citation(book, law)
        incidents = [incident for incident in incidents if any(is_under(cited, citation) for cited in incident["laws"])]
    if not incidents:
        raise InputError(f"{book.id} has no story to ask about that. Stories come from its cases and scenes.")
    return incidents
