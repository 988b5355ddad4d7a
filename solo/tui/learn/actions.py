"""The keys of the learning screens."""

from solo.learn import labels
from solo.play.labels import SHEET
from solo.tui.actions import Action
from solo.words import catalog

_ = catalog(__name__)

FIND_RULE = Action("find_rule", "slash", labels.RULES, _("Search the reference, in either language"), True)
READ_RULE = Action("rule", "r", _("Read the rule"), _("This rule's entry in the reference"), True)
DRILLS = Action("drills", "d", labels.DRILLS, _("Questions on the rules, the weakest first"), True)
SANDBOX = Action("sandbox", "b", labels.SANDBOX, _("Build a roll, and watch its odds move"), True)
EXAM = Action("exam", "x", labels.EXAM, _("Referee a scene and a fight, for a mark"), True)

ARTICLE = (
    Action("previous_topic", "left", _("Previous"), _("The entry before this one"), True),
    Action("next_topic", "right", _("Next"), _("The entry after this one"), True),
    Action("authors", "a", _("Authors"), _("How an adventure calls for this rule, or the rule again"), True),
    Action("find_rule", "slash", _("Search"), FIND_RULE.detail, True),
)
KNOBS = (
    Action("turn_down", "left,minus", _("Less"), _("Turn this knob down"), True),
    Action("turn_up", "right,plus", _("More"), _("Turn this knob up"), True),
)
ROLLING = (
    Action("throw", "t", labels.THROW, _("Throw it as it stands; the hero is not harmed"), True),
    Action("play_roll", "p", labels.PLAY_ROLL, _("Roll it with every decision and consequence")),
    Action("odds_table", "o", labels.ODDS_TABLE, _("The same roll with other pools")),
    Action("type_roll", "e", labels.TYPE_ROLL, _("Anything that may follow “roll” in an adventure")),
)
HERO = (
    Action("exercises", "h", labels.EXERCISES, _("Take damage, rest and recover")),
    Action("spar", "f", labels.SPAR, _("A whole fight with a stock foe")),
    Action("sheet", "s", SHEET, _("The whole character sheet")),
    Action("change_hero", "n", labels.CHANGE_HERO, _("Start afresh, with this hero or another")),
)
WHY = Action("why", "w", _("Why?"), _("How the last throw came about"), True)
