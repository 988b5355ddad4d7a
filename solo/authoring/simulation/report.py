"""A simulation's findings, as text for a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath

from solo.authoring.excerpts import bar, clipped
from solo.authoring.simulation.findings import EndingShare, Findings, RollRecord, Share, Spot
from solo.story.adventure import DOWN
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_BAR = 16
_WIDEST_NAME = 22
_WIDEST_LABEL = 34
_ROWS = 12
"""Of a list that may be long, unless all are asked for."""

_KINDS = {"victory": _("victory"), "defeat": _("defeat"), "neutral": _("neutral")}
_TROUBLES = {"stuck": _("stuck"), "fault": _("fault"), "endless": _("endless"), "crash": _("internal error")}


class TextReport:
    """The report on all runs, with a column for each hero. `by_hero` is keyed by the heroes' names."""

    def __init__(self, whole: Findings, by_hero: Mapping[str, Findings], in_full: bool = False) -> None:
        self._whole = whole
        self._heroes = {name: own for name, own in by_hero.items() if own.runs} if len(by_hero) > 1 else {}
        self._in_full = in_full

    def lines(self) -> Iterator[str]:
        whole = self._whole
        sections: list[tuple[Words, Sequence[Words]]] = [
            (_("Endings, with 95% intervals and a seed to replay"), self._endings()),
            (_("Victories, and run length in story choices"), self._summary()),
            (_("Endings by hero"), self._endings_by_hero()),
            (_("Where heroes go down"), self._falls()),
            (_("Success by roll, lowest first"), self._rolls()),
            (_("Endings that no run reached"), self._some(whole.unreached_endings)),
            (_("Unvisited scenes"), self._some(whole.unvisited) or [_("None.")]),
            (_("Scenes that only some heroes visit"), self._missed_by_hero()),
            (_("Choices never taken, in visited scenes"), self._spots(whole.unchosen)),
            (_("Entries never run, in visited scenes"), self._spots(whole.unvisited_entries)),
            (_("Runs that reached no ending"), self._problems()),
        ]
        for title, rows in sections:
            if rows:
                yield from ("", str(title), *(f"  {row}" for row in rows))

    def _endings(self) -> list[str]:
        return _table(
            [
                [
                    _ending_name(ending_id, ending),
                    _KINDS[ending.kind],
                    bar(ending.share, _BAR).ljust(_BAR),
                    _percent(ending.share),
                    _interval(ending),
                    str(ending.seeds[0]),
                ]
                for ending_id, ending in self._whole.endings.items()
            ],
            left=3,
        )

    def _summary(self) -> list[str]:
        rows: list[list[Words]] = [
            ["", _("runs"), _("won"), "", _("least"), "10%", _("median"), "90%", _("most")]
        ]
        for name, own in [(_("All"), self._whole), *self._heroes.items()]:
            length = own.length
            lengths = map(str, (length.least, length.p10, length.median, length.p90, length.most))
            won = [_percent(own.victories.share), _interval(own.victories)]
            rows.append([clipped(str(name), _WIDEST_NAME), str(own.runs), *won, *lengths])
        return _table(rows)

    def _endings_by_hero(self) -> list[str]:
        if not self._heroes or not self._whole.endings:
            return []
        rows: list[list[Words]] = [["", *self._hero_columns()]]
        for ending_id, ending in self._whole.endings.items():
            shares = (own.endings.get(ending_id) for own in self._heroes.values())
            rows.append([_ending_name(ending_id, ending), *(_percent(s.share) if s else "-" for s in shares)])
        return _table(rows)

    def _falls(self) -> list[Words]:
        by_hero = [{fall.scene: fall.count for fall in own.falls} for own in self._heroes.values()]
        rows: list[list[Words]] = [
            [fall.scene, str(fall.count), str(fall.dead), *(str(own.get(fall.scene, "-")) for own in by_hero)]
            for fall in self._whole.falls
        ]
        return (
            self._some(_table([["", _("down"), _("dead"), *self._hero_columns()], *rows]), 1) if rows else []
        )

    def _rolls(self) -> list[Words]:
        by_hero = [{_identity(roll): roll for roll in own.rolls} for own in self._heroes.values()]
        rows: list[list[Words]] = [
            [
                _where(roll),
                clipped(roll.text, _WIDEST_LABEL),
                str(roll.count),
                *map(_success, (roll, *(own.get(_identity(roll)) for own in by_hero))),
            ]
            for roll in sorted(self._whole.rolls, key=lambda roll: roll.succeeded / roll.count)
        ]
        heading: list[Words] = ["", "", _("rolls"), _("All"), *self._hero_columns()]
        return self._some(_table([heading, *rows], left=2), 1) if rows else []

    def _missed_by_hero(self) -> list[Words]:
        nobody, rows = set(self._whole.unvisited), []
        for name, own in self._heroes.items():
            if missed := [scene for scene in own.unvisited if scene not in nobody]:
                rows.append(_("{hero} never visits: {scenes}", hero=name, scenes=joined(self._some(missed))))
        return [*rows]

    def _spots(self, spots: Sequence[Spot]) -> list[Words]:
        return self._some(
            _table([[_where(s), s.scene, clipped(s.text, _WIDEST_LABEL)] for s in spots], left=3)
        )

    def _problems(self) -> list[Words]:
        rows = [
            _.plural(
                "{n} run, {kind} at {scene}; seed {seeds}: {message}",
                "{n} runs, {kind} at {scene}; seeds {seeds}: {message}",
                problem.count,
                kind=_TROUBLES[problem.kind],
                scene=problem.scene,
                seeds=joined(problem.seeds),
                message=problem.message,
            )
            for problem in self._whole.problems
        ]
        return self._some(rows)

    def _hero_columns(self) -> list[str]:
        """Headings for the heroes: first names, if those tell them apart."""
        first = [name.partition(" ")[0] for name in self._heroes]
        return [
            clipped(name, _WIDEST_NAME) for name in (first if len(set(first)) == len(first) else self._heroes)
        ]

    def _some(self, rows: Sequence[Words], headings: int = 0) -> list[Words]:
        shown = _ROWS + headings
        if self._in_full or len(rows) <= shown + 1:
            return list(rows)
        return [*rows[:shown], _("… and {count} more (--full lists them)", count=len(rows) - shown)]


def _table(rows: Sequence[Sequence[Words]], left: int = 1) -> list[str]:
    """Lines up cells in columns. The first `left` are text, and the rest are figures."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if column < left else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    ]


def _ending_name(ending_id: str, ending: EndingShare) -> str:
    return clipped(str(_("(hero down)")) if ending_id == DOWN else ending.name or ending_id, _WIDEST_NAME)


def _percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def _interval(share: Share) -> str:
    low, high = share.interval
    return f"({low * 100:.1f}–{high * 100:.1f})"


def _success(roll: RollRecord | None) -> str:
    return f"{roll.succeeded / roll.count:.0%}" if roll else "-"


def _identity(spot: Spot) -> tuple[str, int, str]:
    return spot.file, spot.line, spot.text


def _where(spot: Spot) -> str:
    return f"{PurePath(spot.file).name}:{spot.line}"
