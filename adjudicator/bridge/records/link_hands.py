"""A hand viewer link that gives each hand, the auction and the play as a parameter of its own."""

import re

from adjudicator.bridge.records.lin import complete_deal, read_hand, read_pair
from adjudicator.bridge.records.record import Record
from adjudicator.bridge.table import read_contract, read_seat
from adjudicator.engine.errors import InputError, shorten

_REMARK = re.compile(r"\{[^{}]*\}|\((?:[^()]|\([^()]*\))*+\)")
_PARAMETER = re.compile(r"(?:^|[?&])([a-z]+)=([^&\"<>]*)")
_RANK = r"(?:10|[2-9tjqka])"
# In the order of reading, each with what a further word of its value looks like.
_PARAMETERS = {
    "b": "",
    "d": "",
    "v": "",
    **dict.fromkeys("nesw", rf"(?:[shdc]|{_RANK})+"),
    "a": r"(?:[1-9]?(?:nt|[cdhsn])|pass|[1-9prx!?])++",
    "p": rf"{_RANK}?(?:[shdc]{_RANK})*[shdc]?",
    "c": "",
}
_AS_LIN = {"v": "sv", "c": "mc"}


def _value(name: str, written: str) -> str:
    """Without the words and punctuation of a sentence that goes on after the link."""
    first, *words = re.split(r"[\s+]+", written.strip(" +"))
    kept = [first]
    for word in words:
        if not re.fullmatch(_PARAMETERS[name], word.rstrip(".,;:')]")):
            break
        kept.append(word)
    return re.split(r"[,;']", "".join(kept))[0].rstrip(".:)]")


def _read(record: Record, name: str, value: str) -> None:
    if name in "nesw":
        record.hands[read_seat(name)] = read_hand(value)
    elif name == "b":
        record.board = value
    elif name == "d":
        record.dealer = read_seat(value)
    elif name == "p":
        for card in re.findall(r"[shdc](?:10|.)|.", value):
            read_pair(record, "pc", card)
    elif name != "a":
        read_pair(record, _AS_LIN[name], value)
    elif given := re.fullmatch(r"-([1-7](?:nt|[cdhsn]))(x*)([nesw])(x*)", value):
        record.contract, record.declarer = read_contract(given[1] + given[2] + given[4]), read_seat(given[3])
    else:
        read_pair(record, "mb", value.rstrip("?_"))


def read_hands_link(line: int, link: str) -> Record:
    record = Record(line)
    given: dict[str, str] = {}
    # What comes before the parameters may open a bracket that closes after them.
    start = found.start() if (found := _PARAMETER.search(link.lower())) else 0
    for name, written in _PARAMETER.findall(_REMARK.sub("", link.lower()[start:])):
        if name in _PARAMETERS and given.setdefault(name, value := _value(name, written)) != value:
            record.problems.append(f"The link gives {name}= twice.")
    for name in _PARAMETERS:
        try:
            if given.get(name):
                _read(record, name, given[name])
        except InputError as error:
            record.problems.append(f"{name}={shorten(given[name])} cannot be read. {error}")
    if not record.problems:
        complete_deal(record)
    return record
