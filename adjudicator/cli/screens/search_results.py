"""Showing search results, and starting the interview that is chosen."""

from rich.console import Group

from adjudicator.cli.terminal.display import BLANK, Cited, bold, columns, dim, heading, plain, show
from adjudicator.cli.terminal.streams import at_a_terminal, say
from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite
from adjudicator.lookup.search import Result
from adjudicator.table.command_line import rule_command

LONGEST_GIST = 240


def _gist(text: str) -> str:
    return text if len(text) <= LONGEST_GIST else f"{text[:LONGEST_GIST].rpartition(' ')[0]} ..."


def offer(book: Book, laws: str, results: list[Result]) -> None:
    if not results:
        show(plain(f"Nothing in {book.id} fits those words. Try others, or see `adjudicator irregularities`."))
        return
    numbered = {str(number): result for number, result in enumerate(results, start=1)}
    show(heading(book, "Search"))
    for number, result in numbered.items():
        interview = dim(f"Interview: {result.irregularity}" if result.irregularity else "No interview: law text only")
        title = Cited(bold(result.title), cite(book, result.laws[:3]))
        show(BLANK, columns([(number, Group(title, plain(_gist(result.gist)), interview))]))
    if at_a_terminal():
        from adjudicator.cli.screens.evening import take_result

        take_result(book, laws, numbered)
    elif results[0].irregularity:
        say(f"\nTo start the first interview:\n{rule_command(results[0].irregularity, {}, laws)}")
