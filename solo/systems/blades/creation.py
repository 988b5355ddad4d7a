"""Making a scoundrel of the player's own."""

from solo.rules.creation import Allot, Choice, Creation, Pick
from solo.systems.blades.playbooks import identity_steps
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import ACTIONS, ATTRIBUTE_OF, VICES, trait_label
from solo.words import Capitalized, catalog, language

_ = catalog(__name__)

STARTING_DOTS = 7
MOST_STARTING_DOTS = 2

_USES = {
    "hunt": _("tracking, ambushes and long shots"),
    "study": _("documents, clues and tells"),
    "survey": _("sizing up a place or a moment"),
    "tinker": _("locks, traps and machines"),
    "finesse": _("light fingers, reins and duels"),
    "prowl": _("stealth and rooftops"),
    "skirmish": _("fighting at close quarters"),
    "wreck": _("hammers, powder and sabotage"),
    "attune": _("ghosts and the uncanny"),
    "command": _("orders and threats"),
    "consort": _("friends, contacts and good company"),
    "sway": _("charm, argument and lies"),
}
_HABITS = {
    "faith": _("Long nights before an altar"),
    "gambling": _("Cards, dice and dogs"),
    "luxury": _("The best of everything, on show"),
    "obligation": _("People who count on you"),
    "pleasure": _("Lovers, feasts and theatres"),
    "stupor": _("Whatever blots out the day"),
    "weird": _("Tastes that are better left unexplained"),
}


def create() -> Creation[Scoundrel]:
    actions = [
        Choice(
            a, trait_label(a), _("{attribute}: {use}", attribute=trait_label(ATTRIBUTE_OF[a]), use=_USES[a])
        )
        for a in ACTIONS
    ]
    advice = _(
        "Each dot is a die. An attribute counts its actions that have a dot, so spreading them helps you resist."
    )
    dots = yield Allot(_("Actions"), actions, STARTING_DOTS, 0, MOST_STARTING_DOTS, advice)
    vices = [Choice(vice, Capitalized(VICES.label(vice)), _HABITS[vice]) for vice in VICES]
    vice = yield Pick(_("Vice"), vices, _("It is how you shed stress between scores."))
    sheet = Scoundrel(
        actions={action: dots[action] for action in ACTIONS if dots[action]}, vice=vice, armor=1
    )
    yield from identity_steps(sheet, language())
    return sheet
