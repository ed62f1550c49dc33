"""An interview in progress: the current step, the menu that it offers, and the way back."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from adjudicator.engine.answers import refuse_impossible
from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.decide import decide
from adjudicator.engine.errors import InputError
from adjudicator.engine.step import UNKNOWN, FollowUp, Line, Question, Step
from adjudicator.table.command_line import rule_command
from adjudicator.table.log.entries import Entry
from adjudicator.table.log.recall import Recollection, recall
from adjudicator.table.log.recorder import Recorder, place_of
from adjudicator.table.log.rules_of import laws_path

if TYPE_CHECKING:
    from adjudicator.bridge.derived import Derived


LATE = "d"  # a letter, so that the numbers stay those of the question's own choices


class Pick(NamedTuple):
    """One line of a menu, with the facts that it gives."""

    key: str
    label: str
    facts: dict[str, str]
    consequence: str | None = None
    laws: tuple[str, ...] = ()


def is_screen(question: Question) -> bool:
    return len(question.screen_items or ()) > 1


def menu(book: Book, question: Question) -> list[Pick]:
    if question.screen_items and is_screen(question):
        items = question.screen_items
        picks = [Pick(str(key), item.text, {item.fact: "yes"}) for key, item in enumerate(items, start=2)]
        return [Pick("1", "None of these", {item.fact: "no" for item in items}), *picks]
    # A count is answered by the number itself: "2" must never mean one trick.
    is_count = book.facts[fact_of(question.fact)]["type"] == "count"
    return [
        Pick(
            each.value if is_count else str(key),
            each.label,
            {question.fact: each.value},
            each.consequence,
            (*each.laws,),
        )
        for key, each in enumerate(question.choices, start=1)
    ]


class Interview:
    def __init__(
        self,
        book: Book,
        irregularity: str,
        facts: Mapping[str, str],
        laws: str,
        derived: "Derived | None" = None,
        recorder: Recorder | None = None,
    ) -> None:
        self.book = book
        self.laws = laws
        self.derived = derived  # from the cards and calls that she typed
        self.recorder = recorder
        self.follow_ups_at: list[int] = []  # the positions in `steps` at which a follow-up began
        self.steps = [decide(book, irregularity, facts)]
        self.before = self._replayed() if recorder and recorder.entries else []  # the steps of her earlier visits
        if recorder and derived and derived.result:
            recorder.table_result = str(derived.result)
        # Opening an entry again changes nothing, and picking an irregularity is not yet an answer.
        if recorder and not recorder.entries and (self.step.answers or self.step.lines):
            self._save()

    @classmethod
    def resuming(cls, book: Book, entry: Entry, report: Callable[[str], None]) -> "Interview":
        from adjudicator.bridge.derived import resumed

        recorder = Recorder(book, place_of(entry), report, entry)
        old = entry["ruling"]
        return cls(book, old["irregularity"], old["facts"], laws_path(book), resumed(entry["table_result"]), recorder)

    @property
    def thread(self) -> int:
        return len(self.follow_ups_at)

    @property
    def step(self) -> Step:
        return self.steps[-1]

    @property
    def title(self) -> str:
        return self.book.irregularities[self.step.irregularity]["title"]

    @property
    def remarks(self) -> list[str]:
        return self.derived.remarks(self.book, self.step) if self.derived else []

    def late_pick(self) -> Pick | None:
        """That the board is already scored. It is offered as a call opens, and beside each question about time."""
        late, question = self.step.late, self.step.question
        opening = len(self.steps) == 1 or self.steps[-2].irregularity != self.step.irregularity
        about_time = question is not None and fact_of(question.fact) in self.book.compiled["late_call"]["beside"]
        return Pick(LATE, late.text, {late.fact: late.value}) if late and (opening or about_time) else None

    def recalled(self) -> list[Recollection]:
        return recall(self.recorder, self.step) if self.recorder else []

    def _replayed(self) -> list[Step]:
        asked = [answer.fact for answer in self.step.answers if answer.fact not in self.book.wording_facts]
        facts, irregularity = self.step.facts, self.step.irregularity
        named = {fact: facts[fact] for fact in self.book.wording_facts if fact in facts}
        given = ({fact: facts[fact] for fact in asked[:count] if fact in facts} for count in range(len(asked)))
        return [decide(self.book, irregularity, named | each) for each in given]

    def already_given(self) -> list[Line]:
        """The lines of the last pause that she has come back from."""
        step = self.step
        earlier = [each for each in self.before + self.steps[:-1] if each.irregularity == step.irregularity]
        paused = [each for each in earlier if each.status == "paused" and each.question != step.question]
        if not (paused and paused[-1].facts.items() <= step.facts.items() | {(fact, UNKNOWN) for fact in step.facts}):
            return []
        # The right of appeal closes each visit, so only lines that keep their place are done with.
        return [line for line, now in zip(paused[-1].lines, step.lines, strict=False) if line == now]

    def _save(self) -> None:
        if self.recorder:
            self.recorder.save(self.step, self.thread)

    @property
    def is_behind_the_log(self) -> bool:
        """She has gone back from what she read out, which stands until she reaches another ruling or pause."""
        if not (self.recorder and self.recorder.has_ruled(self.thread)):
            return False
        logged = self.recorder.entries[self.thread]["ruling"]
        return (logged["irregularity"], logged["facts"]) != (self.step.irregularity, self.step.facts)

    def _go_to(self, step: Step) -> None:
        self.steps.append(step)
        self._save()

    def trying(self, facts: Mapping[str, str]) -> Step:
        return decide(self.book, self.step.irregularity, {**self.step.facts, **facts})

    def answer(self, facts: Mapping[str, str]) -> None:
        self._go_to(self.trying(facts))

    def put_off(self) -> None:
        if self.step.question:
            self.answer({self.step.question.fact: UNKNOWN})

    def back(self, voids: Callable[[], bool] = lambda: False) -> bool:
        """Undo the last answer. At the start, that is the last fact that she typed, if it mattered.

        `voids` asks her about a ruling that she has read out, when she goes back to before it began.
        """
        typed = [answer.fact for answer in self.step.answers if answer.fact in self.step.facts]
        leaving = self.follow_ups_at[-1:] == [len(self.steps) - 1] or not (self.steps[1:] or typed)
        if leaving and self.recorder:
            self.recorder.leave(self.thread, void=not self.recorder.has_ruled(self.thread) or voids())
        if self.steps[1:]:
            self.steps.pop()
        elif typed:
            kept = {fact: value for fact, value in self.step.facts.items() if fact != typed[-1]}
            self.steps = [decide(self.book, self.step.irregularity, kept)]
        else:
            return False
        if leaving:
            self.follow_ups_at.pop()
        elif not self.is_behind_the_log:
            self._save()
        return True

    def follow(self, follow_up: FollowUp) -> None:
        step = decide(self.book, follow_up.irregularity, follow_up.facts)
        self.follow_ups_at.append(len(self.steps))
        self._go_to(step)

    def switch(self, irregularity: str, facts: Mapping[str, str]) -> None:
        """Go to another entry, keeping each answer that fits it."""
        kept = {**self.book.irregularities[irregularity]["facts"], **facts}
        for fact, value in self.step.facts.items():
            if fact not in kept and value != UNKNOWN:
                try:
                    refuse_impossible(self.book, {**kept, fact: value})
                except InputError:
                    continue
                kept[fact] = value
        self._go_to(decide(self.book, irregularity, kept))

    def reword(self, facts: Mapping[str, str]) -> None:
        """Name seats or a suit. They hold on the way back too, as far as the last change of irregularity."""
        current, behind = self.trying(facts), self.is_behind_the_log
        for position, step in reversed(list(enumerate(self.steps[:-1]))):
            if step.irregularity != current.irregularity or not step.facts.keys() <= current.facts.keys():
                break
            with suppress(InputError):
                self.steps[position] = decide(self.book, step.irregularity, {**step.facts, **facts})
        self.steps[-1] = current
        if "declarer-seat" in facts:
            self._follow_declarer(facts["declarer-seat"])
        if not behind:
            self._save()

    def _follow_declarer(self, seat: str) -> None:
        from adjudicator.bridge.table import read_seat

        if self.derived and self.derived.result:
            self.derived = self.derived._replace(result=self.derived.result._replace(declarer=read_seat(seat)))
            if self.recorder:
                self.recorder.table_result = str(self.derived.result)

    def command(self) -> str:
        """The command that repeats this step."""
        facts = {fact: value for fact, value in self.step.facts.items() if fact not in self.step.unused}
        options = self.derived.options() if self.derived and self.step.irregularity == "revoke" else []
        return rule_command(self.step.irregularity, facts, self.laws, options)
