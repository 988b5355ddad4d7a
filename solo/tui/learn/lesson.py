"""A lesson on screen."""

from solo.engine.prompts import Prompt
from solo.learn.attempts import AGAIN, LessonSession
from solo.learn.mastery import LearnerProgress
from solo.play.session import Update
from solo.tui.actions import REVIEW
from solo.tui.drawing.prose import styled
from solo.tui.drawing.text import TONES
from solo.tui.screens.play import PlayScreen
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import paragraph
from solo.words import catalog

_ = catalog(__name__)


class LessonScreen(PlayScreen):
    """Plays a lesson, and records it as soon as it is passed, however the learner then leaves."""

    session: LessonSession

    def __init__(self, session: LessonSession, record: LearnerProgress) -> None:
        super().__init__(session)
        self._record = record

    def answer(self, typed: str, *, opens_options: bool = False) -> None:
        self.wants_another_game = typed == ":again"
        super().answer(":leave" if self.wants_another_game else typed, opens_options=opens_options)

    def show(self, update: Update) -> None:
        if self.session.passed:
            self._record.finish(self.session.lesson)
        super().show(update)

    def show_prompt(self, prompt: Prompt | None) -> None:
        session = self.session
        # The question moves from the story to its answers, where no scrolling can part them.
        asked = self.story.left_out = session.question()
        self.panel.question = None if asked is None else styled(session.transcript[asked].runs)
        if session.game.ending:
            verdict = paragraph(session.verdict(), TONES["good" if session.passed else "mixed"])
            items = [Item(":again", AGAIN)] * (not session.passed) + [Item(":leave", _("Go on"))]
            items.append(Item(f":{REVIEW.id}", REVIEW.title, REVIEW.detail))
            self.panel.show_outcome(_("The end"), "ending", verdict, items)
        else:
            super().show_prompt(prompt)
