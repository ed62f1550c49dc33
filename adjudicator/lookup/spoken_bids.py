"""Bids as they are dictated, and a pair of them that shows a bid to be too low."""

import re

LEVELS = ("one", "two", "three", "four", "five", "six", "seven")
STRAINS = "cdhsn"

_SPOKEN = re.compile(rf"\b({'|'.join(LEVELS)}|[1-7]) ?(club|diamond|heart|spade|no ?trump|nt)s?\b")
_BID = r"([1-7])([cdhsn])t?\b"
_OVER = re.compile(rf"\b{_BID} (?:over|after|(?:in )?(?:response|reply) to|to(?= p))(?: [a-z]+){{0,2}} {_BID}")
_THEN = re.compile(rf"\bopen(?:ed|s) {_BID}(?: [a-z]+){{0,4}} (?:overcall|respond|repl|bid)[a-z]* {_BID}")
_NEXT = re.compile(rf"\b{_BID}(?=(?: (?:p|pass|x|dbl))* {_BID})")


def _written(spoken: re.Match[str]) -> str:
    level = LEVELS.index(spoken[1]) + 1 if spoken[1] in LEVELS else spoken[1]
    return f"{level}{'nt' if spoken[2][0] == 'n' else spoken[2][0]}"


def _rank(level: str, strain: str) -> tuple[str, int]:
    return level, STRAINS.index(strain)


def with_bids_read(words: str) -> str:
    """Turns "two hearts over two spades" into "insufficient 2h over 2s"."""
    words = _SPOKEN.sub(_written, words)
    if not re.search(_BID, words):
        return words
    too_low = any(_rank(*bids[:2]) <= _rank(*bids[2:]) for bids in _OVER.findall(words))
    too_low = too_low or any(
        _rank(*bids[2:]) <= _rank(*bids[:2]) for bids in _THEN.findall(words) + _NEXT.findall(words)
    )
    return f"insufficient {words}" if too_low else words
