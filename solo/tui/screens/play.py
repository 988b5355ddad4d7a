"""The play screen: a session on screen, and what each key does to it."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from msgspec import structs

from solo.engine.faults import Refusal
from solo.play.labels import SHEET
from solo.play.quick_rolls import leads_to_roll
from solo.rules.verbs import AUTO, BACK
from solo.tui.actions import PLAY, REVIEW, Action
from solo.tui.screens.session import WIDE, SessionScreen
from solo.words import Words, catalog

_ = catalog(__name__)


class PlayScreen(SessionScreen):
    """Plays a session, saved or not, and closes it. It is dismissed with the ending, or None if left before one."""

    ACTIONS: ClassVar[Sequence[Action]] = PLAY
    ABOUT: ClassVar[Sequence[Words]] = (
        _("The bar beside a choice is its exact chance of success. Before a roll, you can still go back."),
        _(
            "A die in a double frame counts. One marked ✗ was rerolled, and one marked + was thrown afterwards."
        ),
        _(
            "On the sheet, ◂ marks what has just changed. In a fight, ▶ acts now, ● is on your side and ✕ is a foe."
        ),
    )
    wants_another_game = False

    def allows(self, action_id: str) -> bool:
        session, prompt = self.session, self.session.prompt
        match action_id:
            case "retry":
                return session.save_error is not None
            case "read_on":
                return self.story.has_unread
            case "fold":
                return self.app.size.width >= WIDE
            case "more":
                return self.panel.has_more
            case "options":
                options = prompt.options if prompt and (self.panel.quick or prompt.kind == "story") else ()
                return any(map(leads_to_roll, options))
            case AUTO.id | BACK.id:
                return prompt is not None and any(option.id == action_id for option in prompt.options)
            case "hint" | "review":
                return bool(session.game.hero.system)
            case "undo":
                return session.can_undo
            case "rewind":
                return not session.ironman and (session.can_undo or bool(session.bookmarks))
            case "bookmark" | "save_as":
                return session.slot is not None and not session.ironman
            case "note" | "journal" | "oracle" | "export":
                return session.slot is not None
        return True

    def offered_actions(self) -> list[Action]:
        """The key bar has room for a hint only at a roll, and for the review at the end or after a fight."""
        game, prompt = self.session.game, self.session.prompt
        latest = self.session.transcript[self._latest_answer() :] if game.at_story_prompt else ()
        is_due = {
            "hint": prompt and (prompt.question or any(option.stakes for option in prompt.options)),
            "review": game.ending or any(entry.type == "fight" for entry in latest),
        }
        offered = super().offered_actions()
        return [
            action if is_due.get(action.id, True) else structs.replace(action, in_bar=False)
            for action in offered
        ]

    def key_for(self, action: Action) -> str:
        key, prompt = super().key_for(action), self.session.prompt
        is_typed = prompt is not None and prompt.kind == "text" and len(key) == 1
        return "" if is_typed else key

    def action_why(self) -> None:
        self.explain()

    def action_hint(self) -> None:
        from solo.learn.coach.position import Position
        from solo.learn.coach.teaching import lesson_in
        from solo.tui.coach.hint import HintDialog

        try:
            self.app.push_screen(HintDialog(Position.of(self.session.game), bool(lesson_in(self.session))))
        except Refusal as refusal:
            self.say(refusal)

    def action_review(self) -> None:
        from solo.tui.coach.review import ReviewDialog

        self.app.push_screen(ReviewDialog(self.session, PracticeScreen))

    def action_sheet(self) -> None:
        from solo.tui.screens.dialogs import Reader

        self.app.push_screen(Reader(SHEET, self.draw_sheet, wide=True))

    def action_fold(self) -> None:
        self.host.change_settings(show_sheet=not self.host.settings.show_sheet)

    def action_more(self) -> None:
        self.panel.turn_page()

    def action_options(self) -> None:
        header, current = self.panel.header, self.panel.menu.current_id
        if header and header.offers_roll:
            self.panel.turn_page()
        elif header and any(option.id == current and leads_to_roll(option) for option in header.options):
            self.answer(current, opens_options=True)

    def action_auto(self) -> None:
        self.answer(AUTO.id)

    def action_back(self) -> None:
        self.answer(BACK.id)

    def action_undo(self) -> None:
        self.apply_change(self.session.undo)

    def action_retry(self) -> None:
        self.say(_("Saved.") if self.session.save() else _("It still cannot be saved."))
        self.show_status()

    def action_read_on(self) -> None:
        self.story.scroll_pages(1)

    def action_page_down(self) -> None:
        self.story.scroll_pages(1)

    def action_page_up(self) -> None:
        self.story.scroll_pages(-1)

    def action_line_down(self) -> None:
        self.story.scroll_lines(1)

    def action_line_up(self) -> None:
        self.story.scroll_lines(-1)

    def action_first(self) -> None:
        self.story.go_to(0)

    def action_latest(self) -> None:
        self.story.go_to(len(self.session.transcript))

    def action_search(self) -> None:
        from solo.tui.screens.history import search

        search(self)

    def action_rewind(self) -> None:
        from solo.tui.screens.history import rewind

        rewind(self)

    def action_bookmark(self) -> None:
        from solo.tui.screens.history import bookmark

        bookmark(self)

    def action_save_as(self) -> None:
        from solo.tui.screens.history import save_as

        save_as(self)

    def action_summary(self) -> None:
        from solo.tui.screens.ending import summary_dialog

        def go(choice: str) -> None:
            self.wants_another_game = choice == "again"
            self.perform("leave" if self.wants_another_game else choice)

        self.open_dialog(summary_dialog(self.session, self.allows), go)

    def action_note(self) -> None:
        from solo.tui.journal.notes import NoteDialog

        self.app.push_screen(NoteDialog(self))

    def action_journal(self) -> None:
        from solo.tui.journal.pages import JournalDialog

        self.app.push_screen(JournalDialog(self))

    def action_oracle(self) -> None:
        from solo.tui.journal.oracle import OracleDialog

        self.app.push_screen(OracleDialog(self))

    def action_export(self) -> None:
        from solo.tui.journal.export import choose_export

        choose_export(self)

    def action_leave(self) -> None:
        self._confirm_if_unsaved(self.leave)

    def action_quit(self) -> None:
        self._confirm_if_unsaved(self.app.exit)

    def leave(self) -> None:
        self.session.close()
        self.finish(self.session.game.ending)

    def _confirm_if_unsaved(self, go: Callable[[], None]) -> None:
        from solo.tui.screens.dialogs import Confirm

        if self.session.save():
            go()
        else:
            question = _(
                "{error} If you leave now, what you have played since is lost.", error=self.session.save_error
            )
            self.open_dialog(Confirm(_("Not saved"), question, _("Leave anyway")), lambda _yes: go())


class PracticeScreen(PlayScreen):
    """Plays a position from a review again."""

    def allows(self, action_id: str) -> bool:
        return action_id != REVIEW.id and super().allows(action_id)

    def answer(self, typed: str, *, opens_options: bool = False) -> None:
        if typed == BACK.id:
            self.leave()
        else:
            super().answer(typed, opens_options=opens_options)
