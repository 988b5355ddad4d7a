"""The play screen's dialogs over a game's past: search, rewind, bookmarks and copies."""

from functools import partial
from itertools import islice

from solo.rules.vocabulary import fold
from solo.tui.drawing.text import MUTED, one_line, text
from solo.tui.screens.dialogs import Ask, Choose, Finder, word_filter
from solo.tui.screens.session import SessionScreen
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)

_MOST_FOUND = 100
_BEFORE_A_MATCH, _EXCERPT = 20, 56
_BOOKMARK, _FORGET = "bookmark:", "forget"


def search(screen: SessionScreen, words: str = "") -> None:
    story = screen.session.transcript

    def find(typed: str) -> list[Item]:
        found = islice(story.search(typed, backwards=True), _MOST_FOUND)
        return [Item(str(index), _excerpt(story[index].text, typed)) for index in found]

    finder = Finder(_("Search"), _("Words to find; the latest come first"), find, words)
    screen.open_dialog(finder, lambda index: screen.story.go_to(int(index), finder.typed))


def rewind(screen: SessionScreen) -> None:
    session = screen.session
    marks = [
        Item(_BOOKMARK + mark.name, text("⚑ ", "$text-accent") + text(mark.name, "bold"), mark.scene)
        for mark in reversed(session.bookmarks)
    ]
    choices = [
        Item(str(each.depth), each.label or _("(the author stepped in)"), each.scene, text(each.depth, MUTED))
        for each in session.earlier_choices()
    ]

    def go(target: str) -> None:
        if target == _FORGET:
            screen.open_dialog(Choose(_("Forget a bookmark"), marks), forget)
        elif target.startswith(_BOOKMARK):
            screen.apply_change(partial(session.go_to, target.removeprefix(_BOOKMARK)))
        else:
            screen.apply_change(partial(session.rewind, int(target)))

    def forget(target: str) -> None:
        session.forget_bookmark(target.removeprefix(_BOOKMARK))
        screen.show_status()

    forgetting = [Item(_FORGET, text(_("Forget a bookmark"), f"italic {MUTED}") + "…")] * bool(marks)
    hint = _("Go back to a bookmark, or to just before a choice")
    screen.open_dialog(Finder(_("Rewind"), hint, word_filter([*marks, *forgetting, *choices])), go)


def bookmark(screen: SessionScreen) -> None:
    def mark(name: str) -> None:
        made = screen.session.bookmark(name)
        screen.say(_("Bookmarked as “{name}”. Rewind comes back to it.", name=made.name))
        screen.show_status()

    question = _("A name for this moment, or none for the scene's:")
    screen.app.push_screen(Ask(_("Bookmark"), question, submit=mark))


def save_as(screen: SessionScreen) -> None:
    def copy(name: str) -> None:
        screen.session.copy_to(name)
        screen.say(_("Copied to the slot “{name}”.", name=name))
        screen.show_status()

    screen.app.push_screen(Ask(_("Save a copy"), _("A name for the new slot:"), submit=copy))


def _excerpt(line: str, typed: str) -> str:
    start = max(0, fold(line).find(fold(typed)) - _BEFORE_A_MATCH)
    return "…" * bool(start) + one_line(line[start:]).truncate(_EXCERPT, ellipsis=True).plain
