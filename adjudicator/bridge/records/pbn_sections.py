"""The calls under a PBN game's Auction tag, and the cards under its Play tag."""

import re
from collections.abc import Container

from adjudicator.bridge.auction import CALLS, MOST_CALLS, Call, closing_passes
from adjudicator.bridge.records.pbn import Game
from adjudicator.bridge.records.record import Record
from adjudicator.bridge.table import PACK, left_of, read_seat
from adjudicator.engine.errors import InputError, shorten

LONGEST_SECTION = 100_000  # characters

_ANNOTATION = re.compile(r"=\d+=|\$\d+|[!?]+")
_TOKEN = re.compile(r"\^[A-Z]|[*+]|\^|[^\s^*+]+")
_IN_AN_AUCTION = {*CALLS, "AP", "^I", "^S", "-", "*", "+"}
_IN_THE_PLAY = {*PACK, "^R", "^L", "-", "*", "+"}


def _tokens(game: Game, section: str, known: Container[str]) -> list[str]:
    """After a blank line, text that starts with no call or card is a heading between games."""
    tokens: list[str] = []
    for position, text in enumerate(game.sections.get(section, ())):
        plain = _ANNOTATION.sub(" ", text[:LONGEST_SECTION].upper())
        plain = plain.replace("10", "T") if section == "Play" else plain
        found = [token if token.strip("-") else "-" for token in _TOKEN.findall(plain)]
        if position and found and found[0] not in known:
            break
        tokens += found
        if len(text) > LONGEST_SECTION or len(tokens) > MOST_CALLS:
            raise InputError(f"It may hold at most {MOST_CALLS} calls or cards.")
    return tokens


def holds_anything(game: Game, section: str) -> bool:
    return any(token in PACK or token in CALLS for token in _tokens(game, section, _IN_AN_AUCTION | _IN_THE_PLAY))


def read_calls(record: Record, game: Game, value: str) -> None:
    seat, end = read_seat(value), ""
    calls: list[Call] = []
    first: int | None = None  # whose turn the first call, or the first skip, is shown in
    for token in _tokens(game, "Auction", _IN_AN_AUCTION):
        if token not in _IN_AN_AUCTION:
            raise InputError(f"{shorten(token)} is not a call.")
        if token in ("*", "+") or (token == "-" and first is not None):
            end = end or token
        elif end:
            raise InputError(f"{shorten(token)} comes after {shorten(end)}, which ends the calls.")
        elif token == "^I":
            record.marked_insufficient.add(len(calls))
        else:
            first = seat if first is None and token != "-" else first
            if token == "AP" and first is not None:
                calls += closing_passes(first, calls, seat)
                end = token
            elif token in CALLS:
                calls.append((seat, CALLS[token]))
            seat = left_of(seat)
    if first is not None and record.dealer not in (None, first):
        record.problems.append("The auction does not start with the dealer, and no call is marked as out of turn.")
    record.dealer = first if record.dealer is None else record.dealer
    record.calls = calls


def read_cards(record: Record, game: Game, value: str) -> None:
    record.first_column = read_seat(value)
    plain = " ".join(game.sections.get("Play", ())).split(maxsplit=len(PACK))
    if len(plain) == len(PACK) and PACK.issuperset(plain):
        record.cards += plain
        return
    cards: list[str | None] = []
    tokens = _tokens(game, "Play", _IN_THE_PLAY)
    for position, token in enumerate(tokens):
        if token not in _IN_THE_PLAY:
            raise InputError(f"{shorten(token)} is not a card.")
        if token == "*":
            if later := next((each for each in tokens[position:] if each in PACK), None):
                raise InputError(f"{later} comes after '*', which ends the cards.")
            break
        if token in ("^R", "^L"):
            (record.marked_revokes if token == "^R" else record.marked_leads).add(len(cards))
        else:
            cards.append(token if token in PACK else None)
    record.cards = cards
    record.to_be_continued = "+" in tokens
    record.left_open = "*" not in tokens and any(cards) and len(cards) < len(PACK)
