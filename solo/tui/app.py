"""The app: settings, keys and themes, and what happens on a crash or a signal."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import structs
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.screen import Screen

from solo.portable.signals import STOP_SIGNALS, handling
from solo.saves.errors import SaveError
from solo.saves.settings import SettingsStore
from solo.tui import keyboard
from solo.tui.actions import EVERYWHERE, Keys
from solo.tui.drawing.text import printable
from solo.tui.screens.base import ActionScreen, Host
from solo.tui.themes import THEMES
from solo.tui.typeahead import Typeahead
from solo.words import language, set_language


class SoloApp(App[None], inherit_bindings=False):
    """The `Host` of every screen. It opens on the library, unless `opening` pushes some other screen.

    A slow `opening` names what it is `loading`: it then runs after the first frame, and keys wait for it.
    """

    CSS_PATH = "styles.tcss"
    TITLE = "solo"
    ENABLE_COMMAND_PALETTE = False
    """Textual's speaks only English."""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self, saves: Path, opening: "Callable[[SoloApp], object] | None" = None, loading: str | None = None
    ) -> None:
        # Left to itself, Textual answers NO_COLOR with shades of grey.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.saves = saves
        self._store = SettingsStore(saves)
        self.settings = self._store.read()
        self.keys = Keys(self.settings.keys)
        self.crash: Exception | None = None
        self.unsaved: SaveError | None = None
        self.stop_signal: int | None = None
        self._opening, self._loading_name = opening, loading
        self.typeahead = Typeahead(self, self._deliver, held=loading is not None)
        for theme in THEMES:
            self.register_theme(theme)
        # Assigning the theme would have every style parsed twice before the first frame.
        self.set_reactive(App.theme, self._chosen_theme())
        self.stylesheet.set_variables(self.get_css_variables())

    def get_driver_class(self) -> type[Driver]:
        if sys.platform != "win32":
            from solo.tui.posix_driver import PosixDriver

            return PosixDriver
        return super().get_driver_class()

    async def run_async(self, **options: Any) -> None:
        self._event_loop = asyncio.get_running_loop()
        with handling((*STOP_SIGNALS, signal.SIGINT), self.stop):
            await super().run_async(**options)

    def stop(self, number: int) -> None:
        """Quits because of that signal, once the key in hand is dealt with. Any thread may call it."""
        self.stop_signal = self.stop_signal or number
        self._event_loop.call_soon_threadsafe(self.call_later, self.exit)

    def get_default_screen(self) -> Screen[Any]:
        if self._loading_name is not None:
            from solo.tui.screens.loading import LoadingScreen

            return LoadingScreen(self._loading_name)
        if self._opening:
            return super().get_default_screen()
        from solo.tui.screens.library import LibraryScreen

        return LibraryScreen()

    def on_mount(self) -> None:
        self.set_keymap(self.keys.keymap())
        for notice in self._store.notices():
            self.warn(notice)
        if self._opening and self._loading_name is None:
            self._opening(self)

    def on_ready(self) -> None:
        if self._loading_name is not None:
            self.call_after_refresh(self._load)
        elif not gc.isenabled():
            self.call_after_refresh(_enable_collector)

    def _load(self) -> None:
        assert self._opening is not None
        try:
            self._opening(self)
        except Exception as error:
            self.crash = error
            self.exit()
        else:
            self.typeahead.release()
            self.screen.call_after_refresh(_enable_collector)

    async def on_event(self, event: events.Event) -> None:
        # Out of focus, Textual would give a new screen no focus at all, and so no keys.
        if isinstance(event, events.AppBlur) or keyboard.is_lone_modifier(event):
            return
        is_typed = isinstance(event, events.Paste) or (
            isinstance(event, events.Key) and event.key != "ctrl+c"
        )
        if is_typed and not event.is_forwarded:
            await self.typeahead.add(event)
        else:
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            keyboard.normalize(event, self._is_bound)
        await super().on_event(event)

    def _is_bound(self, key: str) -> bool:
        screen = self.screen
        return isinstance(screen, ActionScreen) and any(
            key in self.keys.of(action) for action in (*screen.ACTIONS, *EVERYWHERE)
        )

    def tell(self, words: object) -> None:
        self.notify(printable(words), timeout=4, markup=False)

    def warn(self, words: object) -> None:
        self.notify(printable(words), severity="error", timeout=12, markup=False)

    def open_help(self, screen: ActionScreen[Any]) -> None:
        from solo.tui.screens.help import HelpDialog

        self.push_screen(HelpDialog(screen))

    def open_palette(self, screen: ActionScreen[Any]) -> None:
        from solo.tui.screens.help import open_palette

        open_palette(screen)

    def open_settings(self) -> None:
        from solo.tui.screens.settings import SettingsDialog

        self.push_screen(SettingsDialog())

    def change_settings(self, **changes: Any) -> None:
        self.settings = structs.replace(self.settings, **changes)
        try:
            self._store.update(**changes)
        except SaveError as error:
            self.warn(error)
        set_language(changes.get("language") or language())
        self.keys = Keys(self.settings.keys)
        self.set_keymap(self.keys.keymap())
        self.theme = self._chosen_theme()
        for screen in self.screen_stack:
            if isinstance(screen, ActionScreen):
                screen.settings_changed()

    def _chosen_theme(self) -> str:
        return self.settings.theme if self.settings.theme in self.available_themes else THEMES[0].name

    def panic(self, *renderables: Any) -> None:
        """Textual's way out of a fault that has no exception, and which would pass for a clean exit."""
        lines = (line.text for each in renderables for line in self.console.render(each))
        self.crash = self.crash or RuntimeError("".join(lines))
        super().panic()

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public hook for this. A worker's error comes wrapped.
        cause = getattr(error, "error", None)
        self.crash = self.crash or (cause if isinstance(cause, Exception) else error)
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        # Textual's own draws every local variable, which for an adventure takes minutes.
        self.panic()


if TYPE_CHECKING:
    _checked_by_mypy: type[Host] = SoloApp


def _enable_collector() -> None:
    """Ends the pause that `launch` began. What was made while starting lives to the end, so it is frozen."""
    gc.freeze()
    gc.enable()
