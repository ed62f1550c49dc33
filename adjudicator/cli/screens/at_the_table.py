"""The interview at a terminal: one screen a step, one key an answer."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten

from prompt_toolkit import prompt
from rich.console import RenderableType

from adjudicator.cli.screens import explanations, law_text, step_pages
from adjudicator.cli.screens.first_screen import what_happened
from adjudicator.cli.terminal.display import (
    BLANK,
    bold,
    columns,
    console,
    dim,
    heading,
    indented,
    plain,
    printable,
    rendered,
    show,
)
from adjudicator.cli.terminal.keys import BACK, ENTER, QUIT, aside, read_key, room_for, screen, show_keys
from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.errors import InputError
from adjudicator.engine.frame import Frame
from adjudicator.engine.outline import statements, wording_used
from adjudicator.engine.step import Question
from adjudicator.lookup.search import Result
from adjudicator.table.interview import Interview, is_screen, menu
from adjudicator.table.log.entries import Place, Ruling, still_owed
from adjudicator.table.log.reports import words

Actions = dict[str, tuple[str, Callable[[], object]]]


def confirmed(book: Book, result: Result) -> dict[str, str] | None:
    """Facts read from her words count only once she has agreed to them."""
    if not (result.facts and result.irregularity):
        return {}
    console().clear()
    rows = [("-", text) for text in statements(book, result.irregularity, result.facts)]
    choices = [("1", "Yes, all of it"), ("2", "No, or not sure: ask me")]
    show(heading(book, result.title), BLANK, bold("Is this right?"), indented(columns(rows, gap=1)))
    show(BLANK, indented(columns(choices)))
    show_keys({BACK: "back"})
    key = read_key(["1", "y", "2", "n", BACK])
    return None if key == BACK else result.facts if key in ("1", "y") else {}


def started_from(book: Book, result: Result) -> tuple[str, dict[str, str]] | None:
    """The irregularity and confirmed facts for a result. None when it is only law text, or she went back."""
    if result.irregularity is None:
        aside(*law_text.cited_provisions(book, result.laws))
        return None
    facts = confirmed(book, result)
    return None if facts is None else (result.irregularity, facts)


def _chooses(headline: str, detail: str, keep: str, other: str) -> bool:
    """Whether she takes the second of two courses. Going back takes the first, which loses nothing."""
    choices = indented(columns([("1", keep), ("2", other)]))
    return screen([bold(headline), plain(detail), BLANK, choices], {BACK: "back"}, ["1", "2", BACK]) == "2"


def closes_anyway(ruling: Ruling) -> bool:
    owed = still_owed(ruling)
    headline = "This ruling is not finished. Tricks or a score still owed would never reach the scorer."
    return not owed or _chooses(headline, owed, "Keep it open", "Close it anyway")


class AtTheTable:
    """One call to a table."""

    def __init__(self, interview: Interview, warnings: list[str], *, returned: bool, stay: bool) -> None:
        self.interview = interview
        self.book = interview.book
        self.warnings = warnings
        self.stay = stay
        self.returned = returned  # she has come back to the pause that is on screen
        self.same_board = False  # the next call is to this table and board
        self.next_call: bool | None = None

    def run(self) -> bool:
        """Returns whether she wants the first screen next."""
        while self.next_call is None:
            step = self.interview.step
            asking = step.question and (step.status == "question" or self.returned)
            parts, actions = self._ask(step.question) if asking and step.question else self._rule()
            if late := self.interview.late_pick():
                parts += step_pages.late_row(late)
                actions[late.key] = ("", partial(self.interview.answer, late.facts))
            # Not "n", which at a question answers No.
            actions |= {"x": ("next table", partial(self._leave, next_call=True))} if self.stay else {}
            actions |= {BACK: ("back", self._back), "o": ("other irregularity", self._switch)}
            actions |= {"s": ("seats", self._name_seats)} if wording_used(self.book, step.irregularity) else {}
            actions |= {"t": ("table", self._note_place)} if self.interview.recorder else {}
            actions[QUIT] = ("quit", partial(self._leave, next_call=False))
            hints = {key: hint for key, (hint, _) in actions.items() if hint}
            above = [bold(printable(warning)) for warning in dict.fromkeys(self.warnings)]
            above += [dim("The log keeps what you read out, until you rule again.")] * self.interview.is_behind_the_log
            self.warnings.clear()
            # The reasons give way to the words that must be read out.
            for most in (3 if asking else None, 0):
                whole = [*above, *step_pages.summary(self.interview, latest=most), *parts]
                if rendered(whole).count("\n") <= room_for(hints):
                    break
            command = "" if asking else self.interview.command()
            answers = actions.keys() - hints.keys()
            try:
                actions[screen(whole, hints, actions, command, answers)][1]()
            except InputError as error:
                self.warnings.append(str(error))
            self.returned &= self.interview.step is step
        return self.next_call

    def _ask(self, question: Question) -> tuple[list[RenderableType], Actions]:
        step, steps = self.interview.step, self.interview.steps
        before = steps[-2].lines if len(steps) > 1 else []
        fresh = [] if self.returned else [line for line in step.lines if line not in before]
        parts = [*map(plain, self.interview.remarks), BLANK, *step_pages.recalled(self.interview)]
        parts += [step_pages.panel("Settled so far", step_pages.spoken(self.book, fresh))] * bool(fresh)
        suggested = [fact for each in self.interview.recalled() for fact in each.facts]
        parts += step_pages.question(self.book, question, suggested)
        picks = menu(self.book, question)
        actions: Actions = {pick.key: ("", partial(self.interview.answer, pick.facts)) for pick in picks}
        if not is_screen(question) and self.book.facts[fact_of(question.fact)]["type"] == "yes-no":
            actions |= {pick.facts[question.fact][0]: actions[pick.key] for pick in picks}
        actions["h"] = ("how to tell", lambda: aside(*explanations.how_to_establish(self.book, question)))
        actions["w"] = ("why", lambda: aside(*explanations.why_it_matters(self.interview, question)))
        if len(self.book.facts[fact_of(question.fact)]["examples"]) > len(question.examples):
            actions["e"] = ("find example", partial(self._find_examples, question))
        actions["u"] = ("don't know yet", self._put_off)
        return parts, actions

    def _rule(self) -> tuple[list[RenderableType], Actions]:
        step = self.interview.step
        parts = [
            *step_pages.recalled(self.interview),
            *step_pages.verdict(self.interview, self.interview.already_given()),
        ]
        actions: Actions = {}
        if step.question:
            actions[ENTER] = ("answer now", lambda: setattr(self, "returned", True))
            actions["w"] = ("what may follow", lambda: aside(*step_pages.outcomes(self.book, step)))
        for number, follow_up in enumerate(step.follow_ups, start=1):
            hint = "follow-up" if number == len(step.follow_ups) == 1 else f"follow-up {number}"
            actions[str(number)] = (hint, partial(self.interview.follow, follow_up))
        laws = step.laws + (step.question.laws if step.question else [])
        actions["l"] = (
            "law text",
            lambda: aside(*law_text.cited_provisions(self.book, laws), *law_text.notice(self.book)),
        )
        recorder = self.interview.recorder
        entry = recorder.entries.get(self.interview.thread) if recorder else None
        if entry and entry["state"] == "open":
            actions["c"] = ("close", self._close)
        if self.stay:
            actions["a"] = ("another here", self._another)
        return parts, actions

    def _leave(self, *, next_call: bool) -> None:
        self.next_call = next_call

    def _back(self) -> None:
        if self.returned:
            self.returned = False
        elif not self.interview.back(self._voids):
            self.next_call = True

    def _voids(self) -> bool:
        recorder = self.interview.recorder
        said = words(recorder.entries[self.interview.thread]["ruling"]) if recorder else ""
        return _chooses("This ruling is in the log.", shorten(said, 240), "Keep it", "Void it: it was never given")

    def _put_off(self) -> None:
        if self.returned:
            self.returned = False
        else:
            self.interview.put_off()

    def _switch(self) -> None:
        see_also = self.book.irregularities[self.interview.step.irregularity]["see_also"]
        while isinstance(result := what_happened(self.book, see_also, leave="back"), Result):
            if start := started_from(self.book, result):
                self.interview.switch(*start)
                return

    def _close(self) -> None:
        recorder, thread = self.interview.recorder, self.interview.thread
        if recorder and closes_anyway(recorder.entries[thread]["ruling"]):
            recorder.set_state(thread, "closed")
            self.next_call = self.stay

    def _another(self) -> None:
        """A second irregularity on this board can only know of the first if the table is named."""
        if self.interview.recorder and not self.interview.recorder.place.table:
            self._note_place()
        self.same_board = self.next_call = True

    def _note_place(self) -> None:
        if recorder := self.interview.recorder:
            show(BLANK, dim("For the log. Enter skips one."))
            labels = ("Table", "Board", "Pair or player", "Note")
            given = [
                prompt(f"{label}: ", default=printable(old)).strip()
                for label, old in zip(labels, recorder.place[1:], strict=True)
            ]
            recorder.move(Place(recorder.place.event, *given))

    def _name_seats(self) -> None:
        console().clear()
        show(dim("These only change the wording. Enter skips one."))
        named = {}
        irregularity = self.interview.step.irregularity
        entry = Frame(self.book, {}, self.book.irregularities[irregularity]["decision"])
        for name in wording_used(self.book, irregularity):
            fact = self.book.facts[name]
            values = {str(number): value for number, value in enumerate(fact["choices"], start=1)}
            rows = [(number, fact["choices"][value]["label"].capitalize()) for number, value in values.items()]
            show(BLANK, bold(entry.ask(name)), indented(columns(rows)))
            values |= {value[0]: value for value in fact["choices"]}
            if (key := read_key([*values, ENTER])) != ENTER:
                named[name] = values[key]
        self.interview.reword(named)

    def _find_examples(self, question: Question) -> None:
        found = explanations.examples_like(self.book, question, prompt("Examples like (a few words or calls): "))
        aside(*explanations.examples(question, found) or [plain("No example has those words.")])
