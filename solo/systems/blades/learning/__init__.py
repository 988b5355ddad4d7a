"""Generated questions, each answered by playing the real rule on a practice table."""

from functools import partial

from solo.rules.learning import Drill
from solo.systems.blades.learning import harm_drills, roll_drills
from solo.systems.blades.learning.practice import Rules
from solo.words import catalog

_ = catalog(__name__)

_KINDS = (
    ("read-the-dice", _("What does this throw mean?"), "dice", roll_drills.read_the_dice),
    ("zero-dice", _("Rolling with no dice"), "dice", roll_drills.zero_dice),
    ("count-the-pool", _("How many dice?"), "action-roll", roll_drills.count_the_pool),
    ("progress", _("How many ticks?"), "progress", roll_drills.progress),
    ("group-action", _("Leading a group"), "group", roll_drills.group_action),
    ("severity", _("How bad is the harm?"), "position", harm_drills.severity),
    ("attribute", _("How many dice to resist?"), "resistance", harm_drills.attribute),
    ("resistance", _("How much stress?"), "resistance", harm_drills.resistance),
    ("harm-row", _("Which row does the harm go in?"), "harm", harm_drills.harm_row),
    ("trauma", _("Is it a trauma?"), "trauma", harm_drills.trauma),
    ("vice", _("Indulging a vice"), "downtime", harm_drills.vice),
)


def drills(rules: Rules) -> list[Drill]:
    return [Drill(id, title, f"blades.{topic}", partial(make, rules)) for id, title, topic, make in _KINDS]
