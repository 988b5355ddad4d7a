"""How a roll or a blow came about, a step at a time."""

from collections.abc import Sequence
from itertools import takewhile

from solo.rules.odds import Stakes
from solo.saves.entries import Entry
from solo.tui import sections
from solo.tui.actions import CLOSE, WHY
from solo.tui.drawing.dice import draw_dice, draw_legend
from solo.tui.drawing.odds import draw_stakes
from solo.tui.drawing.text import STRONG, TONES, Lines, spaced, text, wrap
from solo.tui.screens.dialogs import Reader
from solo.words import catalog

_ = catalog(__name__)


def draw_explanation(entry: Entry, width: int) -> Lines:
    steps = [
        line
        for number, step in enumerate(entry.why, 1)
        for line in wrap(text(step), width, text(f"{number:>{len(str(len(entry.why)))}}  ", STRONG))
    ]
    dice = draw_dice(entry.dice, width, entry.tone) + draw_legend(entry.dice, width)
    return spaced([wrap(text(entry.text, f"bold {TONES[entry.tone]}"), width), dice, steps])


def is_explained(entry: Entry) -> bool:
    return bool(entry.why or entry.dice)


class WhyDialog(Reader):
    """Steps through the explained entries of `story`. After the last comes the roll that is yet to be thrown."""

    ACTIONS = (*WHY, CLOSE)

    def __init__(self, story: Sequence[Entry], at: int, stakes: Stakes | None = None, rule: str = "") -> None:
        super().__init__(_("Why?"), self._draw, wide=True)
        self._story, self._at, self._stakes, self._rule = story, at, stakes, rule

    def allows(self, action_id: str) -> bool:
        if action_id == "rule":
            return bool(self._cited()) and not sections.is_missing("rule")
        step = {"earlier": -1, "later": 1}.get(action_id)
        return step is None or self._neighbour(step) is not None

    def action_earlier(self) -> None:
        self._turn_to(self._neighbour(-1))

    def action_later(self) -> None:
        self._turn_to(self._neighbour(1))

    def action_rule(self) -> None:
        sections.open_rule(self.solo, self._cited())

    def _cited(self) -> str:
        return self._story[self._at].rule if self._at < len(self._story) else self._rule

    def _neighbour(self, step: int) -> int | None:
        indices = range(self._at + step, len(self._story) if step > 0 else -1, step)
        pending = len(self._story) if self._stakes and step > 0 and self._at < len(self._story) else None
        return next((index for index in indices if is_explained(self._story[index])), pending)

    def _turn_to(self, index: int | None) -> None:
        if index is not None:
            self._at = index
            self._page.show(self._draw)
            self.refresh_keys()

    def _draw(self, width: int) -> Lines:
        if self._stakes and self._at == len(self._story):
            return draw_stakes(self._stakes, width, exact=True)
        return draw_explanation(self._story[self._at], width)


def explanation(story: Sequence[Entry], at: int | None, stakes: Stakes | None, rule: str) -> WhyDialog | None:
    """For the entry at or before `at`. With none: the roll just made, else the coming one, else the latest."""
    latest = len(story) - 1 if at is None else at
    before = next((index for index in range(latest, -1, -1) if is_explained(story[index])), None)
    if at is None and before is not None:
        since = range(latest, -1, -1)
        turn = list(takewhile(lambda index: story[index].type not in ("choice", "answer"), since))
        thrown = [index for index in turn if story[index].dice]
        before = thrown[-1] if thrown else None if stakes else before
    if before is None:
        return WhyDialog(story, len(story), stakes, rule) if stakes else None
    return WhyDialog(story, before, stakes, rule)
