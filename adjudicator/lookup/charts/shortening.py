"""Making room in print: long names become initials, and questions that differ only in their laws are drawn once."""

import re
from collections.abc import Hashable
from dataclasses import replace
from functools import cache

from adjudicator.engine.book import Book
from adjudicator.engine.citations import law_order
from adjudicator.lookup.charts.shapes import Node, nodes_from

MOST_INITIALS, LEAST_SHORTENED = 3, 25  # characters


def initials(book: Book) -> dict[str, str]:
    """A code's own short names for its long-winded ones: LHO for “the player on the offender's left”."""
    names = book.compiled["names"].items()
    return {
        name.upper(): each["plain"]
        for name, each in names
        if len(name) <= MOST_INITIALS and len(each["plain"]) >= LEAST_SHORTENED
    }


def shortened(book: Book, root: Node) -> Node:
    short_names = initials(book)
    wordings: dict[Hashable, int] = {}

    def short(text: str) -> str:
        for name, plain in short_names.items():
            text = re.sub(re.escape(plain), name, text, flags=re.IGNORECASE)
        return text

    @cache
    def wording(node: Node) -> int:
        """The same for boxes that read alike from here to the end."""
        lines = tuple((each.kind, each.text, each.authority, each.part) for each in node.entries)
        asked = node.question and (node.question.fact, node.question.text)
        onward = tuple((branch.label, branch.values, wording(branch.to)) for branch in node.branches)
        return wordings.setdefault((lines, asked, onward), len(wordings))

    alike: dict[int, list[Node]] = {}
    for node in nodes_from(root):
        alike.setdefault(wording(node), []).append(node)

    def box(*nodes: Node) -> Node:
        return joined(tuple(alike[wording(nodes[0])] if nodes[0].question else dict.fromkeys(nodes)))

    @cache
    def joined(nodes: tuple[Node, ...]) -> Node:
        entries = tuple(
            replace(
                same[0],
                text=short(same[0].text),
                laws=tuple(sorted(dict.fromkeys(law for each in same for law in each.laws), key=law_order)),
            )
            for same in zip(*(node.entries for node in nodes), strict=True)
        )
        branches = [
            replace(same[0], label=short(same[0].label), to=box(*(each.to for each in same)))
            for same in zip(*(node.branches for node in nodes), strict=True)
        ]
        question = nodes[0].question and replace(nodes[0].question, text=short(nodes[0].question.text))
        special = dict.fromkeys(replace(each, text=short(each.text)) for node in nodes for each in node.special)
        return Node(entries, question, branches, special)

    return box(root)
