"""The controls with which a learner builds an action roll."""

from solo.rules.learning import Knob, Sandbox, as_clauses
from solo.systems.blades.dice import dice_words
from solo.systems.blades.terms import EFFECTS, POSITIONS
from solo.words import catalog

_ = catalog(__name__)


def _factor(factor: str) -> list[tuple[str, str]]:
    return [(f"{factor} -1", "-1"), ("", "0"), (f"{factor} +1", "+1")]


SANDBOX = Sandbox(
    knobs=(
        Knob("dice", _("Dice"), [(str(pool), dice_words(pool)) for pool in range(7)], start=2),
        Knob("position", _("Position"), [(name, POSITIONS.label(name)) for name in POSITIONS], start=1),
        Knob("effect", _("Effect"), [(name, EFFECTS.label(name)) for name in EFFECTS], start=2),
        Knob("bonus", _("Bonus dice"), [("-1d", "-1d"), ("", "0"), ("+1d", "+1d"), ("+2d", "+2d")], start=1),
        Knob("potency", _("Potency"), _factor("potency"), start=1),
        Knob("scale", _("Scale"), _factor("scale"), start=1),
    ),
    spec=as_clauses,
    exercises=(
        (_("Take level 1 harm"), "harm 1"),
        (_("Take level 2 harm"), "harm 2"),
        (_("Take level 3 harm"), "harm 3"),
        (_("Take 3 stress"), "stress 3"),
        (_("Indulge your vice"), "indulge"),
        (_("Recover, with a healer of 2 dice"), "recover 2"),
        (_("Restore your armor"), "loadout"),
    ),
)
