"""Plain mode: the whole game as lines and numbered options, for screen readers and pipes."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solo.engine.dice import Dice
    from solo.story.adventure import Adventure


def play(
    saves: Path,
    adventure: "Adventure",
    *,
    slot: str,
    new: bool,
    hero: str | None,
    seed: int | None,
    dice: "Dice | None",
    ironman: bool,
    watch: bool,
) -> None:
    """Raises `SaveError` if the game cannot be opened or its last answers saved, and `Refusal` over the hero."""
    from solo.plain.sitting import Sitting

    Sitting(saves, adventure, slot, seed, dice, ironman, watch).play(new=new, hero=hero)


def open_library(saves: Path) -> None:
    from solo.plain.library import browse

    browse(saves)
