"""Adds the names in an adventure's walkthroughs to its index."""

import re
from contextlib import suppress

from solo.authoring.walkthrough.blocks import read_test_file, test_files
from solo.authoring.walkthrough.steps import Act, As, Expect, Start, Step, read_step
from solo.engine.faults import Refusal
from solo.engine.setup import find_hero
from solo.rules.vocabulary import fold, slug
from solo.story.adventure import Adventure
from solo.story.declarations import scene_key
from solo.story.diagnostics import Report
from solo.story.disk import Disk
from solo.story.index import Index
from solo.story.instructions import InstructionReader
from solo.story.source import Unreadable

_WORD = re.compile(r'[\s>]*+[^\s"“«`]*+')


def add_walkthroughs(index: Index, adventure: Adventure, disk: Disk) -> None:
    blocks = list(adventure.tests)
    for path in test_files(adventure, disk):
        with suppress(Unreadable):
            blocks += read_test_file(path, adventure, disk, Report(index.sources)).tests
    steps, declared = _Steps(index, adventure), index.declared
    for block in blocks:
        source = index.source(block.at)
        for number, line in enumerate(block.text.split("\n"), 1):
            with suppress(Refusal):
                step = read_step(line, lambda name: declared.find_variable(name) or declared.find_clock(name))
                steps.add(step, source.below(block.at, number))


class _Steps:
    def __init__(self, index: Index, adventure: Adventure) -> None:
        self._index, self._adventure = index, adventure
        ends = (each.words for each in index.snippets if each.verb == "end")
        self._named_endings = {
            scene_key(word.name) for words in ends for word in words if word.kind == "text"
        }

    def add(self, step: Step | None, line: int) -> None:
        index, after = self._index, self._past_word(line)
        match step:
            case As() if hero := find_hero(self._adventure.heroes, step.hero):
                index.add_spelling("character", hero.id, step.hero, after, "shown")
            case Start():
                index.add_scene(
                    step.text if scene_key(step.text) in index.declared.scenes else step.scene, after
                )
            case Expect(claim="at"):
                index.add_scene(step.subject, self._past_word(after))
            case Expect(claim="ended") if fold(slug(step.subject)) not in self._named_endings:
                # An ending with no name of its own has its scene's, to which a second kind is added.
                name = re.sub("[- ](?:victory|defeat|neutral)$", "", step.subject)
                name = step.subject if scene_key(step.subject) in index.declared.scenes else name
                after = self._past_word(after)
                index.add_scene(name, self._past_word(after) if step.kind else after)
            case Expect(claim="true") if start := index.find(step.subject, after):
                index.add_snippet(start, step.subject, InstructionReader.expression)
            case Act(verb="do") if start := index.find(str(step.subject), after):
                index.add_snippet(start, str(step.subject), InstructionReader.instruction)

    def _past_word(self, at: int) -> int:
        word = _WORD.match(self._index.source(at).text(at, at + 200))
        return at + len(word[0].encode()) if word else at
