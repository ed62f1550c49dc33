import pytest

from adjudicator import InputError
from adjudicator.bridge.typed import from_auction, read_winners
from adjudicator.bridge.typed_auction import read_auction


def calls(typed, dealer="N"):
    return " ".join(f"{'NESW'[seat]}:{call}" for seat, call in read_auction("NESW".index(dealer), typed))


SAME = {
    "N:1N E:2H S:P W:X N:XX": [
        "1 NT 2 H pass dbl redbl",
        "1 no trump, 2 hearts, no bid, double, re-double.",
        "one notrumps; two hearts; NB; dble; rdbl",
        "1nt (2H) P (X) XX",
        "1NT (15-17) 2H* No X!! xx",
        "1NT! [2♥\ufe0f*] passes (db) r",
        "1N 2♡(A) P D R",
        "1NT-2H-P-X-XX",
        "1NT - 2H - P - X - XX",
        "1NT \u2013 2H \u2013 no-bid \u2013 X \u2013 XX",
        "1NT/2H/P/X/XX",
        "1NT -> 2H -> P -> X -> XX",
        "1NT2H P X\nXX",
        "N 1NT E 2H S P W X N XX",
        "North: 1NT - East: 2H - South: P - West: X - North: XX",
        "1NT, 2H, -, X, XX",
        "'1NT 2H P X XX'",
    ],
    "N:1S E:P S:P W:1H": ["1S - - 1H", "1S \u2014 \u2014 1H", "1S / / 1H", "1S, -, -, 1H", "1S PP 1H", "1S (P) P (1H)"],
    "N:1S E:P S:2S": ["1S - P - 2S", "1S-P 2S", "1S, -, 2S"],
    "N:1S E:2H S:2D": ["1S-2H-2D", "1S - (2H) - 2D", "(1S) 2H (2D)"],
    "N:P E:P S:1S W:1H": ["- - 1S 1H"],
    "N:P E:1S S:P W:P N:1H": ["P 1S - - 1H"],
    "N:1S E:1H S:P W:P N:P": ["1S 1H AP", "1S 1H P all pass", "1S 1H - - -"],
    "N:1S W:2H": [
        "1S W:2H",
        "1S w: 2h",
        "1S 2H(W)",
        "1S 2H (West)",
        "1S 2H*(W)",
        "1S, West 2H",
        "1S 2H by W",
        "1S W:(2H)",
    ],
}


@pytest.mark.parametrize(("typed", "meant"), [(typed, meant) for meant, each in SAME.items() for typed in each])
def test_an_auction_as_it_is_typed(typed, meant):
    assert calls(typed) == meant


def test_dashes_for_passes_put_the_blame_on_the_right_player():
    request, _ = from_auction(0, "1S - - 1H")
    assert (request.irregularity, request.facts["offender-seat"]) == ("insufficient-bid", "west")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *(
            (typed, "may be a pass or only a separator")
            for typed in (
                *("1S - 1H", "1S - 2H - 2D", "1S 2H - 2D", "1S--1H", "1S -1H", "1S - - - 1H", "1S 1H -"),
                *("1S - P - - 1H", "P 1S - 1H", "- 1S 1H", "1S-2H - - 2D", "1S -- 1H", "1S / 1H"),
            )
        ),
        ("1S,,1H", "no call between them"),
        ("1S 2S (2H)", "2S is East's"),
        ("1S (2H) (2D)", "2D is South's"),
        ("1S (2H) 2S 2D", "2D is West's"),
        ("1S W 2H", "not clear whose"),
        ("1S (W) 2H", "not clear which call"),
        ("1S E:2H(W)", "not clear whose"),
        ("1S 2HX", "Call 2, '2HX', is not a call"),
        ("1S * 1H", "Call 2, '*', is not a call"),
        ("1S 2H(Wset)", "is not a call"),
        ("1S (2H", "is not a call"),
        ("1S 10H", "is not a call"),
        ("- -", "1 to 400 calls"),
        ("P " * 401, "1 to 400 calls"),
    ],
)
def test_what_could_mean_two_things_is_refused_with_the_cause(typed, cause):
    with pytest.raises(InputError) as refusal:
        calls(typed)
    assert cause in str(refusal.value)


def test_dashes_before_the_dealer_may_only_fill_a_table():
    with pytest.raises(InputError, match="may be a pass"):
        calls("- - 1S 1H", dealer="E")


@pytest.mark.parametrize(
    "typed",
    [
        *("NSSWE", "n s s w e", "N,S,S,W,E.", "N-S-S-W-E", "N - S - S - W - E", "NSSW E", "NS SW E"),
        *("N/S/S/W/E", "N.S.S.W.E", "North, south, S, West, east"),
        *("1N 2S 3S 4W 5E", "1:N, 2:S, 3:S, 4:W, 5:E", "1. North 2. South 3. S 4. W 5. E"),
    ],
)
def test_winners_as_they_are_typed(typed):
    assert read_winners(typed) == [0, 2, 2, 3, 1]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "may be a side") for typed in ("NS EW NS", "N-S, E-W", "N/S", "N EW S")),
        *((typed, "leave a trick out") for typed in ("N - - S", "N S - W", "N,,S", "-NS", "NS-", "N--S", "N...S")),
        ("1N 3S", "not as 1, 2, 3"),
        ("1NS 2EW", "one seat after it"),
        ("N ? S", "is not a seat"),
        ("N" * 14, "at most 13"),
    ],
)
def test_winners_that_could_mean_two_things_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_winners(typed)
