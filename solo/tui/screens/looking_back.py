"""The play screen's dialogs over a game's past: search, rewind, bookmarks and copies."""

from functools import partial
from itertools import islice

from solo.engine.faults import Refusal
from solo.rules.vocabulary import fold
from solo.saves.errors import SaveError
from solo.tui.drawing.text import MUTED, one_line, text
from solo.tui.screens.dialogs import Ask, Choose, Finder, among
from solo.tui.screens.play import PlayScreen
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)

_MOST_FOUND = 100
_BEFORE_A_MATCH, _EXCERPT = 20, 56
_BOOKMARK, _FORGET = "bookmark:", "forget"


def search(screen: PlayScreen) -> None:
    story = screen.session.transcript

    def find(typed: str) -> list[Item]:
        found = islice(story.search(typed, backwards=True), _MOST_FOUND)
        return [Item(str(index), _excerpt(story[index].text, typed)) for index in found]

    def go(index: str | None) -> None:
        if index:
            screen.story.go_to(int(index), finder.typed)

    finder = Finder(_("Search"), _("Words to find; the latest come first"), find)
    screen.app.push_screen(finder, go)


def rewind(screen: PlayScreen) -> None:
    session = screen.session
    marks = [
        Item(_BOOKMARK + mark.name, text("⚑ ", "$text-accent") + text(mark.name, "bold"), mark.scene)
        for mark in reversed(session.bookmarks)
    ]
    choices = [
        Item(
            str(choice.depth),
            choice.label or _("(the author stepped in)"),
            choice.scene,
            text(choice.depth, MUTED),
        )
        for choice in session.earlier_choices()
    ]

    def go(target: str | None) -> None:
        if target == _FORGET:
            screen.app.push_screen(Choose(_("Forget a bookmark"), marks), forget)
        elif target and target.startswith(_BOOKMARK):
            screen.attempt(partial(session.go_to, target.removeprefix(_BOOKMARK)))
        elif target:
            screen.attempt(partial(session.rewind, int(target)))

    def forget(target: str | None) -> None:
        if target:
            session.forget_bookmark(target.removeprefix(_BOOKMARK))
            screen.show_status()

    tidy = [Item(_FORGET, text(_("Forget a bookmark"), f"italic {MUTED}") + "…")] * bool(marks)
    hint = _("Go back to a bookmark, or to just before a choice")
    screen.app.push_screen(Finder(_("Rewind"), hint, among([*marks, *tidy, *choices])), go)


def bookmark(screen: PlayScreen) -> None:
    def mark(name: str) -> Refusal | None:
        try:
            made = screen.session.bookmark(name)
        except Refusal as refusal:
            return refusal
        screen.say(_("Bookmarked as “{name}”. Rewind comes back to it.", name=made.name))
        screen.show_status()
        return None

    screen.app.push_screen(
        Ask(_("Bookmark"), _("A name for this moment, or none for the scene's:"), submit=mark)
    )


def save_as(screen: PlayScreen) -> None:
    def copy(name: str) -> Exception | None:
        try:
            screen.session.copy_to(name)
        except (Refusal, SaveError) as error:
            return error
        screen.say(_("Copied to the slot “{name}”.", name=name))
        screen.show_status()
        return None

    screen.app.push_screen(Ask(_("Save a copy"), _("A name for the new slot:"), submit=copy))


def _excerpt(line: str, typed: str) -> str:
    start = max(0, fold(line).find(fold(typed)) - _BEFORE_A_MATCH)
    return "…" * bool(start) + one_line(line[start:]).truncate(_EXCERPT, ellipsis=True).plain
