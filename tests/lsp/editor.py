"""An editor for tests: a `pytest-lsp` client of a real `solo lsp`, which does its own counting of positions."""

import re
import sys
from contextlib import asynccontextmanager
from functools import lru_cache
from pathlib import Path
from textwrap import dedent

from lsprotocol import types
from pygls.uris import to_fs_path
from pytest_lsp import ClientServerConfig, client_capabilities

CURSOR = "‸"
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_LINE_END = re.compile(r"\r\n|\r|\n")


@asynccontextmanager
async def started(encoding="utf-16", language="en", client="neovim@0.11.0"):
    command = [sys.executable, "-m", "solo", "lsp", "--lang", language]
    connection = await ClientServerConfig(command).start()
    capabilities = client_capabilities(client)
    capabilities.general = types.GeneralClientCapabilities(position_encodings=[encoding])
    result = await connection.initialize_session(types.InitializeParams(capabilities))
    assert result.capabilities.position_encoding == encoding
    try:
        yield Editor(connection, encoding, result.capabilities)
    finally:
        await connection.shutdown_session()
        await connection.stop()


@lru_cache(maxsize=8)
def _lines(text, codec):
    """Each as its offset in the text, and its bytes."""
    starts = [0, *(found.end() for found in _LINE_END.finditer(text))]
    return list(
        zip(starts, (line.encode(codec, "surrogatepass") for line in _LINE_END.split(text)), strict=True)
    )


class Editor:
    """`open` takes the first `CURSOR` out of a text, and requests are made there."""

    def __init__(self, client, encoding, capabilities):
        self.client, self.capabilities, self.folder = client, capabilities, None
        self._codec, self._unit = _CODECS[encoding]
        self.texts, self._version = {}, 0
        self.path = self.cursor = None

    def write(self, name, text):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(text).encode())

    def open(self, text=None, name="adventure.md"):
        """Opens a file, or replaces all its text. With no text, it is read from the disk."""
        self.path = self.folder / name
        text = self.text(self.path) if text is None else dedent(text) if text.startswith("\n  ") else text
        before, _cursor, after = text.partition(CURSOR)
        self._send(self.path, before + after)
        self.cursor = self.position(len(before))

    def _send(self, path, text):
        self._version += 1
        if path in self.texts:
            document = types.VersionedTextDocumentIdentifier(self._version, path.as_uri())
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        else:
            item = types.TextDocumentItem(path.as_uri(), "markdown", self._version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[path] = text

    def save(self):
        self._checks = len(self.client.progress_reports)
        for path, text in self.texts.items():
            path.write_bytes(text.encode())
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(self.document))

    def close_all(self):
        for path in self.texts:
            document = types.TextDocumentIdentifier(path.as_uri())
            self.client.text_document_did_close(types.DidCloseTextDocumentParams(document))
        self.texts = {}

    @property
    def document(self):
        return types.TextDocumentIdentifier(self.path.as_uri())

    @property
    def everything(self):
        return types.Range(types.Position(0, 0), self.position(len(self.text())))

    def text(self, path=None):
        path = path or self.path
        return self.texts[path] if path in self.texts else path.read_bytes().decode("utf-8-sig")

    def position(self, offset):
        lines = _LINE_END.split(self.text()[:offset])
        return types.Position(
            len(lines) - 1, len(lines[-1].encode(self._codec, "surrogatepass")) // self._unit
        )

    def offset(self, position, path=None):
        start, line = _lines(self.text(path), self._codec)[position.line]
        assert position.character * self._unit <= len(line)
        return start + len(line[: position.character * self._unit].decode(self._codec, "surrogatepass"))

    def covered(self, span, path=None):
        return self.text(path)[self.offset(span.start, path) : self.offset(span.end, path)]

    async def faults(self, name=None):
        """Each as its code and the text under it. The server answers a request only once they are out."""
        await self.outline()
        path = self.folder / name if name else self.path
        return [
            (each.code, self.covered(each.range, path))
            for each in self.client.diagnostics.get(path.as_uri(), ())
        ]

    async def report(self, kind):
        """Waits for the `begin` or the `end` of the check that `save` began. Returns its token and its message."""
        while True:
            for token, reports in list(self.client.progress_reports.items())[self._checks :]:
                if found := next((report for report in reports if report.kind == kind), None):
                    return token, found.message
            await self.client.wait_for_notification(types.PROGRESS)

    async def completions(self):
        found = await self.client.text_document_completion_async(
            types.CompletionParams(self.document, self.cursor)
        )
        return {item.label: item for item in found.items} if found else {}

    async def hover(self):
        found = await self.client.text_document_hover_async(types.HoverParams(self.document, self.cursor))
        return found and found.contents.value

    async def hints(self):
        return await self.client.text_document_inlay_hint_async(
            types.InlayHintParams(self.document, self.everything)
        )

    async def outline(self):
        return await self.client.text_document_document_symbol_async(
            types.DocumentSymbolParams(self.document)
        )

    async def definitions(self):
        params = types.DefinitionParams(self.document, self.cursor)
        return self._places(await self.client.text_document_definition_async(params))

    async def references(self):
        params = types.ReferenceParams(types.ReferenceContext(False), self.document, self.cursor)
        return self._places(await self.client.text_document_references_async(params))

    def _places(self, locations):
        """Each as its file's name, its line from 1, and its text."""
        located = ((Path(to_fs_path(each.uri)), each.range) for each in locations or ())
        return [(path.name, span.start.line + 1, self.covered(span, path)) for path, span in located]

    async def tokens(self):
        """Each as its type and its text."""
        params = types.SemanticTokensParams(self.document)
        found = await self.client.text_document_semantic_tokens_full_async(params)
        legend, line, column, tokens = self.capabilities.semantic_tokens_provider.legend, 0, 0, []
        for down, along, length, kind, _modifiers in zip(
            *[iter(found.data if found else ())] * 5, strict=True
        ):
            line, column = line + down, along if down else column + along
            span = types.Range(types.Position(line, column), types.Position(line, column + length))
            tokens.append((legend.token_types[kind], self.covered(span)))
        return tokens

    async def fixes(self):
        context, span = types.CodeActionContext([]), types.Range(self.cursor, self.cursor)
        found = await self.client.text_document_code_action_async(
            types.CodeActionParams(self.document, span, context)
        )
        return {action.title: action.edit for action in found or ()}

    async def rename(self, name):
        edit = await self.client.text_document_rename_async(
            types.RenameParams(self.document, self.cursor, name)
        )
        if edit:
            self.apply(edit)

    def apply(self, edit):
        """Opens each file that it changes, as editors do."""
        changes = edit.changes or {each.text_document.uri: each.edits for each in edit.document_changes or ()}
        for uri, edits in changes.items():
            path = Path(to_fs_path(uri)).resolve()  # pygls puts a drive's letter in lower case.
            text, limit = self.text(path), None
            for each in sorted(edits, key=lambda each: each.range.start)[::-1]:
                start, end = self.offset(each.range.start, path), self.offset(each.range.end, path)
                assert limit is None or end <= limit, "Edits overlap."
                text, limit = text[:start] + each.new_text + text[end:], start
            self._send(path, text)
