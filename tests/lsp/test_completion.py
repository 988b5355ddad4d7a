"""Completion, always in a line that is only half typed."""

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="session")

STORY = """\
---
system: {system}
language: {language}
vars: {{silver: 3}}
clocks: {{high_tide: 4}}
---
## The hall

`give "Llave inglesa"`

{line}

## El sótano

`end`

```character
name: Old Moth
```
"""


async def offered(editor, line, system="blades", language="en"):
    editor.open(STORY.format(system=system, language=language, line=""))
    await editor.faults()
    editor.open(STORY.format(system=system, language=language, line=line))
    return await editor.completions()


@pytest.mark.parametrize(
    ("line", "label", "finished"),
    [
        ("- [Go](#‸", "el-sótano", "- [Go](#el-sótano"),
        ("- [Go](#el-sot‸) on", "el-sótano", "- [Go](#el-sótano) on"),
        ("- [Go](‸", "#the-hall", "- [Go](#the-hall"),
        ("[[#the h‸", "The hall", "[[#The hall"),
        ("[Rest](kit:do‸", "downtime", "[Rest](kit:downtime"),
        ("`once` and `ro‸", "roll", "`once` and `roll"),
        ("`play ‸", "as", "`play as"),
        ("`roll pr‸`", "prowl", "`roll prowl`"),
        ("`roll prowl, des‸", "desperate", "`roll prowl, desperate"),
        ("`roll prowl, +(silver)d if silver > 1, ‸", "great", "`roll prowl, +(silver)d if silver > 1, great"),
        ("> So `roll prowl,\n> des‸", "desperate", "> So `roll prowl,\n> desperate"),
        ("`set s‸", "silver", "`set silver"),
        ("`if 1 < hi‸", "high_tide", "`if 1 < high_tide"),
        ("`tick ‸", "high_tide", "`tick high_tide"),
        ("`tick high_tide if sil‸", "silver", "`tick high_tide if silver"),
        ("You have {sil‸", "silver", "You have {silver"),
        ("{hero.str‸}", "stress", "{hero.stress}"),
        ("`if last.‸", "effect", "`if last.effect"),
        ("`take ‸", '"Llave inglesa"', '`take "Llave inglesa"'),
        ('`if has("llave i‸', "Llave inglesa", '`if has("Llave inglesa'),
        ("`if visited(“‸", "the-hall", "`if visited(“the-hall"),
        ('- Buy `needs silver, "Only {s‸', "silver", '- Buy `needs silver, "Only {silver'),
        ("`attack o‸", "old_moth", "`attack old_moth"),
        ("`fight 2 th‸", "thug", "`fight 2 thug"),
        ("`end v‸", "victory", "`end victory"),
        (
            "- Go `roll prowl`\n  - success: In.\n  - pa‸",
            "partial",
            "- Go `roll prowl`\n  - success: In.\n  - partial: ",
        ),
        ("`fight thug`\n\n- won, f‸", "fled", "`fight thug`\n\n- won, fled: "),
        ("```test\nexpect at ‸\n```", "the-hall", "```test\nexpect at the-hall\n```"),
        ("```character\nact‸\n```", "actions", "```character\nactions: \n```"),
    ],
)
async def test_taking_a_completion_finishes_the_word(editor, line, label, finished):
    edit = (await offered(editor, line))[label].text_edit
    text = editor.text()
    taken = text[: editor.offset(edit.range.start)] + edit.new_text + text[editor.offset(edit.range.end) :]
    assert taken == STORY.format(system="blades", language="en", line=finished)


@pytest.mark.parametrize(
    ("system", "line", "english", "spanish"),
    [
        ("blades", "`‸", "roll", "tirar"),
        ("blades", "`tirar ‸", "prowl", "acechar"),
        ("chronicles", "`roll wits + ‸", "composure", "compostura"),
        ("dread", "`roll fortitude, ‸", "hard", "difícil"),
        ("hitos", "`roll ‸", "reflexes", "reflejos"),
        ("chronicles", "`roll 3`\n\n- ‸", "exceptional", "excepcional"),
        ("hitos", "{‸", "visited", "visitada"),
    ],
)
async def test_words_are_in_the_adventures_language(editor, system, line, english, spanish):
    found = await offered(editor, line, system)
    assert (english in found, spanish in found) == (True, False)
    found = await offered(editor, line, system, "es")
    assert (english in found, spanish in found) == (False, True)


@pytest.mark.parametrize(
    "line",
    [
        "Plain pr‸",
        "`once` ‸",
        "``ro‸",
        "\\{si‸",
        "```python\n`ro‸\n```",
        "- Go `roll prowl`\n- s‸",
        '`harm "si‸',
    ],
)
async def test_nothing_is_offered_in_prose_or_code(editor, line):
    assert await offered(editor, line) == {}


async def test_an_adventures_own_tables_are_offered(editor):
    editor.write("sky.md", "## Weather\n\n- Fog\n- Rain\n")
    editor.open('---\ntables: [sky.md]\n---\n## Hall\n\n`table "Wea‸\n')
    assert next(iter(await editor.completions())) == "Weather"


async def test_half_a_key_of_the_front_matter_does_not_hide_its_language(editor):
    editor.open("---\nidioma: es\n---\n## Sala\n\n`fin`\n")
    await editor.faults()
    editor.open("---\nidioma: es\nrel‸\n---\n## Sala\n\n`fin`\n")
    assert [code for code, _text in await editor.faults()] == ["bad-front-matter"]
    assert list(await editor.completions()) == ["relojes"]
    editor.open("---\nsistema: h‸\n---\n")
    assert next(iter(await editor.completions())) == "hitos"
