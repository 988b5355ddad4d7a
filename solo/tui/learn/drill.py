"""A run of drills: one question after another, each answered and then explained."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from solo.learn.drills import Practice, Reply
from solo.learn.labels import DRILLS
from solo.learn.report import score
from solo.tui.actions import CLOSE
from solo.tui.drawing.dice import draw_dice
from solo.tui.drawing.text import BLANK, MUTED, STRONG, TONES, Lines, heading, spaced, spread, text, wrap
from solo.tui.learn.actions import READ_RULE
from solo.tui.learn.base import draw_standing, tell_notices
from solo.tui.learn.reference import show_rule
from solo.tui.screens.base import ActionScreen
from solo.tui.widgets.bars import KeyBar, TitleBar
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Pane
from solo.words import Capitalized, catalog

_ = catalog(__name__)

_NEXT = "next"


class DrillScreen(ActionScreen[None]):
    HEADING = DRILLS
    ACTIONS = (READ_RULE, CLOSE)
    ABOUT = (
        _(
            "Exactly one answer is right. The others are mistakes that people really make, and each is explained."
        ),
        _("Answer with its letter or number. Every answer is saved, so stop whenever you like."),
    )
    DEFAULT_CSS = """
    DrillScreen { align-horizontal: center; }
    DrillScreen #card { max-width: 84; }
    DrillScreen Pane#problem { max-height: 72vh; margin: 1 1 0 2; }
    DrillScreen Menu { margin-top: 1; padding-left: 1; border: round $primary; border-title-style: bold; }
    """

    def __init__(self, practice: Practice) -> None:
        super().__init__()
        self.practice, self.problem = practice, practice.next_problem()
        self._given: Reply | None = None
        self._title_bar, self._page = TitleBar(), Pane(id="problem")
        self.menu = Menu(on_choose=self._chosen)

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield Vertical(self._page, self.menu, id="card")
        yield KeyBar(self)

    def on_mount(self) -> None:
        self._show()

    def settings_changed(self) -> None:
        super().settings_changed()
        self._show()

    def on_key(self, event: events.Key) -> None:
        pages = {"pageup": -1, "pagedown": 1} | ({"up": -1, "down": 1} if self._given else {})
        if step := pages.get(event.key):
            event.stop()
            self._page.action_page(step)
        elif self._given is None and (reply := self.problem.reply_to(event.character or "")):
            event.stop()
            self._answer(reply)

    def action_rule(self) -> None:
        show_rule(self, self.problem.drill.rule)

    def _chosen(self, item_id: str) -> None:
        if item_id == _NEXT:
            self.problem, self._given = self.practice.next_problem(), None
            self._show()
        else:
            self._answer(self.problem.replies[item_id])

    def _answer(self, reply: Reply) -> None:
        self._given = reply
        self.practice.answer(self.problem, reply)
        tell_notices(self.host, self.practice.record)
        self._show()

    def _show(self) -> None:
        practice = self.practice
        tally = score(practice.right, practice.asked) if practice.asked else ""
        self._title_bar.set_title(self.HEADING, practice.system.title, tally)
        self._page.show(self._draw)
        if self._given:
            self.menu.offer([Item(_NEXT, _("Next question"), key="⏎")])
        else:
            self.menu.offer(
                Item(letter, Capitalized(reply.words), key=f"{letter})")
                for letter, reply in self.problem.replies.items()
            )

    def _draw_question(self, width: int) -> Lines:
        drill, quiz = self.problem.drill, self.problem.quiz
        mastery = draw_standing(self.practice.record.mastery(self.practice.system, [drill]))
        return [
            spread(text(drill.title, STRONG), mastery, width),
            BLANK,
            *wrap(text(quiz.question), width),
            *draw_dice(quiz.dice, width),
        ]

    def _draw(self, width: int) -> Lines:
        asked, quiz, given = self._draw_question(width), self.problem.quiz, self._given
        if given is None:
            return asked
        answer = text(self.problem.answer_words(given), f"bold {TONES['good']}")
        verdict = wrap(answer, width, _sign("✓", "good"))
        if not given.right:
            said = text(_("You said: {answer}", answer=given.words), f"bold {TONES['bad']}")
            verdict = wrap(said, width, _sign("✗", "bad")) + wrap(text(given.cause), width, "  ") + verdict
        steps = heading(_("Worked out"), width, MUTED)
        for number, step in enumerate(quiz.solution, 1):
            steps += wrap(
                text(Capitalized(step)), width, text(f"{number} " if len(quiz.solution) > 1 else "  ", STRONG)
            )
        return spaced([asked, verdict, steps])


def _sign(sign: str, tone: str) -> Content:
    return text(f"{sign} ", TONES[tone])
