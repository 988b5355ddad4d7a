"""The controls of the sandbox."""

from solo.rules.learning import Knob, Sandbox, as_clauses
from solo.systems.chronicles.explain import dice_words
from solo.words import catalog

_ = catalog(__name__)

_NO = _("no")
_KNOBS = (
    Knob("pool", _("Pool"), [(str(size), dice_words(size)) for size in range(16)], 5),
    Knob(
        "again",
        _("Added dice"),
        [(f"again {face}" * (face < 10), _("{face}-again", face=face)) for face in (10, 9, 8)],
    ),
    Knob("rote", _("Rote"), [("", _NO), ("rote", _("yes"))]),
    Knob(
        "rival", _("Contested by"), [("", _NO), *((f"vs {size}", dice_words(size)) for size in range(1, 11))]
    ),
    Knob(
        "extended",
        _("Extended, to reach"),
        [("", _NO), *((f"extended {n}", str(n)) for n in (5, 10, 15, 20))],
    ),
)

SANDBOX = Sandbox(
    _KNOBS,
    as_clauses,
    (
        (_("Take 2 bashing"), "damage 2 bashing"),
        (_("Take 1 lethal"), "damage 1 lethal"),
        (_("Take 1 aggravated"), "damage 1 aggravated"),
        (_("Swallow poison"), "poison 3"),
        (_("Stop the bleeding"), "treat"),
        (_("Wait 15 minutes"), "wait 15 minutes"),
        (_("Rest 2 days"), "rest 2 days"),
        (_("Rest a week"), "rest 1 week"),
        (_("Mend with Vitae"), "mend"),
    ),
)
