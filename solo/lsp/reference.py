"""The reference entry of each instruction: the format's own, or its system's."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from solo.learn.reference import article_for, reference_of
from solo.play.campaign.commands import commands_of
from solo.rules.data import read_data
from solo.rules.system import System
from solo.rules.vocabulary import slug
from solo.story.adventure import Adventure
from solo.story.declarations import Declarations
from solo.story.instructions import InstructionReader
from solo.words import Term, speaking, with_full_stop

_SPAN = re.compile(r"`([^`\n]+)`")
_GENERAL = ("sheet", "homebrew", "index", "not-played")
"""These entries name many instructions, and explain none."""


def entry_for(adventure: Adventure, verb: str) -> str:
    """As Markdown. An adventure whose heroes have several systems gets the entry of each."""
    systems = [s for s in adventure.reader().declared.systems if any(v.names[0] == verb for v in s.verbs)]
    if not systems:
        row = _own_entries().get(verb)
        return f"`{Term(row[0], row[2])}`\n\n{Term(row[1], row[3])}" if row else ""
    parts = []
    for system in systems:
        commands = commands_of(adventure, system.id)
        purpose = next((each.purpose for each in commands if each.id == verb and each.kind != "kit"), "")
        parts += [with_full_stop(purpose)] if purpose else []
        with speaking("en"):
            topic = _topic(system, verb, str(purpose))
        if article := article_for(f"{system.id}.{topic}"):
            parts += filter(None, (f"### {article.title}", article.instructions, article.rule))
    return "\n\n".join(parts)


@cache
def _own_entries() -> dict[str, tuple[str, str, str, str]]:
    return read_data(Path(__file__).with_name("instructions.yaml"), dict[str, tuple[str, str, str, str]])


@cache
def _topic(system: System[Any], verb: str, purpose: str) -> str:
    """Of the entries that show the verb: one named after it, else after its purpose, else with the most examples."""
    reader = InstructionReader(Declarations({}, {}, {}, [system.id], frozenset(), "en"))
    scores = {}
    for topic, article in reference_of(system, "en").articles.items():
        spans = [span for span in _SPAN.findall(article.markdown) if reader.leading_verb(span)[0] == verb]
        if spans and topic not in _GENERAL:
            is_named = f"-{slug(verb)}" in f"-{topic}"
            scores[topic] = is_named, topic.removesuffix("s") in purpose, sum(span != verb for span in spans)
    return max(scores, key=scores.__getitem__, default="")
