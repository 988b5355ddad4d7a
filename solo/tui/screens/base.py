"""What every screen and dialog has: actions from the table, help, the palette and settings."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen, Screen

from solo.tui.actions import CLOSE, EVERYWHERE, QUIT, Action, bindings
from solo.tui.drawing.text import one_line
from solo.tui.widgets.bars import KeyBar
from solo.tui.widgets.pane import Pane
from solo.words import Words

if TYPE_CHECKING:
    from textual import events

    from solo.tui.app import SoloApp

R = TypeVar("R")


class ActionScreen(Screen[R]):
    """List the screen's `ACTIONS`, give each an `action_<id>`, and turn any off in `allows`."""

    ACTIONS: ClassVar[Sequence[Action]] = ()
    ABOUT: ClassVar[Sequence[Words]] = ()
    """The paragraphs that open its help."""

    def __init_subclass__(cls, **options: Any) -> None:
        cls.BINDINGS = bindings((*cls.ACTIONS, *EVERYWHERE))
        super().__init_subclass__(**options)

    @property
    def solo(self) -> "SoloApp":
        return cast("SoloApp", self.app)

    def allows(self, action_id: str) -> bool:
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.allows(action)

    def offered_actions(self) -> list[Action]:
        return [action for action in (*self.ACTIONS, *EVERYWHERE) if self.allows(action.id)]

    def refresh_keys(self) -> None:
        """Call it when what the screen `allows` has changed."""
        for bar in self.query(KeyBar):
            bar.redraw()

    def settings_changed(self) -> None:
        for pane in self.query(Pane):
            pane.redraw()

    def finish(self, result: R | None = None) -> None:
        """`dismiss`, safe from a second key that arrives before the screen has gone."""
        if self.is_active:
            self.dismiss(result)

    def action_close(self) -> None:
        self.finish()

    def action_quit(self) -> None:
        self.app.exit()

    def action_help(self) -> None:
        from solo.tui.screens.help import HelpDialog

        self.app.push_screen(HelpDialog(self))

    def action_settings(self) -> None:
        from solo.tui.screens.settings import SettingsDialog

        self.app.push_screen(SettingsDialog())

    def action_palette(self) -> None:
        from solo.tui.screens.help import palette

        def run(action_id: str | None) -> None:
            if action_id:
                self.call_later(partial(self.run_action, action_id))

        self.app.push_screen(palette(self), run)


class Dialog(ActionScreen[R], ModalScreen[R]):
    """A box over the screen. Esc, or a click outside it, closes it with None."""

    ACTIONS: ClassVar[Sequence[Action]] = (CLOSE,)

    def __init__(self, title: object, *, wide: bool = False) -> None:
        super().__init__(classes="wide" if wide else "")
        self.box_title = title

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = one_line(self.box_title)
            yield from self.body()
            yield KeyBar()

    def entitle(self, title: object, subtitle: object = "") -> None:
        self.box_title, box = title, self.query_one("#box")
        box.border_title, box.border_subtitle = one_line(title), one_line(subtitle)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("palette", "settings") and self.allows(action)

    def offered_actions(self) -> list[Action]:
        return [action for action in (*self.ACTIONS, QUIT) if self.allows(action.id)]

    def settings_changed(self) -> None:
        super().settings_changed()
        self.query_one("#box").border_title = one_line(self.box_title)

    def on_click(self, event: "events.Click") -> None:
        if event.widget is self:
            self.finish()
