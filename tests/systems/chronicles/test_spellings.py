import pytest

from tests.support import diagnostics
from tests.systems.chronicles.support import run, story


def errors(instruction):
    found = diagnostics(story(choices=f"- Try `{instruction}`"))
    return [fault for fault in found if fault.severity == "error"]


@pytest.mark.parametrize("clause", ["again 9", "9-again", "9 again", "repetir 9", "repetir 9s"])
def test_nine_again_is_read_as_either_language_writes_it(clause):
    run(f"dice 9 8; do `roll 1, {clause}`; expect last.successes == 2")


@pytest.mark.parametrize(
    "instruction",
    [
        'tirar 5, acción rutinaria, intentos sucesivos, equipo "palanca"',
        "tirar 5, acción extendida 5, enfrentada a rat astucia + compostura",
        "tirar 5, resistida por rat resolución, tolerancia sobrenatural",
        "tirar 5, forzar puertas rat",
        "roll 5, force rat, hard leverage 1, against mole wits, supernatural tolerance",
        "persuadir rat, contra la virtud, contra una aspiración",
        "luchar rat, fácil y rápido",
        "luchar rat, emboscada enemiga",
        "entorno extremo 2",
        "drogas 3",
        "sanar",
        "equip unarmed",
    ],
)
def test_the_games_own_words_are_accepted(instruction):
    assert errors(instruction) == []


@pytest.mark.parametrize(
    ("instruction", "said"),
    [("roll 5, 7-again", "8 to 10"), ("roll 5, 9-again, again 8", "same thing"), ("heal", "mend")],
)
def test_a_near_miss_says_what_would_do(instruction, said):
    (error,) = errors(instruction)
    assert said in f"{error.message} {error.hint}"


def test_treat_takes_its_patient_as_a_clause_too():
    run("dice 8 2; do `damage 7 lethal, to rat`; do `treat, to rat`; expect not rat.bleeding")


def test_a_sheet_may_say_that_it_has_no_gear():
    run('expect hero.weapon == "" and hero.armor == ""', hero={"weapon": "unarmed", "armor": "none"})
