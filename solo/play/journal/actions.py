"""Puts the oracle's answers and prompts into a game."""

from random import Random

from solo.engine.faults import Refusal
from solo.play.journal.oracle import SIDES, oracle_event
from solo.play.journal.prompts import PromptTable, prompt_tables
from solo.play.session import Session, Update
from solo.play.transcript import without_controls
from solo.rules.events import Event
from solo.words import catalog

_ = catalog(__name__)

LONGEST_QUESTION = 500


def ask_oracle(session: Session, question: str, likelihood: str) -> Update:
    question = " ".join(without_controls(question).split())
    if len(question) > LONGEST_QUESTION:
        raise Refusal(_("A question may have {most} characters.", most=LONGEST_QUESTION))
    random = _journal_random(session)
    twists = next(table for table in prompt_tables() if table.id == "twist")
    return session.add(oracle_event(question, likelihood, random.randint(1, SIDES), twists.draw(random)))


def draw_prompt(session: Session, table: PromptTable) -> Update:
    words = f"{table.title}: {table.draw(_journal_random(session))}."
    return session.add(Event("oracle", words, facts={"table": table.id}))


def _journal_random(session: Session) -> Random:
    """Randomness apart from the story's dice. Undo keeps the oracle's entries, so a throw never repeats."""
    consulted = sum(entry.type == "oracle" for entry in session.transcript)
    return Random(f"oracle {session.game.state.seed} {consulted}")
