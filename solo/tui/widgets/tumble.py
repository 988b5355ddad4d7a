"""The moment that dice spend in the air."""

from collections.abc import Callable, Sequence

from solo.play.session import Update
from solo.rules.events import Die
from solo.tui.drawing.dice import tumbling
from solo.tui.widgets.story import StoryView

_FRAMES, _FRAME_SECONDS = 7, 0.06


def fresh_dice(
    update: Update, seen: Sequence[Die], asked_about: Sequence[Die]
) -> tuple[int, Sequence[Die]] | None:
    """The first dice that the player has not seen, and their place in the transcript.

    `seen` are those of the question just answered, and `asked_about` those of the next.
    """
    throws: list[tuple[int, Sequence[Die]]] = [
        (index, entry.dice) for index, entry in enumerate(update.added, update.kept)
    ]
    throws.append((update.kept + len(update.added), asked_about))
    known = sorted(die.face for die in seen)
    return next(((at, dice) for at, dice in throws if dice and sorted(d.face for d in dice) != known), None)


class Tumble:
    """Until it lands, the story shows nothing that follows from the dice."""

    def __init__(self, story: StoryView, at: int, dice: Sequence[Die], on_land: Callable[[], None]) -> None:
        self._story, self._at, self._dice, self._landed = story, at, dice, on_land
        self._frame = 0
        self.in_the_air = True
        self._timer = story.set_interval(_FRAME_SECONDS, self._turn)
        self._turn()

    def land(self) -> bool:
        """False if it had landed already."""
        if not self.in_the_air:
            return False
        self.in_the_air = False
        self._timer.stop()
        self._story.land()
        self._landed()
        return True

    def _turn(self) -> None:
        self._frame += 1
        if self._frame > _FRAMES:
            self.land()
        elif self.in_the_air:
            self._story.tumble(self._at, tumbling(self._dice, self._frame))
