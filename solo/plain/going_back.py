"""The commands for undo, bookmarks and copies."""

from solo.engine.faults import Refusal
from solo.plain.console import Item, choose, number_in, say
from solo.plain.table import Table
from solo.words import catalog

_ = catalog(__name__)

_MOST_LISTED = 15


def undo(table: Table, _argument: str) -> None:
    table.show(table.session.undo())


def rewind(table: Table, argument: str) -> None:
    session = table.session
    steps = number_in(argument)
    if session.ironman or (argument and steps is None):
        table.show(session.go_to(argument))
        return
    earlier = session.earlier_choices(_MOST_LISTED if steps is None else max(1, steps))
    if not earlier:
        raise Refusal(_("There is no earlier choice to go back to."))
    if steps is None:
        items = [Item(str(c.depth), c.label or _("The author stepped in"), c.scene) for c in earlier]
        if depth := choose(_("Go back to just before which choice?"), items, leave=_("Stay here")):
            table.show(session.rewind(int(depth)))
        table.has_moved = True
    elif 1 <= steps <= len(earlier):
        table.show(session.rewind(earlier[steps - 1].depth))
    else:
        most = len(session.earlier_choices())
        raise Refusal(_.plural("You can go back {n} choice.", "You can go back from 1 to {n} choices.", most))


def bookmark(table: Table, argument: str) -> None:
    made = table.session.bookmark(argument)
    say(_("Bookmarked as “{name}”. “bookmarks” comes back to it.", name=made.name))
    table.warn_if_unsaved()


def bookmarks(table: Table, _argument: str) -> None:
    session = table.session
    if not session.bookmarks:
        raise Refusal(_("There are no bookmarks yet."))
    table.has_moved = True
    marks = [Item(mark.name, mark.name, mark.scene) for mark in reversed(session.bookmarks)]
    if name := choose(_("Bookmarks:"), marks, leave=_("Stay here")):
        action = choose(name, [Item("go", _("Go there")), Item("forget", _("Forget it"))], "go")
        if action == "go":
            table.show(session.go_to(name))
        elif action:
            session.forget_bookmark(name)
            say(_("The bookmark “{name}” is forgotten.", name=name))


def save(table: Table, argument: str) -> None:
    session = table.session
    if argument:
        session.copy_to(argument)
        say(_("Copied to the slot “{name}”. You play on in “{slot}”.", name=argument, slot=session.slot))
    elif session.save():
        say(_("The game is saved in the slot “{slot}”.", slot=session.slot))
    table.warn_if_unsaved()
