"""The adventures that there are to play: bundled, in the player's library folder, or opened by path."""

import os
import time
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from solo.play.cards import Card, CardCache
from solo.portable.obstacles import folder_problem
from solo.rules.vocabulary import did_you_mean, loosely
from solo.saves.database import Store
from solo.saves.errors import SaveError
from solo.saves.folder import PACKAGE, checkout, saves_folder
from solo.saves.listing import ListedGame, all_games, folder_problems
from solo.saves.settings import SettingsStore
from solo.story.naming import MAIN_FILE, language_files, may_be_adventure, original_of
from solo.words import Words, catalog, language, listed

__all__ = ["Card", "Library", "ListedGame", "NotFound", "Resumable"]

_ = catalog(__name__)


class NotFound(Exception):
    def __init__(self, message: Words) -> None:
        super().__init__(message)
        self.message = message


class Resumable(Struct, frozen=True):
    """A saved game, and the file to load for it. A campaign has none."""

    path: Path | None
    game: ListedGame


class _Opened(Struct):
    opened_at: float


def bundled_folder() -> Path:
    root = checkout()
    return root / "adventures" if root else PACKAGE / "bundled"


class Library:
    def __init__(self, saves: Path | None = None) -> None:
        self.saves = saves or saves_folder()
        self._opened = Store(self.saves, "opened", _Opened)
        self._cache = CardCache(self.saves)

    @property
    def folder(self) -> Path:
        """Where the player keeps adventures of their own. It need not exist."""
        chosen = SettingsStore(self.saves).read().library
        return Path(os.path.expanduser(chosen)) if chosen else self.saves / "library"  # noqa: PTH111

    def notices(self) -> list[Words]:
        """Why adventures or games may be missing from it."""
        if problem := folder_problem(self.saves):
            return [problem]
        own = filter(None, [folder_problem(self.folder)])
        return [*own, *self._opened.notices(), *folder_problems(self.saves)]

    def cards(self) -> list[Card]:
        """A card for each adventure, in the player's language where it has been translated."""
        by_original: dict[Path, list[Card]] = {}
        for card in self.every_card():
            by_original.setdefault(original_of(Path(card.path)), []).append(card)
        chosen = []
        for versions in by_original.values():
            best = min(versions, key=lambda card: (bool(card.fault), card.language != language()))
            chosen.append(structs.replace(best, translations=tuple(c for c in versions if c is not best)))
        return sorted(
            chosen, key=lambda card: (bool(card.fault), card.found_in != "bundled", loosely(card.title))
        )

    def every_card(self) -> list[Card]:
        """A card for each adventure and for each of its translations."""
        return self._cache.cards(self._main_files())

    def find(self, typed: str) -> Path:
        """What ADVENTURE stands for: a path, else an id, a title or a file's name. Raises `NotFound`."""
        path = Path(typed)
        if typed and (os.path.isfile(path) or os.path.isfile(path / MAIN_FILE)):
            return path

        def is_named(card: Card) -> bool:
            return loosely(typed) in map(loosely, (card.id, card.title, _stem(card)))

        cards = [] if path.suffix.lower() == ".md" else self._cache.cards(self._main_files(), is_named)
        found = [card for card in cards if card.id == typed] or list(filter(is_named, cards))
        if len(found) > 1:
            found = [card for card in found if card.found_in != "opened"] or found
        if len({original_of(Path(card.path)) for card in found}) > 1:
            paths = listed(card.path for card in found)
            raise NotFound(
                _("Several adventures are “{typed}”: {paths}. Give a path.", typed=typed, paths=paths)
            )
        if found:
            return Path(min(found, key=lambda card: card.language != language()).path)
        if typed and os.path.exists(typed):
            return path
        hint = did_you_mean(typed, (card.id for card in cards)) or _(
            "Give a file's path, or the id of an adventure in the library."
        )
        raise NotFound(_("There is no adventure “{typed}”. {hint}", typed=typed, hint=hint))

    def remember(self, path: Path) -> None:
        """Lists an adventure that was opened by its path. Failing to is not worth the player's notice."""
        main = (path / MAIN_FILE if path.is_dir() else path).resolve()
        key = str(main).encode(errors="replace").decode()  # As it is stored, should the name not be text.
        if not main.is_relative_to(bundled_folder()) and self._opened.get(key) is None:
            with suppress(SaveError):
                self._opened.put(key, _Opened(time.time()))

    def forget(self, path: Path) -> None:
        """Takes an opened adventure off the list. Its file and its games stay."""
        for version in _versions(path.resolve()):
            self._opened.remove(str(version))

    def games(self, card: Card) -> list[ListedGame]:
        """The saved games of one adventure, the latest first."""
        return [
            game
            for game in all_games(self.saves)
            if (origin := game.header and game.header.adventure)
            and (card.path in (origin.home, *origin.copies) or card.fingerprint == origin.fingerprint)
        ]

    def latest(self) -> Resumable | None:
        """The last game played that has not ended, and whose adventure can still be found."""
        for game in all_games(self.saves):
            if game.header and not game.header.ending:
                if game.header.kit:
                    return Resumable(None, game)
                origin = game.header.adventure
                for path in map(Path, (game.header.played_from, origin.home)):
                    if os.path.isfile(path):
                        return Resumable(path, game)
                for card in self.every_card():
                    if card.fingerprint == origin.fingerprint:
                        return Resumable(Path(card.path), game)
        return None

    def _main_files(self) -> dict[Path, str]:
        """Each file that may be an adventure's, and where it was found."""
        opened = [path for path in map(Path, self._opened.all()) if os.path.isfile(path)]
        sources = {
            "bundled": _adventures_in(bundled_folder()),
            "library": _adventures_in(self.folder),
            "opened": [version for path in opened for version in _versions(path)],
        }
        found: dict[Path, str] = {}
        for source, paths in sources.items():
            for path in paths:
                found.setdefault(path.parent.resolve() / path.name, source)
        return found


def _adventures_in(folder: Path) -> list[Path]:
    found: list[Path] = []
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            if not path.name.startswith((".", "_")):
                found += (
                    [path] if may_be_adventure(path) and os.path.isfile(path) else _versions(path / MAIN_FILE)
                )
    return found


def _versions(path: Path) -> list[Path]:
    """The files that there are of an adventure, one for each language."""
    return [version for version in language_files(path) if os.path.isfile(version)]


def _stem(card: Card) -> str:
    original = original_of(Path(card.path))
    return original.parent.name if original.name == MAIN_FILE else original.stem
