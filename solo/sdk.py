"""What a package needs to add a rule system. docs/systems.md shows how."""

from solo.rules.arguments import Arguments
from solo.rules.combat.fight import Fight
from solo.rules.combat.foes import read_foes
from solo.rules.combat.state import FightState
from solo.rules.creation import Allot, Choice, Pick, Write
from solo.rules.events import Die, Event
from solo.rules.fields import Field
from solo.rules.learning import Drill, Quiz, Slip
from solo.rules.odds import Odds, Outcomes, Stakes
from solo.rules.procedure import Option, Procedure, Question, ask, throw
from solo.rules.sheet import Gauge, Sheet
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, Verb, before_roll
from solo.rules.view import Section, Stat, Track
from solo.rules.vocabulary import Vocabulary

__all__ = [
    "Allot",
    "Arguments",
    "Attempt",
    "Choice",
    "Die",
    "Drill",
    "Event",
    "Field",
    "Fight",
    "FightState",
    "Gauge",
    "Odds",
    "Option",
    "Outcomes",
    "Pick",
    "Procedure",
    "Question",
    "Quiz",
    "Result",
    "Risk",
    "Section",
    "Sheet",
    "Slip",
    "Stakes",
    "Stat",
    "System",
    "Table",
    "Track",
    "Verb",
    "Vocabulary",
    "Write",
    "ask",
    "before_roll",
    "read_foes",
    "throw",
]
