"""Showing search results, and starting the interview that is chosen."""

from rich.console import Group, RenderableType

from adjudicator.cli.terminal.display import BLANK, Cited, bold, columns, dim, heading, indented, plain, show
from adjudicator.cli.terminal.streams import at_a_terminal, say
from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite
from adjudicator.lookup.replies import Reply
from adjudicator.lookup.search import Result
from adjudicator.table.command_line import rule_command

LONGEST_GIST = 140  # two rows, so that five results fit a screen


def _gist(text: str) -> str:
    return text if len(text) <= LONGEST_GIST else f"{text[:LONGEST_GIST].rpartition(' ')[0]} ..."


def offer(book: Book, laws: str, answers: list[Reply], results: list[Result]) -> None:
    if not (answers or results):
        show(plain(f"Nothing in {book.id} fits those words. Try others, or see `adjudicator irregularities`."))
        return
    show(heading(book, "Search"))
    for answer in answers:
        show(BLANK, bold(answer.title), indented(plain(answer.text)))
    if not results:
        return
    numbered = {str(number): result for number, result in enumerate(results, start=1)}
    for number, result in numbered.items():
        parts: list[RenderableType] = [Cited(bold(result.title), cite(book, result.laws[:3]))]
        # Under a straight answer, the other results are only named.
        spaced = number == "1" or not answers
        if spaced and result.gist not in [answer.text for answer in answers]:
            parts.append(plain(_gist(result.gist)))
        if not at_a_terminal():
            parts.append(
                dim(f"Interview: {result.irregularity}" if result.irregularity else "No interview: law text only")
            )
        show(*[BLANK] * spaced, columns([(number, Group(*parts))]))
    if at_a_terminal():
        from adjudicator.cli.screens.evening import take_result

        take_result(book, laws, numbered)
    elif results[0].irregularity:
        say(f"\nTo start the first interview:\n{rule_command(results[0].irregularity, {}, laws)}")
