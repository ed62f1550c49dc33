"""A code's training material from the cache. What builds it is heavy, and is imported only on a miss."""

from adjudicator.engine.book import Book
from adjudicator.rulebook.cache import cached, fingerprint
from adjudicator.rulebook.folders import every_file
from adjudicator.training.bank import Bank


def _build(book: Book) -> Bank:
    from adjudicator.training.compiling import compile_bank

    return compile_bank(book)


def load_bank(book: Book) -> Bank:
    return cached(fingerprint(every_file(book, "training"), "engine", "rulebook", "training"), lambda: _build(book))
