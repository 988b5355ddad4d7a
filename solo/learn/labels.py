"""What every face calls the parts of a course and the actions of the sandbox."""

from solo.words import catalog

_ = catalog(__name__)

DRILLS = _("Drills")
SANDBOX = _("Sandbox")
EXAM = _("Exam")
RULES = _("Rules")

THROW = _("Throw")
TYPE_ROLL = _("Type a roll")
PLAY_ROLL = _("Play it out")
ODDS_TABLE = _("Table of odds")
EXERCISES = _("Hurt and heal")
SPAR = _("Spar")
CHANGE_HERO = _("Fresh hero")
