"""A game, its past and its transcript, kept in step with each other."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Self

from msgspec import Struct

from solo.engine.checkpoints import Checkpoint
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.play.transcript import Entry, Transcript, entry_of, notice
from solo.rules.events import Event
from solo.rules.sheet import Sheet
from solo.saves.documents import DocumentLog
from solo.saves.errors import SaveError
from solo.saves.games import MOMENTS_A_PAGE, Moment, Position
from solo.saves.pages import PagedList, Pages
from solo.story.adventure import Adventure

_TRANSIENT = ("undo", "back", "error")


class Update(Struct):
    """What a call did: the transcript kept its first `kept` entries, and now goes on with `added`."""

    kept: int
    added: list[Entry]
    transient: list[Entry]
    """To be shown once, and not in the transcript: `undo`, `back`, `error`, `info`, and `notice`s of the saves."""

    @property
    def entries(self) -> list[Entry]:
        """All of it in reading order, for a face that only prints."""
        last = [entry for entry in self.transient if entry.type in ("error", "info")]
        return [*(entry for entry in self.transient if entry not in last), *self.added, *last]

    def followed_by(self, later: "Update") -> "Update":
        """Adds to this update one that only added entries, and returns it."""
        self.added += later.added
        self.transient += later.transient
        return self


class EarlierChoice(Struct, frozen=True):
    depth: int
    """What `rewind` takes."""
    scene: str
    """Its title."""
    label: str
    """What was chosen there."""
    shown: int
    """The length of the transcript at that prompt."""


class _History:
    """The engine's `Past`, which also knows how long the transcript was at each checkpoint."""

    def __init__(self, pages: Pages, position: Position | None, *, free_play: bool) -> None:
        start = position or Position(Moment(Checkpoint({}, ""), 0), [], [], [], [])
        self.moments = PagedList(pages, Moment, MOMENTS_A_PAGE, start.past_pages, start.past)
        self.documents = DocumentLog(pages, start.document_pages, start.documents) if free_play else None
        self.pages = pages
        self.shown = start.now.shown
        """For the game's present checkpoint."""
        self.has_grown = self.has_shrunk = False

    def __len__(self) -> int:
        return len(self.moments)

    def append(self, checkpoint: Checkpoint, /) -> None:
        self.moments.append(Moment(self.packed(checkpoint), self.shown))
        self.has_grown = True

    def pop(self) -> Checkpoint:
        moment = self.moments[len(self) - 1]
        self.moments.cut(len(self) - 1)
        self.shown, self.has_shrunk = moment.shown, True
        return self.unpacked(moment.checkpoint)

    def packed(self, checkpoint: Checkpoint) -> Checkpoint:
        return self.documents.packed(checkpoint) if self.documents else checkpoint

    def unpacked(self, checkpoint: Checkpoint) -> Checkpoint:
        return self.documents.unpacked(checkpoint) if self.documents else checkpoint


class Timeline:
    """Writes what a game does into its transcript, and cuts that back when the game goes back."""

    def __init__(self, game: Game, history: _History, transcript: Transcript, went_back: bool) -> None:
        """Use `begin` or `resume`."""
        self.game = game
        self.pages = history.pages
        self.transcript = transcript
        self._history = history
        self.opening = self.record(game.events, went_back)
        self.rewound_by_edit = history.has_shrunk
        """An edit took it back to before the position that it resumed."""

    @classmethod
    def begin(
        cls,
        adventure: Adventure,
        pages: Pages,
        hero: str | Sheet | None,
        seed: int | None,
        dice: Dice | None,
        start: str | None = None,
    ) -> Self:
        history = _History(pages, None, free_play=adventure.free_play)
        seed = secrets.randbits(48) if seed is None else seed
        game = Game.new(adventure, hero=hero, seed=seed, dice=dice, start=start, past=history)
        return cls(game, history, Transcript(pages), went_back=False)

    @classmethod
    def resume(
        cls,
        adventure: Adventure,
        pages: Pages,
        position: Position,
        dice: Dice | None,
        *,
        went_back: bool = False,
    ) -> Self:
        """Raises `ValueError` if the position is not one of any game, and `SaveError` if it needs a lost page."""
        history = _History(pages, position, free_play=adventure.free_play)
        transcript = Transcript(pages, position.transcript_pages, position.transcript)
        stored = position.now.checkpoint
        with _as_value_error():
            game = Game.resume(adventure, history.unpacked(stored), history, dice=dice)
            _check_displayable(game)
        undisturbed = not any(event.type == "notice" for event in game.events)
        replayed = bool(stored.answers) and undisturbed and stored.edition == game.checkpoint.edition
        return cls(
            game, history, transcript, went_back or (not replayed and bool(stored.answers or game.events))
        )

    @classmethod
    def at(cls, adventure: Adventure, checkpoint: Checkpoint) -> Self:
        """One that starts at a checkpoint of another game, with no past and an empty transcript."""
        pages = Pages()
        history = _History(pages, None, free_play=False)
        return cls(Game.resume(adventure, checkpoint, history), history, Transcript(pages), went_back=False)

    def position(self) -> Position:
        """A copy, which later play leaves as it is."""
        moments, entries, now = self._history.moments, self.transcript.entries, self.game.checkpoint
        checkpoint = self._history.packed(Checkpoint(now.snapshot, now.edition, list(now.answers)))
        documents = self._history.documents
        return Position(
            Moment(checkpoint, self._history.shown),
            list(moments.page_names),
            list(moments.tail),
            list(entries.page_names),
            list(entries.tail),
            list(documents.log.page_names if documents else ()),
            list(documents.log.tail if documents else ()),
        )

    def record(self, events: Sequence[Event], went_back: bool = False) -> Update:
        """Writes down what the game has just done."""
        history, transcript = self._history, self.transcript
        went_back = went_back or any(event.type in ("undo", "back") for event in events)
        kept = transcript.cut(history.shown) if went_back else len(transcript)
        entries = list(map(entry_of, events))
        transcript.extend(entry for entry in entries if entry.type not in _TRANSIENT)
        if history.has_grown:
            history.shown, history.has_grown = len(transcript), False
        transient = [entry for entry in entries if entry.type in _TRANSIENT]
        while history.documents and history.documents.notices:
            transient.append(notice(history.documents.notices.pop(0)))
        return Update(kept, transcript[kept:], transient)

    def add(self, entries: Sequence[Entry]) -> Update:
        kept = len(self.transcript)
        self.transcript.extend(entries)
        return Update(kept, list(entries), [])

    def rewind(self, depth: int) -> Update:
        """Goes back to the story prompt at `depth`, reading one page of the past. It raises as `resume` does."""
        if 0 < depth < len(self._history):
            self._history.moments.cut(depth + 1)
        with _as_value_error():
            events = self.game.rewind(depth)
            _check_displayable(self.game)
        return self.record(events)

    def earlier_choices(self, most: int | None = None) -> list[EarlierChoice]:
        """The latest first. Those on a lost page are left out."""
        moments, found = self._history.moments, list[EarlierChoice]()
        for depth in range(self.game.undo_depth, 0, -1):
            if len(found) == most:
                break
            try:
                moment = moments[depth] if depth < len(moments) else self.position().now
            except SaveError:
                continue
            made = (answer for answer in moment.checkpoint.answers if answer.choice or answer.is_command)
            label = next((answer.label for answer in made), "")
            found.append(EarlierChoice(depth, self._scene_title(moment.checkpoint), label, moment.shown))
        return found

    def checkpoints_backwards(self) -> Iterator[Checkpoint]:
        """The present, and then the past as far as it can be read."""
        position = self.position()
        history = _History(self.pages, position, free_play=self.game.adventure.free_play)
        with suppress(SaveError):
            yield history.unpacked(position.now.checkpoint)
            while history:
                yield history.pop()

    def take_over_from(self, other: "Timeline") -> Update:
        """Takes the player's own entries as the other has them, and tells how the transcripts differ.

        Own entries are only ever added at the end or rewritten in place, so they are the same ones in order.
        """
        kept = self.transcript.shared_with(other.transcript)
        latest = other.transcript.own_entries(kept)
        places = [index for index in range(kept, len(self.transcript)) if self.transcript[index].own]
        for index, entry in zip(places, latest, strict=False):
            self.transcript.replace(index, entry)
        self.transcript.extend(latest[len(places) :])
        return Update(kept, self.transcript[kept:], self.opening.transient)

    def _scene_title(self, checkpoint: Checkpoint) -> str:
        if self.game.adventure.free_play:
            return str(checkpoint.snapshot["world"]["campaign"].get("scene", ""))
        frame = checkpoint.snapshot.get("frame")
        scene_id = str(frame.get("scene", "")) if isinstance(frame, dict) else ""
        scene = self.game.adventure.scenes.get(scene_id)
        return scene.shown_title if scene else scene_id


@contextmanager
def _as_value_error() -> Iterator[None]:
    """Turns any crash into a `ValueError`: stored values of the right types can still make no sense to a rule."""
    try:
        yield
    except (SaveError, Refusal, MemoryError):
        raise
    except Exception as error:
        raise ValueError(str(error) or type(error).__name__) from error


def _check_displayable(game: Game) -> None:
    """Works out what a face will ask for at once, so that nonsense shows before the save is relied on."""
    for option in game.prompt.options if game.prompt else ():
        str(option.label)
    game.table.system.view(game.table, game.hero)
