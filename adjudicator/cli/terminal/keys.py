"""Reading one key."""

from collections.abc import Collection, Mapping, Sequence
from itertools import cycle

from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from rich.console import RenderableType
from rich.text import Text

from adjudicator.cli.terminal.display import BLANK, bold, console, dim, rendered, show
from adjudicator.cli.terminal.streams import say

ENTER = "Enter"
BACK = "b"
QUIT = "q"
KEYS = "?"

_SPECIAL: dict[str, str] = {
    Keys.Enter: ENTER,
    Keys.ControlJ: ENTER,
    Keys.Backspace: BACK,
    Keys.Left: BACK,
    Keys.Down: " ",
}


def leaving() -> KeyBindings:
    """Ctrl-C and Ctrl-D end the program wherever she is."""
    bindings = KeyBindings()
    for key in (Keys.ControlC, Keys.ControlD):
        bindings.add(key)(lambda event: event.app.exit(exception=KeyboardInterrupt))
    return bindings


def _hint_lines(hints: Mapping[str, str]) -> list[Text]:
    lines = [Text()]
    for key, hint in hints.items():
        shown = bold(key) + dim(f" {hint}  ")
        if len(lines[-1]) + len(shown) > console().width:
            lines.append(Text())
        lines[-1].append(shown)
    return lines


def show_keys(hints: Mapping[str, str]) -> None:
    show(BLANK, *_hint_lines(hints))


def read_key(allowed: Collection[str]) -> str:
    """One of the allowed keys. A number waits for more, or for Enter, only while a longer one begins the same way."""
    typed = ""
    bindings = leaving()

    def pressed(event: KeyPressEvent) -> None:
        nonlocal typed
        press = event.key_sequence[0].key
        key = _SPECIAL.get(press, press.lower())
        if typed and key == BACK:
            typed = ""
            return
        chosen = typed if key == ENTER and typed else typed + key if key.isdecimal() else key
        if key.isdecimal() and any(other != chosen and other.startswith(chosen) for other in allowed):
            typed = chosen
        elif chosen in allowed:
            event.app.exit(result=chosen)

    for key in (Keys.Any, *_SPECIAL):
        bindings.add(key)(pressed)
    line = FormattedTextControl(lambda: typed and f"{typed}  (press Enter, or another digit)", show_cursor=False)
    app: Application[str] = Application(Layout(Window(line, height=1)), key_bindings=bindings, erase_when_done=True)
    return app.run()


def room_for(hints: Mapping[str, str]) -> int:
    """The lines that a screen has above its keys."""
    return max(5, console().height - len(_hint_lines(hints)) - 2)


def screen(
    parts: Sequence[RenderableType],
    hints: Mapping[str, str],
    allowed: Collection[str],
    last: str = "",
    answers: Collection[str] = (),
) -> str:
    """Show a screen from its top and read a key. Space turns the page of one that is too tall.

    `last` follows unwrapped, so that it can be copied. Until she has seen every page, `answers` only turn it.
    """
    lines = rendered(parts).splitlines()
    room = room_for(hints)
    pages = [lines[start : start + room] for start in range(0, len(lines), room)] or [[]]
    if last and len(pages[-1]) + len(last) // console().width >= room:
        pages.append([])
    seen_all = False
    for number in cycle(range(len(pages))):
        console().clear()
        show(*map(Text.from_ansi, pages[number]))
        is_last = number == len(pages) - 1
        if last and is_last:
            say(last)
        more = "back to the top" if is_last else "MORE BELOW" if pages[number + 1] else "the command that repeats this"
        show(bold(f"-- Space: {more} --") if len(pages) > 1 else BLANK, *_hint_lines(hints))
        seen_all |= is_last
        if (key := read_key([*allowed, " "])) != " " and (seen_all or key not in answers):
            break
    return key


def aside(*parts: RenderableType) -> None:
    """Help or law text. A pager's own keys would be one more thing to learn at the table."""
    screen(parts, {ENTER: "back"}, [ENTER, BACK, QUIT])
