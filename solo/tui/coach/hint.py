"""The dialog that ranks the options of the open question."""

from textual.content import Content

from solo.learn.coach import wording
from solo.learn.coach.hints import think
from solo.learn.coach.position import Position
from solo.learn.coach.ranking import Hint, Rating
from solo.tui.actions import CLOSE, READ_RULE
from solo.tui.coach.thinking import think_aside
from solo.tui.drawing.odds import SMALL_BAR, bar
from solo.tui.drawing.text import MUTED, STRONG, Lines, fit, spaced, text, wrap
from solo.tui.learn.reference import show_rule
from solo.tui.screens.dialogs import Reader
from solo.words import catalog, joined

_ = catalog(__name__)


class HintDialog(Reader):
    ACTIONS = (READ_RULE, CLOSE)

    def __init__(self, position: Position, in_lesson: bool = False) -> None:
        super().__init__(_("Hint"), self._draw, wide=True)
        self._position, self._in_lesson = position, in_lesson
        self._hints = think(self._position)
        # An exact hint takes no time, so it is there from the first frame.
        self._hint = None if self._position.goal else next(self._hints)

    def on_mount(self) -> None:
        think_aside(self, self._hints, self._show)

    def allows(self, action_id: str) -> bool:
        return action_id != READ_RULE.id or bool(self._position.question.rule)

    def action_rule(self) -> None:
        show_rule(self, self._position.question.rule)

    def _show(self, hint: Hint) -> None:
        self._hint = hint
        self._page.show(self._draw, from_top=False)

    def _draw(self, width: int) -> Lines:
        if (hint := self._hint) is None:
            return wrap(text(wording.THINKING, MUTED), width)
        figures = max(len(wording.figure(rating)) for rating in hint.ratings)
        starred = hint.best if hint.prefers_one else None
        rows = [line for each in hint.listed for line in _draw_rating(each, each is starred, figures, width)]
        basis = wording.basis_words(hint, self._in_lesson) if hint.final else wording.THINKING
        verdict = wrap(text(wording.verdict(hint), "bold" if hint.final else ""), width)
        return spaced([verdict + (wrap(text(basis, MUTED), width) if basis else []), rows])


def _draw_rating(rating: Rating, is_best: bool, figures: int, width: int) -> Lines:
    """`figures` is the width of the column of chances, which is left out if 0."""
    chance = Content("")
    if figures:
        drawn = Content("") if rating.chance is None or rating.set_aside else bar(rating.chance, SMALL_BAR)
        chance = fit(drawn, SMALL_BAR + 1) + fit(text(wording.figure(rating), "bold"), figures + 2)
    label = text(wording.plan_words(rating), STRONG if is_best else "")
    notes = text(joined(wording.remarks(rating), "; "), MUTED)
    return wrap(label + "  " + notes, width, text("★ " if is_best else "  ", STRONG) + chance)
