"""Writing the game to a file."""

from functools import partial

from solo.engine.faults import Refusal
from solo.play.export.files import typed_path
from solo.play.export.formats import export_session, unused_name
from solo.tui.screens.dialogs import Ask, Choose
from solo.tui.screens.session import SessionScreen
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)


def choose_export(screen: SessionScreen) -> None:
    def write(suffix: str, typed: str) -> None:
        if not typed:
            raise Refusal(_("Give the file a name."))
        path = typed_path(typed if typed_path(typed).suffix else f"{typed}{suffix}")
        screen.say(export_session(screen.session, path))

    def ask_name(suffix: str) -> None:
        name = unused_name(screen.session, suffix)
        screen.app.push_screen(Ask(_("Export"), _("The file to write:"), name, partial(write, suffix)))

    formats = [
        Item(".md", "Markdown", _("Text, to edit or to post")),
        Item(".html", "HTML", _("One page, for a browser")),
    ]
    screen.open_dialog(Choose(_("Export"), formats), ask_name)
