"""Plain mode's input, output and menus. All that it prints goes through here, and loses any control codes."""

import locale
import os
import select
import shutil
import sys
import textwrap
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from solo.rules.vocabulary import fold, loosely
from solo.saves.entries import without_controls
from solo.words import Words, catalog

_ = catalog(__name__)

LEAVE_WORDS = frozenset({"0", "back", "quit", "q", "exit", "atras", "volver", "salir"})
_YES = frozenset({"y", "yes", "s", "si"})
_WIDEST_LINE, _NARROWEST_LINE = 100, 20
_LONGEST_ECHO = 40
_PASTE_SECONDS = 0.02


class InputEnded(SystemExit):
    """Raised at the end of input, which leaves the program from any prompt, with no error."""

    def __init__(self) -> None:
        super().__init__(0)


class Item(Struct, frozen=True):
    id: str
    label: Words
    detail: Words = ""
    other_names: tuple[str, ...] = ()


def say(*lines: object) -> None:
    for line in lines:
        for part in without_controls(str(line)).splitlines() or [""]:
            print(_wrapped(part))


def paragraph(*lines: object) -> None:
    if lines:
        say("", *lines)


def read(prompt: str = "> ") -> str:
    """Reads a line, or raises `InputEnded`. One from a pipe is echoed, so that the output reads as a dialogue."""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line:
        print()
        raise InputEnded
    typed = _trimmed(line)
    if not is_terminal():
        print(typed)
    return typed


def read_editable(prompt: str = "> ") -> str:
    """`read`, but in a terminal the line may be of any length, and the arrows edit it or bring back earlier ones."""
    if sys.platform == "win32" or not is_terminal():
        return read(prompt)
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        # There libedit, which some Pythons edit with, would drop all but ASCII.
        os.environ["LC_ALL"] = "C.UTF-8"
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, "")
    import readline

    readline.parse_and_bind("set enable-meta-key off")  # It would print an escape code at every prompt.
    try:
        return _trimmed(input(prompt))
    except EOFError:
        print()
        raise InputEnded from None


def rest_of_paste() -> list[str]:
    """The lines that reach a terminal faster than anyone types, so that none of them is taken for a command."""
    lines = []
    while _more_is_waiting():
        lines.append(read_editable(prompt=""))
    return lines


def _more_is_waiting() -> bool:
    if sys.platform == "win32" or not is_terminal():
        return False
    import termios

    # A terminal that gathers lines would hide a last one that has no end yet.
    modes, by_character = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    by_character[3] &= ~termios.ICANON
    by_character[6][termios.VMIN], by_character[6][termios.VTIME] = 1, 0
    try:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, by_character)
        return bool(select.select([sys.stdin], [], [], _PASTE_SECONDS)[0])
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)


def _trimmed(line: str) -> str:
    return without_controls(line).strip("\ufeff \t\n")


def is_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def ask(question: Words) -> str:
    say(question)
    return read()


def confirm(question: Words) -> bool:
    """Asks a yes or no question. Anything but yes is no."""
    return is_yes(ask(_("{question} Type yes or no.", question=question)))


def is_yes(typed: str) -> bool:
    return fold(typed) in _YES


def choose(
    title: Words, items: Sequence[Item], default: str | None = None, leave: Words | None = None
) -> str | None:
    """Shows a menu, and returns an item's id, or None for option 0, whose label is `leave`."""
    listing = [
        title,
        *menu_lines(items, default),
        option_line(0, leave or _.within("out of a menu", "Back"), []),
    ]
    paragraph(*listing)
    while True:
        typed = read()
        if item := find_item(items, typed) or find_item(items, "" if typed else default or "", by_id=True):
            return item.id
        if fold(typed.removeprefix(":")) in LEAVE_WORDS:
            return None
        if typed and fold(typed.removeprefix(":")) not in ("?", "help", "ayuda"):
            say(not_an_option(typed, 0, len(items)))
        else:
            say(*listing)


def menu_lines(items: Sequence[Item], default: str | None = None) -> list[str]:
    return [option_line(n, item.label, [item.detail], item.id == default) for n, item in enumerate(items, 1)]


def option_line(number: int, label: Words, details: Sequence[Words], is_default: bool = False) -> str:
    remarks = [
        str(detail).removesuffix(".")
        for detail in (*details, _("default") if is_default else "")
        if str(detail)
    ]
    line = f"{number}. {label}" + (f" ({'; '.join(remarks)})" if remarks else "")
    return " ".join(line.split())


def find_item(items: Sequence[Item], typed: str, *, by_id: bool = False) -> Item | None:
    """Finds an item by the number shown, else by its id or its whole label."""
    if not by_id and (number := number_in(typed)) is not None:
        return items[number - 1] if 1 <= number <= len(items) else None
    wanted = loosely(typed)
    named = (item for item in items if wanted in map(loosely, (item.id, str(item.label), *item.other_names)))
    exact = (item for item in items if item.id == typed)
    return (next(exact, None) or next(named, None)) if typed else None


def number_in(typed: str) -> int | None:
    digits = typed.removesuffix(".")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else None


def not_an_option(typed: str, first: int, last: int) -> Words:
    typed = typed[:_LONGEST_ECHO]
    if first >= last:
        return _("“{typed}” is not an option. Type {n}.", typed=typed, n=last)
    return _(
        "“{typed}” is not an option. Type a number from {first} to {last}.",
        typed=typed,
        first=first,
        last=last,
    )


def _wrapped(line: str) -> str:
    """Wraps a line for a terminal, which would break words in two. A pipe gets it whole."""
    if not sys.stdout.isatty():
        return line
    width = max(_NARROWEST_LINE, min(shutil.get_terminal_size().columns - 1, _WIDEST_LINE))
    if len(line) <= width:
        return line
    number, dot, _rest = line.partition(". ")
    hanging = len(number + dot) if number.isdigit() else len(line) - len(line.lstrip(" "))
    margin = " " * min(hanging, width // 2)
    return textwrap.fill(
        line, width, subsequent_indent=margin, break_on_hyphens=False, break_long_words=False
    )
