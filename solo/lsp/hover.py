"""What is shown for the roll, instruction or name under the cursor."""

import json
import re
from collections.abc import Iterable
from textwrap import shorten, wrap

from lsprotocol.types import Hover, MarkupContent, MarkupKind

from solo.authoring.excerpts import label_text
from solo.lsp.analysis import Analysis
from solo.lsp.odds import odds_lines
from solo.lsp.reference import entry_for
from solo.story.adventure import Adventure, Scene
from solo.story.index import Mention
from solo.story.ops import Menu, Say
from solo.words import catalog

_ = catalog(__name__)

_WIDTH, _LONGEST_OPENING = 72, 400


def hover(analysis: Analysis, at: int) -> Hover | None:
    adventure, source = analysis.adventure, analysis.index.source(at)
    mention, parts = analysis.mention_at(at), []
    if mention and mention.role != "broken":
        span = mention.link or (mention.start, mention.end)
        parts.append(
            _as_text(line for text in _about(adventure, mention) for line in wrap(text, _WIDTH) or [""])
        )
    for snippet in analysis.index.snippets:
        if snippet.verb and snippet.start - 1 <= at <= snippet.position(len(snippet.text)):
            opening = source.base + source.data.rfind(b"`", 0, snippet.start - source.base)
            span = (snippet.start, snippet.position(len(snippet.text)))
            if opening in analysis.rolls:
                parts.append(_as_text(odds_lines(adventure, *analysis.rolls[opening])))
            parts.append(entry_for(adventure, snippet.verb))
    if not any(parts):
        return None
    return Hover(MarkupContent(MarkupKind.Markdown, "\n\n".join(filter(None, parts))), analysis.range(*span))


def _as_text(lines: Iterable[str]) -> str:
    """A fenced block, in which nothing that an author wrote is read as Markdown."""
    text = "\n".join(lines).strip()
    fence = "`" * (1 + max(2, *map(len, re.findall("`*", text))))
    return f"{fence}text\n{text}\n{fence}" if text else ""


def _about(adventure: Adventure, mention: Mention) -> list[str]:
    name = mention.name
    if mention.kind == "scene" and name in adventure.scenes:
        return [adventure.scenes[name].title, "", _opening(adventure.scenes[name])]
    if mention.kind == "variable":
        value = json.dumps(adventure.variables[name], ensure_ascii=False)
        return [str(_("{name} starts as {value}.", name=name, value=value))]
    if mention.kind == "clock":
        return [
            str(
                _.plural(
                    "{name} has {n} segment.", "{name} has {n} segments.", adventure.clocks[name], name=name
                )
            )
        ]
    sheet = adventure.cast.get(name) if mention.kind == "character" else None
    return [sheet.name, "", sheet.blurb] if sheet else []


def _opening(scene: Scene) -> str:
    """Its first words, whatever guards them, up to its first menu."""
    texts: list[str] = []
    for op in scene.ops:
        if type(op) is Menu or sum(map(len, texts)) > _LONGEST_OPENING:
            break
        texts += [label_text(op.text)] if type(op) is Say else []
    return shorten(" ".join(texts), _LONGEST_OPENING, placeholder="…")
