"""What is on screen while an adventure is read and its game opened."""

from textual.app import ComposeResult
from textual.screen import Screen

from solo.tui.widgets.bars import TitleBar
from solo.words import catalog

_ = catalog(__name__)


class LoadingScreen(Screen[None]):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._bar = TitleBar(name, _("Opening…"))

    def compose(self) -> ComposeResult:
        yield self._bar

    def on_screen_suspend(self) -> None:
        """Clears the title, since this screen shows again for an instant as the player leaves."""
        self._bar.set_title("")
