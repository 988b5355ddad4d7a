import pytest

from solo.authoring.translation.comparison import differences_between
from tests.support import adventure

ORIGINAL = """\
---
id: pump
system: dread
vars: {coin: 2, mood: calm}
clocks: {flood: 4}
---
## The shaft

`if mood == "calm"` You breathe. `give "rope"`

- Climb `roll agility + climbing, hard`
  - success: Up. → [on](#the-grate)
  - failure: Down. `tick flood 2` `set mood = "shaken"`
- Search `once` `set coin += 1` `give "lamp"`
- [Swim](#the-sump) `if has("lamp") and coin > 1`

## The sump

- Strike `attack brute`
  - failure: Missed. `take "lamp"`
- [Back](#the-shaft)
- [On](#the-grate) `needs has("rope"), "No rope"`

## The grate

`end victory, "Air"`

## Drowned

`when flood == 4`

`end defeat`

```character
name: Ines
role: hero
attributes: {agility: 6}
skills: {climbing: 2}
weapon: blunt
```

```character
name: Brute
attributes: {fortitude: 7}
```
"""
TRANSLATION = """\
---
id: bomba
language: es
system: dread
vars: {ánimo: sereno, monedas: 2}
clocks: {crecida: 4}
---
## El pozo

`si ánimo == "sereno"` Respiras.
Hondo. `dar "cuerda"`

- Trepar `tirar agilidad + trepar, difícil`
  - éxito: Subes. → [sigue](#la-rejilla)
  - fallo: Caes. `avanzar crecida 2` `fijar ánimo = "inquieto"`
- Buscar `una vez` `fijar monedas += 1` `dar "farol"`
- [Nadar](#el-sumidero) `si tiene("farol") y monedas > 1`

## El sumidero

- Golpear `atacar bruto`
  - fallo: Nada. `quitar "farol"`
- [Volver](#el-pozo)
- [Seguir](#la-rejilla) `requiere tiene("cuerda"), "Sin cuerda"`

## La rejilla

`fin victoria, "Aire"`

## Bajo el agua

`cuando crecida == 4`

`fin derrota`

```character
name: Inés
role: hero
attributes: {agilidad: 6}
skills: {trepar: 2}
weapon: blunt
```

```character
name: Bruto
attributes: {fortaleza: 7}
```
"""


def drift(translation):
    return differences_between(adventure(ORIGINAL), adventure(translation))


def test_renaming_everything_consistently_is_no_drift():
    assert [str(warning) for warning in drift(TRANSLATION)] == []


@pytest.mark.parametrize(
    ("before", "after", "line", "message"),
    [
        ("crecida 2`", "crecida 1`", "- fallo: Caes.", "does not work as the original"),
        (", difícil", "", "- Trepar", "does not work as the original"),
        ("agilidad + trepar", "sentidos + trepar", "- Trepar", "“senses” where the original has “agility”"),
        ("monedas > 1", "monedas > 2", "- [Nadar]", "does not work as the original"),
        ("Buscar `una vez`", "Buscar", "- Buscar", "does not work as the original"),
        ('quitar "farol"', 'quitar "cuerda"', "- fallo: Nada.", "“lamp” is translated as “farol” elsewhere"),
        (
            "[Volver](#el-pozo)",
            "[Volver](#la-rejilla)",
            "- [Volver]",
            "“the-shaft” is translated as “el-pozo”",
        ),
        ("- [Volver](#el-pozo)\n", "", "- fallo: Nada.", "A choice of the original is missing"),
        ("Subes.", "Subes. `avanzar crecida`", "- éxito", "has nothing like this"),
        ("fin victoria", "fin derrota", "`fin derrota,", "does not work as the original"),
        ("monedas: 2", "monedas: 3", "vars:", "“monedas” is 3 here, but 2 in the original"),
        ("ánimo: sereno", "ánimo: tranquilo", "vars:", "“calm” is translated as “sereno” elsewhere"),
        ("{crecida: 4}", "{crecida: 6}", "clocks:", "“crecida” is 6 here, but 4"),
        ("fortaleza: 7", "fortaleza: 6", "name: Bruto", "is 6 here, but 7"),
        ("trepar: 2", "trepar: 1", "name: Inés", "is 1 here, but 2"),
        ("weapon: blunt", "weapon: lethal", "name: Inés", "weapon"),
        (
            "## Bajo el agua\n\n`cuando crecida == 4`\n\n`fin derrota`",
            "",
            "## La rejilla",
            "“Drowned” is missing",
        ),
        ("## La rejilla", "## Otra\n\n- [Ir](#el-pozo)\n\n## La rejilla", "## Otra", "no scene like this"),
        ("id: bomba", "id: pump", "---", "its own “id”"),
    ],
)
def test_each_change_of_structure_is_one_warning_at_its_place(before, after, line, message):
    assert before in TRANSLATION
    (warning,) = drift(TRANSLATION.replace(before, after))
    assert warning.code == "translation-drift"
    assert warning.place.source_line.strip().startswith(line)
    assert message in str(warning.message)
