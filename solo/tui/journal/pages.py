"""Reading the journal."""

from solo.play.journal.pages import journal_of
from solo.tui.actions import CLOSE, JOURNAL, PLAY
from solo.tui.drawing.text import MUTED, Lines, heading, spaced, text, wrap
from solo.tui.journal.notes import choose_to_rewrite
from solo.tui.screens.dialogs import Reader
from solo.tui.screens.session import SessionScreen
from solo.words import catalog

_ = catalog(__name__)

_LOOK_BACK = 2_000
"""In entries of the transcript. Searching, rewriting and exporting reach all of it."""
_SIGNS = {"note": "✎ ", "oracle": "✦ "}


class JournalDialog(Reader):
    ACTIONS = (*(action for action in PLAY if action.id in ("note", "oracle")), *JOURNAL, CLOSE)

    def __init__(self, screen: SessionScreen) -> None:
        super().__init__(_("Journal"), self._draw, wide=True)
        self._game_screen, self._pages = screen, journal_of(screen.session.transcript[-_LOOK_BACK:])

    def action_note(self) -> None:
        self.finish()
        self._game_screen.perform("note")

    def action_oracle(self) -> None:
        self.finish()
        self._game_screen.perform("oracle")

    def action_rewrite(self) -> None:
        self.finish()
        self._game_screen.call_later(choose_to_rewrite, self._game_screen)

    def action_erase(self) -> None:
        self.finish()
        self._game_screen.call_later(choose_to_rewrite, self._game_screen, deleting=True)

    def _draw(self, width: int) -> Lines:
        is_cut = len(self._game_screen.session.transcript) > _LOOK_BACK
        blocks = [wrap(text(_("These are the latest pages. An export has them all."), MUTED), width)] * is_cut
        for page in self._pages:
            entries = (
                wrap(text(e.text), width, text(_SIGNS.get(e.type, ""), "$text-accent")) for e in page.entries
            )
            blocks.append((heading(page.scene, width) if page.scene else []) + spaced(entries))
        return spaced(blocks) or wrap(
            text(_("Your notes and the oracle's answers will gather here."), MUTED), width
        )
