"""A command that she can paste into a Unix shell, cmd or PowerShell."""

import os
import re
import shlex
from collections.abc import Iterable, Mapping


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w+=:./-]+", word):
        return word
    # Double quotes are the only kind that cmd knows. A Unix shell still acts on these characters inside them.
    return shlex.quote(word) if os.name != "nt" and re.search(r'[$`"!]|\\(\\|$)', word) else f'"{word.rstrip(chr(92))}"'


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(_quoted, ["adjudicator", *words]))


def rule_command(irregularity: str, facts: Mapping[str, str], laws: str, options: Iterable[str] = ()) -> str:
    typed = [f"{fact}={value}" for fact, value in facts.items()]
    return command_line(["rule", irregularity, *typed, "--laws", laws, *options])
