import pytest

from tests.support import diagnostics, room
from tests.systems.dread.support import brute, hero


def errors(instruction):
    markdown = room("dread", hero(), brute()).replace("- Stop", f"- Try `{instruction}`\n- Stop")
    return [found for found in diagnostics(markdown) if found.severity == "error"]


@pytest.mark.parametrize(
    ("instruction", "code", "said"),
    [
        ("roll", "bad-instruction", "fortitude"),
        ("roll agilty", "unknown-trait", "agility"),
        ("roll agility + juggling", "unknown-trait", "acrobatics"),
        ("roll agility + brawl + shooting", "bad-instruction", "only one"),
        ("roll 10", "bad-instruction", "0 to 9"),
        ("roll 5 + 6", "bad-instruction", "0 to 5"),
        ("roll focus, tricky", "bad-instruction", "very hard"),
        ("roll focus, easy, hard", "bad-instruction", "same thing"),
        ("roll focus, vs nobody focus", "unknown-name", "brute"),
        ("roll focus, extended 0", "bad-instruction", "1 to 20"),
        ("roll focus, extended 2, every 3", "bad-instruction", "minute"),
        ("damage -1", "bad-instruction", "0 to 999"),
        ("damage 3, on nobody", "unknown-name", "brute"),
        ("damage 3, quickly", "bad-instruction", "quickly"),
        ("wound grazed", "bad-instruction", "maimed"),
        ("fall 3, gentle", "bad-instruction", "cushioned"),
        ("fire huge", "bad-instruction", "room"),
        ("shock", "bad-instruction", "industrial"),
        ("suffocate", "bad-instruction", "number"),
        ("weapon spoon", "bad-instruction", "chainsaw"),
        ("armor tin", "bad-instruction", "heavy"),
        ("self-control", "bad-instruction", "number"),
        ("attack brute, sneaky", "bad-instruction", "point blank"),
        ("attack brute, thrown, point blank", "bad-instruction", "same thing"),
        ("attack brute, thrown, aimed", "bad-instruction", "shot"),
        ("fight brute, ambush, ambushed", "bad-instruction", "same thing"),
        ("fight brute, nearby", "bad-instruction", "at a distance"),
        ("fight brute, thugg", "bad-instruction", "thug"),
    ],
)
def test_a_wrong_argument_is_refused_with_the_valid_values(instruction, code, said):
    (found,) = errors(instruction)
    assert found.code == code
    assert said in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    "instruction",
    [
        "tirar Concentración + persuadir, muy difícil, contra brute sentidos + intimidación, extendida 2, cada 1 hora",
        "daño 3, a brute",
        "curar lesionado 2",
        "tratar brute",
        "levantarse",
        "autocontrol -1",
        "arma escopeta de doble cañón",
        "armadura común",
        "recargar",
        "px 2",
        "caída 3 metros, blanda",
        "fuego pequeño, 2 turnos",
        "explosión 2",
        "fuego grande",
        "arma arma contundente",
        "armadura armadura mayor",
        "tirar agilidad, enfrentada a brute agilidad, acción extendida 2",
        "atacar brute, medir, situación peligrosa",
        "luchar brute, emboscada enemiga",
        "asfixia 4, con aire",
        "atacar brute, peligroso, medido, a quemarropa, apuntando, difícil",
        "defender brute, lanzado, sin defensa, cobertura",
        "luchar brute, 2 matón, emboscada, a distancia, cobertura, para reducir",
        "luchar sabueso, nos emboscan, a cubierto, para capturar, a primera sangre",
        "si hero.malherido + hero.penalización + hero.munición > last.aciertos y hero.en_el_suelo` `px",
    ],
)
def test_everything_has_a_spanish_spelling(instruction):
    assert errors(instruction) == []
