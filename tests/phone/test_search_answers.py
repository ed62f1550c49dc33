from dataclasses import asdict

from adjudicator.lookup.replies import replies
from adjudicator.lookup.search import Searcher
from adjudicator.phone.payload import book_part, search_part

ASKED = [
    *("What counts as a revoke?", "LHO", 'what does "equity" mean', "Law 27 B1a", "see law 27 b 1 (a). Or 50d2?"),
    *("law 99", "27Z", "law 27 b 9", "is it law 99 or law 64 I think", "16D", "73F", "4H", "10h", "constructor"),
    *("two hearts over three no trumps", "North opened one spade and East bid 1 heart", "3NT over 3S", "1NT (2S) 2H"),
]


def test_the_page_gives_the_same_answers_and_results(script, bridge):
    theirs = script(
        "(compiled, index, asked) => { const searcher = new Searcher(new Book(compiled), index);"
        " return asked.map((text) => [searcher.answers(text), searcher.search(text, 5).map(({ title }) => title)]); }",
        book_part(bridge),
        search_part(bridge),
        ASKED,
    )
    searcher = Searcher(bridge)
    for text, found in zip(ASKED, theirs, strict=True):
        results = searcher.search(text)
        assert found == [list(map(asdict, replies(bridge, text, results))), [each.title for each in results]], text


def test_the_page_shows_an_answer(bridge_tab):
    bridge_tab.type("Type it in your own words", "law 99").sees("There is no Law 99")
    bridge_tab.type("Type it in your own words", "LHO").sees("The opponent on a player's left.")
