"""Sums up a run that has ended."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from solo.play.labels import LEAVE
from solo.play.listings import hero_words
from solo.play.session import Session, Summary
from solo.play.text.summary import ENDING_KINDS, roll_tallies
from solo.rules.arguments import duration_words
from solo.tui.drawing.text import ACCENT, FAINT, MUTED, TONE_SIGNS, TONES, Lines, fit, spaced, text, wrap
from solo.tui.screens.dialogs import Choose
from solo.tui.widgets.menu import Item
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_STYLES = {"victory": TONES["good"], "defeat": TONES["bad"], "neutral": ACCENT}
_MOST_PIPS = 12


def summary_dialog(session: Session, allows: Callable[[str], bool]) -> Choose:
    """The run's figures, and what to do next. It ends with "again", or with the id of an action."""
    items = [
        Item("leave", LEAVE),
        Item("again", _("Play again"), _("This game is kept")),
        Item("rewind", _("Rewind"), _("Try another way")),
        Item("export", _("Export"), _("As Markdown or HTML")),
    ]
    offered = [item for item in items if allows(item.id)]
    return Choose(session.adventure.title, offered, partial(draw_summary, session.summary()))


def draw_summary(summary: Summary, width: int) -> Lines:
    kind, name = (summary.ending.kind, summary.ending.name) if summary.ending else ("neutral", "")
    title = wrap(text(f"◆ {ENDING_KINDS[kind]}: {name}", f"bold {_STYLES[kind]}"), width)
    found = len(summary.endings_found)
    pips = text("●" * found, ACCENT) + text("○" * (summary.endings - found), FAINT) + " "
    count = text(_("{found} of {total}", found=found, total=summary.endings), "bold")
    names = text(joined(ending.name for ending in summary.endings_found), MUTED)
    undone = _.plural("({n} undone)", "({n} undone)", summary.undos) if summary.undos else ""
    rows: list[tuple[Words, object]] = [(_("Hero"), hero_words(summary.hero, summary.ironman))]
    if summary.sessions is None:
        seen = _("{found} of {total}", found=summary.scenes_seen, total=summary.scenes)
        rows += [(_("Choices"), f"{summary.choices} {undone}"), (_("Scenes seen"), seen)]
    else:
        rows += [(_("Sessions"), summary.sessions), (_("Scenes"), summary.scenes)]
    rows += [
        (_("Rolls"), _rolls(summary)),
        (_("Timed by the rules"), duration_words(summary.minutes) if summary.minutes else ""),
    ]
    if summary.sessions is None:
        endings = Content.assemble(pips if summary.endings <= _MOST_PIPS else "", count, "\n", names)
        rows.append((_("Endings found"), endings))
    label_width = max(len(str(label)) for label, _value in rows) + 2
    table = [wrap(text(value), width, fit(text(label, MUTED), label_width)) for label, value in rows if value]
    return spaced([title, [line for row in table for line in row]])


def _rolls(summary: Summary) -> Content:
    tallies = roll_tallies(summary).items()
    return Content("  ").join(text(f"{TONE_SIGNS[tone]} {words}", TONES[tone]) for tone, words in tallies)
