import pytest

from tests.support import diagnostics
from tests.systems.blades.support import WREN, check, story


def errors(markdown):
    return [found for found in diagnostics(markdown) if found.is_error]


@pytest.mark.parametrize(
    ("instruction", "code", "said"),
    [
        ("roll prowel", "unknown-trait", "prowl"),
        ("roll prowess", "unknown-trait", "skirmish"),
        ("roll prowl or", "bad-instruction", "an action"),
        ("roll", "bad-instruction", "an action"),
        ("roll 101", "bad-instruction", "0 to 100"),
        ("roll prowl, riskee", "bad-instruction", "risky"),
        ("roll prowl, risky, desperate", "bad-instruction", "same thing"),
        ("roll prowl, +1", "bad-instruction", "+1d"),
        ("roll prowl, potency 9", "bad-instruction", "-4 to 4"),
        ("roll 2, fortune, desperate", "bad-instruction", "no position"),
        ('harm 7 "Cut"', "bad-instruction", "1 to 4"),
        ("harm Cut", "bad-instruction", "double quotes"),
        ('harm "Cut", luck', "bad-instruction", "prowess"),
        ('harm "Cut", on nobody', "unknown-name", "moth"),
        ("tick alarm, on moth", "bad-instruction", "avoidable"),
        ("complication", "bad-instruction", "double quotes"),
        ("progress jobb", "unknown-name", "job"),
        ("stress 100", "bad-instruction", "-99 to 99"),
        ("roll prowl, position grim", "bad-instruction", "desperate"),
        ("indulge 2", "bad-instruction", "means nothing"),
        ("fight brute, intent maim", "bad-instruction", "subdue"),
        ("fight brute, ambush, ambushed", "bad-instruction", "same thing"),
        ("attack nobody", "unknown-name", "brute"),
        ("defend brute, great", "bad-instruction", "desperate"),
    ],
)
def test_a_wrong_argument_is_located_and_says_what_is_valid(instruction, code, said):
    markdown = story(f"- Try `{instruction}`")
    (found,) = errors(markdown)
    assert found.code == code
    assert instruction in markdown.split("\n")[found.place.line - 1]
    assert said in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("actions: {prowl: 5}", "0 to 4"),
        ("actions: {prowel: 1}", "prowl"),
        ("stress: 9", "0 to 8"),
        ("traumas: [cold, cold]", "different"),
        ("traumas: [grumpy]", "haunted"),
        ("harm: [Cut]", "level: 1"),
        ("harm: [{name: Cut}]", "level: 1"),
        ("harm: [{level: 3}, {level: 3}]", "does not fit"),
        ("position: grim", "desperate"),
    ],
)
def test_a_wrong_sheet_is_located_and_says_what_is_valid(line, said):
    markdown = story("", f"name: Other\n{line}")
    (found,) = errors(markdown)
    assert found.code == "bad-character"
    assert markdown.split("\n")[found.place.line - 1] == line
    assert said in f"{found.message} {found.hint}"


def test_everything_has_a_spanish_spelling():
    check(
        """
        expect hero.destreza == 2 and hero.acechar == 2 and hero.protección == 1 and trastorno("fría")
        dice 4 1 1 1
        choose "Probar" with bargain, accept, armor
        expect last.situación == "desesperada" and last.efecto == "estándar" and last.resistido
        expect hero.estrés == 1 and job == 2 and hero.daño2 == 1 and hero.px == 1
        do `empeorar situación`
        do `complicación "Te ven", voluntad, evitable`
        do `carga`
        dice 6
        do `luchar thug, con influir, emboscada, a distancia, intención matar, efecto extremo`
        expect last.outcome == "won"
        """,
        """
        - Probar `tirar acechar o afinar, desesperada, limitado, eficacia +1, nivel +1, +1d`
          - pacto: `estrés 1`
          - éxito parcial, mal resultado: `efecto reducido` `progreso job` `daño "Corte"`
        """,
        hero="nombre: Wren\nrol: héroe\nacciones: {acechar: 2, afinar: 1, influir: 1}\nprotección: 1\ntraumas: [frío]",
    )


def test_an_attribute_counts_actions_and_not_dots():
    check(
        "expect hero.insight == 2 and hero.prowess == 3 and hero.resolve == 2 and hero.wreck == 0", hero=WREN
    )


@pytest.mark.parametrize(
    "clauses", ["desperate position, great effect", "situación desesperada, efecto excelente"]
)
def test_position_and_effect_may_be_written_with_their_nouns(clauses):
    check(
        f'dice 6 1\ndo `roll prowl, {clauses}`\nexpect last.position == "desperate" and last.effect == "great"'
    )


def test_a_defence_may_name_its_position_with_the_noun():
    check("do `defender brute, situación desesperada`\nexpect hero.harm3 == 1")


@pytest.mark.parametrize(
    ("names", "mark"),
    [
        (("lesser", "menor"), "harm1 == 1"),
        (("moderate", "moderado"), "harm2 == 1"),
        (("severe", "grave"), "harm3 == 1"),
        (("fatal", "mortal"), "dead"),
    ],
)
def test_a_level_of_harm_may_be_named(names, mark):
    for name in names:
        check(f'do `harm {name} "Cut"`\nexpect hero.{mark}')


def test_a_group_action_has_the_rulebooks_name():
    check("do `join moth`\ndice 1 2  6\ndo `tirar acechar, acción en grupo`\nexpect hero.stress == 1")


@pytest.mark.parametrize(
    ("clause", "position"),
    [
        ("por sorpresa", "controlled"),
        ("surprise", "controlled"),
        ("nos emboscan", "desperate"),
        ("surprised", "desperate"),
    ],
)
def test_attacking_by_surprise_is_the_heros_ambush(clause, position):
    check(f'dice 6 1\ndo `attack brute, {clause}`\nexpect last.position == "{position}"')


def test_more_stress_than_the_track_holds_is_one_trauma():
    check("do `stress 3`\ndo `stress -20`\nexpect hero.stress == 0\ndo `stress 20`\nexpect hero.trauma == 1")
