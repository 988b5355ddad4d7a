"""Shorthands for this system's events. A `topic` is the id of an entry in its reference."""

from pathlib import Path
from typing import Any

from solo.rules.combat.narration import Narrator
from solo.rules.events import Event, Tone
from solo.rules.sheet import Sheet
from solo.rules.table import Table
from solo.words import Words

NARRATOR = Narrator(Path(__file__).parent / "data/narration.yaml")


def changed(sheet: Sheet, words: Words, topic: str, tone: Tone = "neutral", **facts: object) -> Event:
    """Reports a change to a sheet."""
    return Event("change", words, f"chronicles.{topic}", tone, facts={"character": sheet.id, **facts})


def remark(words: Words, topic: str, tone: Tone = "neutral") -> Event:
    """Reports something that is neither a roll nor a change to a sheet."""
    return Event("rule", words, f"chronicles.{topic}", tone)


def narrated(
    table: Table[Any], event: Event, moment: str, who: Sheet, foe: Sheet, kind: str = "any"
) -> list[Event]:
    """A sentence that tells of an event in a fight, and then the event, which is shown only under Why?."""
    if not table.narrating:
        return []
    event.brief = ""
    return [Event("narration", NARRATOR.line(table, moment, who, foe, kind), event.rule, event.tone), event]
