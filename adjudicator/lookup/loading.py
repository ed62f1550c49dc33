"""A code's search index from the cache. What builds it is heavy, and is imported only on a miss."""

from adjudicator.engine.book import Book
from adjudicator.lookup.index import Index
from adjudicator.rulebook.cache import cached, fingerprint
from adjudicator.rulebook.folders import every_file


def _build(book: Book) -> Index:
    from adjudicator.lookup.indexing import build_index

    return build_index(book)


def load_index(book: Book) -> Index:
    sources = every_file(book, "search")
    return cached(fingerprint(sources, "engine", "rulebook", "lookup"), lambda: _build(book))
