"""`solo play --watch`: the play screen, reloading as the author saves, with their controls."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePath

from textual.message import Message

from solo.authoring.watch import controls
from solo.authoring.watch.files import AdventureWatch
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.play.session import Session
from solo.rules.events import Event
from solo.story.diagnostics import Diagnostic
from solo.story.loader import Loaded
from solo.tui.actions import FAULTS, PLAY, WATCH
from solo.tui.drawing.text import MUTED, STRONG, TONES, Lines, fit, one_line, spaced, text, wrap
from solo.tui.screens.dialogs import Ask, Choose, Finder, Reader, word_filter
from solo.tui.screens.play import PlayScreen
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import Pane
from solo.words import catalog, joined

_ = catalog(__name__)

Control = Callable[[Game, str], list[Event]]

_MOST_IN_PANEL = 2
_DICE_DECIDE = ":dice"


class WatchScreen(PlayScreen):
    ACTIONS = (*WATCH, *PLAY)

    class Saved(Message):
        def __init__(self, loaded: Loaded) -> None:
            super().__init__()
            self.loaded = loaded

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._diagnostics: Sequence[Diagnostic] = session.adventure.diagnostics
        self._faults = Pane(self._draw_panel, id="faults")
        self._stop = threading.Event()
        self._watcher = threading.Thread(target=self._watch_files, daemon=True)

    def banners(self) -> Sequence[Pane]:
        return (*super().banners(), self._faults)

    def on_mount(self) -> None:
        self._watcher.start()

    def on_unmount(self) -> None:
        self._stop.set()
        # The watcher's native code must be done before the interpreter is.
        self._watcher.join()

    def on_watch_screen_saved(self, message: Saved) -> None:
        self._diagnostics = message.loaded.diagnostics
        self._faults.redraw()
        if message.loaded.adventure:
            self.apply_change(partial(self.session.reload, message.loaded.adventure))
        self.refresh_keys()

    def allows(self, action_id: str) -> bool:
        return bool(self._diagnostics) if action_id == "faults" else super().allows(action_id)

    def action_faults(self) -> None:
        def draw(width: int) -> Lines:
            return spaced(wrap(text(found, _style(found)), width) for found in self._diagnostics)

        self.app.push_screen(Reader(_("Faults"), draw, wide=True))

    def action_jump(self) -> None:
        items = [Item(scene.id, scene.title, scene.id) for scene in self.session.adventure.scenes.values()]
        finder = Finder(_("Jump"), _("A scene's title or id"), word_filter(items))
        self.open_dialog(finder, lambda scene: self._control(controls.jump, scene))

    def action_variables(self) -> None:
        found = {setting.name: setting for setting in controls.story_values(self.session.game)}
        items = []
        for name, setting in found.items():
            value = controls.as_typed(setting.value) + (f" / {setting.segments}" if setting.segments else "")
            items.append(Item(name, name, trailing=one_line(value, STRONG).truncate(30, ellipsis=True)))

        def edit(name: str) -> None:
            submit = partial(self._intervene, lambda game, typed: controls.set_value(game, name, typed))
            value = controls.as_typed(found[name].value)
            self.app.push_screen(Ask(name, _("Its new value, or an expression:"), value, submit))

        if items:
            self.open_dialog(Finder(_("Variables"), _("Enter sets one"), word_filter(items)), edit)
        else:
            self.say(_("This adventure has no variables or clocks."))

    def action_force(self) -> None:
        outcomes = [Item(outcome, outcome) for outcome in controls.forceable(self.session.game)]
        dialog = Choose(_("The next roll will be"), [*outcomes, Item(_DICE_DECIDE, _("Let the dice decide"))])
        self.open_dialog(dialog, lambda name: self._control(controls.force, name.removeprefix(_DICE_DECIDE)))

    def action_command(self) -> None:
        def run(game: Game, line: str) -> list[Event]:
            events = controls.run_command(game, line.removeprefix(":"))
            if events is None:
                raise Refusal(_("Start with one of the words above."))
            return events

        usages = joined((f"{command.usage!s:<22}{command.purpose}" for command in controls.COMMANDS), "\n")
        self.app.push_screen(Ask(_("Author's command"), usages, submit=partial(self._intervene, run)))

    def action_walkthrough(self) -> None:
        from solo.tui.screens.recording import save_walkthrough

        save_walkthrough(self)

    def _control(self, control: Control, argument: str) -> None:
        """Runs a control that was picked from a list. A refusal is shown above the choices."""
        self.apply_change(partial(self.session.intervene, lambda game: control(game, argument)))

    def _intervene(self, control: Control, typed: str) -> None:
        """Runs a control on what was typed. A refusal is left to the dialog, which keeps the text."""
        self.show(self.session.intervene(lambda game: control(game, typed)))

    def _watch_files(self) -> None:
        try:
            for loaded in AdventureWatch(self.session.adventure).changes(self._stop):
                self.post_message(self.Saved(loaded))
        except Exception as error:
            self.call_later(_raise, error)

    def _draw_panel(self, width: int) -> Lines:
        errors = [found for found in self._diagnostics if found.is_error]
        if not errors:
            return []
        title = _.plural(
            "{n} fault. The last good version plays on; {key} tells more.",
            "{n} faults. The last good version plays on; {key} tells more.",
            len(errors),
            key=self.key_for(FAULTS),
        )
        lines = wrap(text(f"✗ {title}", f"bold {TONES['bad']}"), width)
        for found in errors[:_MOST_IN_PANEL]:
            place = text(f"{PurePath(found.place.file).name}:{found.place.line} ", MUTED)
            lines.append(fit(place + one_line(found.message), width))
        return lines


def _style(diagnostic: Diagnostic) -> str:
    return TONES["bad" if diagnostic.is_error else "mixed"]


def _raise(error: Exception) -> None:
    """Raises the watcher's error on the app's own thread, where it is reported like any other crash."""
    raise error
