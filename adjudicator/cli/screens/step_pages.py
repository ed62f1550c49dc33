"""A step in full: its reasons, its question and every line of its ruling."""

from collections.abc import Collection, Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from adjudicator.cli.terminal.display import BLANK, Cited, bold, columns, dim, heading, indented, plain, printable
from adjudicator.engine.book import Book, fact_of
from adjudicator.engine.citations import cite, cite_line
from adjudicator.engine.step import Line, Question, Step
from adjudicator.table.interview import Interview
from adjudicator.table.menus import Pick, is_screen, menu

MOST_LISTED = 14


def reasons(book: Book, step: Step) -> list[str]:
    """The answers that mattered. A screen's exceptions that did not arise take one line between them."""
    ruled_out = [
        answer for answer in step.answers if answer.value == "no" and book.facts[fact_of(answer.fact)]["screen"]
    ]
    if len(ruled_out) < 3 or (step.question and step.question.screen):
        return [answer.text for answer in step.answers]
    others = "other " if any(a.value == "yes" and book.facts[fact_of(a.fact)]["screen"] for a in step.answers) else ""
    summary = f"None of the {others}special cases"
    return list(dict.fromkeys(summary if answer in ruled_out else answer.text for answer in step.answers))


def ticks(texts: Sequence[str]) -> RenderableType:
    return indented(columns(((Text("✓", style="green"), text) for text in texts), gap=1))


def summary(interview: Interview) -> list[RenderableType]:
    because = reasons(interview.book, interview.step)
    return [heading(interview.book, interview.title), *([ticks(because)] if because else [])]


def cited_line(book: Book, line: Line) -> RenderableType:
    return Cited(bold(line.say) if line.kind == "say" else plain(line.say), cite_line(book, line))


def spoken(book: Book, lines: Sequence[Line]) -> RenderableType:
    """Lines in order, marked Say or Do wherever that changes."""
    kinds = [line.kind for line in lines]
    tags = ["" if kind == before else kind.capitalize() for before, kind in zip(["", *kinds], kinds, strict=False)]
    return columns(((dim(tag.ljust(3)), cited_line(book, line)) for tag, line in zip(tags, lines, strict=True)), gap=1)


def panel(title: str, *parts: RenderableType) -> RenderableType:
    return Panel(Group(*parts), title=bold(title), title_align="left")


def _come_back(book: Book, step: Step) -> list[RenderableType]:
    parts: list[RenderableType] = []
    if step.question:
        asking = "Check the special cases." if is_screen(step.question) else step.question.text
        label = f"Come back: {step.question.when}" if step.question.when else "Still to be answered"
        parts += [BLANK, bold(label), Cited(plain(asking), cite(book, step.question.laws))]
    if step.follow_ups:
        rows = [
            (f"{number}", Cited(bold(f"{each.when.rstrip('.:')}: ") + plain(each.say), cite(book, each.laws)))
            for number, each in enumerate(step.follow_ups, start=1)
        ]
        parts += [BLANK, bold("Follow up"), columns(rows)]
    return parts


def ruling(interview: Interview, *, unused: bool = True) -> list[RenderableType]:
    book, step = interview.book, interview.step
    top = step.headline
    lines = [line for line in step.lines if not (top and line.say == top.say)]
    whole = next((line for line in step.lines if top and line.say == top.say), top)
    said: list[RenderableType] = [Cited(bold(whole.say), cite_line(book, whole))] if whole else []
    said += [BLANK, spoken(book, lines)] if lines else []
    title = "Ruling" if step.status == "ruling" else "Ruling so far"
    parts = [*summary(interview), BLANK, panel(title, *said, *_come_back(book, step))]
    parts += map(bold, interview.remarks)
    if unused:
        typed = [fact for fact in step.unused if fact in interview.trail[0].step.facts]
        parts += [dim(f"Did not matter: {', '.join(typed)}")] * bool(typed)
    return parts


def outcomes(book: Book, step: Step) -> list[RenderableType]:
    rows = [("-", Cited(dim(f"{each.condition} ") + plain(each.say), cite(book, each.laws))) for each in step.outcomes]
    return [bold("What may follow"), columns(rows, gap=1)] if rows else []


def _numbers(values: list[str]) -> str:
    return "  ".join(values) if len(values) <= MOST_LISTED else f"A number from {values[0]} to {values[-1]}"


def recalled(interview: Interview) -> list[RenderableType]:
    """What the log holds about this board or this offender."""
    rows = [("!", printable(each.text)) for each in interview.recalled()]
    title = "From the log" + ", which bears on this question" * any(each.facts for each in interview.recalled())
    return [bold(title), indented(columns(dict.fromkeys(rows), gap=1)), BLANK] if rows else []


def _label(pick: Pick, suggested: Collection[str]) -> RenderableType:
    return plain(pick.label) + bold("  <- see the log" * any(pick.facts.get(fact) == "yes" for fact in suggested))


def late_row(pick: Pick | None) -> list[RenderableType]:
    return [indented(columns([(pick.key, dim(pick.label))]))] if pick else []


def question(book: Book, asked: Question, suggested: Collection[str] = ()) -> list[RenderableType]:
    picks = menu(book, asked)
    parts: list[RenderableType] = []
    if asked.by == "director":
        parts.append(Cited(dim("Your judgement"), cite(book, asked.laws)))
    elif asked.by != "table":
        parts.append(Cited(dim("Read out every option first"), cite(book, asked.laws)))
    parts.append(bold("Any of these?" if is_screen(asked) else asked.text))
    if asked.by == "director" and (test := asked.test or asked.help) and not is_screen(asked):
        parts.append(plain(test) + dim(f" ({asked.authority})" if asked.authority else ""))
    if book.facts[fact_of(asked.fact)]["type"] == "count":
        return [*parts, indented(plain(_numbers([pick.key for pick in picks])))]
    rows = [
        (pick.key, Group(bold(pick.label), Cited(plain(pick.consequence), cite(book, pick.laws))))
        if pick.consequence
        else (pick.key, _label(pick, suggested))
        for pick in picks
    ]
    return [*parts, indented(columns(rows))]
