"""The words on a chart, shared by every way of drawing it."""

from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite
from adjudicator.engine.step import Question
from adjudicator.lookup.charts.shapes import Chart, Entry

PART_NOTE = "For a special case, use the adjudicator or the law book, or draw it: adjudicator chart --part NAME"
LINK_NOTE = "A box marked “chart: NAME” is drawn by: adjudicator chart --part NAME"


def entry_words(book: Book, entry: Entry) -> tuple[str, str]:
    """A line's text, and its law or the chart that it points to."""
    if entry.part:
        return entry.text, f"chart: {entry.part}"
    return entry.text, ", ".join(filter(None, [cite(book, entry.laws), entry.authority]))


def question_words(book: Book, question: Question) -> tuple[str, str]:
    who = {"table": "", "director": "Your judgement: "}.get(question.by, "Explain every option first. ")
    return f"{who}{question.text} {question.test or ''}".strip(), cite(book, question.laws)


def footnotes(chart: Chart) -> list[str]:
    by_part: dict[str, dict[str, None]] = {}
    for each in (each for node in chart.nodes for each in node.special):
        by_part.setdefault(each.part, {})[f"{each.text} ({', '.join(each.laws)})" if each.laws else each.text] = None
    notes = [f"Special cases for {part}: {'; '.join(cases)}." for part, cases in by_part.items()]
    links = any(entry.part for node in chart.nodes for entry in node.entries)
    return notes + [PART_NOTE] * bool(notes) + chart.closing + [LINK_NOTE] * links
