"""The sandbox's controls."""

from collections.abc import Mapping

from solo.rules.learning import Knob, Sandbox, numbers
from solo.systems.dread.terms import DIFFICULTIES, DIFFICULTY_NAMES, HIGHEST_ATTRIBUTE, HIGHEST_SKILL
from solo.words import catalog

_ = catalog(__name__)


def _spec(settings: Mapping[str, str]) -> str:
    parts = [
        f"{settings['attribute']} + {settings['skill']}",
        settings["difficulty"],
        settings["rival"],
        settings["steps"],
    ]
    return ", ".join(part for part in parts if part and part != "moderate")


SANDBOX = Sandbox(
    knobs=(
        Knob("attribute", _("Attribute"), numbers(1, HIGHEST_ATTRIBUTE), 4),
        Knob("skill", _("Skill"), numbers(0, HIGHEST_SKILL)),
        Knob(
            "difficulty", _("Difficulty"), [(name, DIFFICULTY_NAMES.label(name)) for name in DIFFICULTIES], 2
        ),
        Knob("rival", _("Rival's attribute"), [("", _("no rival")), *numbers(1, HIGHEST_ATTRIBUTE, "vs ")]),
        Knob("steps", _("Successes needed"), [("", "1"), *numbers(2, 6, "extended ")]),
    ),
    spec=_spec,
    exercises=(
        (_("Take 3 damage"), "damage 3"),
        (_("Take 8 damage"), "damage 8"),
        (_("Fall 4 metres"), "fall 4"),
        (_("Touch a live wire"), "shock domestic"),
        (_("Treat the wounds"), "treat"),
        (_("Wait 10 minutes"), "wait 10 minutes"),
        (_("Rest 4 hours"), "rest 4 hours"),
        (_("Rest a day"), "rest 1 day"),
    ),
)
