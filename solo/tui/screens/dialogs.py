"""The usual dialogs: read, choose, confirm, type, and find in a list."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from solo.engine.faults import Refusal
from solo.rules.vocabulary import fold
from solo.saves.errors import SaveError
from solo.tui.drawing.text import MUTED
from solo.tui.screens.base import Dialog
from solo.tui.widgets.line_input import LineInput
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Draw, Pane, error_paragraph, paragraph
from solo.words import Words, catalog

_ = catalog(__name__)


@contextmanager
def reporting_errors(show: Callable[[Exception], object]) -> Iterator[None]:
    """Ends the block at a refusal or a failed save, and hands that to `show`."""
    try:
        yield
    except (Refusal, SaveError) as error:
        show(error)


class Reader(Dialog[None]):
    """Shows a drawing, which scrolls."""

    def __init__(self, title: object, draw: Draw, *, wide: bool = False) -> None:
        super().__init__(title, wide=wide)
        self._page = Pane(draw, id="page", focusable=True)

    def body(self) -> ComposeResult:
        yield self._page

    def key_enter(self) -> None:
        self.finish()


class Choose(Dialog[str]):
    """A menu in a box. It ends with the id of an item."""

    def __init__(
        self, title: object, items: Iterable[Item], intro: Draw | None = None, current: str | None = None
    ) -> None:
        super().__init__(title)
        self._intro = intro
        self.menu = Menu(on_choose=self.chosen)
        self.menu.offer(items, current)
        self.menu.set_class(intro is not None, "introduced")

    def body(self) -> ComposeResult:
        if self._intro:
            yield Pane(self._intro, id="intro")
        yield self.menu

    def chosen(self, item_id: str) -> None:
        self.finish(item_id)


class Confirm(Choose):
    """Asks before something is done, with the cursor on Cancel. It ends with "yes", or with None."""

    def __init__(self, title: object, question: object, yes: Words) -> None:
        super().__init__(title, [Item("no", _("Cancel")), Item("yes", yes)], paragraph(question))

    def chosen(self, item_id: str) -> None:
        self.finish(item_id if item_id == "yes" else None)


class Ask(Dialog[str]):
    """Asks for a line of text. If `submit` raises `Refusal` or `SaveError`, it shows that and stays open."""

    def __init__(
        self, title: object, question: object, value: str = "", submit: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(title)
        self._question, self._value, self._submit = question, value, submit
        self._error_pane = Pane(id="objection")

    def body(self) -> ComposeResult:
        yield Pane(paragraph(self._question), id="intro")
        yield LineInput(self._value)
        yield self._error_pane

    def on_input_submitted(self, event: Input.Submitted) -> None:
        typed = event.value.strip()
        if not self.is_active:
            return
        with reporting_errors(lambda error: self._error_pane.show(error_paragraph(error))):
            if self._submit:
                self._submit(typed)
            self.finish(typed)


class Finder(Dialog[str]):
    """A list that narrows as the player types. Ends with the id of an item."""

    def __init__(
        self, title: object, hint: Words, find: Callable[[str], Sequence[Item]], typed: str = ""
    ) -> None:
        super().__init__(title)
        self._hint, self._find = hint, find
        self.typed = typed
        self.menu = Menu(find(typed), self.finish, numbered=False)
        self.menu.can_focus, self.menu.terse = False, True
        self._nothing = Pane()

    def body(self) -> ComposeResult:
        yield LineInput(self.typed, self._hint)
        yield self._nothing
        yield self.menu

    def on_input_changed(self, event: Input.Changed) -> None:
        self._narrow(event.value)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._narrow(event.value)
        self.menu.action_choose()

    def on_key(self, event: events.Key) -> None:
        page = max(2, self.menu.size.height - 1)
        if step := {"up": -1, "down": 1, "pageup": -page, "pagedown": page}.get(event.key):
            event.stop()
            self.menu.action_move(step)

    def _narrow(self, typed: str) -> None:
        if typed.strip() != self.typed:
            self.typed = typed.strip()
            self.menu.offer(self._find(self.typed))
            self._nothing.show(None if self.menu.items else paragraph(_("Nothing matches."), MUTED))


def word_filter(items: Sequence[Item]) -> Callable[[str], list[Item]]:
    """Finds the items that hold every word typed, whatever the case and accents. Labels come before details."""

    def find(typed: str) -> list[Item]:
        words = fold(typed).split()

        def holds(*parts: object) -> bool:
            held = fold(" ".join(map(str, parts)))
            return all(word in held for word in words)

        found = [item for item in items if holds(item.label, item.detail, item.trailing)]
        return sorted(found, key=lambda item: not holds(item.label))

    return find
