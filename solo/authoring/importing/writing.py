"""Writes a book's passages as the Markdown of one adventure."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from solo.authoring.excerpts import clipped
from solo.authoring.importing.blocks import Block, Link, escaped, shown
from solo.authoring.importing.choices import Choice, part
from solo.authoring.importing.passages import Book, Passage
from solo.rules.vocabulary import slug
from solo.story.adventure import DOWN
from solo.story.declarations import scene_key
from solo.story.source import clean, file_index
from solo.words import catalog

_ = catalog(__name__)

_LINE_START = re.compile(r"^ *+(?:([0-9]{1,9})(?=[.)](?:\s|$))|(?=[#>=|]|[-+](?:[\s-]|$)))", re.MULTILINE)
_CALLOUT = re.compile(r"\\\[(![\w-]+)\\\]")
_TASK_BOX = re.compile(r"\A\\\[ \\\]")
_OUTCOME = re.compile(r"[*_]*(?:success|failure|[eé]xito|fallo)\b[^:]{0,40}:", re.I)
_LONGEST_NAME = 80
_MISSING = _("The book links to a passage that it does not have.")
_STOP = _("End the story here")
_THE_END = _("the end")


class Writer:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._taken: set[str] = set()
        self._repeats: Counter[str] = Counter()
        self._titles = {passage: self._unique(passage.title) for passage in book.passages}
        self._missing: dict[tuple[int, str], str] = {}
        """The title of the ending that stands for each broken link's target."""

    def adventure(self, facts: Mapping[str, str], start: Passage) -> str:
        front = {**facts, "start": "" if start is self._book.passages[0] else slug(self._titles[start])}
        lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in front.items() if value]
        parts = ["\n".join(["---", *lines, "---"])]
        for passage in self._book.passages:
            parts += [f"# {_heading(chapter)}" for chapter in passage.chapters]
            parts += self._scene(passage)
        for title in self._missing.values():
            parts += [f"## {_heading(title)}", f"*{_MISSING}*"]
            parts.append("`end`")
        return "\n\n".join(parts) + "\n"

    def _unique(self, title: str) -> str:
        """A title whose anchor no other scene has."""
        title = unique = " ".join(clean(title.encode(errors="replace").decode()).split())
        while not scene_key(unique).strip("-_") or scene_key(unique) in self._taken:
            self._repeats[scene_key(title)] += 1
            unique = f"{title} ({self._repeats[scene_key(title)] + 1})".strip()
        self._taken.add(scene_key(unique))
        return unique

    def _scene(self, passage: Passage) -> Iterator[str]:
        title = self._titles[passage]
        prose, choices = part(passage.blocks)
        while prose and prose[-1].kind == "rule":
            prose.pop()
        yield f"## {_heading(title)}"
        if passage.heading is None:
            yield "`quiet`"  # The book shows no such title.
        if prose:
            yield "".join(_prose(prose)).lstrip("\n")
        # The built-in defeat has that id.
        end = f'`end "{title} ({_THE_END})"`' if slug(title) == DOWN else "`end`"
        items = self._items(choices) + [_link(escaped(p.title), self._titles[p]) for p in passage.onward]
        if not choices and len(items) < 2:
            yield f"→ {items[0]}" if items else end
            return
        items += [f"{_STOP} {end}"] if passage.may_end else []
        # Under a list of prose, choices with the same bullet would join it.
        yield "\n".join(f"{'*' if prose and prose[-1].depth else '-'} {item}" for item in items)

    def _items(self, choices: Sequence[Choice]) -> list[str]:
        """A link in the prose makes no choice of its own if another choice leads the same way."""
        targets = [self._target(choice.link) for choice in choices]
        offered = {target for choice, target in zip(choices, targets, strict=True) if not choice.is_in_prose}
        ways = dict.fromkeys(
            (_label(choice) if shown(choice.label) else escaped(target), target, _body(choice))
            for choice, target in zip(choices, targets, strict=True)
            if not (choice.is_in_prose and target in offered)
        )
        alike = Counter(label for label, _target, _body in ways)
        return [
            _link(f"{label} — {escaped(to)}" if alike[label] > 1 else label, to) + body
            for label, to, body in ways
        ]

    def _target(self, link: Link) -> str:
        if link.to:
            return self._titles[self._book.passage_at[link.to]]
        # The same words may name different things in different files.
        key = file_index(link.at), link.target
        if key not in self._missing:
            name = clipped(link.target.replace("`", ""), _LONGEST_NAME).lstrip("#") or "?"
            self._missing[key] = self._unique(str(_("Missing passage: {name}", name=name)))
        return self._missing[key]


def _label(choice: Choice) -> str:
    label = _TASK_BOX.sub("", re.sub(r"\\?\n", " ", choice.label))
    return _CALLOUT.sub("", label, count=1).strip()


def _body(choice: Choice) -> str:
    return "".join("\n\n" + _indented(_text(block), "  ") for block in choice.body)


def _link(label: str, title: str) -> str:
    return f"[{label or escaped(title)}](#{slug(title)})"


def _heading(title: str) -> str:
    return re.sub(r"#$", r"\\#", escaped(title))


def _prose(blocks: Sequence[Block]) -> Iterator[str]:
    """Each block, after what parts it from the one before."""
    widths: list[int] = []
    for before, block in zip([None, *blocks], blocks, strict=False):
        text, marker, quotes = _text(block), block.marker, "> " * len(block.quotes)
        if _OUTCOME.match(text) and marker and not marker.startswith("["):
            # As an item, it would be read as the entry of a roll.
            text, marker = (f"• {text}" if marker == "- " else marker.replace(".", "\\.") + text), ""
        is_beside = before is not None and before.quotes == block.quotes and bool(before.depth and widths)
        if is_beside and block.depth and not marker and before and block.kind == before.kind == "paragraph":
            # An item with a second paragraph would be read as a choice.
            yield "\\\n" + _indented(text, quotes + " " * sum(widths))
            continue
        del widths[block.depth - 1 if is_beside and marker else 0 :]
        margin = quotes + " " * sum(widths)
        if before and before.quotes[:1] == block.quotes[:1] != ():
            yield "\n" + ("> " * min(len(before.quotes), len(block.quotes))).rstrip() + "\n"
        else:
            yield "\n" if is_beside and marker.startswith("-") else "\n\n"
        widths += [4 if marker.startswith("[") else len(marker)] if marker else []
        yield margin + marker + _indented(text, quotes + " " * sum(widths))[len(quotes) + sum(widths) :]


def _text(block: Block) -> str:
    if block.kind == "heading":
        return f"{'#' * max(3, block.level)} {_heading(shown(block.text))}"
    if block.kind != "paragraph":
        return block.text
    text = _LINE_START.sub(lambda match: f"{match[1] or ''}\\", re.sub(r"\n\s+", "\n", block.text))
    return _CALLOUT.sub(r"[\1]", text, count=1) if block.quotes and text.startswith("\\[!") else text


def _indented(text: str, margin: str) -> str:
    return margin + text.replace("\n", f"\n{margin}")
