"""A game and its slot: what the TUI, the plain player and the JSON player all play through."""

from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Self

from msgspec import structs

from solo.engine.checkpoints import Answer, Checkpoint
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.engine.prompts import Prompt
from solo.engine.setup import find_hero
from solo.play.autosave import Autosaver
from solo.play.bookmarks import find_bookmark, with_bookmark, without_bookmark
from solo.play.confirmations import needless_confirmation, stakes_in_menu
from solo.play.opening import begin, bookmark_lost_position, new_playthrough, resume
from solo.play.summary import Summary, summarize
from solo.play.timeline import EarlierChoice, Timeline, Update
from solo.play.transcript import (
    DELETED,
    WRITTEN,
    Entry,
    Transcript,
    entry_of,
    notice,
    own_entry,
    without_controls,
)
from solo.rules.events import Event
from solo.rules.sheet import Sheet
from solo.saves.errors import SaveError
from solo.saves.folder import saves_folder
from solo.saves.games import Bookmark, Playthrough, Position, SavedGame
from solo.saves.names import DEFAULT_SLOT
from solo.saves.pages import Pages
from solo.saves.transfer import pack, unpack
from solo.story.adventure import Adventure
from solo.words import catalog

__all__ = ["Bookmark", "EarlierChoice", "Entry", "Session", "Summary", "Update"]

_ = catalog(__name__)

LONGEST_NOTE = 20_000
_LONGEST_RECAP = 40


class Session:
    """A game in play. Each call that changes it saves it, and returns an `Update` of the transcript.

    A call that raises `Refusal` has changed nothing. A save that fails raises nothing: see `save_error`.
    """

    _ALREADY_THERE = _("This slot already has a game, so it goes on as it was. “--new” starts another.")
    _TEACHES = False

    def __init__(
        self,
        timeline: Timeline,
        playthrough: Playthrough,
        autosaver: Autosaver | None,
        resumed: bool,
        asks_all: bool = False,
        teaches: bool = False,
    ) -> None:
        """Use `Session.open` or `Session.unsaved`."""
        self.resumed = resumed
        self.opening = timeline.opening
        """What opening it brought about: a new game's first scene, or what an edit has cost."""
        self._timeline = timeline
        self._pages = timeline.pages
        self._playthrough = playthrough
        self._autosaver = autosaver
        self._asks_all = asks_all
        self._asks_the_obvious = asks_all or teaches or self._TEACHES
        self._pass_over_moot(self.opening)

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
        asks_all: bool = False,
    ) -> Self:
        """Resumes the slot's game; or, if there is none or `new` is set, starts one and keeps the old.

        `hero`, `seed` and `ironman` shape only a new game. With `asks_all`, as for a program, it stops even
        at a question whose other options are moot. Raises `SaveError`, or `Refusal` over the hero.
        """
        autosaver = Autosaver(adventure, saves or saves_folder(), slot)
        try:
            resumed = None if new else resume(adventure, autosaver, dice)
            timeline, playthrough = resumed or begin(adventure, autosaver, hero, seed, dice, ironman)
            session = cls(timeline, playthrough, autosaver, resumed is not None, asks_all)
            if resumed and _asks_for_another_game(session, hero, ironman):
                session.opening.transient.append(notice(cls._ALREADY_THERE))
            session._after_opening()
            session._autosave(session.opening)
        except BaseException:
            autosaver.slot.close()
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
        teaches: bool = False,
    ) -> Self:
        """A session that never touches the disk. One that `teaches` stops before each roll, and at the obvious."""
        timeline = Timeline.begin(adventure, Pages(), hero, seed, dice, start)
        return cls(timeline, new_playthrough(ironman=False), None, resumed=False, teaches=teaches)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # Reading

    @property
    def game(self) -> Game:
        """The engine's game, to read from. Do not keep it: a reload or a bookmark replaces it."""
        return self._timeline.game

    @property
    def adventure(self) -> Adventure:
        return self.game.adventure

    @property
    def prompt(self) -> Prompt | None:
        return self.game.prompt

    @property
    def transcript(self) -> Transcript:
        """All that has been shown. Do not keep it: a reload or a bookmark replaces it."""
        return self._timeline.transcript

    @property
    def slot(self) -> str | None:
        return self._autosaver.slot.name if self._autosaver else None

    @property
    def saves(self) -> Path | None:
        return self._autosaver.saves if self._autosaver else None

    @property
    def ironman(self) -> bool:
        return self._playthrough.ironman

    def recap(self, until: int | None = None) -> list[Entry]:
        """What a returning player needs: the transcript from the present scene's heading on."""
        end = len(self.transcript) if until is None else until
        latest = self.transcript[max(0, end - _LONGEST_RECAP) : end]
        headings = [index for index, entry in enumerate(latest) if entry.type == "scene"]
        return latest[headings[-1] if headings else 0 :]

    def checkpoints(self) -> list[Checkpoint]:
        """The whole past, oldest first, then the present. Raises `SaveError` if a page of it is lost."""
        return self._timeline.position().checkpoints(self._pages)

    def latest_checkpoints(self, most: int) -> list[Checkpoint]:
        """The present and those before it, the latest first."""
        return list(islice(self._timeline.checkpoints_backwards(), most))

    def summary(self) -> Summary:
        """The run's figures, which cost a reading of the whole transcript."""
        found = set(self._autosaver.endings.all()) if self._autosaver else set()
        return summarize(self.game, self.transcript, self._playthrough, found)

    # Playing

    def answer(self, typed: str, *, confirms: bool = False) -> Update:
        """Unless it `confirms`, a choice whose stakes were all in the menu goes straight on to its roll."""
        shown = None if confirms or self._asks_the_obvious else stakes_in_menu(self.prompt, typed.strip())
        update = self._timeline.record(self.game.answer(typed))
        if shown and (go_on := needless_confirmation(self.prompt, shown)):
            update.followed_by(self._timeline.record(self.game.take(Answer(option=go_on))))
        return self._autosave(update)

    def note(self, text: str, kind: str = "note") -> Update:
        return self.add(Event(kind, _checked(text)))

    def rewrite(self, index: int, text: str | None) -> Update:
        """Changes the words of a note or a paragraph of the player's, or with None deletes it."""
        entry = self.transcript[index]
        if entry.type not in WRITTEN:
            raise Refusal(_("Only your own writing can be changed."))
        self.transcript.replace(
            index, DELETED if text is None else structs.replace(entry, text=_checked(text))
        )
        told = _("Deleted: {text}", text=entry.text) if text is None else _("Rewritten.")
        return self._autosave(Update(len(self.transcript), [], [entry_of(Event("info", told))]))

    def written(self, number: int) -> int:
        """The index of the player's latest note or paragraph, or for a `number` over 1, of an earlier one."""
        index = next(islice(self.transcript.latest_written(), max(0, number - 1), None), None)
        if index is None or number < 1:
            raise Refusal(_("You have written no such paragraph or note."))
        return index

    def oracle_dice(self) -> Random:
        """Chance for the oracle's next answer, apart from the story's dice. Undo never brings a throw back."""
        if self._playthrough.consulted is None:
            self._playthrough.consulted = sum(entry.type == "oracle" for entry in self.transcript)
        return Random(f"oracle {self.game.state.seed} {self._playthrough.consulted}")

    def add(self, event: Event) -> Update:
        """Adds an entry of the player's own, such as an oracle's answer. Going back keeps it."""
        if event.type == "oracle" and self._playthrough.consulted is not None:
            self._playthrough.consulted += 1
        return self._autosave(self._timeline.add([own_entry(event)]))

    def ask_for_dice(self, ask: bool) -> Update:
        """Turns real dice on or off. A throw that is waiting for them is then made by the game."""
        self.game.dice.ask = ask
        if ask or not (self.prompt and self.prompt.throw):
            return Update(len(self.transcript), [], [])
        return self._autosave(self._resume_in(self.adventure))

    # Going back

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo and (not self.ironman or self.game.fault is not None)

    def undo(self) -> Update:
        """Goes back to the story prompt before. Ironman allows it only where a fault has stopped play."""
        if not self.game.fault:
            self._refuse_in_ironman()
        return self._rewind(self.game.undo_depth)

    def earlier_choices(self, most: int | None = None) -> list[EarlierChoice]:
        """The choices that play can go back to, the latest first."""
        return [] if self.ironman else self._timeline.earlier_choices(most)

    def rewind(self, depth: int) -> Update:
        """Goes back to the prompt of one of `earlier_choices`."""
        self._refuse_in_ironman()
        return self._rewind(depth)

    @property
    def bookmarks(self) -> Sequence[Bookmark]:
        return self._playthrough.bookmarks

    def bookmark(self, name: str = "") -> Bookmark:
        """Bookmarks this very prompt, replacing any bookmark of the same name."""
        self._refuse_in_ironman()
        scene, choices = self.game.scene_title, self.game.state.choices
        name, position = name.strip() or f"{scene[:16]} ({choices})", self._timeline.position()
        self._playthrough = with_bookmark(self._playthrough, self._pages, name, scene, choices, position)
        self._autosave()
        return self.bookmarks[-1]

    def go_to(self, name: str) -> Update:
        """Goes to a bookmark, whether it lies behind or on a path that was undone."""
        self._refuse_in_ironman()
        page = find_bookmark(self._playthrough, name).page
        try:
            position = self._pages.records(page, Position, 1)[0]
            timeline = Timeline.resume(self.adventure, self._pages, position, self.game.dice)
        except (SaveError, ValueError) as error:
            raise Refusal(_("Play cannot go back there. {cause}", cause=error)) from None
        update = timeline.take_over_from(self._timeline)
        update.transient.insert(0, entry_of(Event("undo", _("Back at the bookmark “{name}”.", name=name))))
        self._timeline = timeline
        self._count_undo()
        return self._autosave(update)

    def forget_bookmark(self, name: str) -> None:
        self._playthrough = without_bookmark(self._playthrough, find_bookmark(self._playthrough, name).name)
        self._autosave()

    # For authors

    def reload(self, edited: Adventure) -> Update:
        """Goes on in an edited adventure, as reopening the save would, and shows the scene if it changed."""
        from solo.authoring.watch.reloading import scene_text  # Only authors need it.

        before = list(map(entry_of, scene_text(self.game)))
        update = self._resume_in(edited)
        update.transient.insert(0, notice(_("The adventure has been reloaded.")))
        if (after := list(map(entry_of, scene_text(self.game)))) != before:
            update.added += self._timeline.add([notice(_("This scene now reads:")), *after]).added
        return self._autosave(update)

    def intervene(self, command: Callable[[Game], Sequence[Event] | None]) -> Update:
        """Runs one of `solo.engine.commands`: `session.intervene(lambda game: jump(game, "cellar"))`."""
        self._refuse_in_ironman()
        return self._autosave(self._timeline.record(command(self.game) or ()))

    # Saving

    @property
    def save_error(self) -> SaveError | None:
        """Why the game as it stands is not on disk. Every change tries again, as does `save`."""
        return self._autosaver.error if self._autosaver else None

    def save(self) -> bool:
        if self._autosaver:
            self._autosaver.retry()
        return self.save_error is None

    def copy_to(self, slot: str) -> str:
        """Copies the game as it stands to an empty slot, and plays on in this one. Raises `SaveError`."""
        self._refuse_in_ironman()
        if self._autosaver is None:
            raise Refusal(_("This game is not saved."))
        header = self._autosaver.header(self.game, self._playthrough)
        game = SavedGame(header, self._playthrough, self._timeline.position())
        return unpack(pack(slot, game, self._pages), self._autosaver.slot.adventure_saves, slot)

    def close(self) -> None:
        """Tries a failed save once more, and frees the slot. `save_error` then tells whether play was lost."""
        if self._autosaver:
            self.save()
            self._autosaver.slot.close()

    def _autosave(self, update: Update | None = None) -> Update:
        """Saves the game, and adds to the update whatever the saving has to tell."""
        update = update or Update(len(self.transcript), [], [])
        self._pass_over_moot(update)
        if self._autosaver:
            self._autosaver.save(self.game, self._playthrough, self._timeline.position())
            update.transient += self._autosaver.take_notices()
        return update

    def _after_opening(self) -> None:
        """What a subclass adds to `opening`, before the first save."""

    def _pass_over_moot(self, update: Update) -> None:
        while not self._asks_all and (events := self._pass_over_one()) is not None:
            update.followed_by(self._timeline.record(events))

    def _pass_over_one(self) -> list[Event] | None:
        prompt = None if self._asks_the_obvious or self.game.at_story_prompt else self.prompt
        if prompt and prompt.question and prompt.question.obvious:
            return self.game.take(Answer(option=prompt.question.default))
        return self.game.pass_over()

    def _resume_in(self, edited: Adventure) -> Update:
        """Rebuilds the game from its present position, in this version of the adventure."""
        position, before = self._timeline.position(), self.game
        try:
            self._timeline = Timeline.resume(edited, self._pages, position, before.dice)
        except (SaveError, ValueError) as error:
            raise Refusal(_("The game cannot go on in the edited adventure. {cause}", cause=error)) from None
        if self._autosaver:
            self._autosaver.adventure_edited(edited)
        scene, choices = before.scene_title, before.state.choices
        self._playthrough = bookmark_lost_position(
            self._timeline, self._playthrough, scene, choices, position
        )
        return self._timeline.opening

    def _rewind(self, depth: int) -> Update:
        before = self._timeline.position()
        try:
            update = self._timeline.rewind(depth)
        except (SaveError, ValueError) as error:
            self._timeline = Timeline.resume(self.adventure, self._pages, before, self.game.dice)
            raise Refusal(_("Play cannot go back there. {cause}", cause=error)) from None
        self._count_undo()
        return self._autosave(update)

    def _count_undo(self) -> None:
        self._playthrough = structs.replace(self._playthrough, undos=self._playthrough.undos + 1)

    def _refuse_in_ironman(self) -> None:
        if self.ironman:
            raise Refusal(_("This is an ironman game: what is done is done."))


def _checked(text: str) -> str:
    if not (text := without_controls(text).strip()):
        raise Refusal(_("The note is empty."))
    if len(text) > LONGEST_NOTE:
        raise Refusal(_("A note may have {most} characters.", most=LONGEST_NOTE))
    return text


def _asks_for_another_game(session: Session, hero: str | Sheet | None, ironman: bool) -> bool:
    name = hero.name if isinstance(hero, Sheet) else hero
    return bool(name and not find_hero([session.game.hero], name)) or (ironman and not session.ironman)
