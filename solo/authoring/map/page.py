"""A chart as one HTML page, which fetches nothing."""

from collections import defaultdict
from collections.abc import Iterator
from html import escape
from pathlib import Path, PurePath

from solo.authoring.map.chart import ENDING_KINDS, Chart, Edge, Node
from solo.authoring.map.drawing import Drawing
from solo.words import Words, catalog, language

_ = catalog(__name__)

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
_HOW = _("Drag to pan, scroll to zoom, click a scene for its choices. Enter steps through a search.")
_BOXES: dict[str, Words] = {"roll": _("has a roll"), **ENDING_KINDS, "interrupts": _("interrupts")}
_LINES = {
    "success": _("on a success"),
    "failure": _("on a failure"),
    "either": _("on either"),
    "call": _("call"),
}


def page(chart: Chart) -> Iterator[str]:
    drawing = Drawing(chart)
    yield f'<!doctype html>\n<html lang="{language()}"><head><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    yield f"<title>{escape(chart.title)}</title><style>\n{_asset('page.css')}</style></head><body>"
    yield from _header(chart)
    yield "<main>"
    yield from drawing.svg()
    yield '<aside id="details" aria-live="polite" hidden></aside></main>'
    yield from _legend()
    yield from _details(chart, drawing.numbers)
    yield f"<script>\n{_asset('page.js')}</script></body></html>"


def _asset(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def _text(words: Words) -> str:
    return escape(str(words))


def _header(chart: Chart) -> Iterator[str]:
    yield f"<header><h1>{escape(chart.title)}</h1>"
    if chart.runs:
        traffic = _.plural("Traffic of {n} run", "Traffic of {n} runs", chart.runs)
        yield f"<span>{_text(traffic)}</span>"
    search, closer, farther, whole = map(_text, (_("Search (/)"), _("Zoom in"), _("Zoom out"), _("Show all")))
    start = _text(_("Go to the start"))
    yield '<output id="found"></output>'
    yield f'<input id="search" type="search" placeholder="{search}" aria-label="{search}">'
    yield f'<button id="out" aria-label="{farther}">−</button><button id="in" aria-label="{closer}">+</button>'
    yield f'<button id="start">{start}</button>'
    yield f'<button id="fit">{whole}</button></header>'


def _legend() -> Iterator[str]:
    yield "<footer>"
    yield from (f'<span><i class="box {name}"></i>{_text(words)}</span>' for name, words in _BOXES.items())
    yield from (f'<span><i class="line {name}"></i>{_text(words)}</span>' for name, words in _LINES.items())
    yield f"<span>{_text(_HOW)}</span></footer>"


def _details(chart: Chart, numbers: dict[str, int]) -> Iterator[str]:
    leaving: dict[str, list[Edge]] = defaultdict(list)
    arriving: dict[str, list[Edge]] = defaultdict(list)
    for edge in chart.edges:
        leaving[edge.source].append(edge)
        arriving[edge.target].append(edge)

    def way(edge: Edge, other: str) -> str:
        times = "" if edge.times is None else f" ×{edge.times}"
        button = f'<button data-go="n{numbers[other]}">{escape(chart.nodes[numbers[other]].title)}</button>'
        return f"{button}{times}" + "".join(f"<small>{escape(label)}</small>" for label in edge.labels)

    for number, node in enumerate(chart.nodes):
        onward = [way(edge, edge.target) for edge in leaving[node.id]]
        onward += [_text(_("Back to where play came from"))] if node.returns else []
        rolls = [f"<code>{escape(roll)}</code>" for roll in node.rolls]
        sources = [way(edge, edge.source) for edge in arriving[node.id]]
        lists = (
            _listed(_("Rolls"), rolls) + _listed(_("Leads to"), onward) + _listed(_("Reached from"), sources)
        )
        labels = [label for edge in leaving[node.id] for label in edge.labels]
        words = escape(" ".join([node.title, node.id, node.chapter, node.excerpt, *node.rolls, *labels]))
        yield f'<template id="about-n{number}" data-words="{words}">{_summary(chart, node)}{lists}</template>'


def _summary(chart: Chart, node: Node) -> str:
    facts = filter(None, [f"{PurePath(node.file).name}:{node.line}", node.chapter, *chart.marks(node)])
    return f"<h2>{escape(node.title)}</h2><small>{escape(' · '.join(facts))}</small><p>{escape(node.excerpt)}</p>"


def _listed(heading: Words, items: list[str]) -> str:
    return f"<h3>{_text(heading)}</h3><ul><li>{'</li><li>'.join(items)}</li></ul>" if items else ""
