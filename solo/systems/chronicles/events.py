"""Shorthands for this system's events. A `topic` is the id of an entry in its reference."""

from solo.rules.events import Event, Tone
from solo.rules.sheet import Sheet
from solo.words import Words


def changed(sheet: Sheet, words: Words, topic: str, tone: Tone = "neutral", **facts: object) -> Event:
    """Reports a change to a sheet."""
    return Event("change", words, f"chronicles.{topic}", tone, facts={"character": sheet.id, **facts})


def remark(words: Words, topic: str, tone: Tone = "neutral") -> Event:
    """Reports something that is neither a roll nor a change to a sheet."""
    return Event("rule", words, f"chronicles.{topic}", tone)
