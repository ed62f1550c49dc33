import pytest

from adjudicator import InputError, load
from adjudicator.engine.citations import law_of
from adjudicator.lookup.search import Searcher
from adjudicator.rulebook.folders import built_in_codes


@pytest.fixture(scope="module")
def searcher(bridge):
    return Searcher(bridge)


@pytest.mark.parametrize(
    ("words", "laws"),
    [
        ("partner led when it was my turn", {"53", "54", "56"}),
        ("OLOOT", {"54"}),
        ("bit", {"16"}),
        ("declarer reneged, how many tricks", {"64"}),
        ("insuficient bdi", {"27"}),
        ("dropped an honor in the auction", {"24"}),
        ("dropped an honour in the auction", {"24"}),
        ("law 27 b 1 a", {"27"}),
        ("64A1", {"64"}),
        ("73F", {"73"}),
        ("revoke at trick 12", {"62", "64"}),
    ],
)
def test_the_first_result(searcher, words, laws):
    assert law_of(searcher.book, searcher.search(words)[0].laws[0]) in laws


@pytest.mark.parametrize(
    ("words", "irregularity"),
    [
        ("run the suit", "card-played"),
        ("a pair went to the wrong table", "wrong-board"),
        ("took cards from the wrong pocket", "wrong-board"),
        ("secret finger signals", "conduct"),
        ("do i have to ruff when void", None),
    ],
)
def test_the_first_result_opens_an_interview_with_a_true_answer_or_none(searcher, words, irregularity):
    assert searcher.search(words)[0].irregularity == irregularity


@pytest.mark.parametrize("words", ["banana smoothie recipe", "zzzz qqqq", "[/]", "what is it", "999"])
def test_nothing_fits(searcher, words):
    assert searcher.search(words) == []


@pytest.mark.parametrize("words", ["", "  ", "a " * 1000])
def test_an_empty_or_huge_query_is_refused(searcher, words):
    with pytest.raises(InputError):
        searcher.search(words)


# The ACBL's code adds no irregularity, and its index takes as long to build as that of its base.
@pytest.mark.parametrize("code", [code for code in built_in_codes() if code != "duplicate-2017-acbl"])
def test_every_irregularity_is_found_by_its_title_with_a_law_and_a_gist(code):
    searcher = Searcher(load(code))
    for name, entry in searcher.book.irregularities.items():
        results = searcher.search(entry["title"], 3)
        assert name in [result.irregularity for result in results]
        assert all(result.laws and result.gist for result in results), name


def test_a_code_with_no_search_folder_is_found_by_its_own_words(run):
    assert run("search", "[bold]card", "on", "table", "--json").json["results"][0]["laws"] == ["2"]
    assert "Nothing in sample fits" in run("search", "banana").out
