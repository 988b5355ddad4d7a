"""Semantic tokens: the parts of each instruction and expression, for the editor to colour."""

import re

from lsprotocol.types import Position, SemanticTokens, SemanticTokensLegend

from solo.lsp.analysis import Analysis
from solo.rules.vocabulary import fold
from solo.story.source import Source

_TYPES = {
    "verb": "keyword",
    "word": "enumMember",
    "function": "function",
    "number": "number",
    "text": "string",
    "symbol": "operator",
    "variable": "variable",
    "clock": "event",
    "item": "property",
    "character": "class",
    "scene": "namespace",
}
LEGEND = SemanticTokensLegend(list(_TYPES.values()), [])
_NUMBERS = {kind: number for number, kind in enumerate(_TYPES)}
_JOINING = frozenset(("if", "si", "else", "sino", "and", "y", "or", "o", "not", "no"))
_LINE = re.compile(r"(?<![^\r\n])[ \t>]*+([^\r\n]+)|([^\r\n]+)")


def semantic_tokens(analysis: Analysis, source: Source) -> SemanticTokens:
    text, data, last = analysis.file(source.name)[1], list[int](), Position(0, 0)
    snippets = (each for each in analysis.index.snippets if analysis.index.source(each.start) is source)
    # A footnote's text is in the index once for each place that cites it.
    for _start, snippet in sorted({each.start: each for each in snippets}.items()):
        for word in snippet.words:
            kind = "verb" if word.kind == "word" and fold(word.name) in _JOINING else word.kind
            ends = (analysis.offset(snippet.position(offset)) for offset in (word.start, word.end))
            for piece in _LINE.finditer(text.text, *ends):  # No token may run over a line's end.
                start, end = map(text.position, piece.span(piece.lastindex or 0))
                column = start.character - (last.character if start.line == last.line else 0)
                data += [start.line - last.line, column, end.character - start.character, _NUMBERS[kind], 0]
                last = start
    return SemanticTokens(data)
