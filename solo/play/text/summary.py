"""A finished run in words."""

from solo.play.listings import hero_words
from solo.play.summary import Summary
from solo.rules.arguments import duration_words
from solo.words import Words, catalog, joined

_ = catalog(__name__)

ENDING_KINDS: dict[str, Words] = {"victory": _("Victory"), "defeat": _("Defeat"), "neutral": _("The end")}


def summary_lines(summary: Summary) -> list[str]:
    """The run's figures, without the ending's name, which the transcript has just given."""
    hero = hero_words(summary.hero, summary.ironman)
    lines: list[Words] = [_("Hero: {name}.", name=hero)] if hero else []
    if summary.sessions is None:
        lines.append(
            _("Choices: {count}. Times undone: {undos}.", count=summary.choices, undos=summary.undos)
        )
        lines.append(_("Scenes seen: {seen} of {total}.", seen=summary.scenes_seen, total=summary.scenes))
    else:
        lines.append(
            _("Sessions: {sessions}. Scenes: {scenes}.", sessions=summary.sessions, scenes=summary.scenes)
        )
    if rolls := roll_tallies(summary):
        lines.append(_("Rolls: {tallies}.", tallies=joined(rolls.values())))
    if summary.minutes:
        lines.append(_("Timed by the rules: {duration}.", duration=duration_words(summary.minutes)))
    names = joined((found.name for found in summary.endings_found), "; ")
    count = _("Endings found: {found} of {total}", found=len(summary.endings_found), total=summary.endings)
    if summary.sessions is None:
        lines.append(f"{count} ({names})." if summary.endings_found else f"{count}.")
    return list(map(str, lines))


def roll_tallies(summary: Summary) -> dict[str, Words]:
    """How many rolls went each way, by tone. Tones that never came up are left out."""
    rolls = summary.rolls
    tallies = {
        "good": _.plural("{n} went well", "{n} went well", rolls["good"]),
        "mixed": _("{n} went halfway", n=rolls["mixed"]),
        "bad": _.plural("{n} went badly", "{n} went badly", rolls["bad"]),
        "neutral": _.plural("{n} other", "{n} others", rolls["neutral"]),
    }
    return {tone: words for tone, words in tallies.items() if rolls[tone]}
