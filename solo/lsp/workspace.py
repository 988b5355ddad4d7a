"""The adventures of the files that are open, and their diagnostics."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

from lsprotocol.types import Diagnostic, DiagnosticSeverity
from pygls.workspace import PositionCodec

from solo.authoring.checking import Checker
from solo.lsp.analysis import Analysis, RecordingDisk
from solo.lsp.discovery import declares_itself, possible_mains
from solo.story.naming import original_of

Located: TypeAlias = list[tuple[Path, Diagnostic]]

_SEVERITIES = {
    "error": DiagnosticSeverity.Error,
    "warning": DiagnosticSeverity.Warning,
    "note": DiagnosticSeverity.Information,
}


class Workspace:
    """One thread does all its work. Another may read `for_completion`."""

    def __init__(self, codec: PositionCodec, publish: Callable[[Path, list[Diagnostic]], None]) -> None:
        self.owners: dict[Path, Analysis] = {}
        """The adventure of each open file that is in one."""
        self.for_completion: dict[Path, Analysis] = {}
        """The latest whose front matter could be read, since half a key hides the language and the system."""
        self._codec, self._send = codec, publish
        self._unsaved: Mapping[Path, str] = {}
        self._analyses: dict[Path, Analysis] = {}
        self._own: dict[Analysis, Located] = {}
        self._compared: dict[Path, Located] = {}
        """What comparing each adventure with its translation found, by the original's path."""
        self._searched: dict[Path, tuple[Analysis, Located]] = {}
        self._published: dict[Path, list[Diagnostic]] = {}

    def update(self, unsaved: Mapping[Path, str], *, afresh: bool = False) -> None:
        """Loads what has changed, or everything `afresh`, and publishes its faults."""
        edited = {path for path, text in unsaved.items() if self._unsaved.get(path) != text}
        self._unsaved = unsaved
        # Freeing an adventure takes time too, so the old ones are held until the faults are out.
        before = self._analyses
        self._analyses = {
            main: each for main, each in before.items() if not afresh and each.is_current(unsaved)
        }
        former, self.owners = self.owners, {}
        disk = RecordingDisk(unsaved)
        for path in unsaved:
            if owner := self._owner(path, disk, former.get(path), is_new=afresh or path in edited):
                self.owners[path] = owner
        known, self._own = self._own, {}
        for each in self.owners.values():
            if each not in self._own:
                found = (fault.as_json() for fault in each.loaded.diagnostics)
                self._own[each] = known[each] if each in known else _located(each, found)
        self._searched = {main: pair for main, pair in self._searched.items() if pair[0].is_current(unsaved)}
        self._publish(edited & self.owners.keys())
        self.for_completion = {
            path: owner if owner.draft.front.readable else self.for_completion.get(path, owner)
            for path, owner in self.owners.items()
        }

    def compare_translations(self) -> None:
        """It is apart from `update`, so that an adventure's own faults need not wait for it."""
        self._compared = {}
        for each in {original_of(each.main): each for each in self._own}.values():
            found = Checker(load=lambda main: self._analysis(main).loaded).compare_translations(each.main)
            self._compared[original_of(each.main)] = _located(each, (fault.as_json() for fault in found))
        self._publish()

    def set_searched(self, analysis: Analysis, faults: Iterable[Mapping[str, Any]]) -> None:
        """Publishes what the background check has found, unless the text has changed since."""
        if analysis.is_current(self._unsaved):
            self._searched[analysis.main] = analysis, _located(analysis, faults)
            self._publish()

    def _analysis(self, main: Path) -> Analysis:
        if main not in self._analyses:
            self._analyses[main] = Analysis(main, self._unsaved, self._codec)
        return self._analyses[main]

    def _owner(
        self, path: Path, disk: RecordingDisk, former: Analysis | None, is_new: bool
    ) -> Analysis | None:
        """A file stays in its adventure while that holds it, unless it was only a guess at one of its own."""
        loaded = list(self._analyses)
        kept = [former.main] if former else []
        is_sure = former and (former.main != path or declares_itself(path, disk))
        others = possible_mains(path, disk, loaded) if is_new or former else loaded
        found = map(self._analysis, chain(kept if is_sure else (), others, kept))
        return next((each for each in found if path in each.paths), None)

    def _publish(self, even_if_unchanged: Iterable[Path] = ()) -> None:
        mains = {each.main for each in self._own}
        searched = (found for main, (_analysis, found) in self._searched.items() if main in mains)
        by_file: dict[Path, dict[str, Diagnostic]] = defaultdict(dict)
        for found in (*self._own.values(), *self._compared.values(), *searched):
            for path, fault in found:
                by_file[path][f"{fault.range} {fault.message}"] = fault  # Two adventures may share a file.
        now = {path: list(faults.values()) for path, faults in by_file.items()}
        changed = [path for path in now | self._published if now.get(path) != self._published.get(path)]
        self._published = now
        for path in dict.fromkeys([*even_if_unchanged, *changed]):
            self._send(path, now.get(path, []))


def _located(analysis: Analysis, faults: Iterable[Mapping[str, Any]]) -> Located:
    """The protocol's diagnostics, from those of `solo check --json`."""
    found = []
    for fault in faults:
        path, text = analysis.file(fault["file"])
        start, end = (text.offset_of(fault[f"{key}line"], fault[f"{key}column"]) for key in ("", "end_"))
        severity = _SEVERITIES[fault["severity"]]
        found.append(
            (
                path,
                Diagnostic(text.range(start, end), fault["message"], severity, fault["code"], source="solo"),
            )
        )
    return found
