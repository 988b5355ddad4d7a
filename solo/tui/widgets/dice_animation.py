"""Shows dice rolling for a moment, before their result."""

from collections.abc import Callable, Sequence

from solo.play.session import Update
from solo.rules.events import Die
from solo.tui.drawing.dice import rolling_faces
from solo.tui.widgets.story import StoryView

_FRAMES, _FRAME_SECONDS = 7, 0.06


def unseen_dice(
    update: Update, seen: Sequence[Die], asked_about: Sequence[Die]
) -> tuple[int, Sequence[Die]] | None:
    """The first dice that the player has not seen, and their place in the transcript.

    `seen` are those of the question just answered, and `asked_about` those of the next.
    """
    throws: list[tuple[int, Sequence[Die]]] = []
    for index, entry in enumerate(update.added, update.kept):
        # The sentence that tells of a blow comes before its dice, and would give them away.
        throws.append((throws[-1][0] if entry.brief is not None and throws else index, entry.dice))
    throws.append((update.kept + len(update.added), asked_about))
    known = sorted(die.face for die in seen)
    return next(((at, dice) for at, dice in throws if dice and sorted(d.face for d in dice) != known), None)


class DiceAnimation:
    """One throw's animation. Until it ends, the story shows nothing that follows from the dice."""

    def __init__(self, story: StoryView, at: int, dice: Sequence[Die], on_end: Callable[[], None]) -> None:
        self._story, self._at, self._dice, self._on_end = story, at, dice, on_end
        self._frame = 0
        self._running = True
        self._timer = story.set_interval(_FRAME_SECONDS, self._next_frame)
        self._next_frame()

    def end(self) -> bool:
        """Ends it at once. Returns False if it had ended already."""
        if not self._running:
            return False
        self._running = False
        self._timer.stop()
        self._story.stop_rolling()
        self._on_end()
        return True

    def _next_frame(self) -> None:
        self._frame += 1
        if self._frame > _FRAMES:
            self.end()
        elif self._running:
            self._story.show_rolling(self._at, rolling_faces(self._dice, self._frame))
