"""The line that does everything in a campaign, with its list of completions and its history."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from solo.play.campaign.completion import Suggestion
from solo.tui.drawing.text import Lines, one_line
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Pane
from solo.tui.widgets.text_input import TextInput
from solo.tui.widgets.unscrolled import Unscrolled
from solo.words import catalog

_ = catalog(__name__)


class _Input(TextInput):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", priority=True),
        Binding("tab", "complete", priority=True),
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("escape", "escape"),
        Binding("pageup", "screen.page_up"),
        Binding("pagedown", "screen.page_down"),
    ]

    @property
    def _panel(self) -> "CommandPanel":
        return self.query_ancestor(CommandPanel)

    def action_submit(self) -> None:
        self._panel.submit()

    def action_complete(self) -> None:
        self._panel.complete()

    def action_step(self, step: int) -> None:
        if not self._panel.step(step):
            (self.action_cursor_up if step < 0 else self.action_cursor_down)()

    def action_escape(self) -> None:
        self._panel.close_list()


class CommandPanel(Unscrolled, Vertical):
    """Takes a line, and empties itself only if `on_line` returns True."""

    def __init__(
        self,
        on_line: Callable[[str], bool],
        suggest: Callable[[str], list[Suggestion]],
        describe: Callable[[str, int], Lines],
    ) -> None:
        """`describe` draws what stands under a line as it is typed, such as a roll's odds, if it is a command."""
        super().__init__()
        self._on_line, self._suggest, self._describe = on_line, suggest, describe
        self.input = _Input("", compact=True, highlight_cursor_line=False)
        self.menu = Menu(on_choose=self._take, numbered=False)
        self.menu.can_focus, self.menu.terse, self.menu.display = False, True, False
        self._about = Pane()
        self.history: list[str] = []
        self._recalled = 0
        """How many lines back in the history the input is."""
        self._listed_for = ""
        self._suggestions: list[Suggestion] = []
        self._has_moved = False

    def compose(self) -> ComposeResult:
        yield self.menu
        yield self.input
        yield self._about

    def open(self) -> None:
        self.display = True
        self.input.placeholder = str(_("Write what happens  ·  ? asks the oracle  ·  / lists the commands"))
        self.screen.set_focus(self.input, scroll_visible=False)

    def set_line(self, line: str, *, listing: bool = True) -> None:
        self.input.load_text(line)
        self.input.move_cursor(self.input.document.end)
        self._list(line, self._suggest(line) if listing else [])

    def propose(self, line: str) -> None:
        """Puts a line in the input, selected, so that Enter takes it and typing replaces it."""
        self.set_line(line, listing=False)
        self.input.select_all()

    def on_text_area_changed(self) -> None:
        self._follow_typing()

    def submit(self) -> None:
        self._follow_typing()
        line = self.input.text.strip()
        # Enter takes a completion only if the player went to it, or has not yet typed a whole command.
        if self._suggestions and (self._has_moved or (line.startswith("/") and not self._describe(line, 80))):
            self.complete()
        elif line and self._on_line(line):
            if line[0] in "/?" and self.history[-1:] != [line]:
                self.history.append(line)
            self._recalled = 0
            if self.input.text.strip() == line:
                self.set_line("")

    def complete(self) -> None:
        self._follow_typing()
        if self._suggestions:
            self._take(self.menu.current_id)
        else:
            self._list(self.input.text, self._suggest(self.input.text))

    def step(self, step: int) -> bool:
        """Moves through the completions, or else the history. False where the keys should move the cursor."""
        self._follow_typing()
        if self._suggestions:
            self.menu.action_move(step)
            self._has_moved = True
        elif self._recalled or not self.input.text:
            recalled = max(0, min(len(self.history), self._recalled - step))
            self.set_line(self.history[-recalled] if recalled else "", listing=False)
            self._recalled = recalled
        else:
            return False
        return True

    def close_list(self) -> None:
        """With no list open, it drops a command. Prose is never dropped by one key."""
        if self._suggestions:
            self._list(self.input.text, [])
        elif self.input.text.startswith("/") and not self.input.text.startswith("//"):
            self.set_line("")

    def _follow_typing(self) -> None:
        if (line := self.input.text) != self._listed_for:
            self._recalled = 0
            self._list(line, self._suggest(line))

    def _list(self, line: str, found: list[Suggestion]) -> None:
        was_command = self._listed_for.startswith("/")
        self._listed_for, self._has_moved = line, False
        if found or self._suggestions:
            self.menu.offer(Item(str(index), each.label, each.help) for index, each in enumerate(found))
            self.menu.display = bool(found)
            self.border_subtitle = one_line(_("Tab completes")) if found else None
        self._suggestions = found
        if was_command or line.startswith("/"):
            self._about.show(lambda width: self._describe(line, width))

    def _take(self, index: str) -> None:
        self.set_line(self._suggestions[int(index)].line)
