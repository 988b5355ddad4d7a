"""Sums up a run that has ended."""

from functools import partial

from textual.content import Content

from solo.play.session import Summary
from solo.play.spoken.summary import ENDING_KINDS, roll_tallies
from solo.rules.arguments import duration_words
from solo.tui.drawing.text import ACCENT, FAINT, MUTED, TONE_SIGNS, TONES, Lines, fit, spaced, text, wrap
from solo.tui.screens.dialogs import Choose
from solo.tui.screens.play import PlayScreen
from solo.tui.widgets.menu import Item
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_STYLES = {"victory": TONES["good"], "defeat": TONES["bad"], "neutral": ACCENT}
_MOST_PIPS = 12


def sum_up(screen: PlayScreen) -> None:
    def go(choice: str | None) -> None:
        if choice:
            screen.wants_another_game = choice == "again"
            getattr(screen, f"action_{'leave' if choice == 'again' else choice}")()

    items = [
        Item("leave", _("Leave")),
        Item("again", _("Play again"), _("This game is kept")),
        Item("rewind", _("Rewind"), _("Try another way")),
        Item("export", _("Export"), _("As Markdown or HTML")),
    ]
    offered = [item for item in items if screen.allows(item.id)]
    intro = partial(draw_summary, screen.session.summary())
    screen.app.push_screen(Choose(screen.session.adventure.title, offered, intro), go)


def draw_summary(summary: Summary, width: int) -> Lines:
    kind, name = (summary.ending.kind, summary.ending.name) if summary.ending else ("neutral", "")
    title = wrap(text(f"◆ {ENDING_KINDS[kind]}: {name}", f"bold {_STYLES[kind]}"), width)
    found = len(summary.endings_found)
    pips = text("●" * found, ACCENT) + text("○" * (summary.endings - found), FAINT) + " "
    count = text(_("{found} of {total}", found=found, total=summary.endings), "bold")
    names = text(joined(ending.name for ending in summary.endings_found), MUTED)
    undone = _.plural("({n} undone)", "({n} undone)", summary.undos) if summary.undos else ""
    rows: list[tuple[Words, object]] = [
        (_("Hero"), joined([summary.hero, *[_("ironman")] * summary.ironman])),
        (_("Choices"), f"{summary.choices} {undone}"),
        (_("Scenes seen"), _("{found} of {total}", found=summary.scenes_seen, total=summary.scenes)),
        (_("Rolls"), _rolls(summary)),
        (_("Story time"), duration_words(summary.minutes) if summary.minutes else ""),
        (
            _("Endings found"),
            Content.assemble(pips if summary.endings <= _MOST_PIPS else "", count, "\n", names),
        ),
    ]
    label_width = max(len(str(label)) for label, _value in rows) + 2
    table = [wrap(text(value), width, fit(text(label, MUTED), label_width)) for label, value in rows if value]
    return spaced([title, [line for row in table for line in row]])


def _rolls(summary: Summary) -> Content:
    tallies = roll_tallies(summary).items()
    return Content("  ").join(text(f"{TONE_SIGNS[tone]} {words}", TONES[tone]) for tone, words in tallies)
