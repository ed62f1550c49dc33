"""A chart as a tree in the terminal. A branch that several answers share is drawn once, under a number."""

from collections.abc import Iterator

from rich.text import Text

from adjudicator.cli.terminal.display import BLANK, bold, console, dim, plain
from adjudicator.engine.book import Book
from adjudicator.engine.citations import cite
from adjudicator.lookup.charts.labels import entry_words, footnotes, question_words
from adjudicator.lookup.charts.shapes import Chart, Node

NARROWEST = 24
TAGS = {"say": "Say: ", "do": "Do: ", "later": "Follow up: ", "link": "See: ", "verdict": "Verdict: "}


class _Tree:
    def __init__(self, book: Book, chart: Chart) -> None:
        self.book = book
        self.out = console()
        self.tee, self.bar, self.end = ("+ ", "| ", "` ") if self.out.options.ascii_only else ("├ ", "│ ", "└ ")
        self.names = {node: f"[{number}]" for number, node in enumerate(chart.shared(), start=1)}

    def _wrapped(self, first: str, rest: str, text: Text, law: str = "") -> Iterator[Text]:
        text = Text.assemble(text, (f"  {law}" if law else "", "cyan"))
        for number, line in enumerate(text.wrap(self.out, max(NARROWEST, self.out.width - len(rest)))):
            line.rstrip()
            yield dim(rest if number else first) + line

    def node(self, node: Node, margin: str) -> Iterator[Text]:
        for entry in node.entries:
            text, law = entry_words(self.book, entry)
            tag = TAGS.get(entry.kind, "")
            yield from self._wrapped(margin, margin, dim(tag) + (bold if entry.kind == "verdict" else plain)(text), law)
        if node.question is None:
            for branch in node.branches:
                yield from self._onward(branch.to, margin)
            return
        text, law = question_words(self.book, node.question)
        yield from self._wrapped(margin, margin, bold(text), law)
        for branch in node.branches:
            last = branch is node.branches[-1]
            inner = margin + ("  " if last else self.bar)
            label = Text(branch.label, style="underline")
            yield from self._wrapped(
                margin + (self.end if last else self.tee), inner, label, cite(self.book, branch.laws)
            )
            yield from self._onward(branch.to, inner)

    def _onward(self, node: Node, margin: str) -> Iterator[Text]:
        if node in self.names:
            yield dim(margin) + bold(f"Go to {self.names[node]}")
        else:
            yield from self.node(node, margin)


def tree(book: Book, chart: Chart) -> list[Text]:
    drawing = _Tree(book, chart)
    lines = [bold(chart.title) + dim(f" · {chart.code}"), BLANK, *drawing.node(chart.root, "")]
    for node, name in drawing.names.items():
        lines += [BLANK, bold(name), *drawing.node(node, "")]
    return [*lines, BLANK, *map(dim, footnotes(chart))] if footnotes(chart) else lines
