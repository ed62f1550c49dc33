"""A paper and its key, as JSON, text or printable HTML."""

from html import escape
from string import ascii_uppercase
from textwrap import fill
from typing import Any

from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite
from adjudicator.training.exercise import Exercise
from adjudicator.training.lessons import lesson_of
from adjudicator.training.papers import LAW_MARKS, RULING_MARKS, marks_for

_STYLE = """body { font: 11pt/1.4 Georgia, serif; max-width: 45em; margin: 2em auto; padding: 0 1em }
li { margin: .3em 0 } body > ol > li, section > ol > li { margin: 1em 0; break-inside: avoid } p { margin: .3em 0 }
ol ol { list-style: upper-alpha } section { break-before: page } @page { margin: 18mm }"""


def _letter(exercise: Exercise) -> str | None:
    return ascii_uppercase[exercise.options.index(exercise.right)] if exercise.options else None


def _instructions(paper: list[Exercise], pass_mark: int) -> str:
    return (
        f"Name each law ({LAW_MARKS} mark) and, where there are choices, pick the ruling ({RULING_MARKS} marks). "
        "Nothing unusual has happened "
        f"unless the story says so. There are {sum(map(marks_for, paper))} marks, and the pass mark is {pass_mark}%."
    )


def _key(book: Book, exercise: Exercise) -> str:
    letter = _letter(exercise)
    laws = dict.fromkeys([*exercise.key.laws, *exercise.right.laws, *exercise.step.laws[:2]])
    return f"{f'{letter}. ' if letter else ''}{exercise.right.text} ({cite(book, laws)})"


def as_json(book: Book, paper: list[Exercise], seed: int, pass_mark: int) -> dict[str, Any]:
    questions = [
        {
            "story": each.story,
            "irregularity": each.step.irregularity,
            "facts": each.step.facts,
            "laws": each.step.laws,
            "topic": lesson_of(each.bank, each.step.irregularity)["title"],
            "choices": [option.text for option in each.options],
            "answer": _letter(each),
            "ruling": each.right.text,
            "deciding_laws": each.key.laws,
            "marks": marks_for(each),
            "generated": bool(each.incident["scene"]),
        }
        for each in paper
    ]
    return {"code": book.id, "seed": seed, "pass_mark": pass_mark, "questions": questions}


def as_text(book: Book, paper: list[Exercise], seed: int, pass_mark: int, width: int = 80) -> str:
    def item(label: str, text: str) -> str:
        return fill(text, width, initial_indent=label, subsequent_indent=" " * len(label))

    out = [item("", f"{book.title}: paper {seed}"), "", item("", _instructions(paper, pass_mark))]
    for number, each in enumerate(paper, start=1):
        out += ["", item(f"{number}. ", each.story)]
        out += [
            item(f"   {letter}. ", option.text) for letter, option in zip(ascii_uppercase, each.options, strict=False)
        ]
        out.append("   Law: __________")
    out += ["", f"\fKey to paper {seed}", ""]
    return "\n".join(out + [item(f"{number}. ", _key(book, each)) for number, each in enumerate(paper, start=1)]) + "\n"


def as_html(book: Book, paper: list[Exercise], seed: int, pass_mark: int) -> str:
    title = escape(f"{book.title}: paper {seed}")
    out = [
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{title}</title>\n<style>{_STYLE}</style>'
    ]
    out.append(f"<h1>{title}</h1>\n<p>Name: ____________________</p>\n<p>{_instructions(paper, pass_mark)}</p>\n<ol>")
    for each in paper:
        options = "".join(f"<li>{escape(option.text)}</li>" for option in each.options)
        out.append(f"<li><p>{escape(each.story)}</p>{options and f'<ol>{options}</ol>'}<p>Law: __________</p></li>")
    out.append(f"</ol>\n<section>\n<h2>Key to paper {seed}</h2>\n<ol>")
    out += [f"<li>{escape(_key(book, each))}</li>" for each in paper]
    return "\n".join([*out, f"</ol>\n<p>{escape(book.compiled['notice'])}</p>\n</section>\n</html>\n"])
