"""Guided creation: the step on the left, and the hero so far on the right."""

from random import Random
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from solo.play.characters.draft import (
    DISCARD,
    REVIEW,
    Answer,
    Draft,
    answer_words,
    budget_words,
    system_question,
)
from solo.rules.creation import Allot, Pick, Write, random_answer
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.saves.roster import Roster
from solo.tui.characters.actions import CREATION
from solo.tui.characters.trait_menu import TraitMenu
from solo.tui.drawing.text import MUTED, STRONG, TONES, Lines, heading, spaced, text, wrap, wrap_each
from solo.tui.screens.base import ActionScreen
from solo.tui.screens.dialogs import reporting_errors
from solo.tui.widgets.bars import KeyBar, TitleBar
from solo.tui.widgets.line_input import LineInput
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Pane, error_paragraph, paragraph
from solo.tui.widgets.sheet import draw_character
from solo.words import Words, catalog, with_full_stop

_ = catalog(__name__)


class CreationScreen(ActionScreen[Sheet]):
    """Asks each step, puts the hero in the roster, and ends with them."""

    ACTIONS = CREATION
    ABOUT = (
        _("Enter takes each step. Going back keeps your answers, and nothing is saved until the last step."),
        _("Where there are points to spend, the arrows move and change them, and a digit sets a score."),
    )
    DEFAULT_CSS = """
    CreationScreen #step { width: 1fr; max-width: 70; padding: 1 1 0 1; }
    CreationScreen #step Menu { height: 1fr; }
    CreationScreen #question, CreationScreen #remark { padding-left: 1; }
    CreationScreen #question { margin-bottom: 1; }
    CreationScreen #step Input { height: 1; margin: 0 1 1 1; padding: 0 1; border: none; background: $panel; }
    CreationScreen #remark { margin-top: 1; }
    CreationScreen #so-far { width: 1fr; height: 1fr; padding: 1 0 0 2; background: $surface; }
    """

    def __init__(
        self, system: System[Any] | None = None, name: str = "", random: Random | None = None
    ) -> None:
        super().__init__()
        self.made: Sheet | None = None
        self._asks_system, self._name_given, self._random = system is None, name, random or Random()
        self._draft = Draft(system) if system else None
        self._title = TitleBar()
        self._question, self._remark = Pane(id="question"), Pane(id="remark")
        self._so_far = Pane(self._draw_so_far, id="so-far")
        self._line = LineInput("")
        self._choices = Menu(on_choose=self._chosen)
        self._suggestions = Menu(on_choose=self._answer, numbered=False)
        self._suggestions.can_focus = False
        self._traits = TraitMenu(lambda: self._answer(self._traits.values), self._tell_points)

    def compose(self) -> ComposeResult:
        step = (self._question, self._line, self._choices, self._suggestions, self._traits, self._remark)
        yield self._title
        yield Horizontal(Vertical(*step, id="step"), self._so_far)
        yield KeyBar(self)

    def on_mount(self) -> None:
        self._show()

    def allows(self, action_id: str) -> bool:
        step = self._draft.step if self._draft else None
        if action_id in ("lower_trait", "raise_trait"):
            return isinstance(step, Allot)
        return step is not None or action_id not in ("random_step", "random_rest")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self._draft and isinstance(self._draft.step, Write):
            self._answer(event.value.strip() or self._suggestions.current_id)

    def on_key(self, event: events.Key) -> None:
        if page := {"pageup": -1, "pagedown": 1}.get(event.key):
            event.stop()
            self._so_far.action_page(page)
        elif self._line.display and (move := {"up": -1, "down": 1}.get(event.key)):
            event.stop()
            self._suggestions.action_move(move)
            if self._suggestions.current:
                self._write(self._suggestions.current.id)

    def action_lower_trait(self) -> None:
        self._traits.shift(-1)

    def action_raise_trait(self) -> None:
        self._traits.shift(1)

    def action_random_step(self) -> None:
        """Proposes a random answer, which Enter then takes."""
        if self._draft and self._draft.step:
            self._show(random_answer(self._draft.step, self._random))

    def action_random_rest(self) -> None:
        draft = self._draft
        assert draft is not None
        # What the player has already put into this step is theirs.
        step, held = draft.step, len(draft.answered)
        if isinstance(step, Write) and self._line.value.strip():
            self._answer(self._line.value)
            if len(draft.answered) == held:
                return
        elif isinstance(step, Allot):
            draft.answer_at_random(self._random, self._traits.values)
        draft.finish_at_random(self._random)
        self._show()

    def action_step_back(self) -> None:
        if self._draft and self._draft.back():
            self._show()
        elif self._draft and self._asks_system:
            self._draft = None
            self._show()
        else:
            self.finish()

    def _chosen(self, item_id: str) -> None:
        if self._draft is None:
            self._draft = Draft(get_system(item_id))
            self._show()
        elif self._draft.sheet is None:
            self._answer(item_id)
        elif item_id == "keep":
            self._keep(self._draft.sheet)
        elif item_id == "back":
            self.action_step_back()
        else:
            self.finish()

    def _answer(self, answer: Answer) -> None:
        assert self._draft is not None
        with reporting_errors(self._show_error):
            self._draft.answer(dict(answer) if isinstance(answer, dict) else answer)
            self._show()

    def _keep(self, sheet: Sheet) -> None:
        with reporting_errors(self._show_error):
            self.made = self.made or Roster(self.host.saves).add(sheet)
            self.finish(self.made)

    def _show_error(self, objection: Exception) -> None:
        self._remark.show(error_paragraph(objection))

    def _show(self, proposed: Answer | None = None) -> None:
        draft = self._draft
        step = draft.step if draft else None
        proposed = proposed or (draft.earlier_answer if draft else None)
        self._remark.show(None)
        if draft is None:
            systems = system_question()
            self._ask(systems.title, _("They can play any adventure of that game."))
            self._choices.offer(_items(systems))
        elif step is None:
            self._ask(REVIEW.title, _("Page Up and Page Down scroll the sheet."))
            self._choices.offer([*_items(REVIEW), Item("discard", DISCARD)])
        elif isinstance(step, Pick):
            self._ask(step.title, step.help)
            self._choices.offer(_items(step), str(proposed))
        elif isinstance(step, Write):
            self._ask(step.title, step.help)
            self._suggestions.offer((Item(str(words), words) for words in step.suggestions), str(proposed))
            self._write(str(proposed or ("" if draft.answered else self._name_given)))
            self._remark.show(paragraph(_("Write your own, or pick one with ↑ and ↓."), MUTED))
        else:
            self._ask(step.title, budget_words(step))
            self._traits.allot(step, proposed if isinstance(proposed, dict) else None)
        self._arrange()

    def _arrange(self) -> None:
        draft = self._draft
        step = draft.step if draft else None
        self._line.display = self._suggestions.display = isinstance(step, Write)
        self._traits.display = isinstance(step, Allot)
        self._choices.display = not isinstance(step, Write | Allot)
        self.set_focus(next(w for w in (self._line, self._traits, self._choices) if w.display))
        progress = _("Step {number}", number=len(draft.answered) + 1) if draft and step else ""
        self._title.set_title(_("New hero"), draft.system.title if draft else "", progress)
        self._so_far.show(self._draw_so_far)
        self.refresh_keys()

    def _ask(self, title: Words, advice: Words) -> None:
        parts = [text(title, STRONG), text(advice, MUTED)] if advice else [text(title, STRONG)]
        self._question.show(lambda width: wrap_each(parts, width))

    def _write(self, words: str) -> None:
        self._line.value, self._line.cursor_position = words, len(words)

    def _tell_points(self) -> None:
        step = self._draft.step if self._draft else None
        if isinstance(step, Allot):
            left = step.objection(self._traits.values)
            self._remark.show(
                paragraph(left or _("✓ All spent. Enter goes on."), "bold" if left else TONES["good"])
            )
            self._so_far.redraw()

    def _draw_so_far(self, width: int) -> Lines:
        draft = self._draft
        if draft is None:
            return []
        if draft.sheet:
            return draw_character(draft.sheet, width)
        blocks = []
        if isinstance(draft.step, Allot) and self._traits.current:
            trait = draft.step.traits[self._traits.cursor]
            blocks = [wrap(text(draft.step.help, "italic"), width)] if draft.step.help else []
            if trait.detail:
                blocks.append(
                    wrap(text(f"{with_full_stop(trait.label)} ", "bold") + text(trait.detail), width)
                )
        given = (
            text(step.title, MUTED) + "  " + text(answer_words(step, a)) for step, a in draft.answered[::-1]
        )
        answers = wrap_each(given, width, "· ")
        return spaced([*blocks, heading(_("So far"), width) + answers if answers else []])


def _items(step: Pick) -> list[Item]:
    return [Item(choice.id, choice.label, choice.detail) for choice in step.choices]
