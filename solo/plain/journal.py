"""The commands for notes, the oracle, prompts and exports."""

from solo.engine.faults import Refusal
from solo.plain.console import Item, ask, choose, number_in, paragraph, read, rest_of_paste, say
from solo.plain.view import GameView
from solo.play.export.files import typed_destination
from solo.play.export.formats import export_session, unused_name
from solo.play.journal.actions import ask_oracle, draw_prompt, tables_for
from solo.play.journal.oracle import CHANCE_OF_YES, EVEN, LIKELIHOOD_QUESTION, LIKELIHOODS, split_likelihood
from solo.play.journal.pages import journal_of
from solo.play.session import Update
from solo.play.text.entries import entry_lines
from solo.rules.vocabulary import fold
from solo.words import Capitalized, catalog

_ = catalog(__name__)

_SUFFIXES = {"html": ".html", "markdown": ".md", "md": ".md"}


def note(view: GameView, argument: str) -> None:
    lines = [argument] if argument else []
    try:
        if argument:
            lines += rest_of_paste()
        else:
            say(_("Write your note. An empty line ends it."))
            while line := read():
                lines.append(line)
                lines += rest_of_paste()
    finally:
        # What was typed is kept even if the input ends first.
        if lines:
            view.session.note("\n".join(lines))
    say(_("Noted.") if lines else _("Nothing was noted."))
    view.warn_if_unsaved()


def read_journal(view: GameView, _argument: str) -> None:
    pages = journal_of(view.session.transcript)
    if not pages:
        raise Refusal(_("The journal is empty. “note” writes in it."))
    for page in pages:
        heading = [_("In {scene}:", scene=page.scene)] if page.scene else []
        paragraph(*heading, *(line for entry in page.entries for line in entry_lines(entry)))


def oracle(view: GameView, argument: str) -> None:
    typed = argument or ask(_("Your yes or no question, or Enter to keep it to yourself:"))
    likelihood, question = split_likelihood(" ".join([typed, *rest_of_paste()]) if typed else "")
    items = [
        Item(key, Capitalized(LIKELIHOODS.label(key)), _("{chance}% for yes", chance=chance))
        for key, chance in CHANCE_OF_YES.items()
    ]
    if likelihood := likelihood or choose(LIKELIHOOD_QUESTION, items, EVEN):
        _tell(view, ask_oracle(view.session, question, likelihood))


def prompt(view: GameView, argument: str) -> None:
    tables = [Item(table.name, table.name, table.about) for table in tables_for(view.session).listed()]
    if typed := argument or choose(_("A prompt from which table?"), tables):
        _tell(view, draw_prompt(view.session, typed))


def edit(view: GameView, argument: str) -> None:
    index = _written(view, argument)
    paragraph(view.session.transcript[index].text)
    if words := ask(_("The new words, or Enter to leave it:")):
        _tell(view, view.session.rewrite(index, "\n".join([words, *rest_of_paste()])))


def delete(view: GameView, argument: str) -> None:
    _tell(view, view.session.rewrite(_written(view, argument), None))


def _written(view: GameView, argument: str) -> int:
    if (number := number_in(argument or "1")) is None:
        raise Refusal(_("Give its number: 1 is the last that you wrote, and 2 the one before."))
    return view.session.written(number)


def export(view: GameView, argument: str) -> None:
    formats = [Item("markdown", "Markdown"), Item("html", "HTML", _("one page, for a browser"))]
    if typed := argument or choose(_("Export as what?"), formats, "markdown"):
        suffix = _SUFFIXES.get(fold(typed))
        path = typed_destination(unused_name(view.session, suffix) if suffix else typed)
        say(export_session(view.session, path))


def _tell(view: GameView, update: Update) -> None:
    view.tell(update.entries)
    view.warn_if_unsaved()
