"""Generated questions, each answered by playing the real rule on a practice table."""

from functools import partial

from solo.rules.learning import Drill
from solo.systems.blades.drills import costs, rolls
from solo.systems.blades.drills.practice import Rules
from solo.words import catalog

_ = catalog(__name__)

_KINDS = (
    ("read-the-dice", _("What does this throw mean?"), "dice", rolls.read_the_dice),
    ("zero-dice", _("Rolling with no dice"), "dice", rolls.zero_dice),
    ("count-the-pool", _("How many dice?"), "action-roll", rolls.count_the_pool),
    ("progress", _("How many ticks?"), "progress", rolls.progress),
    ("group-action", _("Leading a group"), "group", rolls.group_action),
    ("severity", _("How bad is the harm?"), "position", costs.severity),
    ("attribute", _("How many dice to resist?"), "resistance", costs.attribute),
    ("resistance", _("How much stress?"), "resistance", costs.resistance),
    ("harm-row", _("Which row does the harm go in?"), "harm", costs.harm_row),
    ("trauma", _("Is it a trauma?"), "trauma", costs.trauma),
    ("vice", _("Indulging a vice"), "downtime", costs.vice),
)


def drills(rules: Rules) -> list[Drill]:
    return [Drill(id, title, f"blades.{topic}", partial(make, rules)) for id, title, topic, make in _KINDS]
