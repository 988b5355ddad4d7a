"""What every screen and dialog has: its actions, and a `Host` for what it needs of the app."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen, Screen

from solo.saves.errors import SaveError
from solo.saves.settings import Settings
from solo.tui.actions import CLOSE, EVERYWHERE, QUIT, Action, Keys, bindings
from solo.tui.drawing.text import one_line
from solo.tui.widgets.bars import KeyBar
from solo.tui.widgets.pane import Pane
from solo.words import Words

R = TypeVar("R")
T = TypeVar("T")


class Host(Protocol):
    """All that a screen may ask of the app, beyond what any Textual app does."""

    saves: Path
    settings: Settings
    keys: Keys
    unsaved: SaveError | None
    """Why a game was left unsaved, which the command line reports once the terminal is restored."""

    def tell(self, words: object) -> None:
        """Shows a passing message. Unlike `notify`, it is safe for any text."""

    def warn(self, words: object) -> None:
        """Shows a passing error."""

    def change_settings(self, **changes: Any) -> None:
        """Applies them to every screen at once, even if they cannot be saved."""

    def open_help(self, screen: "ActionScreen[Any]") -> None: ...
    def open_palette(self, screen: "ActionScreen[Any]") -> None: ...
    def open_settings(self) -> None: ...


class ActionScreen(Screen[R]):
    """A screen with keys. List its `ACTIONS`, give each an `action_<id>`, and turn any off in `allows`."""

    ACTIONS: ClassVar[Sequence[Action]] = ()
    ABOUT: ClassVar[Sequence[Words]] = ()
    """The paragraphs that open its help."""

    def __init_subclass__(cls, **options: Any) -> None:
        cls.BINDINGS = bindings((*cls.ACTIONS, *EVERYWHERE))
        super().__init_subclass__(**options)

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    def allows(self, action_id: str) -> bool:
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.allows(action)

    def offered_actions(self) -> list[Action]:
        return [action for action in (*self.ACTIONS, *EVERYWHERE) if self.allows(action.id)]

    def key_for(self, action: Action) -> str:
        """The label of the action's key, or "" if it has none."""
        return self.host.keys.label(action)

    def perform(self, action_id: str) -> None:
        """Carries an action out at once, as if its key had been pressed."""
        getattr(self, f"action_{action_id}")()

    def open_dialog(self, dialog: Screen[T], then: Callable[[T], object]) -> None:
        """Shows a dialog, and hands its result to `then` unless it is cancelled or left empty."""

        def closed(result: T | None) -> None:
            if result:
                then(result)

        self.app.push_screen(dialog, closed)

    def refresh_keys(self) -> None:
        """Redraws the key bar. Call it when what the screen `allows` has changed."""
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

    def action_suspend(self) -> None:
        self.app.action_suspend_process()

    def action_help(self) -> None:
        self.host.open_help(self)

    def action_settings(self) -> None:
        self.host.open_settings()

    def action_palette(self) -> None:
        self.host.open_palette(self)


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
            yield KeyBar(self)

    def set_title(self, title: object, subtitle: object = "") -> None:
        self.box_title, box = title, self.query_one("#box")
        box.border_title, box.border_subtitle = one_line(title), one_line(subtitle)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("palette", "settings") and self.allows(action)

    def offered_actions(self) -> list[Action]:
        return [action for action in (*self.ACTIONS, QUIT) if self.allows(action.id)]

    def settings_changed(self) -> None:
        super().settings_changed()
        self.query_one("#box").border_title = one_line(self.box_title)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.finish()
