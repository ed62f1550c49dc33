"""`adjudicator train`."""

from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from random import Random, randrange
from typing import Annotated

import typer

from adjudicator.cli.commands.options import AsJson, Force, Laws, complete_irregularity
from adjudicator.cli.terminal.status import NOBODY_TO_ASK
from adjudicator.cli.terminal.streams import at_a_terminal, print_json, say, warn
from adjudicator.engine.book import Book
from adjudicator.engine.errors import InputError
from adjudicator.rulebook.loading import load
from adjudicator.rulebook.writing import format_for, write_for_her
from adjudicator.training import printed_paper
from adjudicator.training.bank import Bank
from adjudicator.training.exercise import Exercise
from adjudicator.training.lessons import incidents_for
from adjudicator.training.loading import load_bank
from adjudicator.training.papers import set_paper

EXAM_QUESTIONS = 20
MOST_QUESTIONS = 1000


class Mode(StrEnum):
    RULING = "ruling"
    TABLE = "table"
    ERROR = "error"
    MIXED = "mixed"
    EXAM = "exam"


class Format(StrEnum):
    TEXT = "text"
    HTML = "html"


BY_SUFFIX = {".txt": Format.TEXT, ".html": Format.HTML, ".htm": Format.HTML}


def _print_paper(
    book: Book, paper: list[Exercise], seed: int, pass_mark: int, form: Format | None, output: Path | None, force: bool
) -> None:
    form = format_for(output, BY_SUFFIX, form, Format.TEXT) if output else form
    text = (printed_paper.as_html if form is Format.HTML else printed_paper.as_text)(book, paper, seed, pass_mark)
    if output:
        write_for_her({output: text.encode(errors="replace")}, "train", force=force)
        say(f"Wrote {output}")
    else:
        say(text, end="")


def _show_progress(book: Book, bank: Bank, learner: str, as_json: bool) -> None:
    from adjudicator.training.progress import mastery
    from adjudicator.training.store import Store, learners

    store = Store(learner, book.id, warn)
    topics = mastery(bank, store.record, datetime.now(UTC))
    if as_json:
        listed = {"topics": [topic._asdict() for topic in topics], "exams": store.record["exams"]}
        print_json({"code": book.id, "learner": learner, **listed, "learners": learners()})
        return
    from adjudicator.cli.screens.practice import show_progress

    show_progress(book, learner, topics, store, learners())


def train(
    mode: Annotated[
        Mode,
        typer.Option(
            case_sensitive=False, help="Give the ruling, be called to the table, spot the error, or sit an exam."
        ),
    ] = Mode.RULING,
    topic: Annotated[
        str | None, typer.Option(help="Drill one irregularity or lesson.", autocompletion=complete_irregularity)
    ] = None,
    law: Annotated[str | None, typer.Option(help="Drill one law.")] = None,
    questions: Annotated[int | None, typer.Option(min=1, max=MOST_QUESTIONS, help="Stop after this many.")] = None,
    minutes: Annotated[float | None, typer.Option(min=0, max=1440, help="An exam's time limit.")] = None,
    pass_mark: Annotated[int, typer.Option(min=0, max=100, help="An exam's pass mark, in per cent.")] = 65,
    learner: Annotated[str, typer.Option(envvar="ADJUDICATOR_LEARNER", help="Whose progress this is.")] = "me",
    progress: Annotated[bool, typer.Option("--progress", help="Show mastery by topic.")] = False,
    paper: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_QUESTIONS, help="Print a paper of N questions and its key."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed sets the same paper.")] = None,
    form: Annotated[Format | None, typer.Option("--format", case_sensitive=False, help="A paper's form.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write the paper to a file.")] = None,
    force: Force = False,
    laws: Laws = None,
    as_json: AsJson = False,
) -> None:
    """Drills and exams, from the rules that rule at the table."""
    if paper is None and (form or output or (as_json and not progress)):
        raise InputError("--format and --output go with --paper N, and --json with --paper N or --progress.")
    if minutes is not None and mode is not Mode.EXAM:
        raise InputError("--minutes goes with --mode exam.")
    book = load(laws)
    bank = load_bank(book)
    if progress:
        _show_progress(book, bank, learner, as_json)
        return
    incidents = incidents_for(book, bank, topic, law)
    seed = randrange(10_000) if seed is None else seed
    if paper is not None and as_json:
        print_json(printed_paper.as_json(book, set_paper(book, bank, incidents, paper, seed), seed, pass_mark))
        return
    if paper is not None:
        _print_paper(book, set_paper(book, bank, incidents, paper, seed), seed, pass_mark, form, output, force)
        return
    from adjudicator.cli.screens import drills, practice
    from adjudicator.training.store import Store

    store = Store(learner, book.id, warn)
    if mode is Mode.EXAM:
        exam = set_paper(book, bank, incidents, questions or EXAM_QUESTIONS, seed)
        answered = practice.sit_exam(book, exam, store, pass_mark, minutes)
    else:
        every = {
            Mode.RULING: drills.give_the_ruling,
            Mode.TABLE: drills.called_to_the_table,
            Mode.ERROR: drills.spot_the_error,
        }
        chosen = [every[mode]] if mode in every else list(every.values())
        answered = practice.practise(book, bank, incidents, store, chosen, questions, Random(seed))
    if not answered and not at_a_terminal():
        warn("There is nobody to answer. Give a choice's number, and then the law, a line each on stdin.")
        raise typer.Exit(NOBODY_TO_ASK)
