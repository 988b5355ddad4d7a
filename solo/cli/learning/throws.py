"""A roll and its explanation as lines of text."""

from collections.abc import Sequence

from solo.cli.learning.articles import wrapped
from solo.learn.rolls import needs_sheet
from solo.rules.events import Event
from solo.rules.sheet import Sheet
from solo.words import catalog, joined

_ = catalog(__name__)


def explained(events: Sequence[Event]) -> list[str]:
    """The steps that Why? shows, and then where to read the rule."""
    lines: list[str] = []
    for event in events:
        steps = [f"{number:>3}. {step}" for number, step in enumerate(event.why, 1)]
        lines += [""] * bool(lines) + [str(event.words), *steps]
    if rules := dict.fromkeys(event.rule for event in events if event.rule):
        lines += ["", str(_("The rule: {commands}", commands=joined(f"solo rules {rule}" for rule in rules)))]
    return lines


def sheet_note(sheet: Sheet, spec: str, named: str | None) -> list[str]:
    if named is not None or not needs_sheet(spec):
        return []
    return wrapped(_("The traits are those of {name}; --hero picks another sheet.", name=sheet.name))
