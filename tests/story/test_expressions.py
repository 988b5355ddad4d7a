import pytest

from solo.engine.commands import evaluate
from solo.rules.mistakes import Mistake
from tests.support import play

STORY = """
---
system: blades
vars: {coin: 7, mood: calm, y: 2, visits: 9, año: 1, ano: 2}
clocks: {high_tide: 4}
---
## Hall

`give "Llave Mágica", 2` `tick high tide`

- Stop `end`

```character
name: Wren
role: hero
actions: {prowl: 2}
```

```character
name: Old Moth
stress: 3
```
"""


@pytest.fixture(scope="module")
def game():
    return play(STORY).game


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("10 - 3 - 2", 5),
        ("coin / 2", 3),
        ("-coin / 2", -4),
        ("coin % 4", 3),
        ("coin − 8", -1),
        ("1 < coin <= 7", True),
        ("not coin == 7", False),
        ("true or 1 / (coin - 7)", True),
        ("verdadero y no falso", True),
        ("y == 2 y y < 3 o falso", True),
        ('"a" if coin > 9 else "b" if coin > 5 else "c"', "b"),
        ('"a" si coin > 9 si no "b"', "b"),
        ('"a" si no coin > 9 si no "b"', "a"),
        ("mood == “calm”", True),
        ('mood + "!"', "calm!"),
        ("COIN + Año + ano", 10),
        ("visits", 9),
        ('visited("Hall")', 1),
        ('has("llave magica") + count("LLAVE MÁGICA")', 3),
        ("high_tide", 1),
        ("min(3, coin, 5) + max(1, 2) + abs(-4)", 9),
        ('nth(0, "a", "b") + nth(9, "a", "b")', "ab"),
        ("hero.name", "Wren"),
        ("héroe.acechar + old_moth.stress", 5),
        ("last.outcome", ""),
        ("last.succeeded or hero.down or hero.dead", False),
        ('dice("3d1+2")', 5),
    ],
)
def test_value(game, source, value):
    found = evaluate(game, source)
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("", "bad-expression"),
        ("coin >", "bad-expression"),
        ("coin = 2", "bad-expression"),
        ("(coin", "bad-expression"),
        ("1.5", "bad-expression"),
        ("2 ** 8", "bad-expression"),
        ("coin / 0", "bad-expression"),
        ("1 if coin", "bad-expression"),
        ('coin == "7"', "bad-expression"),
        ("mood * 9", "bad-expression"),
        ('"open', "bad-expression"),
        ("has(3)", "bad-expression"),
        ('dice("many")', "bad-expression"),
        ("mood == calm", "unknown-name"),
        ("hero.__class__", "unknown-name"),
        ('__import__("os")', "unknown-name"),
        ("nobody.stress", "unknown-name"),
        ('visited("cellar")', "unknown-name"),
        ('last.outcome == "sucess"', "unknown-outcome"),
        ('dice("101d6")', "too-large"),
        ("9" * 30, "too-large"),
        ("(" * 50 + "1" + ")" * 50, "too-large"),
        ("1" + "+1" * 500, "too-large"),
    ],
)
def test_mistake(game, source, code):
    with pytest.raises(Mistake) as raised:
        game.adventure.reader().expression(source)
    assert raised.value.code == code


def test_an_outcome_may_be_compared_in_spanish():
    play(STORY, 'dice 6 1\ndo `roll prowl`\nexpect última.resultado == "Éxito"')
