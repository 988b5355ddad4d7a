"""Loads an adventure, gathering every fault at once."""

import re
from pathlib import Path
from types import MappingProxyType

from msgspec import Struct

from solo.rules.homebrew.sheets import HomebrewSource
from solo.rules.mistakes import Mistake
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet
from solo.rules.vocabulary import Vocabulary, did_you_mean, loosely, one_of
from solo.story.adventure import Adventure, Scene
from solo.story.assembler import CompileContext
from solo.story.blocks import KIT, Link, Span
from solo.story.cast import read_cast
from solo.story.compiler import SceneCompiler
from solo.story.declarations import Declarations, scene_key
from solo.story.diagnostics import Diagnostic, FaultyAdventure, Report, in_order, unreadable_file
from solo.story.disk import Disk
from solo.story.drafts import Draft
from solo.story.files import Files, is_inside, main_file
from solo.story.front_matter import FrontMatter, find_front_matter, read_front_matter
from solo.story.graph import SceneGraph
from solo.story.homebrew.definitions import Definitions
from solo.story.instructions import InstructionReader
from solo.story.limits import MOST_COMMAND_WORDS, MOST_SCENES
from solo.story.lists import inlines_in
from solo.story.outline import Outline
from solo.story.parameters import declare_parameters
from solo.story.procedures import Procedures
from solo.story.source import Source, Unreadable, file_index
from solo.story.tables.catalog import Tables
from solo.story.texts import warn_of_texts_never_given
from solo.story.titles import id_and_title
from solo.story.unused import (
    warn_of_escaped_instructions,
    warn_of_idle_instructions,
    warn_of_idle_lists,
    warn_of_links_that_are_text,
    warn_of_names,
)
from solo.words import catalog

_ = catalog(__name__)

_PLAY_AS = re.compile(r"(?:play\s+as|jugar\s+como)\s+(.+?)(?:\s+(?:if|si)\s.*)?", re.IGNORECASE)


class Loaded(Struct):
    adventure: Adventure | None
    """None if any diagnostic is an error, other than in a random table."""
    diagnostics: list[Diagnostic]
    paths: list[Path]
    """The files that were read, sound or not."""

    def playable(self) -> Adventure:
        if self.adventure is None:
            raise FaultyAdventure(self.diagnostics)
        return self.adventure


def load(path: str | Path, *, as_kit: bool = False) -> Loaded:
    """Loads a Markdown file, or a folder with `adventure.md`. A kit has all its system's procedures as commands."""
    return _load_file(Path(path), Disk(), as_kit)[0]


def load_draft(path: Path, disk: Disk) -> tuple[Loaded, Draft]:
    """Loads an adventure for an editor, which needs to know its names whatever its errors."""
    loaded, loader = _load_file(path, disk, as_kit=False)
    return loaded, loader.draft()


def load_text(text: str, name: str = "adventure.md", *, as_kit: bool = False) -> Loaded:
    """An adventure of one file that is not on disk."""
    return _load(Source(name, text), Disk(), as_kit)[0]


def _load_file(path: Path, disk: Disk, as_kit: bool) -> tuple[Loaded, "_Loader"]:
    main = main_file(path)
    try:
        if main != path and not is_inside(main, path):
            raise Unreadable("bad-file", _("“{name}” lies outside the adventure's folder.", name=main.name))
        text = disk.read(main)
    except Unreadable as error:
        return Loaded(None, [unreadable_file(main, error)], [main]), _Loader(
            Source(str(main), ""), disk, None
        )
    return _load(Source(str(main), text, 0, main), disk, as_kit)


def _load(source: Source, disk: Disk, as_kit: bool) -> tuple[Loaded, "_Loader"]:
    loader = _Loader(source, disk, None)
    loaded = loader.load(as_kit)
    if loaded.adventure is None and loader.has_followed_names:
        # A story kept in a vault may only mention its notes, as in “You meet [[Ada]]”.
        error = next(found for found in loaded.diagnostics if _spoils_the_story(found))
        second = _Loader(source, disk, error)
        if (as_text := second.load(as_kit)).adventure:
            return Loaded(as_text.adventure, as_text.diagnostics, loaded.paths), second
    return loaded, loader


def _spoils_the_story(found: Diagnostic) -> bool:
    """A table's fault spoils only that table."""
    return found.is_error and found.code != "bad-table"


class _Loader:
    """Given the `error` that came of following each `[[Name]]`, it reads them as text."""

    def __init__(self, source: Source, disk: Disk, error: Diagnostic | None) -> None:
        self._source, self._error = source, error
        self._report = report = Report([source])
        start, end, story = find_front_matter(source, report)
        self._front = (
            read_front_matter(source, start, end, report) if start else FrontMatter(readable=not story)
        )
        self._files = Files(source, story, report, disk, follows_names=error is None)
        for included in self._front.include:
            self._files.add(included.text, included.at, "bad-file")
        self._files.follow_links()
        self._outline = Outline(self._files.documents, report, self._files.notes, self._front.title)
        self.has_followed_names = self._files.has_followed_names
        self._adventure: Adventure | None = None

    def load(self, as_kit: bool) -> Loaded:
        adventure = self._adventure = self._build(as_kit) if self._can_be_built() else None
        report = self._report
        diagnostics = in_order(report.diagnostics)
        paths = [source.path for source in report.sources if source.path]
        return Loaded(None if any(map(_spoils_the_story, diagnostics)) else adventure, diagnostics, paths)

    def draft(self) -> Draft:
        """Builds what `load` would not, for fear of spurious errors. Those are now too late to be listed."""
        del self._outline.scenes[MOST_SCENES:]
        adventure = self._adventure or self._build(as_kit=False)
        return Draft(adventure, self._files.documents, self._front, self._resolve)

    def _can_be_built(self) -> bool:
        outline, report = self._outline, self._report
        if not self._front.readable or not all(document.whole for document in self._files.documents):
            return False
        if not outline.scenes:
            hint = _("A scene starts with a heading such as “## The cellar”.")
            report.error("bad-file", 0, _("This adventure has no scenes."), hint)
        elif len(outline.scenes) > MOST_SCENES:
            message = _("An adventure may have {most} scenes.", most=MOST_SCENES)
            report.error("too-large", outline.scenes[MOST_SCENES][0].at, message)
        return 0 < len(outline.scenes) <= MOST_SCENES

    def _build(self, as_kit: bool) -> Adventure:
        front, outline, report = self._front, self._outline, self._report
        definitions = Definitions(report, HomebrewSource(language=front.language))
        cast = read_cast(self._files.documents, front, definitions, report)
        heroes = [sheet for sheet in cast.values() if sheet.role == "hero"]
        procedures = self._take_in_procedures(as_kit)
        parameters = declare_parameters(outline.scenes, front, report)
        self._declared = self._declare(cast, heroes)
        self._declared.free_play = as_kit
        self._declared.homebrew = definitions.source.of
        if procedures:
            self._declared.tables = procedures.tables
        if front.tables:
            self._read_tables()
        context = CompileContext(
            InstructionReader(self._declared), report, self._resolve, parameters=parameters
        )
        scenes = self._compile(context)
        context.follow_renames(scenes)
        start = self._start(scenes)
        definitions.check(context.reader)
        commands = (procedures.commands if procedures and as_kit else {}) | self._commands()
        if scenes:
            SceneGraph(scenes, context.faulty_scenes).check(start, commands.values(), report)
        shown = self._shown()
        if not context.faulty_scenes:
            warn_of_texts_never_given(scenes.values(), front.variables, report)
        warn_of_names(context, front)
        warn_of_idle_instructions(context, outline.opening_spans)
        warn_of_idle_lists(report, outline.opening_lists)
        warn_of_escaped_instructions(context, self._files.documents)
        warn_of_links_that_are_text(context, self._files, self._error)
        own_hero_values = self._own_hero_values()
        adventure_id, title = id_and_title(front.id, outline.title, Path(self._source.name))
        return Adventure(
            id=adventure_id,
            title=title,
            blurb=outline.blurb,
            author=front.author,
            license=front.license,
            warnings=tuple(front.warnings),
            language=front.language,
            system=get_system(front.system),
            optional_rules=self._declared.optional_rules,
            own_hero=front.own_hero,
            own_hero_values=MappingProxyType(own_hero_values),
            heroes=tuple(heroes),
            cast=MappingProxyType(cast),
            variables=MappingProxyType(front.variables),
            shown=MappingProxyType(shown),
            clocks=MappingProxyType(front.clocks),
            scenes=MappingProxyType(scenes),
            start=start,
            endings=MappingProxyType(context.endings),
            commands=MappingProxyType(commands),
            tests=tuple(test for document in self._files.documents for test in document.tests),
            sources=tuple(report.sources),
            diagnostics=tuple(in_order(report.diagnostics)),
            _declared=self._declared,
        )

    def _take_in_procedures(self, all_of_them: bool) -> Procedures | None:
        """Adds the scenes and variables of the procedures that are linked to, and points those links at them."""
        front = self._front
        links = [link for document in self._files.documents for link in document.links if link.file == KIT]
        if not (links or all_of_them):
            return None
        procedures = Procedures(get_system(front.system), front.language)
        for link in links:
            typed, link.fragment = link.fragment, procedures.find(link.fragment) or ""
            if not link.fragment:
                names = procedures.commands
                hint = did_you_mean(typed, names) or (one_of(names) if names else None)
                message = _("This system has no procedure “{typed}”.", typed=typed)
                self._report.error("broken-link", link.at, message, hint)
        wanted = list(procedures.commands.values()) if all_of_them else [link.fragment for link in links]
        if not any(wanted):
            return None
        self._outline.scenes += procedures.scenes(filter(None, wanted), self._report)
        front.variables |= procedures.variables
        return procedures

    def _own_hero_values(self) -> dict[str, str]:
        values, gauges = {}, get_system(self._front.system).gauges([]) if self._front.own_hero_values else ()
        choices = {loosely(name): gauge for gauge in gauges if gauge.words for name in gauge.names}
        for name, value in self._front.own_hero_values.items():
            gauge = choices.get(loosely(name))
            if gauge and gauge.words and (found := gauge.words.find(value.text)):
                values[gauge.names[0]] = found
            else:
                hint = gauge.words.hint(value.text) if gauge and gauge.words else one_of(choices)
                message = _("No hero has “{key}: {value}”.", key=name, value=value.text)
                self._report.error("bad-front-matter", value.at, message, hint)
        return values

    def _declare(self, cast: dict[str, Sheet], heroes: list[Sheet]) -> Declarations:
        front = self._front
        systems = [hero.system for hero in heroes] + self._systems_played_as(cast)
        rules = Vocabulary({})
        for system in {*systems, front.system}:
            rules |= get_system(system).optional_rules
        for rule in front.rules:
            if not rules.find(rule.text):
                hint = rules.hint(rule.text) if rules.spellings else _("This system has no optional rules.")
                message = _("There is no optional rule “{typed}”.", typed=rule.text)
                self._report.error("bad-front-matter", rule.at, message, hint)
        chosen = frozenset(found for rule in front.rules if (found := rules.find(rule.text)))
        return Declarations(front.variables, front.clocks, cast, systems, chosen, front.language)

    def _read_tables(self) -> None:
        listed = {file.text: file.at for file in self._front.tables}
        sources = [source for name, at in listed.items() if (source := self._files.source(name, at))]
        tables = Tables(sources, self._report, self._declared.tables)
        self._declared.tables = lambda: tables

    def _shown(self) -> dict[str, str]:
        """The key was once free for an author's own notes, so a wrong name is only a warning."""
        shown = {}
        for name, label in self._front.shown:
            if variable := self._declared.find_variable(name.text):
                shown[variable] = label
            else:
                message = _("There is no variable “{typed}”.", typed=name.text)
                hint = self._declared.guess(name.text, self._front.variables)
                self._report.warning("bad-front-matter", name.at, message, hint)
        return shown

    def _commands(self) -> dict[str, str]:
        commands = {}
        for name, scene in self._front.commands.items():
            try:
                if not 0 < len(name.split()) <= MOST_COMMAND_WORDS or "," in name:
                    message = _(
                        "A command's name has from 1 to {most} words, and no comma.", most=MOST_COMMAND_WORDS
                    )
                    raise Mistake("bad-front-matter", message)
                commands[name] = self._declared.need_scene(scene.text.rpartition("#")[2], "broken-link")
            except Mistake as mistake:
                self._report.warning("bad-front-matter", scene.at, mistake.message, mistake.hint)
        return commands

    def _systems_played_as(self, cast: dict[str, Sheet]) -> list[str]:
        if len({sheet.system for sheet in cast.values()}) == 1:
            return []
        names = Declarations({}, {}, cast, (), frozenset(), "en")
        spans = (
            i for _scene, blocks in self._outline.scenes for i in inlines_in(blocks) if isinstance(i, Span)
        )
        played = (
            names.find_character(match[1]) for span in spans if (match := _PLAY_AS.fullmatch(span.source))
        )
        return [sheet.system for sheet in played if sheet]

    def _compile(self, context: CompileContext) -> dict[str, Scene]:
        scenes: dict[str, Scene] = {}
        for scene, _blocks in self._outline.scenes:
            first = self._declared.scenes.get(scene_key(scene.id))
            if first is None:
                self._declared.scenes[scene_key(scene.id)] = scene.id
                scenes[scene.id] = scene
            else:
                message = _(
                    "There is already a scene “{id}”, at {place}.",
                    id=first,
                    place=self._report.place(scenes[first].at),
                )
                self._report.error("duplicate-scene", scene.at, message, _("Change one of the headings."))
        self._declare_other_names()
        for scene, blocks in self._outline.scenes:
            if not SceneCompiler(scene, context).compile(blocks) and scene.id not in context.faulty_scenes:
                context.faulty_scenes.add(scene.id)
                self._report.error(
                    "dead-end",
                    scene.at,
                    _("Play can reach the end of this scene with nowhere to go."),
                    _(
                        "Finish it with choices, a link, `return` or `end`. A guarded one needs an `else` too."
                    ),
                )
            blocks.clear()
        return scenes

    def _declare_other_names(self) -> None:
        self._declared.scene_called = self._outline.anchors.find
        for heading, scene_id in self._outline.named:
            for name in heading.names:
                owner = self._declared.scenes.setdefault(scene_key(name), scene_id)
                if owner != scene_id:
                    message = _(
                        "Links to #{name} go to the scene “{owner}”, and not here.", name=name, owner=owner
                    )
                    self._report.warning("ambiguous", heading.at, message, _("Leave each id to one scene."))

    def _resolve(self, link: Link) -> str | None:
        if link.file == KIT:
            return link.fragment or None
        document = self._files.linked(link) if link.file else None
        if link.file and document is None:
            return None
        outline, typed, scenes = self._outline, link.fragment, self._declared.scenes
        if document and document in self._files.notes:
            note = outline.first_scenes[document.source.base]
            if not typed or outline.anchors.find(typed, file_index(document.source.base)) == note:
                return note
        typed = typed or outline.first_scenes.get(document.source.base if document else -1, "")
        if not typed:
            hint = _("Name a scene after the #.")
            self._report.error("broken-link", link.at, _("This link leads to no scene."), hint)
            return None
        try:
            return (
                scenes.get(typed)
                or scenes.get(key := scene_key(typed))
                or outline.numbered.get(key)
                or outline.anchors.find(typed, file_index(document.source.base if document else link.at))
                or self._declared.need_scene(typed, "broken-link")
            )
        except Mistake as mistake:
            self._report.mistake(link.at, mistake)
            return None

    def _start(self, scenes: dict[str, Scene]) -> str:
        if self._front.start:
            try:
                return self._declared.need_scene(self._front.start.text.rpartition("#")[2], "broken-link")
            except Mistake as mistake:
                self._report.mistake(self._front.start.at, mistake)
        return next(iter(scenes), "")
