"""Plain mode's drills."""

from typing import Any

from solo.learn.drills import ALL_RULES, ALL_RULES_LABEL, Practice, Problem, Reply
from solo.learn.mastery import MASTERED, STANDINGS, LearnerProgress, Mastery
from solo.learn.report import rules_mastered, score
from solo.learn.text import rule_lines
from solo.plain.console import LEAVE_WORDS, Item, choose, paragraph, read, say
from solo.rules.system import System
from solo.rules.vocabulary import fold
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

_RULE = frozenset({"rule", "regla", "r"})


def choose_drills(system: System[Any], record: LearnerProgress, seed: int | None) -> None:
    rules = record.rules(system)
    items = [Item(ALL_RULES, ALL_RULES_LABEL), *(Item(r.rule, r.title, _standing(r)) for r in rules)]
    if chosen := choose(rules_mastered(rules), items, ALL_RULES):
        practise(Practice(system, chosen, record, seed))


def practise(practice: Practice) -> None:
    paragraph(
        _(
            "Type an answer's letter or number, “rule” to read the rule, or “quit” to stop. Every answer is saved."
        )
    )
    while reply := _ask(problem := practice.next_problem()):
        practice.answer(problem, reply)
        print_solution(problem, reply)
        mastery = practice.record.mastery(practice.system, [problem.drill])
        say(f"{problem.drill.title} ({_standing(mastery)})", *practice.record.notices())
    if practice.asked:
        paragraph(score(practice.right, practice.asked))


def _ask(problem: Problem) -> Reply | None:
    replies = problem.replies
    posed = [problem.quiz.question, *(f"{letter}) {reply.words}" for letter, reply in replies.items())]
    paragraph(*posed)
    while True:
        typed = fold(read()).removeprefix(":").removesuffix(")")
        if reply := problem.reply_to(typed):
            return reply
        # “0” may be meant as an answer.
        if typed in LEAVE_WORDS - {"0"}:
            return None
        if typed in _RULE:
            paragraph(*rule_lines(problem.drill.rule))
            paragraph(*posed)
        else:
            hint = _(
                "Type a letter from a to {last}, a number from 1 to {count}, “rule” or “quit”.",
                last=list(replies)[-1],
                count=len(replies),
            )
            say(hint)


def print_solution(problem: Problem, reply: Reply) -> None:
    if not reply.right:
        say(_("Not so. {cause}", cause=reply.cause))
    say(problem.answer_words(reply))
    say(*(f"  {Capitalized(step)}" for step in problem.quiz.solution))


def _standing(mastery: Mastery) -> Words:
    return _(
        "{standing}, {level} of {most}",
        standing=STANDINGS[mastery.standing],
        level=mastery.level,
        most=MASTERED,
    )
