"""How a roll or a blow came about, a step at a time."""

from collections.abc import Sequence
from itertools import takewhile

from solo.play.prompt_view import PromptView
from solo.saves.entries import Entry
from solo.tui.actions import CLOSE, WHY
from solo.tui.drawing.dice import draw_dice, draw_legend
from solo.tui.drawing.odds import draw_stakes
from solo.tui.drawing.text import MUTED, STRONG, TONES, Lines, spaced, text, wrap, wrap_each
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


def _draw_question(view: PromptView, width: int) -> Lines:
    """The open question in full, with all that the panel may have had no room for."""
    stakes = view.stakes
    detailed = [offered.option for offered in view.options if offered.option and offered.option.detail]
    options = wrap_each(
        (text(f"{o.label}  ") + text(o.detail, MUTED) for o in detailed), width, text("› ", STRONG)
    )
    asked = wrap(text(view.prompt.words, STRONG), width)
    dice = draw_dice(view.dice, width) + draw_legend(view.dice, width)
    left_out = wrap_each((text(line, MUTED) for line in view.left_out()), width, text("· ", MUTED))
    return spaced([dice, draw_stakes(stakes, width, exact=True) if stakes else [], asked + options, left_out])


class WhyDialog(Reader):
    """Steps through the explained entries of `story`. After the last comes the question that is open."""

    ACTIONS = (*WHY, CLOSE)

    def __init__(self, story: Sequence[Entry], at: int, pending: PromptView | None = None) -> None:
        super().__init__(_("Why?"), self._draw, wide=True)
        self._story, self._at, self._pending = story, at, pending

    def allows(self, action_id: str) -> bool:
        if action_id == "rule":
            return bool(self._cited())
        step = {"earlier": -1, "later": 1}.get(action_id)
        return step is None or self._neighbour(step) is not None

    def action_earlier(self) -> None:
        self._turn_to(self._neighbour(-1))

    def action_later(self) -> None:
        self._turn_to(self._neighbour(1))

    def action_rule(self) -> None:
        from solo.tui.learn.reference import show_rule

        show_rule(self, self._cited())

    def _cited(self) -> str:
        if self._at < len(self._story):
            return self._story[self._at].rule
        return self._pending.rule if self._pending else ""

    def _neighbour(self, step: int) -> int | None:
        indices = range(self._at + step, len(self._story) if step > 0 else -1, step)
        last = len(self._story) if self._pending and step > 0 and self._at < len(self._story) else None
        return next((index for index in indices if is_explained(self._story[index])), last)

    def _turn_to(self, index: int | None) -> None:
        if index is not None:
            self._at = index
            self._page.show(self._draw)
            self.refresh_keys()

    def _draw(self, width: int) -> Lines:
        if self._pending and self._at == len(self._story):
            return _draw_question(self._pending, width)
        return draw_explanation(self._story[self._at], width)


def why_dialog(story: Sequence[Entry], at: int | None, view: PromptView | None) -> WhyDialog | None:
    """Why? for the entry at or before `at`; else for the roll just made, the open question or the last roll."""
    pending = view if view and view.prompt.question else None
    backwards = range(len(story) - 1 if at is None else at, -1, -1)
    if at is None:
        since_answer = takewhile(lambda index: story[index].type not in ("choice", "answer"), backwards)
        if thrown := [index for index in since_answer if story[index].dice]:
            return WhyDialog(story, thrown[-1], pending)
        if pending:
            return WhyDialog(story, len(story), pending)
    found = next((index for index in backwards if is_explained(story[index])), None)
    return None if found is None else WhyDialog(story, found, pending)
