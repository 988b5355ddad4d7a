"""Tells a fight as a story: a sentence for each blow, with its arithmetic set behind it."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import structs

from solo.rules.combat.lines import filled_in
from solo.rules.data import read_data
from solo.rules.events import Event, Tone
from solo.rules.procedure import Procedure, Question, T
from solo.rules.sheet import Sheet
from solo.rules.table import Table
from solo.words import Term, Words

_Y_BEFORE_I = re.compile(r" y (?=[IÍ]|H[ií](?![aeou]))")
"""Spanish says “e Inés”, and a sentence cannot know whose name it will get."""


class Narrator:
    """Picks sentences: a character's own `lines`, or else the system's plain ones.

    Its file lists those by moment and then by kind, such as a weapon or a wound, each as `[English, Spanish]`.
    The kind `any` stands in for one that is not listed.
    """

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def sentences(self) -> dict[str, dict[str, list[tuple[str, str]]]]:
        return read_data(self._path, dict[str, dict[str, list[tuple[str, str]]]])

    def line(self, table: Table[Any], moment: str, who: Sheet, foe: Sheet, kind: str = "any") -> Words:
        """A sentence about `who`. Call it only while `table.narrating`, and never from a prompt's stakes."""
        if own := table.lines_of(who).get(moment):
            return filled_in(
                own[table.vary(f"{who.copy_of or who.id} {moment}", len(own))], who.name, foe.name
            )
        kinds = self.sentences[moment]
        kind = kind if kind in kinds else "any"
        both = kinds[kind][table.vary(f"{moment} {kind}", len(kinds[kind]))]
        english, spanish = (filled_in(sentence, who.name, foe.name) for sentence in both)
        told = Term(english, _Y_BEFORE_I.sub(" e ", spanish))
        # It stands beside the author's own lines, so it is in their language if it can be.
        return {"en": told.english, "es": told.spanish}.get(table.story_language, told)


class Telling:
    """One blow's events, held back so that the sentence that tells of it can come first."""

    def __init__(self, table: Table[Any]) -> None:
        self._narrating = table.narrating
        self._held: list[Event] = []

    def hold(self, procedure: Procedure[T]) -> Procedure[T]:
        """Plays a rule and keeps its events. A question lets them out as they are, for the player to decide by."""
        return self._holding(procedure) if self._narrating else procedure

    def tell(self, sentence: Words, working: Words, rule: str, tone: Tone = "neutral") -> Procedure[None]:
        """Gives the sentence, and then the held events, of which only `working` and the first dice are shown."""
        held, self._held = self._held, []
        yield Event("narration", sentence, rule, tone)
        shown = next((event for event in held if event.dice), held[-1] if held else None)
        for event in held:
            event.brief = working if event is shown else ""
            yield event

    def _holding(self, procedure: Procedure[T]) -> Procedure[T]:
        reply = None
        while True:
            try:
                step = procedure.send(reply)
            except StopIteration as finished:
                result: T = finished.value
                return result
            if isinstance(step, Event):
                self._held.append(structs.replace(step))
                reply = None
                continue
            if isinstance(step, Question):
                held, self._held = self._held, []
                yield from held
            reply = yield step
