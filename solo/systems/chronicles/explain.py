"""A pool and its dice in words."""

from collections.abc import Sequence

from solo.rules.events import Tone
from solo.rules.odds import Odds, percent
from solo.systems.chronicles.dice import Pool, RolledPool
from solo.systems.chronicles.pools import Side, Source
from solo.words import Words, catalog, joined

_ = catalog(__name__)

OUTCOME_WORDS: dict[str, Words] = {
    "exceptional": _("exceptional success"),
    "success": _("success"),
    "failure": _("failure"),
    "dramatic": _("dramatic failure"),
}
TONES: dict[str, Tone] = {"exceptional": "good", "success": "good", "failure": "bad", "dramatic": "bad"}


def dice_words(size: int) -> Words:
    return _.plural("{n} die", "{n} dice", size) if size > 0 else _("a chance die")


def successes_words(count: int) -> Words:
    return _.plural("{n} success", "{n} successes", count)


def pool_words(pool: Pool) -> Words:
    parts = [dice_words(pool.size)]
    if pool.again < 10 and pool.size > 0:
        parts.append(_("{face}-again", face=pool.again))
    if pool.rote:
        parts.append(_("rote"))
    return joined(parts)


def sum_words(sources: Sequence[Source]) -> Words:
    """Where a total comes from: "Wits 3 + Occult 0 − untrained 3"."""
    parts: list[object] = []
    for label, dice in sources:
        if parts or dice < 0:
            parts.append("−" if dice < 0 else "+")
        parts += [label, abs(dice)]
    return joined(parts, " ")


def sum_line(side: Side) -> Words:
    return joined([sum_words(side.sources), " = ", pool_words(side.pool()), "."], "")


def pool_line(side: Side) -> Words:
    return joined([side.name, sum_line(side)], ": ")


def dice_lines(rolled: RolledPool) -> list[Words]:
    """How the dice were read, a step a line."""
    lines: list[Words] = []
    if rolled.pool.size < 1:
        lines.append(
            _(
                "A pool below 1 is a chance die: only a 10 succeeds, it adds no die, and a 1 is dramatic. "
                "It shows {face}.",
                face=rolled.first[0],
            )
        )
    else:
        lines.append(_("The dice show {faces}. Each 8, 9 or 10 is a success.", faces=joined(rolled.first)))
    if rolled.rerolls:
        lines.append(
            _("Rote: each failed die is thrown once more, for {faces}.", faces=joined(rolled.rerolls))
        )
    if rolled.added:
        lines.append(
            _(
                "Each die that shows {triggers} adds another, for {faces}.",
                triggers=joined(range(rolled.pool.again, 11), "/"),
                faces=joined(rolled.added),
            )
        )
    return [*lines, _("In all, {successes}.", successes=successes_words(rolled.successes))]


def verdict_line(outcome: str, successes: int, opposing: int | None, spent: frozenset[str]) -> Words:
    """Why the successes give this outcome."""
    if outcome == "dramatic":
        return _("A 1 on a chance die is a dramatic failure.")
    if outcome == "failure" and opposing is not None and successes:
        return _(
            "{own} against {other} fails: it takes more than the other side.", own=successes, other=opposing
        )
    if outcome == "failure":
        return _("With no successes, the roll fails.")
    if outcome == "success" and opposing is not None:
        return _(
            "{own} against {other} wins, since it is more than the other side.", own=successes, other=opposing
        )
    if outcome == "success":
        return _("One success is enough; it takes five to be exceptional.")
    if "informed" in spent:
        return _("Informed makes a success exceptional.")
    if "inspired" in spent:
        return _("Inspired makes three successes exceptional.")
    return _("Five or more successes of one's own are exceptional.")


def odds_line(odds: Odds, unspent: Odds | None) -> Words:
    listed = joined(joined([OUTCOME_WORDS[name], percent(chance)], " ") for name, chance in odds.possible())
    if unspent is None:
        return _("The odds were: {odds}.", odds=listed)
    return _(
        "The odds were: {odds}. That is {spending} to succeed, against {saving} with nothing spent.",
        odds=listed,
        spending=percent(odds.success),
        saving=percent(unspent.success),
    )
