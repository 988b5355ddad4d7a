"""Keeps track of the editor's files, and schedules the work on them so that typing never waits for it."""

import asyncio
import gc
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from functools import cached_property, partial
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from solo.lsp import background
from solo.lsp.analysis import Analysis, Edit
from solo.lsp.workspace import Workspace
from solo.portable.shell import quoted
from solo.story.source import Source
from solo.words import Words, catalog

_ = catalog(__name__)

T = TypeVar("T")


class _Open(NamedTuple):
    uri: str
    version: int
    text: str


class Server(LanguageServer):
    """The event loop reads messages and completes words; one worker loads, and answers all else in its turn."""

    def __init__(self) -> None:
        # pygls applies a partial change at the wrong line in a text that holds U+2028 or a form feed.
        super().__init__("solo", version("solo-rpg"), text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self._open: Mapping[Path, _Open] = {}
        """It is replaced and never changed, since the worker reads it."""
        self._loaded: Mapping[Path, _Open] = {}
        """The files as the worker last loaded them."""
        self._worker = ThreadPoolExecutor(1)
        self._searches: dict[Path, tuple[Analysis, asyncio.Task[None]]] = {}
        self._tokens = count()

    @cached_property
    def adventures(self) -> Workspace:
        return Workspace(self.workspace.position_codec, self._publish)

    def supports(self, capability: str) -> bool:
        """Whether the editor has a capability, which is given by its dotted path."""
        found: object = self.client_capabilities
        for name in capability.split("."):
            found = getattr(found, name, None)
        return bool(found)

    def uri_of(self, path: Path) -> str:
        return self._loaded[path].uri if path in self._loaded else path.as_uri()

    def tell(self, words: Words, kind: types.MessageType = types.MessageType.Warning) -> None:
        self.window_show_message(types.ShowMessageParams(kind, str(words)))

    async def changed(self, uri: str, *, is_open: bool = True, afresh: bool = False) -> None:
        if path := path_of(uri):
            document = self.workspace.get_text_document(uri)
            now = {path: _Open(uri, document.version or 0, document.source)} if is_open else {}
            is_edit = now and path in self._open and now[path].text != self._open[path].text
            self._open = {other: file for other, file in self._open.items() if other != path} | now
            for analysis, task in self._searches.values():
                if is_edit and path in analysis.paths:
                    task.cancel()
            await self._in_turn(lambda: self._load(afresh, compares=True))

    async def saved(self, uri: str) -> None:
        await self.changed(uri, afresh=True)
        analysis = await self._in_turn(lambda: self.adventures.owners.get(path_of(uri) or Path()))
        if analysis and analysis.loaded.adventure:
            if running := self._searches.get(analysis.main):
                running[1].cancel()
            self._searches[analysis.main] = analysis, asyncio.ensure_future(self._search(analysis))
            await self._searches[analysis.main][1]

    async def answer(self, uri: str, work: Callable[[Analysis, Source], T]) -> T | None:
        """The result of some work on a file's adventure, once that is loaded. None for any other file."""
        path = path_of(uri)
        asked = self._open.get(path) if path else None

        def run() -> T | None:
            self._load()
            if path is None or self._loaded.get(path) != asked:
                raise JsonRpcException(str(_("The text has changed.")), types.LSPErrorCodes.ContentModified)
            analysis = self.adventures.owners.get(path)
            source = analysis and analysis.source_of(path)
            return work(analysis, source) if analysis and source else None

        return await self._in_turn(run) if asked else None

    async def latest(self, uri: str) -> Analysis | None:
        """A file's adventure as it was last loaded. It waits only if there has been no load."""
        path = path_of(uri) or Path()
        if path in self._open and path not in self.adventures.for_completion:
            await self._in_turn(self._load)
        return self.adventures.for_completion.get(path)

    def workspace_edit(self, analysis: Analysis, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        """With each open file's version if the editor takes them, so that it can refuse a stale edit."""
        changes = {}
        for name, found in analysis.by_file(edits).items():
            path, text = analysis.file(name)
            changes[path] = [types.TextEdit(text.range(start, end), new) for start, end, new in found]
        if not self.supports("workspace.workspace_edit.document_changes"):
            return types.WorkspaceEdit({self.uri_of(path): found for path, found in changes.items()})
        return types.WorkspaceEdit(
            document_changes=[
                types.TextDocumentEdit(
                    types.OptionalVersionedTextDocumentIdentifier(self.uri_of(path), self._version(path)),
                    found,
                )
                for path, found in changes.items()
            ]
        )

    def stop_work(self) -> None:
        """Lets nothing be published after the editor has stopped listening."""
        for _analysis, task in self._searches.values():
            task.cancel()
        self._worker.shutdown(cancel_futures=True)

    async def _in_turn(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, work)

    def _load(self, afresh: bool = False, compares: bool = False) -> None:
        """Loads the latest text, so that edits which came during a load cost one more load in all."""
        self._loaded = self._open
        gc.disable()  # A load makes many objects, and frees few.
        try:
            self.adventures.update({path: file.text for path, file in self._loaded.items()}, afresh=afresh)
        finally:
            gc.enable()
        if compares and self._loaded is self._open:
            self.adventures.compare_translations()

    def _version(self, path: Path) -> int | None:
        return self._loaded[path].version if path in self._loaded else None

    def _publish(self, path: Path, found: list[types.Diagnostic]) -> None:
        params = types.PublishDiagnosticsParams(self.uri_of(path), found, self._version(path))
        self.text_document_publish_diagnostics(params)

    async def _search(self, analysis: Analysis) -> None:
        token, progress, outcome = f"search-{next(self._tokens)}", self.work_done_progress, _("Cancelled")
        if is_shown := self.supports("window.work_done_progress"):
            await progress.create_async(token)
            title = _("Testing {title}", title=analysis.adventure.title)
            progress.begin(token, types.WorkDoneProgressBegin(str(title), cancellable=True))
            task = self._searches[analysis.main][1]
            progress.tokens[token].add_done_callback(lambda _future: task.cancel())
        faults = []
        try:
            async with aclosing(background.search(analysis.main, analysis.disk.unsaved)) as stages:
                async for found in stages:
                    faults += found
                    await self._in_turn(partial(self.adventures.set_searched, analysis, faults))
            outcome = _("Done")
        except ChildProcessError:
            outcome = _(
                "The deep check stopped. To see why, run: solo check --deep {path}",
                path=quoted(analysis.main),
            )
            self.tell(outcome)
        finally:
            if is_shown:
                progress.end(token, types.WorkDoneProgressEnd(message=str(outcome)))


def path_of(uri: str) -> Path | None:
    """The real path of a Markdown file. None for anything else, such as a buffer with no name."""
    name = to_fs_path(uri)
    try:
        return Path(name).resolve() if name and name.lower().endswith(".md") else None
    except (OSError, RuntimeError, ValueError):
        return None
