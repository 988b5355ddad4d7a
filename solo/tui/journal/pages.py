"""Reading the journal."""

from solo.play.journal.pages import journal_of
from solo.tui.actions import CLOSE, PLAY
from solo.tui.drawing.text import MUTED, Lines, heading, spaced, text, wrap
from solo.tui.screens.dialogs import Reader
from solo.tui.screens.session import SessionScreen
from solo.words import catalog

_ = catalog(__name__)

_SIGNS = {"note": "✎ ", "oracle": "✦ "}


class JournalDialog(Reader):
    ACTIONS = (*(action for action in PLAY if action.id in ("note", "oracle")), CLOSE)

    def __init__(self, screen: SessionScreen) -> None:
        super().__init__(_("Journal"), self._draw, wide=True)
        self._game_screen, self._pages = screen, journal_of(screen.session.transcript)

    def action_note(self) -> None:
        self.finish()
        self._game_screen.perform("note")

    def action_oracle(self) -> None:
        self.finish()
        self._game_screen.perform("oracle")

    def _draw(self, width: int) -> Lines:
        blocks = []
        for page in self._pages:
            entries = (
                wrap(text(e.text), width, text(_SIGNS.get(e.type, ""), "$text-accent")) for e in page.entries
            )
            blocks.append((heading(page.scene, width) if page.scene else []) + spaced(entries))
        return spaced(blocks) or wrap(
            text(_("Your notes and the oracle's answers will gather here."), MUTED), width
        )
