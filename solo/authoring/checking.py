"""All that `solo check` finds in some adventures."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from solo.authoring.deep.listener import Listener
from solo.authoring.versions import versions_of
from solo.portable.shell import quoted
from solo.story.diagnostics import Diagnostic, in_order
from solo.story.loader import Loaded, load
from solo.story.naming import original_of
from solo.story.source import Place
from solo.words import catalog

if TYPE_CHECKING:
    from solo.authoring.deep.findings import Doubt
    from solo.authoring.walkthrough import Walkthrough

_ = catalog(__name__)


class Checker:
    """Gathers the faults of adventures and their translations. Given a `budget`, it also searches deeply."""

    def __init__(
        self,
        budget: int | None = None,
        load: Callable[[Path], Loaded] = load,
        listener: Listener | None = None,
    ) -> None:
        self._budget, self._listener = budget, listener
        self.deep = budget is not None
        self._load = cache(load)
        self._compared: set[Path] = set()
        self.diagnostics: list[Diagnostic] = []
        self.walkthroughs: dict[tuple[str, Place], Walkthrough] = {}
        """The way to each error of a deep search."""
        self.unproven: list[Doubt] = []
        self.assumed: list[Doubt] = []
        self.checked = 0
        self.searched = 0

    @property
    def proved(self) -> bool:
        """Whether each adventure was searched deeply, and nothing was found, assumed or left open."""
        return (
            self.deep
            and self.searched == self.checked
            and not (self.walkthroughs or self.unproven or self.assumed)
        )

    def check(self, path: Path, book: Path | None = None) -> list[Diagnostic]:
        """Checks one adventure, and returns what that adds to `diagnostics`.

        If it does not load and `book` is a plain gamebook, the last error says how to import that.
        """
        loaded = self._load(path)
        found = [*loaded.diagnostics, *self._search(loaded)]
        found = [*in_order(found), *self.compare_translations(loaded.paths[0])]
        if book and loaded.adventure is None:
            from solo.authoring.importing.offers import with_advice

            found = with_advice(found, book)
        self.diagnostics += found
        self.checked += 1
        return found

    def _search(self, loaded: Loaded) -> list[Diagnostic]:
        if self._budget is None or loaded.adventure is None:
            return []
        from solo.authoring.deep.check import deep_check

        findings = deep_check(loaded.adventure, self._budget, self._listener)
        self.walkthroughs |= findings.walkthroughs
        self.unproven += findings.unproven
        self.assumed += findings.assumed
        self.searched += 1
        return findings.diagnostics

    def compare_translations(self, path: Path) -> Iterator[Diagnostic]:
        """Where the adventure at `path` and its other versions differ, unless that has been told."""
        original, versions = original_of(path), versions_of(path)
        if original not in versions or path not in versions:
            return
        for translation in versions[1:] if path == original else [path]:
            if translation.resolve() not in self._compared:
                self._compared.add(translation.resolve())
                yield from self._compare(original, translation, path)

    def _compare(self, original: Path, translation: Path, checked: Path) -> list[Diagnostic]:
        from solo.authoring.translation.comparison import CODE, differences_between

        there, here = self._load(original).adventure, self._load(translation).adventure
        if there and here:
            return differences_between(there, here)
        if self._load(checked).adventure is None:
            return []
        other = translation if checked == original else original
        message = _("The two versions cannot be compared, since “{name}” has errors.", name=other.name)
        hint = _("Run: solo check {path}", path=quoted(other))
        return [Diagnostic("warning", CODE, Place(str(translation), 1, 1), message, hint)]
