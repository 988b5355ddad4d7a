"""Compares two versions of an adventure, part by part, under one renaming."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from solo.authoring.translation.alignment import pair_scenes, shapes_of
from solo.authoring.translation.declarations import Declarations
from solo.authoring.translation.renaming import Renaming
from solo.authoring.translation.shapes import Name, Part, parts_of
from solo.rules.vocabulary import fold, loosely
from solo.story.adventure import Adventure
from solo.story.diagnostics import Diagnostic, in_order
from solo.words import Words, catalog

_ = catalog(__name__)

CODE = "translation-drift"
_WIDEST_EXCERPT = 100
_MISSING = {
    "choice": _("A choice of the original is missing about here."),
    "entry": _("An entry of the original is missing about here."),
    "link": _("A link of the original is missing about here."),
    "ending": _("An ending of the original is missing about here."),
    "instruction": _("An instruction of the original is missing about here."),
    "condition": _("A condition of the original is missing about here."),
}


def differences_between(original: Adventure, translation: Adventure) -> list[Diagnostic]:
    """Where the translation works differently, as warnings placed in it."""
    return _Comparison(original, translation).run()


class _Comparison:
    def __init__(self, original: Adventure, translation: Adventure) -> None:
        self._original = original
        self._translation = translation
        self._renaming = Renaming()
        self._warnings: list[Diagnostic] = []
        self._matched: list[tuple[Part, Part]] = []
        """Each part of the original, with the one of the same shape in the translation."""

    def run(self) -> list[Diagnostic]:
        self._compare_scenes()
        uses = [
            (part, match, name, other)
            for part, match in self._matched
            for name, other in zip(part.names, match.names, strict=True)
        ]
        tested = {name.name for _part, _twin, name, _other in uses if name.tested}
        # A text that nothing looks for, such as the name of a wound, may be worded anew each time.
        uses = [use for use in uses if "text" not in (use[2].kind, use[3].kind) or _both_tested(use, tested)]
        votes = [
            (name.kind, name.name, other.name) for _p, _t, name, other in uses if name.kind == other.kind
        ]
        self._renaming.bind_commonest(vote for vote in votes if vote[0] not in ("word", "scene"))
        for at, message in Declarations(self._original, self._translation, self._renaming).differences():
            self._warn(at, message)
        self._compare_starting_texts(tested)
        for part, match, name, other in uses:
            if fault := self._naming_fault(name, other):
                self._warn(match.at, fault, part.at)
        return in_order(
            {(warning.place, str(warning.message)): warning for warning in self._warnings}.values()
        )

    def _compare_scenes(self) -> None:
        original, translation = self._original, self._translation
        parts = {scene.id: parts_of(scene, original) for scene in original.scenes.values()}
        others = {scene.id: parts_of(scene, translation) for scene in translation.scenes.values()}
        pairs, at = pair_scenes(parts, others), 0
        for scene in original.scenes.values():
            if scene.id in pairs:
                at = translation.scenes[pairs[scene.id]].at
                self._renaming.bind("scene", scene.id, pairs[scene.id])
                self._compare_parts(parts[scene.id], others[pairs[scene.id]], at)
            else:
                self._warn(
                    at,
                    _("The original's scene “{title}” is missing about here.", title=scene.title),
                    scene.at,
                )
        for scene in translation.scenes.values():
            if self._renaming.original("scene", scene.id) is None:
                self._warn(scene.at, _("The original has no scene like this one."))

    def _compare_parts(self, parts: Sequence[Part], others: Sequence[Part], heading: int) -> None:
        matcher = SequenceMatcher(None, shapes_of(parts), shapes_of(others), autojunk=False)
        for tag, start, end, other_start, other_end in matcher.get_opcodes():
            if tag == "equal":
                self._matched += zip(parts[start:end], others[other_start:other_end], strict=True)
            elif tag == "replace":
                self._warn(
                    others[other_start].at, _("This does not work as the original does."), parts[start].at
                )
            elif tag == "insert":
                self._warn(others[other_start].at, _("The original has nothing like this here."))
            else:
                at = others[other_start - 1].at if other_start else heading
                self._warn(at, _MISSING[parts[start].what], parts[start].at)

    def _compare_starting_texts(self, tested: set[str]) -> None:
        """Warns of a variable or a name whose starting text is not translated as the expressions have it."""
        for there, here in self._starting_texts():
            expected = self._renaming.translated("text", fold(there))
            if fold(there) in tested and expected not in (None, fold(here)):
                message = _(
                    "“{original}” is translated as “{usual}” elsewhere, but as “{name}” here.",
                    original=there,
                    usual=expected,
                    name=here,
                )
                self._warn(max(0, self._translation.sources[0].data.find(here.encode())), message)

    def _starting_texts(self) -> Iterator[tuple[str, str]]:
        for name, there in self._original.variables.items():
            here = self._translation.variables.get(self._renaming.translated("variable", name) or "")
            if isinstance(there, str) and isinstance(here, str):
                yield there, here
        for sheet in self._original.cast.values():
            if other := self._translation.cast.get(self._renaming.translated("character", sheet.id) or ""):
                yield sheet.name, other.name

    def _naming_fault(self, name: Name, other: Name) -> Words | None:
        if "word" in (name.kind, other.kind):
            allowed = (loosely(name.name), self._renaming.translated("word", loosely(name.name)))
            if (
                loosely(other.name) in allowed
                or self._renaming.translated(name.kind, name.name) == other.name
            ):
                return None
            return _(
                "This has “{name}” where the original has “{original}”.", name=other.name, original=name.name
            )
        usual = self._renaming.translated(name.kind, name.name)
        if usual == other.name or (name.kind == "scene" and usual is None):
            return None
        if usual is None:
            return _(
                "“{name}” stands for “{original}” here, but for “{other}” elsewhere.",
                name=other.name,
                original=name.name,
                other=self._renaming.original(other.kind, other.name),
            )
        return _(
            "“{original}” is translated as “{usual}” elsewhere, but as “{name}” here.",
            original=name.name,
            usual=usual,
            name=other.name,
        )

    def _warn(self, at: int, message: Words, original_at: int | None = None) -> None:
        hint: Words = _("Make the two versions agree.")
        if original_at is not None:
            place = self._original.place(original_at)
            excerpt = place.source_line.strip()
            if len(excerpt) > _WIDEST_EXCERPT:
                excerpt = (
                    "…" + place.source_line[max(0, place.column - _WIDEST_EXCERPT // 3) :][:_WIDEST_EXCERPT]
                )
            hint = _("The original, at {place}: {line}", place=place, line=excerpt)
        self._warnings.append(Diagnostic("warning", CODE, self._translation.place(at), message, hint))


def _both_tested(use: tuple[Part, Part, Name, Name], tested: set[str]) -> bool:
    _part, _twin, name, other = use
    return name.kind == other.kind and name.name in tested
