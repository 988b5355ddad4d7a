"""One try at a lesson: it is saved until it ends, and then judged by the rules that the learner used."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Self

from msgspec import structs

from solo.engine.dice import Dice
from solo.engine.navigation import ending_words
from solo.learn.courses import Lesson
from solo.learn.mastery import LearnerProgress
from solo.learn.reference import article_for
from solo.learn.replaying import replay
from solo.play.session import Entry, Session, Update
from solo.play.transcript import notice
from solo.rules.sheet import Value
from solo.rules.verbs import AUTO
from solo.saves.errors import SaveError
from solo.saves.identity import saves_of
from solo.story.adventure import Adventure
from solo.words import Words, catalog, joined

_ = catalog(__name__)

AGAIN = _("Take it again")
_RESUMED = _("The lesson goes on from where you left it.")
_RESUMED_UNTRANSLATED = _(
    "The lesson goes on in the language in which you began it, since your answers do not fit its translation."
)


def unused_rules(lesson: Lesson, entries: Iterable[Entry], variables: Mapping[str, Value]) -> list[str]:
    """The rules that a lesson asks for, and the learner has not used. Auto-play uses none for them."""
    cited, signs, by_hand = set(), {name for name, value in variables.items() if value}, True
    for entry in entries:
        if entry.type in ("choice", "answer"):
            signs.add(entry.facts["id"])
            by_hand = entry.facts["id"] != AUTO.id
        elif by_hand:
            cited.add(entry.rule)
    shown_by = lesson.shown_by
    return [
        rule
        for rule in lesson.uses
        if (signs.isdisjoint(shown_by[rule]) if rule in shown_by else rule not in cited)
    ]


class LessonSession(Session):
    """A lesson in play. Its game is kept apart from the player's adventures, and deleted once it is over."""

    lesson: Lesson
    _TEACHES = True

    @classmethod
    def take(cls, lesson: Lesson, saves: Path, seed: int | None = None, real_dice: bool = False) -> Self:
        """Starts the lesson, or resumes it where it was left in any language. Raises `Refusal` or `SaveError`."""
        folder, adventure = saves / "lessons", lesson.adventure()
        editions = [adventure, *lesson.translations()]
        session = next(filter(None, (cls._left(each, folder, real_dice) for each in editions)), None)
        if session and session.adventure is not adventure:
            session = session._translated(adventure, folder, real_dice)
        session = session or cls.open(adventure, folder, seed=seed, dice=Dice(ask=real_dice))
        session.lesson = lesson
        if session.resumed:
            told = _RESUMED if session.adventure is adventure else _RESUMED_UNTRANSLATED
            session.opening.transient.append(notice(told))
        return session

    @classmethod
    def _left(cls, adventure: Adventure, folder: Path, real_dice: bool) -> Self | None:
        """The game that was left half way, if there is one."""
        if not saves_of(folder, adventure).games():
            return None
        session = cls.open(adventure, folder, dice=Dice(ask=real_dice))
        if session.game.state.choices and not session.game.ending:
            return session
        session._discard()
        return None

    def _translated(self, adventure: Adventure, folder: Path, real_dice: bool) -> Self:
        """This game moved to a translation; or this very one, if its answers do not lead to the same place."""
        with self.open(adventure, folder, seed=self.game.state.seed) as moved:
            if not replay(self, moved) or moved.save_error:
                moved._discard()
                return self
        self._discard()
        return self.open(adventure, folder, dice=Dice(ask=real_dice))

    @property
    def slot(self) -> None:
        """A lesson has no slot that the player can name, copy or bookmark."""

    @property
    def passed(self) -> bool:
        ending = self.game.ending
        return ending is not None and ending.kind != "defeat" and not self.missed()

    def missed(self) -> list[str]:
        return unused_rules(self.lesson, self.transcript, self.game.state.variables)

    def verdict(self) -> Words:
        """What to tell the learner at the ending."""
        if self.passed:
            return _("Lesson finished: {title}", title=self.lesson.title)
        titles = [article.title if (article := article_for(rule)) else rule for rule in self.missed()]
        if not titles:
            return _("This try does not count, since it ended in defeat.")
        told = _("This try does not count. What you did not put to use: {rules}.", rules=joined(titles, "; "))
        if any(entry.facts.get("id") == AUTO.id for entry in self.transcript):
            return joined([told, _("What a fight does by itself is not your doing.")], " ")
        return told

    def question(self) -> int | None:
        """Where in the transcript is the question that the open menu answers, if the scene ends with one."""
        if not (self.prompt and self.prompt.kind == "story"):
            return None
        story = self.transcript
        start = next((at for at in reversed(range(len(story))) if story[at].type == "scene"), -1)
        opening = list(takewhile(lambda at: story[at].type != "choice", range(start + 1, len(story))))
        return opening[-1] if opening and story[opening[-1]].text.endswith("?") else None

    def answer(self, typed: str, *, confirms: bool = False) -> Update:
        update = super().answer(typed, confirms=confirms)
        ending = self.game.ending
        if ending and ending.kind == "victory" and self.missed():
            # The story's own victory would read as a pass.
            words = ending_words(structs.replace(ending, kind="neutral"))
            update.added[-1] = structs.replace(update.added[-1], text=str(words), tone="neutral")
            self.transcript.replace(len(self.transcript) - 1, update.added[-1])
        elif self.passed and self.saves:
            # Before the ending is shown, since the lesson's game will not be resumed. The face tells of any failure.
            LearnerProgress(self.saves.parent).finish(self.lesson)
        return update

    def close(self) -> None:
        if self.game.ending:
            self._discard()
        super().close()

    def _discard(self) -> None:
        if autosaver := self._autosaver:
            self._autosaver = None
            with suppress(SaveError):
                autosaver.slot.delete()
            autosaver.slot.close()
