"""The controls of the learner's sandbox."""

from collections.abc import Mapping

from solo.rules.learning import Knob, Sandbox, numbers
from solo.systems.hitos.terms import DIFFICULTIES, DIFFICULTY_NAMES
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def _targets() -> list[tuple[str, Words]]:
    names = {number: DIFFICULTY_NAMES.label(name) for name, number in DIFFICULTIES.items()}
    difficulties = sorted({8, 12, 13, 17, 18, 22, *names})
    return [
        *((f"difficulty {n}", joined((n, names[n])) if n in names else str(n)) for n in difficulties),
        *((f"vs {n}", _("an opponent who adds {bonus}", bonus=n)) for n in (6, 9, 12, 15)),
    ]


def _spec(settings: Mapping[str, str]) -> str:
    head = f"{settings['characteristic']} + {settings['skill']}"
    clauses = [settings[knob] for knob in ("target", "aspect", "modifier", "length") if settings[knob]]
    return ", ".join([head, *clauses])


SANDBOX = Sandbox(
    knobs=(
        Knob("skill", _("Skill"), numbers(0, 10), 5),
        Knob("characteristic", _("Characteristic"), numbers(1, 10), 3),
        Knob("target", _("Difficulty"), _targets(), 4),
        Knob("aspect", _("Aspect"), (("", _("none")), ("for", _("in favour")), ("against", _("against")))),
        Knob(
            "modifier",
            _("Modifier"),
            (
                ("-5", _("−5, incapacitated")),
                ("-2", _("−2, wounded")),
                ("", _("none")),
                ("+5", _("+5, one helper")),
                ("+9", _("+9, two helpers")),
            ),
            2,
        ),
        Knob("length", _("Successes needed"), (("", "1"), *((f"extended {n}", str(n)) for n in (2, 3, 5)))),
    ),
    spec=_spec,
    exercises=(
        (_("Take 2 damage"), "damage 2"),
        (_("Take 4 damage"), "damage 4"),
        (_("Take a massive blow of 10"), "damage 10"),
        (_("Rest for four hours"), "rest 4 hours"),
        (_("Sleep for eight hours"), "rest 8 hours"),
        (_("Let a week go by"), "wait 1 week"),
        (_("Come round"), "revive"),
        (_("Start a new session"), "session"),
    ),
)
