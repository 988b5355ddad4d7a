"""A game on screen: the story, the open prompt and the sheet."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from solo.engine.faults import Refusal
from solo.engine.prompts import Prompt
from solo.play.labels import LEAVE
from solo.play.quick_rolls import answer_and_throw
from solo.play.session import Entry, Session, Update
from solo.rules.procedure import Option
from solo.saves.names import DEFAULT_SLOT
from solo.story.adventure import Ending
from solo.tui.actions import READ_ON, RETRY, REVIEW
from solo.tui.drawing.fight import draw_fight
from solo.tui.drawing.text import MUTED, TONES, Lines, spaced, text, wrap_each
from solo.tui.screens.base import ActionScreen
from solo.tui.widgets.bars import KeyBar, TitleBar
from solo.tui.widgets.dice_animation import DiceAnimation, unseen_dice
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import Pane, error_paragraph, paragraph
from solo.tui.widgets.prompt_panel import ROOMY, PromptPanel
from solo.tui.widgets.sheet import LiveSheet
from solo.tui.widgets.story import StoryView
from solo.words import catalog

_ = catalog(__name__)

WIDE = 104
"""From this many columns on, the sheet has room beside the story."""
_ACTION = ":"
"""Starts the id of an option that is one of the screen's actions, not an answer."""
_LOOK_BACK = 60


class SessionScreen(ActionScreen[Ending]):
    """Shows a session and passes it the answers. `PlayScreen` adds what the keys do."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.title_bar = TitleBar()
        self.story = StoryView(self.explain, lambda: self.key_for(READ_ON))
        self.panel = PromptPanel(self.answer, self.key_for)
        self._sheet = LiveSheet()
        self._sheet_pane, self._glance = Pane(id="sheet"), Pane(id="glance")
        self._messages, self._save_error = Pane(id="messages"), Pane(id="save-error")
        self._animation: DiceAnimation | None = None
        self._real_dice = False

    def compose(self) -> ComposeResult:
        self.set_class(self.app.size.height < ROOMY, "short")  # Later, it would restyle every widget.
        yield self.title_bar
        with Horizontal():
            with Vertical(id="game"), Vertical(id="story-column"):
                yield self.story
                yield from self.banners()
                yield from self.prompts()
                yield self._glance
            yield self._sheet_pane
        yield KeyBar(self)

    def prompts(self) -> ComposeResult:
        yield self.panel

    def banners(self) -> Sequence[Pane]:
        return (self._messages, self._save_error)

    def on_mount(self) -> None:
        self._real_dice = self.host.settings.real_dice
        self._apply_settings()
        self.story.follow(self.session.transcript, self._latest_answer())
        self._show_result(self.session.opening)

    def on_unmount(self) -> None:
        self.session.close()
        if self.session.save_error:
            self.host.unsaved = self.session.save_error

    def on_resize(self) -> None:
        self._skip_animation()  # Until then the panel holds a prompt that the game has left.
        self._arrange()

    def settings_changed(self) -> None:
        self._skip_animation()
        super().settings_changed()
        self._apply_settings()
        if self._real_dice != self.host.settings.real_dice:
            self._real_dice = self.host.settings.real_dice
            self.apply_change(partial(self.session.ask_for_dice, self._real_dice))
        self._show_game(reset_changes=False)

    # Playing

    def answer(self, typed: str, *, opens_options: bool = False) -> None:
        if self._skip_animation():
            return
        if typed.startswith(_ACTION):
            self.perform(typed.removeprefix(_ACTION))
            return
        prompt = self.session.prompt
        for offered in prompt.options if prompt else ():
            if offered.id == typed and offered.option and offered.option.takes_text:
                self._ask_for_words(offered.option)
                return
        try:
            if self.panel.quick and not opens_options:
                self.show(answer_and_throw(self.session, typed))
            else:
                self.show(self.session.answer(typed, confirms=opens_options))
            if opens_options and self.panel.quick and self.panel.header and self.panel.header.offers_roll:
                self.panel.turn_page()
        except Refusal as refusal:
            if prompt and prompt.throw:
                self.panel.dice_entry.refuse()
            else:
                self.say(refusal, error=True)

    def _ask_for_words(self, option: Option) -> None:
        from solo.tui.screens.dialogs import Ask

        def submit(words: str) -> None:
            self.show(self.session.answer(f"{option.id} {words}"))

        question = self.session.prompt.words if self.session.prompt else ""
        self.app.push_screen(Ask(option.label, question, submit=submit))

    def apply_change(self, change: Callable[[], Update]) -> None:
        """Shows what a call on the session brings about, or why it was refused."""
        self._skip_animation()
        try:
            self.show(change())
        except Refusal as refusal:
            self.say(refusal, error=True)

    def show(self, update: Update) -> None:
        went_back = any(entry.type in ("undo", "back") for entry in update.transient)
        new = self._latest_answer() if went_back else update.kept if update.added else None
        self.story.follow(self.session.transcript, new)
        asked = (self.panel.header.prompt if self.panel.header else None, self.session.prompt)
        thrown = unseen_dice(update, *(p.question.dice if p and p.question else () for p in asked))
        animates = self.host.settings.animation and self.app.animation_level != "none"
        if thrown is None or went_back or not animates or self.session.game.dice.ask:
            self._show_result(update)
        else:
            self.panel.add_class("waiting")
            self._animation = DiceAnimation(self.story, *thrown, partial(self._show_result, update))

    def say(self, words: object, *, error: bool = False) -> None:
        """Shows a line above the choices, until the next answer."""
        self._messages.show(paragraph(words, TONES["bad"] if error else f"italic {MUTED}"))

    def on_key(self, event: events.Key) -> None:
        if self._skip_animation():
            event.stop()

    def on_click(self) -> None:
        self._skip_animation()

    def _skip_animation(self) -> bool:
        """Ends the dice's animation, and returns whether one was running."""
        return self._animation is not None and self._animation.end()

    # Showing

    def _show_result(self, update: Update) -> None:
        fault = self.session.game.fault
        transient = [entry for entry in update.transient if not (fault and "code" in entry.facts)]
        self._messages.show(partial(_draw_messages, transient))
        self.panel.remove_class("waiting")
        turns = ("choice", "round", "undo", "back")
        self._show_game(reset_changes=any(entry.type in turns for entry in update.entries))

    def _show_game(self, *, reset_changes: bool) -> None:
        session, game = self.session, self.session.game
        self._sheet.update(game.table, reset_changes=reset_changes)
        self._sheet_pane.show(self._sheet.draw, from_top=False)
        self._glance.show(self._sheet.draw_glance)
        self.show_prompt(session.prompt)
        self._fit_fight()
        self.story.refresh()
        self.show_status()

    def show_prompt(self, prompt: Prompt | None) -> None:
        session, game = self.session, self.session.game
        leave = Item(f"{_ACTION}leave", LEAVE)
        if game.fault:
            undo = [Item(f"{_ACTION}undo", _("Undo the last choice"))] * session.can_undo
            self.panel.show_outcome(
                _("The story cannot go on from here"), "fault", paragraph(game.fault), [*undo, leave]
            )
        elif prompt:
            self.panel.ask(prompt)
        else:
            summary = Item(f"{_ACTION}summary", _("See how it went"))
            items = [summary if session.slot else Item(leave.id, _("Go on"))]
            items += [Item(f"{_ACTION}{REVIEW.id}", REVIEW.title, REVIEW.detail)] * self.allows(REVIEW.id)
            self.panel.show_outcome(_("The end"), "ending", None, items)

    def show_status(self) -> None:
        session, error = self.session, self.session.save_error
        retry = _("{error} Play goes on; {key} tries again.", error=error, key=self.key_for(RETRY))
        self._save_error.show(error_paragraph(retry) if error else None)
        saved = (
            _("Saved")
            if session.slot in (DEFAULT_SLOT, session.adventure.title)
            else _("Saved in “{slot}”", slot=session.slot)
        )
        state = text(_("NOT SAVED"), f"bold {TONES['bad']}") if error else text(f"✓ {saved}")
        status = Content("  ").join([*[text(_("Ironman"))] * session.ironman, state]) if session.slot else ""
        self.title_bar.set_title(session.adventure.title, session.game.scene_title, status)
        self.refresh_keys()

    def _apply_settings(self) -> None:
        self.story.explains, self.panel.shows_odds = self.host.settings.explain, self.host.settings.show_odds
        self.panel.quick = self.host.settings.quick_rolls
        self._arrange()

    def _arrange(self) -> None:
        self._sheet_pane.display = self.app.size.width >= WIDE and self.host.settings.show_sheet
        self.set_class(self.app.size.height < ROOMY, "short")
        self._fit_fight()
        width = self.app.size.width
        sheet_width = max(36, min(46, width * 3 // 10)) * self._sheet_pane.display  # As styles.tcss has it.
        self.panel.fit_screen(min(84, width - sheet_width))

    def _fit_fight(self) -> None:
        """On a short screen, a fight is drawn densely, and its own row for the hero is enough."""
        self.story.dense = self.panel.in_fight and self.has_class("short")
        self._glance.display = not (self._sheet_pane.display or self.story.dense)

    def _latest_answer(self) -> int:
        """Where a reader who comes back to this prompt should start."""
        story = self.session.transcript
        recent = range(len(story) - 1, max(0, len(story) - _LOOK_BACK) - 1, -1)
        return next((index for index in recent if story[index].type in ("choice", "answer")), recent.stop + 1)

    def draw_sheet(self, width: int) -> Lines:
        fight = self.panel.header.fight if self.panel.header else None
        return spaced([draw_fight(fight, width) if fight else [], self._sheet.draw(width)])

    def explain(self, index: int | None = None) -> None:
        from solo.tui.screens.why import why_dialog

        at = self.story.scrolled_to() if index is None else index
        if dialog := why_dialog(self.session.transcript, at, self.panel.header):
            self.app.push_screen(dialog)
        else:
            self.say(_("No dice have been thrown yet."))


def _draw_messages(entries: Sequence[Entry], width: int) -> Lines:
    styles = {"error": TONES["bad"], "notice": TONES["mixed"]}
    return wrap_each((text(e.text, styles.get(e.type, f"italic {MUTED}")) for e in entries), width)
