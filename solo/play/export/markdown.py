"""A playthrough as Markdown, in which nobody's text can become markup."""

import re
from collections.abc import Sequence

from solo.play.export.document import LABELS, Document, paragraphs_of
from solo.play.text.dice import dice_line
from solo.play.text.entries import BLOCK_TYPES, opens_callout
from solo.saves.entries import Entry, without_controls
from solo.story.grids import Grid, Runs, parts_of
from solo.story.prose import BOLD, CODE, HIGHLIGHTED, ITALIC, STRUCK, Run

_ANYWHERE = re.compile(r"[\\`*_\[\]<>#|~&$]|:(?=//)|%(?=%)|=(?==)|(?<=www)\.|!$", re.IGNORECASE)
_OPENING_A_LINE = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)(?:[-+:]|=(?!=)))")
_MARKS = ((STRUCK, "~~"), (BOLD, "**"), (ITALIC, "*"), (HIGHLIGHTED, "=="))
_NOT_IN_A_TYPE = re.compile(r"[^\w-]|_")
_RULES = {"left": "---", "center": ":-:", "right": "--:"}
_APART = frozenset({*BLOCK_TYPES, "narration", "choice"})
"""Entries that get a paragraph of their own. The others report on the rules, and make a list."""


def as_markdown(document: Document, *, explain: bool = False) -> str:
    text = f"# {_line(document.title)}\n\n{_marked(_line(document.byline), '*')}"
    before = None
    for entry in document.entries:
        text += (_between(before, entry) if before else "\n\n") + _block(entry, explain)
        before = entry
    return text + "\n"


def _between(before: Entry, entry: Entry) -> str:
    if _in_one_list(before, entry):
        return "\n"
    shared = min(before.shape.quotes, entry.shape.quotes) - opens_callout(entry)
    in_one_callout = before.shape.callout and entry.shape.callout
    return f"\n{('> ' * shared).rstrip()}\n" if in_one_callout else "\n\n"


def _in_one_list(before: Entry, entry: Entry) -> bool:
    return not {before.type, entry.type} & _APART or before.shape.kind == entry.shape.kind == "item"


def _block(entry: Entry, explain: bool) -> str:
    words = _line(entry.text)
    match entry.type:
        case "text":
            return _passage(entry)
        case "scene":
            return f"## {words}"
        case "round":
            return f"### {words}"
        case "ending":
            return f"---\n\n{_marked(words, '**')}"
        case "narration":
            return words
        case "prose":
            return "\n\n".join("\\\n".join(_lines([Run(part)])) for part in paragraphs_of(entry.text))
        case "recap":
            title, *lines = _lines([Run(entry.text)])
            return "\n".join([f"> [!summary] {title}", *(f"> - {line}" for line in lines)])
        case "session":
            return f"{_marked(words, '*')}\n\n---"
        case "choice":
            if any(run.style & STRUCK for run in entry.runs):
                words = " ".join(_lines([Run(run.text, run.style & STRUCK) for run in entry.runs]))
            return f"**→ {words}**" if words else "→"
        case "notice":
            return _marked(words, "*")
        case "note" | "oracle":
            lines = _lines([Run(entry.text)])
            return f"> **{LABELS[entry.type]}** " + "\\\n> ".join(lines)
    dice = f" *{dice_line(entry.dice)}*" if entry.dice else ""
    steps = "".join(f"\n  - {_line(step)}" for step in entry.why if explain)
    return f"- {'→ ' * (entry.type == 'answer')}{words}{dice}{steps}"


def _passage(entry: Entry) -> str:
    shape, margin = entry.shape, "> " * entry.shape.quotes
    if shape.kind == "code":
        fence = _fence(entry.text, 3)
        return "\n".join(margin + line for line in (fence, *without_controls(entry.text).split("\n"), fence))
    runs = entry.runs or [Run(entry.text)]
    if shape.kind == "rule":
        return f"{margin}* * *"
    if shape.kind == "heading":
        return f"{margin}### {' '.join(_lines(runs))}"
    marker, lines = "", []
    if shape.kind == "item":
        number = re.match(r"[0-9]{1,9}", shape.marker)
        marker = "   " * min(shape.indent - 1, 1) + (f"{number[0]}. " if number else "- ")
    for index, part in enumerate(parts_of(runs)):
        texts = _table(part) if isinstance(part, Grid) else _lines(part)
        if not index and opens_callout(entry):
            lines.append(f"[!{_NOT_IN_A_TYPE.sub('', shape.callout) or 'note'}] {texts.pop(0)}")
        breaks = "" if isinstance(part, Grid) else "\\"
        lines += [""] * bool(index) + [text + breaks for text in texts[:-1]] + texts[-1:]
    return margin + marker + f"\n{margin}{' ' * len(marker)}".join(lines)


def _table(grid: Grid) -> list[str]:
    header, *body = ([*map(_cell, row), *[""] * (len(grid.alignments) - len(row))] for row in grid.rows)
    return [f"| {' | '.join(row)} |" for row in (header, [_RULES[each] for each in grid.alignments], *body)]


def _cell(runs: Runs) -> str:
    """In a table, a bar must be escaped even in code."""
    texts = ((_styled(without_controls(run.text), run.style), run.style & CODE) for run in runs)
    return "".join(text.replace("|", "\\|") if is_code else text for text, is_code in texts)


def _lines(runs: Sequence[Run]) -> list[str]:
    lines = [""]
    for run in runs:
        first, *others = (_styled(part, run.style) for part in without_controls(run.text).split("\n"))
        lines[-1:] = [lines[-1] + first, *others]
    return [_OPENING_A_LINE.sub(r"\1\\\2", line.strip()) for line in lines if line.strip()]


def _line(text: str) -> str:
    return " ".join(_lines([Run(" ".join(text.split()))]))


def _styled(text: str, style: int) -> str:
    if style & CODE and text.strip():
        fence, pad = _fence(text, 1), " " * ("`" in text)
        text = f"{fence}{pad}{text}{pad}{fence}"
    else:
        text = _ANYWHERE.sub(r"\\\g<0>", text)
    for flag, mark in _MARKS:
        text = _marked(text, mark) if style & flag else text
    return text


def _marked(text: str, mark: str) -> str:
    """Puts emphasis marks around the text, inside its spaces, as Markdown requires."""
    core = text.strip()
    return text.replace(core, f"{mark}{core}{mark}", 1) if core else text


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
