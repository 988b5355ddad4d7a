"""Plain mode's exam."""

from solo.learn.drills import Problem, Reply
from solo.learn.exam import ABOUT_EXAM, MARKS, TO_REPEAT, ExamAttempt
from solo.plain.console import LEAVE_WORDS, paragraph, read, say
from solo.plain.learn.drills import print_solution
from solo.rules.vocabulary import fold
from solo.words import catalog

_ = catalog(__name__)

_HOW = _("Type an answer's letter or number, or “quit” to stop.")


def take_exam(attempt: ExamAttempt) -> None:
    paragraph(ABOUT_EXAM, _HOW)
    while not attempt.is_over:
        problem = attempt.next_problem()
        replies = (f"{letter}) {reply.words}" for letter, reply in problem.replies.items())
        sheets = (f"  {sheet}" for sheet in attempt.question.sheets)
        paragraph(problem.drill.title, *sheets, problem.quiz.question, *replies)
        if (reply := _read_reply(problem)) is None:
            paragraph(_("You left the exam unfinished, so it has no mark."))
            return
        attempt.answer(problem, reply)
        print_solution(problem, reply)
        say(*attempt.record.notices())
    marks = (f"  {mark.title}: {mark.right}/{mark.asked}" for mark in attempt.marks.values())
    paragraph(MARKS, *marks)
    if lessons := attempt.lessons_to_repeat():
        paragraph(TO_REPEAT, *(f"  {it.title} (solo learn {it.course} {it.number})" for it in lessons))
    paragraph(attempt.verdict())


def _read_reply(problem: Problem) -> Reply | None:
    while True:
        typed = fold(read()).removeprefix(":").removesuffix(")")
        # “0” may be meant as an answer.
        if (reply := problem.reply_to(typed)) or typed in LEAVE_WORDS - {"0"}:
            return reply
        say(_HOW)
