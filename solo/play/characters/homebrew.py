"""The player's homebrew folder, as the roster and campaigns draw on it."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from solo.engine.faults import Refusal
from solo.rules.homebrew.model import Homebrew, OwnTrait
from solo.rules.homebrew.reading import shipped_abilities
from solo.rules.homebrew.view import definition_words
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet
from solo.rules.vocabulary import did_you_mean
from solo.saves.folder import HOMEBREW_FOLDER
from solo.story.folders import MarkdownFolder
from solo.story.homebrew.files import HomebrewFiles
from solo.words import Words, catalog, joined, language

_ = catalog(__name__)


@lru_cache(maxsize=4)
def _folder(saves: Path) -> MarkdownFolder[HomebrewFiles]:
    return MarkdownFolder(saves / HOMEBREW_FOLDER, HomebrewFiles)


def homebrew_files(saves: Path) -> HomebrewFiles:
    return _folder(saves).contents()


def learnable(saves: Path, system_id: str) -> Homebrew:
    """The folder's definitions, and the abilities that the system ships."""
    return shipped_abilities(get_system(system_id), language()) | homebrew_files(saves).of(system_id)


def fault_notices(saves: Path) -> list[Words]:
    """The folder's first fault, if it has any."""
    faults = homebrew_files(saves).faults()
    told = _("“solo homebrew” lists every fault.") if len(faults) > 1 else ""
    return [joined(filter(None, [fault.headline(), fault.hint, told]), " ") for fault in faults[:1]]


def homebrew_lines(system_id: str, homebrew: Homebrew) -> Iterator[Words]:
    return (definition_words(get_system(system_id), each) for each in homebrew.all())


def teach(saves: Path, hero: Sheet, typed: str) -> str:
    """Puts a definition on a sheet for nothing, and returns its name. Raises `Refusal`."""
    known = learnable(saves, hero.system)
    if (found := known.find(typed)) is None:
        hint = did_you_mean(typed, (each.name for each in known.all())) or _(
            "“solo homebrew” lists what there is."
        )
        puzzle = _("Your homebrew has no “{typed}” for this game.", typed=typed)
        raise Refusal(joined([puzzle, hint, *fault_notices(saves)], " "))
    hero.gain(hero.as_learnt(found) if isinstance(found, OwnTrait) else found)
    return found.name
