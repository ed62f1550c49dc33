"""Filling the placeholders in a code's texts."""

import re
from collections.abc import Callable, Collection, Mapping

PLACEHOLDER = re.compile(r"\{([A-Za-z][a-z0-9-]*)(?::([a-z -]+))?\}")

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905


def spell(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def quantity(possible: Collection[int], noun: str | None) -> str:
    """ "two tricks", or "one to three tricks" while the amount is still open."""
    least, most = min(possible), max(possible)
    words = spell(most) if least == most else f"{spell(least)} to {spell(most)}" if least else f"up to {spell(most)}"
    if noun is None:
        return words
    return f"{words if most else 'no'} {noun}{'' if most == 1 else 's'}"


def fill(text: str, name: Callable[[str], str] | None, amounts: Mapping[str, Collection[int]]) -> str:
    """With no `name`, names are left for later."""

    def replace(match: re.Match[str]) -> str:
        key = match[1].lower()
        words = quantity(amounts[key], match[2]) if key in amounts else name(key) if name else match[0]
        return words[:1].upper() + words[1:] if match[1][0].isupper() else words

    return PLACEHOLDER.sub(replace, text) if "{" in text else text


def without_controls(text: str) -> str:
    """Text with nothing in it that a terminal would act on, or that would turn the words after it round."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "", text)
