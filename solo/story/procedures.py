"""A system's procedures: scenes in its `kit/procedures.md`, which adventures link to and campaigns have as commands."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from solo.rules.system import System
from solo.rules.vocabulary import loosely
from solo.story.adventure import Scene
from solo.story.blocks import Block, Link
from solo.story.declarations import scene_key
from solo.story.diagnostics import Report
from solo.story.front_matter import FrontMatter, find_front_matter, read_front_matter
from solo.story.lists import inlines_in
from solo.story.markdown import Document
from solo.story.outline import Outline
from solo.story.source import Source
from solo.story.tables.catalog import Tables, prompt_tables
from solo.words import LANGUAGES

PROCEDURE_PREFIX = "kit-"
"""It keeps their ids apart from an adventure's own."""


def _path(system: System[Any], language: str) -> Path:
    translated = system.folder / "kit" / f"procedures.{language}.md"
    return translated if translated.exists() else translated.with_name("procedures.md")


@cache
def _front_matter(path: Path) -> FrontMatter:
    if not path.exists():
        return FrontMatter()
    source = Source(str(path), path.read_text(encoding="utf-8"))
    start, end, _story = find_front_matter(source, report := Report([source]))
    return read_front_matter(source, start, end, report)


@cache
def _tables(path: Path, language: str) -> Tables:
    paths = [path.with_name(file.text) for file in _front_matter(path).tables]
    sources = [Source(str(each), each.read_text(encoding="utf-8"), n) for n, each in enumerate(paths)]
    return Tables(sources, Report(sources), lambda: prompt_tables(language))


class Procedures:
    """The procedures of a system in one language, as one adventure takes them in."""

    def __init__(self, system: System[Any], language: str) -> None:
        self._path, self._language = _path(system, language), language
        front = _front_matter(self._path)
        self.variables = front.variables
        names = [_front_matter(_path(system, code)).commands for code in LANGUAGES]
        self.commands = {
            name: PROCEDURE_PREFIX + scene_key(scene.text)
            for scene, *spellings in zip(front.commands.values(), *names, strict=True)
            for name in spellings
        }
        """The scene of each, under its English name and then its Spanish one."""

    def find(self, name: str) -> str | None:
        return self.commands.get(loosely(name))

    def tables(self) -> Tables:
        return _tables(self._path, self._language)

    def scenes(self, wanted: Iterable[str], report: Report) -> list[tuple[Scene, list[Block]]]:
        """Those with these ids, and all that they lead to. Their file joins the report's."""
        source = Source(str(self._path), self._path.read_text(encoding="utf-8"), len(report.sources))
        report.sources.append(source)
        outline = Outline([Document(source, find_front_matter(source, report)[2], report)], report)
        by_id = {PROCEDURE_PREFIX + scene_key(scene.id): (scene, blocks) for scene, blocks in outline.scenes}
        reached = list(dict.fromkeys(wanted))
        for scene_id in reached:
            scene, blocks = by_id[scene_id]
            scene.id, scene.chapter, scene.is_procedure = scene_id, "", True
            for link in (inline for inline in inlines_in(blocks) if isinstance(inline, Link)):
                link.fragment = PROCEDURE_PREFIX + scene_key(link.fragment)
                reached += [link.fragment] if link.fragment in by_id and link.fragment not in reached else []
        return [entry for scene_id, entry in by_id.items() if scene_id in reached]
