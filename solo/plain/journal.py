"""The commands for notes, the oracle, prompts and exports."""

from solo.engine.faults import Refusal
from solo.plain.console import Item, ask, choose, paragraph, read, say
from solo.plain.table import Table
from solo.play.export.files import typed_path
from solo.play.export.formats import export_session, free_name
from solo.play.journal.consulting import ask_oracle, draw_prompt
from solo.play.journal.oracle import CHANCE_OF_YES, EVEN, LIKELIHOODS, split_likelihood
from solo.play.journal.pages import journal_of
from solo.play.journal.prompts import find_table, prompt_tables
from solo.play.session import Update
from solo.play.spoken.entries import entry_lines
from solo.rules.vocabulary import fold, one_of
from solo.words import Capitalized, catalog

_ = catalog(__name__)

_SUFFIXES = {"html": ".html", "markdown": ".md", "md": ".md"}


def note(table: Table, argument: str) -> None:
    lines = [argument] if argument else []
    try:
        if not argument:
            say(_("Write your note. An empty line ends it."))
            while line := read():
                lines.append(line)
    finally:
        # What was typed is kept even if the input ends first.
        if lines:
            table.session.note("\n".join(lines))
    say(_("Noted.") if lines else _("Nothing was noted."))
    table.warn_if_unsaved()


def journal(table: Table, _argument: str) -> None:
    pages = journal_of(table.session.transcript)
    if not pages:
        raise Refusal(_("The journal is empty. “note” writes in it."))
    for page in pages:
        heading = [_("In {scene}:", scene=page.scene)] if page.scene else []
        paragraph(*heading, *(line for entry in page.entries for line in entry_lines(entry)))


def oracle(table: Table, argument: str) -> None:
    likelihood, question = split_likelihood(
        argument or ask(_("Your yes or no question, or Enter to keep it to yourself:"))
    )
    items = [
        Item(key, Capitalized(LIKELIHOODS.label(key)), _("{chance}% for yes", chance=chance))
        for key, chance in CHANCE_OF_YES.items()
    ]
    if likelihood := likelihood or choose(_("How likely is a yes?"), items, EVEN):
        _tell(table, ask_oracle(table.session, question, likelihood))


def inspire(table: Table, argument: str) -> None:
    tables = prompt_tables()
    typed = argument or choose(
        _("A prompt from which table?"), [Item(t.id, t.title, t.purpose) for t in tables]
    )
    if typed is None:
        return
    if (found := find_table(typed)) is None:
        raise Refusal(
            _(
                "There is no table “{typed}”. {hint}",
                typed=typed,
                hint=one_of(t.title.lower() for t in tables),
            )
        )
    _tell(table, draw_prompt(table.session, found))


def export(table: Table, argument: str) -> None:
    formats = [Item("markdown", "Markdown"), Item("html", "HTML", _("one page, for a browser"))]
    if typed := argument or choose(_("Export as what?"), formats, "markdown"):
        suffix = _SUFFIXES.get(fold(typed))
        path = typed_path(free_name(table.session, suffix) if suffix else typed)
        export_session(table.session, path)
        say(_("Exported to {path}.", path=path.absolute()))


def _tell(table: Table, update: Update) -> None:
    table.tell(update.entries)
    table.warn_if_unsaved()
