"""Puts the oracle's answers and prompts into a game."""

from functools import partial

from solo.engine.faults import Refusal, refusing_mistakes
from solo.play.journal.oracle import SIDES, TWIST_EVERY, oracle_event
from solo.play.session import Session, Update
from solo.play.transcript import without_controls
from solo.rules.events import Event
from solo.saves.folder import TABLES_FOLDER
from solo.story.tables.catalog import Tables, prompt_tables, table_folder
from solo.words import catalog, language

_ = catalog(__name__)

LONGEST_QUESTION = 500


def ask_oracle(session: Session, question: str, likelihood: str) -> Update:
    question = " ".join(without_controls(question).split())
    if len(question) > LONGEST_QUESTION:
        raise Refusal(_("A question may have {most} characters.", most=LONGEST_QUESTION))
    random = session.oracle_dice()
    face = random.randint(1, SIDES)
    twist = tables_for(session).suggest("twist", random) if face % TWIST_EVERY == 0 else ""
    return session.add(oracle_event(question, likelihood, face, twist))


def tables_for(session: Session) -> Tables:
    """A campaign's tables; or in an adventure, whose own might spoil it, the player's and the built-in prompts."""
    if session.adventure.free_play:
        return session.adventure.tables()
    built_in = partial(prompt_tables, language())
    return table_folder(session.saves / TABLES_FOLDER, built_in)() if session.saves else built_in()


def draw_prompt(session: Session, name: str) -> Update:
    with refusing_mistakes():
        table = tables_for(session).need(name)
        drawn = table.draw_at(session.oracle_dice())
    words = f"{table.name}: {drawn.text}{'.' * drawn.text[-1:].isalnum()}"
    return session.add(Event("oracle", words, facts={"table": [*table.other_names, table.name][0]}))
