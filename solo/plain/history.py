"""The commands for undo, bookmarks and copies."""

from solo.engine.faults import Refusal
from solo.plain.console import Item, choose, number_in, say
from solo.plain.view import GameView
from solo.words import catalog

_ = catalog(__name__)

_MOST_LISTED = 15


def undo(view: GameView, _argument: str) -> None:
    view.show(view.session.undo())


def rewind(view: GameView, argument: str) -> None:
    session = view.session
    steps = number_in(argument)
    if session.ironman or (argument and steps is None):
        view.show(session.go_to(argument))
        return
    earlier = session.earlier_choices(_MOST_LISTED if steps is None else max(1, steps))
    if not earlier:
        raise Refusal(_("There is no earlier choice to go back to."))
    if steps is None:
        items = [Item(str(c.depth), c.label or _("The author stepped in"), c.scene) for c in earlier]
        if depth := choose(_("Go back to just before which choice?"), items, leave=_("Stay here")):
            view.show(session.rewind(int(depth)))
        view.prompt_pending = True
    elif 1 <= steps <= len(earlier):
        view.show(session.rewind(earlier[steps - 1].depth))
    else:
        most = len(session.earlier_choices())
        raise Refusal(_.plural("You can go back {n} choice.", "You can go back from 1 to {n} choices.", most))


def bookmark(view: GameView, argument: str) -> None:
    made = view.session.bookmark(argument)
    say(_("Bookmarked as “{name}”. “bookmarks” comes back to it.", name=made.name))
    view.warn_if_unsaved()


def bookmarks(view: GameView, _argument: str) -> None:
    session = view.session
    if not session.bookmarks:
        raise Refusal(_("There are no bookmarks yet."))
    view.prompt_pending = True
    marks = [Item(mark.name, mark.name, mark.scene) for mark in reversed(session.bookmarks)]
    if name := choose(_("Bookmarks:"), marks, leave=_("Stay here")):
        action = choose(name, [Item("go", _("Go there")), Item("forget", _("Forget it"))], "go")
        if action == "go":
            view.show(session.go_to(name))
        elif action:
            session.forget_bookmark(name)
            say(_("The bookmark “{name}” is forgotten.", name=name))


def save(view: GameView, argument: str) -> None:
    session = view.session
    if argument:
        session.copy_to(argument)
        say(_("Copied to the slot “{name}”. You play on in “{slot}”.", name=argument, slot=session.slot))
    elif session.save():
        say(_("The game is saved in the slot “{slot}”.", slot=session.slot))
    view.warn_if_unsaved()
