"""The outline of a file."""

from lsprotocol.types import DocumentSymbol, SymbolKind

from solo.lsp.analysis import Analysis
from solo.story.index import Mention
from solo.story.source import Source

_KINDS = {
    "scene": SymbolKind.Namespace,
    "variable": SymbolKind.Variable,
    "clock": SymbolKind.Event,
    "item": SymbolKind.Object,
    "character": SymbolKind.Class,
}


def outline(analysis: Analysis, source: Source) -> list[DocumentSymbol]:
    """What the file declares, in order. A scene runs on to the next; an item is where it is first given."""
    declared: dict[tuple[str, str], Mention] = {}
    for mention in sorted(analysis.index.mentions, key=lambda mention: -mention.start):
        if mention.role == "definition" and analysis.index.source(mention.start) is source:
            declared[mention.kind, mention.name] = mention
    symbols, next_scene = [], source.base + len(source.data)
    for mention in sorted(declared.values(), key=lambda mention: -mention.start):
        name, whole = source.text(mention.start, mention.end), (mention.start, mention.end)
        if mention.kind == "scene":
            scene = analysis.adventure.scenes[mention.name]
            name, whole, next_scene = scene.title or scene.id, (scene.at, next_scene), scene.at
        spelling = analysis.range(mention.start, mention.end)
        symbols.append(
            DocumentSymbol(name, _KINDS[mention.kind], analysis.range(*whole), spelling, mention.name)
        )
    return symbols[::-1]
