"""`solo learn`: lessons, drills, the exam, the sandbox and the reference."""

from pathlib import Path
from typing import Any

import click

from solo.cli import lookup, options
from solo.cli.faces import is_full_screen
from solo.cli.output import warn
from solo.cli.system_arguments import complete_system, need_system
from solo.learn.courses import Lesson, lessons_of, practice_parts
from solo.learn.mastery import LearnerProgress
from solo.learn.report import progress_data
from solo.rules.registry import all_systems
from solo.rules.system import System
from solo.rules.vocabulary import Vocabulary, fold, one_of
from solo.words import catalog

_ = catalog(__name__)

_PARTS = Vocabulary(
    {
        "drills": ("ejercicios", "drill", "ejercicio"),
        "sandbox": ("pruebas", "mesa", "mesa de pruebas"),
        "exam": "examen",
        "rules": ("reglas", "reference"),
    }
)


@click.command(
    help=str(
        _("Learn a game's rules by playing them. PART is a lesson's number, drills, sandbox, rules or exam.")
    )
)
@click.argument("system", required=False, shell_complete=complete_system)
@click.argument("part", required=False)
@options.plain
@click.option("--json", "as_json", is_flag=True, help=str(_("Print your progress as JSON.")))
@options.seed
@lookup.saves
@options.lang
def command(
    system: str | None, part: str | None, plain: bool, as_json: bool, seed: int | None, saves: Path
) -> None:
    course = need_system(system) if system is not None else None
    opening = _find_part(course, part) if course and part is not None else ""
    if as_json:
        record = LearnerProgress(saves)
        for notice in record.notices():
            warn(notice)
        options.print_json(progress_data(record, [course] if course else all_systems()))
    elif is_full_screen(saves, plain):
        from solo.tui.launch import open_learning

        open_learning(saves, course, opening, seed)
    else:
        from solo.plain.learn.courses import LearnMenus

        if course:
            LearnMenus(saves, seed).open(course, opening)
        else:
            LearnMenus(saves, seed).choose_course()


def _find_part(system: System[Any], typed: str) -> Lesson | str:
    lessons, parts = lessons_of(system), practice_parts(system)
    if (part := _PARTS.find(typed)) in parts:
        return str(part)
    if lesson := next((each for each in lessons if fold(typed) in (str(each.number), each.name)), None):
        return lesson
    valid = one_of([*(lesson.number for lesson in lessons), *map(_PARTS.label, parts)])
    raise click.UsageError(str(_("This course has no part “{typed}”. {valid}", typed=typed, valid=valid)))
