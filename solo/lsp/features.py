"""Connects each of the protocol's messages to the module that answers it."""

import logging
import sys

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from solo.lsp import completion, fixes, hover, odds, outline, renaming, tokens
from solo.lsp.analysis import Analysis
from solo.lsp.positions import EditorText
from solo.lsp.server import Server
from solo.story.source import Source

_SECONDS_A_TURN = 0.0005
"""How long the worker may keep the interpreter from the event loop. A request needs it several times."""

server = Server()


def serve() -> None:
    sys.setswitchinterval(_SECONDS_A_TURN)
    # pygls logs a refused request, such as a rename to a name that is taken, as it would a crash.
    logging.getLogger("pygls.protocol.json_rpc").addFilter(
        lambda record: not (record.exc_info and record.exc_info[0] is JsonRpcException)
    )
    logging.getLogger("pygls").setLevel(logging.ERROR)
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:  # pygls closes what it is given.
        server.start_io(stdout=output)


@server.feature(types.SHUTDOWN)
def shut_down(_params: None) -> None:
    server.stop_work()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
async def opened(params: types.DidOpenTextDocumentParams) -> None:
    await server.changed(params.text_document.uri, afresh=True)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
async def edited(params: types.DidChangeTextDocumentParams) -> None:
    await server.changed(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
async def saved(params: types.DidSaveTextDocumentParams) -> None:
    await server.saved(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
async def closed(params: types.DidCloseTextDocumentParams) -> None:
    await server.changed(params.text_document.uri, is_open=False, afresh=True)


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=list('`#{(". ')))
async def complete(params: types.CompletionParams) -> types.CompletionList | None:
    uri = params.text_document.uri
    if analysis := await server.latest(uri):
        text = EditorText(server.workspace.get_text_document(uri).source, analysis.codec)
        return completion.complete(analysis, text, text.offset(params.position))
    return None


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def describe(params: types.HoverParams) -> types.Hover | None:
    return await server.answer(
        params.text_document.uri, lambda found, source: hover.hover(found, found.at(source, params.position))
    )


@server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
async def hint(params: types.InlayHintParams) -> list[types.InlayHint] | None:
    return await server.answer(
        params.text_document.uri, lambda found, source: odds.hints(found, *_ends(found, source, params.range))
    )


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
async def define(params: types.DefinitionParams) -> list[types.Location] | None:
    return await _locations(params, declarations=True, uses=False)


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
async def refer(params: types.ReferenceParams) -> list[types.Location] | None:
    return await _locations(params, declarations=params.context.include_declaration, uses=True)


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
async def list_symbols(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol] | None:
    return await server.answer(params.text_document.uri, outline.outline)


@server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, tokens.LEGEND)
async def colour(params: types.SemanticTokensParams) -> types.SemanticTokens | None:
    return await server.answer(params.text_document.uri, tokens.semantic_tokens)


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
async def prepare_rename(params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
    return await server.answer(
        params.text_document.uri,
        lambda found, source: renaming.prepare(found, found.at(source, params.position)),
    )


@server.feature(types.TEXT_DOCUMENT_RENAME)
async def rename(params: types.RenameParams) -> types.WorkspaceEdit | None:
    def work(analysis: Analysis, source: Source) -> types.WorkspaceEdit:
        edits, warning = renaming.rename(analysis, analysis.at(source, params.position), params.new_name)
        if warning:
            server.tell(warning, types.MessageType.Info)
        return server.workspace_edit(analysis, edits)

    return await server.answer(params.text_document.uri, work)


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
async def fix(params: types.CodeActionParams) -> list[types.CodeAction] | None:
    def work(analysis: Analysis, source: Source) -> list[types.CodeAction]:
        return [
            types.CodeAction(
                str(title),
                types.CodeActionKind.QuickFix,
                [
                    shown
                    for shown in params.context.diagnostics
                    if shown.message == fault.as_json()["message"]
                ],
                edit=server.workspace_edit(analysis, [edit]),
            )
            for fault, title, edit in fixes.fixes(analysis, *_ends(analysis, source, params.range))
        ]

    return await server.answer(params.text_document.uri, work)


def _ends(analysis: Analysis, source: Source, span: types.Range) -> tuple[int, int]:
    return analysis.at(source, span.start), analysis.at(source, span.end)


async def _locations(
    params: types.DefinitionParams | types.ReferenceParams, *, declarations: bool, uses: bool
) -> list[types.Location] | None:
    def work(analysis: Analysis, source: Source) -> list[types.Location]:
        mention = analysis.mention_at(analysis.at(source, params.position))
        return [
            types.Location(
                server.uri_of(analysis.file(analysis.index.source(each.start).name)[0]),
                analysis.range(each.start, each.end),
            )
            for each in (analysis.mentions_of(mention) if mention else ())
            if (declarations if each.role == "definition" else uses)
        ]

    return await server.answer(params.text_document.uri, work)
