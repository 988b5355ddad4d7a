"""An adventure as boxes and arrows, which every format of the map draws."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import Literal, TypeAlias

from msgspec import Struct, field

from solo.authoring.excerpts import clipped, instruction_text, label_text
from solo.authoring.simulation.tally import Tally, ending_key
from solo.rules.verbs import ALWAYS
from solo.rules.vocabulary import Vocabulary
from solo.story.adventure import Adventure, Scene
from solo.story.lists import ALWAYS_NAME
from solo.story.ops import Entries, Entry, Leave, Menu, Roll, Say
from solo.words import Words, catalog

_ = catalog(__name__)

Result: TypeAlias = Literal["", "success", "failure", "either"]
"""What a roll must come to for play to go this way. Empty where no roll decides it."""

ENDING_KINDS = {"victory": _("victory"), "defeat": _("defeat"), "neutral": _("ending")}

_EXCERPT = 400


class Node(Struct):
    """A scene; or an ending that is only one of its scene's ways out."""

    id: str
    title: str
    file: str
    line: int
    chapter: str = ""
    excerpt: str = ""
    start: bool = False
    interrupts: bool = False
    returns: bool = False
    rolls: list[str] = field(default_factory=list)
    ending: str = ""
    """Its kind, if the story ends here."""
    runs: int | None = None
    """How many simulated runs came here."""


class Edge(Struct):
    """Every way from one node to another."""

    source: str
    target: str
    labels: list[str] = field(default_factory=list)
    call: bool = True
    result: Result = ""
    times: int | None = None
    """How often simulated runs went this way."""


class Chart(Struct):
    title: str
    nodes: list[Node]
    edges: list[Edge]
    runs: int | None = None

    def marks(self, node: Node) -> list[str]:
        """What a box says under its title, so that nothing is told by colour alone."""
        marks: list[Words] = [_("start")] if node.start else []
        marks += [_("interrupts")] if node.interrupts else []
        marks += [_.plural("{n} roll", "{n} rolls", len(node.rolls))] if node.rolls else []
        marks += [ENDING_KINDS[node.ending]] if node.ending else []
        if self.runs and node.runs is not None:
            marks.append(_share(node.runs, self.runs) if node.runs else _("unvisited"))
        return [str(mark) for mark in marks]

    def weight(self, edge: Edge) -> float:
        """A line's width, from 1 for a way never taken to 6 for one that every run takes."""
        return round(1 + 5 * min(1, edge.times / self.runs) ** 0.5, 1) if self.runs and edge.times else 1


def _share(count: int, runs: int) -> str:
    return f"{min(99, round(100 * count / runs)) or '<1'}%" if count < runs else "100%"


def chart_of(adventure: Adventure, traffic: Tally | None = None) -> Chart:
    nodes: dict[str, Node] = {}
    edges: dict[tuple[str, str], Edge] = {}
    for scene in adventure.scenes.values():
        node = nodes[scene.id] = _node(adventure, scene)
        ways = list(_ways_out(scene))
        exits = {way.leave.exit for way in ways}
        if len(exits) == 1 and ways[0].leave.exit.how == "end":
            node.ending = adventure.endings[ways[0].leave.exit.target].kind
            continue
        for way in ways:
            how, target = way.leave.exit.how, way.leave.exit.target
            node.returns |= how == "return"
            if how == "end":
                ending, place, target = (
                    adventure.endings[target],
                    adventure.place(way.leave.at),
                    ending_key(target),
                )
                nodes.setdefault(
                    target,
                    Node(target, ending.name, place.file, place.line, scene.chapter, ending=ending.kind),
                )
            if how != "return":
                _join(edges.setdefault((scene.id, target), Edge(scene.id, target, result=way.result)), way)
    chart = Chart(adventure.title, list(nodes.values()), list(edges.values()))
    if traffic:
        _add_traffic(chart, adventure, traffic)
    return chart


def _node(adventure: Adventure, scene: Scene) -> Node:
    place = adventure.place(scene.at)
    opening = next((index for index, op in enumerate(scene.ops) if type(op) is Menu), len(scene.ops))
    passages = groupby((op for op in scene.ops[:opening] if type(op) is Say), attrgetter("paragraph"))
    text = " ".join(label_text([part for op in steps for part in op.text]) for _at, steps in passages)
    return Node(
        scene.id,
        scene.title,
        place.file,
        place.line,
        scene.chapter,
        clipped(text, _EXCERPT),
        start=scene.id == adventure.start,
        interrupts=scene.when is not None,
        rolls=[instruction_text(adventure, op.at) for op in scene.ops if type(op) is Roll],
    )


class _Way(Struct):
    leave: Leave
    label: str
    result: Result


def _ways_out(scene: Scene) -> Iterator[_Way]:
    """Each way out of a scene, labelled by the innermost choice or entry that holds it."""
    labels = [""] * len(scene.ops)
    results: list[Result] = [""] * len(scene.ops)
    rolls = {op.key: op for op in scene.ops if type(op) is Roll}
    for index, op in enumerate(scene.ops):
        if type(op) is Menu:
            for choice, (start, end) in zip(
                op.choices, pairwise([*(c.to for c in op.choices), op.to]), strict=True
            ):
                labels[start:end] = [label_text(choice.label)] * (end - start)
                if choice.roll:  # A failure skips the label's link.
                    results[start:end] = ["success"] * (end - start)
        elif type(op) is Entries and op.key in rolls:
            entries = sorted({entry.to: entry for entry in op.entries.values()}.items())
            for (start, entry), end in zip(
                entries, [*(to for to, _entry in entries[1:]), op.to], strict=False
            ):
                names, result = _read_entry(rolls[op.key], entry)
                labels[start:end] = [f"{labels[index]} ({names})" if labels[index] else names] * (end - start)
                results[start:end] = [result] * (end - start)
        elif type(op) is Leave:
            yield _Way(op, labels[index], results[index])


def _read_entry(roll: Roll, entry: Entry) -> tuple[str, Result]:
    names: Vocabulary = ALWAYS_NAME
    succeeded = set()
    for outcomes in roll.instruction.outcomes:
        names |= outcomes.names
        written = dict.fromkeys(entry.names)
        leading_here = [r for r in outcomes.results if ALWAYS in written or outcomes.entry_for(r, written)]
        succeeded |= {result in outcomes.successes for result in leading_here}
    result: Result = "either" if len(succeeded) != 1 else "success" if True in succeeded else "failure"
    return ", ".join(str(names.label(name)) for name in entry.names), result


def _join(edge: Edge, way: _Way) -> None:
    if way.label and way.label not in edge.labels:
        edge.labels.append(way.label)
    edge.call &= way.leave.exit.how == "call"
    if edge.result != way.result:
        edge.result = "either" if edge.result and way.result else ""


def _add_traffic(chart: Chart, adventure: Adventure, traffic: Tally) -> None:
    chart.runs = traffic.runs
    arrivals: dict[str, int] = {}
    for edge in chart.edges:
        edge.times = traffic.moves.get((edge.source, edge.target), 0)
        arrivals[edge.target] = arrivals.get(edge.target, 0) + edge.times
    for node in chart.nodes:
        node.runs = (traffic.scenes if node.id in adventure.scenes else arrivals).get(node.id, 0)


def edge_caption(edge: Edge, width: int = 40, most: int = 3) -> Sequence[str]:
    """A few short lines to write beside an arrow."""
    lines = [_shortened(label, width) for label in edge.labels[:most]]
    lines += [f"+{len(edge.labels) - most}"] if len(edge.labels) > most else []
    return lines + ([f"×{edge.times}"] if edge.times is not None else [])


def _shortened(label: str, width: int) -> str:
    """Clips a label but keeps the outcome in brackets, which is often all that tells two apart."""
    choice, bracket, outcome = label.rpartition(" (")
    if bracket and len(outcome) < width - 8:
        return f"{clipped(choice, width - len(outcome) - 2)} ({outcome}"
    return clipped(label, width)
