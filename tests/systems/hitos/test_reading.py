import pytest

from tests.support import diagnostics, play, room
from tests.systems.hitos.support import LOOTER, MARTA


def faults_of(instruction="session", sheet=MARTA):
    markdown = room("hitos", sheet, LOOTER).replace("## Room\n\n", f"## Room\n\n`{instruction}`\n\n")
    return [(found.code, f"{found.message} {found.hint}", found.is_error) for found in diagnostics(markdown)]


@pytest.mark.parametrize(
    ("instruction", "code", "words"),
    [
        ("roll reflex + fitness", "unknown-trait", "reflexes"),
        ("roll reflexes + fitnes", "unknown-trait", "fitness"),
        ("roll fitness + combat", "unknown-trait", "a characteristic"),
        ("roll reflexes", "bad-instruction", "reflexes + 0"),
        ("roll 4 + 5, difficulty 0", "bad-instruction", "1 to 99"),
        ("roll 4 + 5, difficulty tough", "bad-instruction", "very hard"),
        ("roll 4 + 5, easy, hard", "bad-instruction", "same thing"),
        ("roll 4 + 5, easy, vs 3 + 3", "bad-instruction", "same thing"),
        ("roll 4 + 5, for, against", "bad-instruction", "same thing"),
        ("roll 4 + 5, against rain", "bad-instruction", "double quotes"),
        ("roll 4 + 5, together", "bad-instruction", "name one"),
        ("roll 4 + 5, extended 0", "bad-instruction", "1 to 20"),
        ("roll 4 + 5, vs looted will + combat", "unknown-name", "looter"),
        ("roll 4 + 5, risky", "bad-instruction", "difficulty"),
        ("attack looter, weapon laser", "bad-instruction", "pistol"),
        ('defend looter, against "Rain"', "bad-instruction", "does not roll"),
        ("fight looter, ambush, ambushed", "bad-instruction", "same thing"),
        ("fight looter, underwater", "bad-instruction", "at range"),
        ("fight looter, intent maim", "bad-instruction", "subdue"),
        ("fight looter, nonlethal, intent kill", "bad-instruction", "same thing"),
        ("damage -1", "bad-instruction", "0 to 999"),
        ("damage 2, nobody", "unknown-name", "a character"),
        ("aspect Fog", "bad-instruction", "double quotes"),
        ('aspect "Fog", forever', "bad-instruction", "session"),
        ("drama", "bad-instruction", "a number"),
    ],
)
def test_a_wrong_argument_is_reported_with_what_is_valid(instruction, code, words):
    ((found, text, _serious),) = [fault for fault in faults_of(instruction) if fault[2]]
    assert found == code
    assert words in text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("skills: {combat: 11}", "0 to 10"),
        ("skills: {combat: Brawler}", "whole number"),
        ("skills: {combat: }", "whole number"),
        ("skills: {combat: 2, combate: 3}", "twice"),
        ("skills: {damage: 2}", "cannot be the name"),
        ("skills: {strength: 2}", "cannot be the name"),
        ("characteristics: {luck: 2}", "strength"),
        ("milestones: [a, b, c, d, e]", "at most 4"),
        ("weapon: laser", "pistol"),
        ("damage: 13", "0 to 12"),
    ],
)
def test_a_wrong_sheet_is_reported(line, words):
    ((code, text, serious),) = faults_of(sheet=f"name: A\nrole: hero\n{line}")
    assert (code, serious) == ("bad-character", True)
    assert words in text


def test_a_skill_that_looks_misspelt_is_a_warning():
    ((_code, text, serious),) = faults_of(sheet="name: A\nrole: hero\nskills: {fitnes: 2}")
    assert "fitness" in text
    assert not serious


def test_everything_has_a_spanish_spelling():
    hero = """
        nombre: Ana
        rol: heroína
        características: {fortaleza: 4 Recia, reflejos: 5, voluntad: 5, intelecto: 3}
        habilidades: {forma física: 4, combate: 5}
        hitos: [Cruzó el mar]
        complicación: Deudas
        arma: pistola
        armadura: 1
    """
    play(
        room("hitos", hero, LOOTER),
        """
        expect héroe.aguante == 6 and héroe.defensa == 15 and héroe.forma_física == 4
        dice 2 4 5
        do `tirar reflejos + forma física, fácil, contra "Lluvia"`
        expect última.total == 11 and héroe.drama == 5
        dice 5 5 5  2 2 2
        do `tirar reflejos + forma física, contra looter reflejos + combate, conjunta, prolongada 1, cada 1 hora`
        expect última.éxitos == 1
        do `aspecto "Niebla", sesión`
        do `complicación`
        do `activar "Recia"`
        do `daño 5`
        do `daño 2, no letal`
        expect aspecto("niebla") and héroe.estado == "herido" and héroe.penalizador == 2
        do `curar 7`
        dice 2 3 4
        do `atacar bruto, con cuchillo, desprevenido`
        expect última.daño == 4
        seed 1
        do `luchar 2 matón, emboscada, a distancia, sin matar, aspectos "Cajas"` with auto
        expect not héroe.dead
        """,
    )
