"""What a package needs to add a rule system. docs/systems.md shows how."""

from solo.rules.arguments import Arguments
from solo.rules.events import Die, Event
from solo.rules.fields import Field
from solo.rules.odds import Odds, Outcomes, Stakes
from solo.rules.procedure import Option, Procedure, Question, ask, throw
from solo.rules.sheet import Gauge, Sheet
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, Verb, before_roll
from solo.rules.view import Section, Stat, Track
from solo.rules.vocabulary import Vocabulary

__all__ = [
    "Arguments",
    "Attempt",
    "Die",
    "Event",
    "Field",
    "Gauge",
    "Odds",
    "Option",
    "Outcomes",
    "Procedure",
    "Question",
    "Result",
    "Risk",
    "Section",
    "Sheet",
    "Stakes",
    "Stat",
    "System",
    "Table",
    "Track",
    "Verb",
    "Vocabulary",
    "ask",
    "before_roll",
    "throw",
]
