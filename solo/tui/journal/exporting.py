"""Writing the game to a file."""

from solo.play.export.files import typed_path
from solo.play.export.formats import export_session, free_name
from solo.saves.errors import SaveError
from solo.tui.screens.dialogs import Ask, Choose
from solo.tui.screens.play import PlayScreen
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)


def choose_export(screen: PlayScreen) -> None:
    def name_file(suffix: str | None) -> None:
        def write(typed: str) -> object:
            if not typed:
                return _("Give the file a name.")
            path = typed_path(typed if typed_path(typed).suffix else f"{typed}{suffix}")
            try:
                export_session(screen.session, path)
            except SaveError as error:
                return error
            screen.say(_("Exported to {path}.", path=path.absolute()))
            return None

        if suffix:
            screen.app.push_screen(
                Ask(_("Export"), _("The file to write:"), free_name(screen.session, suffix), write)
            )

    formats = [
        Item(".md", "Markdown", _("Text, to edit or to post")),
        Item(".html", "HTML", _("One page, for a browser")),
    ]
    screen.app.push_screen(Choose(_("Export"), formats), name_file)
