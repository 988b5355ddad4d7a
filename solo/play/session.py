"""A game and its slot: what the TUI, the plain player and the JSON player all play through."""

import secrets
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from msgspec import structs

from solo.engine.checkpoints import BadSnapshot
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.engine.prompts import Prompt
from solo.engine.setup import find_hero
from solo.play.heroes import chosen_hero
from solo.play.keeper import Keeper
from solo.play.summary import Summary, summarize
from solo.play.timeline import EarlierChoice, Timeline, Update
from solo.play.transcript import Entry, Transcript, entry_of, harmless, notice, own_entry
from solo.rules.events import Event
from solo.rules.sheet import Sheet
from solo.saves.errors import BadName, Damaged, SaveError
from solo.saves.folder import saves_folder
from solo.saves.games import Bookmark, Playthrough, Position, SavedGame
from solo.saves.names import tidy_name
from solo.saves.pages import Pages
from solo.saves.shelves import DEFAULT_SLOT
from solo.saves.transfer import pack, unpack
from solo.story.adventure import Adventure
from solo.words import catalog

__all__ = ["Bookmark", "EarlierChoice", "Entry", "Session", "Summary", "Update"]

_ = catalog(__name__)

LONGEST_NOTE = 20_000
_LONGEST_RECAP = 40


class Session:
    """Each call that changes the game saves it before returning an `Update`.

    A call that raises `Refusal` has changed nothing. A save that fails raises nothing: see `save_error`.
    """

    def __init__(
        self, timeline: Timeline, pages: Pages, playthrough: Playthrough, keeper: Keeper | None, resumed: bool
    ) -> None:
        """Use `Session.open` or `Session.unsaved`."""
        self.resumed = resumed
        self.opening = timeline.opening
        """What opening it brought about: a new game's first scene, or what an edit has cost."""
        self._timeline = timeline
        self._pages = pages
        self._playthrough = playthrough
        self._keeper = keeper

    @classmethod
    def open(
        cls,
        adventure: Adventure,
        saves: Path | None = None,
        *,
        slot: str = DEFAULT_SLOT,
        new: bool = False,
        hero: str | Sheet | None = None,
        seed: int | None = None,
        dice: Dice | None = None,
        ironman: bool = False,
    ) -> "Session":
        """Resumes the slot's game; or, if there is none or `new` is set, starts one and keeps the old.

        `hero`, `seed` and `ironman` shape only a new game. Raises `SaveError`, or `Refusal` over the hero.
        """
        keeper = Keeper(adventure, saves or saves_folder(), slot)
        try:
            session = None if new else cls._resume(adventure, keeper, dice)
            if session is None:
                if new:
                    keeper.slot.check_replaceable()
                session = cls._begin(adventure, keeper, hero, seed, dice, ironman)
            elif _asks_for_another_game(session, hero, ironman):
                told = _("This slot already has a game, so it goes on as it was. “--new” starts another.")
                session.opening.passing.append(notice(told))
            session._keep(session.opening)
        except BaseException:
            keeper.slot.close()
            raise
        return session

    @classmethod
    def unsaved(
        cls,
        adventure: Adventure,
        *,
        hero: str | Sheet | None = None,
        seed: int | None = None,
        dice: Dice | None = None,
        start: str | None = None,
    ) -> Self:
        """A session that never touches the disk."""
        pages = Pages()
        timeline = Timeline.begin(adventure, pages, hero, _or_random(seed), dice, start)
        return cls(timeline, pages, _new_playthrough(ironman=False), None, resumed=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # Reading

    @property
    def game(self) -> Game:
        """To read from. Ask for it each time: a reload or a bookmark replaces it."""
        return self._timeline.game

    @property
    def adventure(self) -> Adventure:
        return self.game.adventure

    @property
    def prompt(self) -> Prompt | None:
        return self.game.prompt

    @property
    def transcript(self) -> Transcript:
        """Ask for it each time, as for `game`."""
        return self._timeline.transcript

    @property
    def slot(self) -> str | None:
        return self._keeper.slot.name if self._keeper else None

    @property
    def ironman(self) -> bool:
        return self._playthrough.ironman

    def recap(self, until: int | None = None) -> list[Entry]:
        """What a returning player needs: the transcript from the present scene's heading on."""
        end = len(self.transcript) if until is None else until
        latest = self.transcript[max(0, end - _LONGEST_RECAP) : end]
        headings = [index for index, entry in enumerate(latest) if entry.type == "scene"]
        return latest[headings[-1] if headings else 0 :]

    def summary(self) -> Summary:
        """It reads the whole transcript."""
        found = set(self._keeper.endings.all()) if self._keeper else set()
        return summarize(self.game, self.transcript, self._playthrough, found)

    # Playing

    def answer(self, typed: str) -> Update:
        return self._keep(self._timeline.record(self.game.answer(typed)))

    def note(self, text: str) -> Update:
        if not (text := harmless(text).strip()):
            raise Refusal(_("The note is empty."))
        if len(text) > LONGEST_NOTE:
            raise Refusal(_("A note may have {most} characters.", most=LONGEST_NOTE))
        return self.add(Event("note", text))

    def add(self, event: Event) -> Update:
        """Adds an entry of the player's own, such as an oracle's answer. Going back keeps it."""
        return self._keep(self._timeline.add([own_entry(event)]))

    def ask_for_dice(self, ask: bool) -> Update:
        """Turns real dice on or off. A throw that is waiting for them is then made by the game."""
        self.game.dice.ask = ask
        if ask or not (self.prompt and self.prompt.throw):
            return Update(len(self.transcript), [], [])
        return self._keep(self._take_up(self.adventure))

    # Going back

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo and (not self.ironman or self.game.fault is not None)

    def undo(self) -> Update:
        """To the story prompt before. An ironman game allows it only where a fault has stopped play."""
        if not self.game.fault:
            self._refuse_in_ironman()
        return self._rewind(self._timeline.undo_depth)

    def earlier_choices(self, most: int | None = None) -> list[EarlierChoice]:
        """The latest first."""
        return [] if self.ironman else self._timeline.earlier_choices(most)

    def rewind(self, depth: int) -> Update:
        """To the prompt of one of `earlier_choices`."""
        self._refuse_in_ironman()
        return self._rewind(depth)

    @property
    def bookmarks(self) -> Sequence[Bookmark]:
        return self._playthrough.bookmarks

    def bookmark(self, name: str = "") -> Bookmark:
        """Marks this very prompt, and outlasts any undo. It replaces one of the same name."""
        self._refuse_in_ironman()
        scene, choices = self.adventure.scenes[self.game.scene].title, self.game.state.choices
        try:
            name = tidy_name(name.strip() or f"{scene[:16]} ({choices})")
        except BadName as error:
            raise Refusal(error.message) from None
        bookmark = self._mark(name, scene, choices, self._timeline.position())
        self._keep()
        return bookmark

    def go_to(self, name: str) -> Update:
        """To a bookmark, whether it lies behind or on a path that was undone."""
        self._refuse_in_ironman()
        page = self._bookmark_called(name).page
        try:
            position = self._pages.records(page, Position, 1)[0]
            timeline = Timeline.resume(self.adventure, self._pages, position, self.game.dice)
        except (SaveError, ValueError) as error:
            raise Refusal(_("Play cannot go back there. {cause}", cause=error)) from None
        update = timeline.take_over_from(self._timeline)
        update.passing.insert(0, entry_of(Event("undo", _("Back at the bookmark “{name}”.", name=name))))
        self._timeline = timeline
        self._count_undo()
        return self._keep(update)

    def forget_bookmark(self, name: str) -> None:
        doomed = self._bookmark_called(name)
        others = [bookmark for bookmark in self.bookmarks if bookmark is not doomed]
        self._playthrough = structs.replace(self._playthrough, bookmarks=others)
        self._keep()

    # For authors

    def reload(self, edited: Adventure) -> Update:
        """Goes on in an edited adventure, as opening the save anew would, and shows the scene if it reads anew."""
        from solo.authoring.watch.reloading import scene_text  # Only authors need it.

        before = list(map(entry_of, scene_text(self.game)))
        update = self._take_up(edited)
        update.passing.insert(0, notice(_("The adventure has been reloaded.")))
        if (after := list(map(entry_of, scene_text(self.game)))) != before:
            update.added += self._timeline.add([notice(_("This scene now reads:")), *after]).added
        return self._keep(update)

    def _take_up(self, edited: Adventure) -> Update:
        position, before = self._timeline.position(), self.game
        try:
            self._timeline = Timeline.resume(edited, self._pages, position, before.dice)
        except (SaveError, ValueError) as error:
            raise Refusal(_("The game cannot go on in the edited adventure. {cause}", cause=error)) from None
        if self._keeper:
            self._keeper.follow(edited)
        self._mark_lost_ground(before.adventure.scenes[before.scene].title, before.state.choices, position)
        return self._timeline.opening

    def intervene(self, aside: Callable[[Game], Sequence[Event] | None]) -> Update:
        """Runs one of `solo.engine.asides`: `session.intervene(lambda game: jump(game, "cellar"))`."""
        self._refuse_in_ironman()
        return self._keep(self._timeline.record(aside(self.game) or ()))

    # Saving

    @property
    def save_error(self) -> SaveError | None:
        """Why the game as it stands is not on disk. Every change tries again, as does `save`."""
        return self._keeper.error if self._keeper else None

    def save(self) -> bool:
        if self._keeper:
            self._keeper.retry()
        return self.save_error is None

    def copy_to(self, slot: str) -> str:
        """Copies the game as it stands to an empty slot, and plays on in this one. Raises `SaveError`."""
        self._refuse_in_ironman()
        if self._keeper is None:
            raise Refusal(_("This game is not saved."))
        cover = self._keeper.cover(self.game, self._playthrough)
        game = SavedGame(cover, self._playthrough, self._timeline.position())
        return unpack(pack(slot, game, self._pages), self._keeper.slot.shelf, slot)

    def close(self) -> None:
        """Tries a failed save once more, and frees the slot. `save_error` then tells whether play was lost."""
        if self._keeper:
            self.save()
            self._keeper.slot.close()

    @classmethod
    def _begin(
        cls,
        adventure: Adventure,
        keeper: Keeper,
        hero: str | Sheet | None,
        seed: int | None,
        dice: Dice | None,
        ironman: bool,
    ) -> Self:
        hero = chosen_hero(adventure, keeper.roster, hero)
        timeline = Timeline.begin(adventure, keeper.slot.pages, hero, _or_random(seed), dice)
        playthrough = _new_playthrough(ironman)
        if isinstance(hero, Sheet):
            cast_id = next(key for key in timeline.game.state.world.cast if key not in adventure.cast)
            playthrough.brought = keeper.roster.lend(hero, cast_id)
        return cls(timeline, keeper.slot.pages, playthrough, keeper, resumed=False)

    @classmethod
    def _resume(cls, adventure: Adventure, keeper: Keeper, dice: Dice | None) -> "Session | None":
        slot = keeper.slot

        def resumed(saved: SavedGame) -> "Session":
            timeline = Timeline.resume(adventure, slot.pages, saved.position, dice)
            session = cls(timeline, slot.pages, saved.playthrough, keeper, resumed=True)
            session._mark_lost_ground(saved.cover.scene, saved.cover.choices, saved.position)
            return session

        try:
            return slot.read(resumed)
        except Damaged as damage:
            told = _(
                "{damage} It has no good copy. Play again to start afresh.", damage=slot.set_aside(damage)
            )
            raise SaveError(told) from damage

    def _keep(self, update: Update | None = None) -> Update:
        update = update or Update(len(self.transcript), [], [])
        if self._keeper:
            self._keeper.keep(self.game, self._playthrough, self._timeline.position())
            update.passing += map(notice, self._keeper.take_notices())
        return update

    def _rewind(self, depth: int) -> Update:
        before = self._timeline.position()
        try:
            update = self._timeline.rewind(depth)
        except (SaveError, BadSnapshot) as error:
            self._timeline = Timeline.resume(self.adventure, self._pages, before, self.game.dice)
            raise Refusal(_("Play cannot go back there. {cause}", cause=error)) from None
        self._count_undo()
        return self._keep(update)

    def _count_undo(self) -> None:
        self._playthrough = structs.replace(self._playthrough, undos=self._playthrough.undos + 1)

    def _mark(self, name: str, scene: str, choices: int, position: Position) -> Bookmark:
        bookmark = Bookmark(name, scene, choices, time.time(), self._pages.seal([position]))
        others = [other for other in self.bookmarks if other.name.casefold() != name.casefold()]
        self._playthrough = structs.replace(self._playthrough, bookmarks=[*others, bookmark])
        return bookmark

    def _mark_lost_ground(self, scene: str, choices: int, position: Position) -> None:
        """The scene may have been deleted by mistake, and come back."""
        if self._timeline.lost_ground and not self.ironman:
            name = str(_("Before the edit ({choices})", choices=choices))
            self._mark(name, scene, choices, position)
            told = _("The bookmark “{name}” keeps the game as it was.", name=name)
            self._timeline.opening.passing.append(notice(told))

    def _bookmark_called(self, name: str) -> Bookmark:
        wanted = " ".join(name.split()).casefold()
        found = next((bookmark for bookmark in self.bookmarks if bookmark.name.casefold() == wanted), None)
        if found is None:
            raise Refusal(_("There is no bookmark “{name}”.", name=harmless(name)))
        return found

    def _refuse_in_ironman(self) -> None:
        if self.ironman:
            raise Refusal(_("This is an ironman game: what is done is done."))


def _or_random(seed: int | None) -> int:
    return secrets.randbits(48) if seed is None else seed


def _new_playthrough(ironman: bool) -> Playthrough:
    return Playthrough(secrets.token_hex(8), ironman, time.time())


def _asks_for_another_game(session: Session, hero: str | Sheet | None, ironman: bool) -> bool:
    name = hero.name if isinstance(hero, Sheet) else hero
    return bool(name and not find_hero([session.game.hero], name)) or (ironman and not session.ironman)
