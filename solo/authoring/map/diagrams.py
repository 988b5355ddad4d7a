"""A chart as source for Mermaid and for Graphviz. Whatever an author wrote stays text in both."""

import re
from collections.abc import Iterable, Iterator
from textwrap import wrap

from solo.authoring.excerpts import clipped
from solo.authoring.map.chart import Chart, Node, edge_caption

_FILLS = {
    "victory": "#c9ecd0",
    "defeat": "#f8d3d0",
    "neutral": "#dfe2e8",
    "roll": "#fdf0c8",
    "scene": "#ffffff",
}
_LINES = {"": "#6b7280", "success": "#1a7f45", "failure": "#c2362c", "either": "#a66a00"}
_LONGEST_TITLE = 200

# Mermaid reads HTML, Markdown, icons and formulas even inside quotes, so only what is plainly safe is left bare.
# It also takes any line that holds “direction TB” for that statement.
_NOT_BARE_IN_MERMAID = re.compile(r"[^\w ,.'’!?()·…×-]|_|^[.-]|(?<=\d)\.|(?<=www)\.|(?<=direction) ")


def _style(node: Node) -> str:
    return node.ending or ("roll" if node.rolls else "scene")


def _box_lines(chart: Chart, node: Node) -> list[str]:
    return [clipped(node.title, _LONGEST_TITLE), *filter(None, [" · ".join(chart.marks(node))])]


def mermaid(chart: Chart) -> Iterator[str]:
    # Numbered, because a scene called “end” or “class” would be a keyword.
    names = {node.id: f"n{number}" for number, node in enumerate(chart.nodes)}
    yield "flowchart TD"
    for node in chart.nodes:
        opening, closing = ("([", "])") if node.ending else ("{{", "}}") if node.rolls else ("[", "]")
        yield f"    {names[node.id]}{opening}{_mermaid_text(_box_lines(chart, node))}{closing}:::{_style(node)}"
    for edge in chart.edges:
        caption = edge_caption(edge)
        label = f"|{_mermaid_text(caption)}|" if caption else ""
        yield f"    {names[edge.source]} {'-.->' if edge.call else '-->'}{label} {names[edge.target]}"
    for style, fill in _FILLS.items():
        yield f"    classDef {style} fill:{fill},stroke:#4b5563,color:#111827"
    for number, edge in enumerate(chart.edges):
        if edge.result or edge.times:
            yield f"    linkStyle {number} stroke:{_LINES[edge.result]},stroke-width:{chart.weight(edge)}px"


def _mermaid_text(lines: Iterable[str]) -> str:
    escaped = (_NOT_BARE_IN_MERMAID.sub(lambda match: f"#{ord(match[0])};", line) for line in lines)
    return f'"{"<br>".join(escaped) or " "}"'


def dot(chart: Chart) -> Iterator[str]:
    yield f"digraph {_dot_text([chart.title])} {{"
    yield '    node [fontname="Helvetica", fontsize=12, shape=box, style=filled];'
    yield '    edge [fontname="Helvetica", fontsize=9];'
    for node in chart.nodes:
        title, *marks = _box_lines(chart, node)
        shape = ", shape=ellipse, peripheries=2" if node.ending else ", shape=hexagon" if node.rolls else ""
        border = ", penwidth=3" if node.start else ', style="filled,dashed"' if node.interrupts else ""
        label = _dot_text([*wrap(title, 40, break_long_words=False, break_on_hyphens=False), *marks])
        yield f'    {_dot_text([node.id])} [label={label}, fillcolor="{_FILLS[_style(node)]}"{shape}{border}];'
    for edge in chart.edges:
        ends = f"{_dot_text([edge.source])} -> {_dot_text([edge.target])}"
        line = f'color="{_LINES[edge.result]}", penwidth={chart.weight(edge)}{", style=dashed" if edge.call else ""}'
        yield f"    {ends} [label={_dot_text(edge_caption(edge))}, {line}];"
    yield "}"


def _dot_text(lines: Iterable[str]) -> str:
    escaped = (line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)
    return '"' + "\\n".join(escaped) + '"'
