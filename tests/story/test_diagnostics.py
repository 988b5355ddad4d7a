"""Each case marks the lines that must be reported, and nothing else may be."""

import re

import pytest

from tests.support import diagnostics, faults

FRONT = "---\nsystem: blades\nvars: {n: 1}\nclocks: {alarm: 4}\n---\n## Start\n\n{n} {alarm} → [A](#a)\n\n"
BACK = "\n\n## B\n\n`when n == 99`\n\n`end`\n"

SCENES = {
    "two jumps": "Go [on](#b) or [back](#a). <!-- ambiguous -->",
    "a jump and an end": "[On](#b) `end` <!-- ambiguous -->",
    "exclusive jumps": "`if n` → [On](#b) `else` `end`",
    "jumps in separate chains": "`if n` → [On](#b) `if alarm` → [A](#a) <!-- ambiguous -->\n\n`end`",
    "choices after a jump": "You think of [B](#b). <!-- ambiguous -->\n\n- Stop `end`",
    "text after a quoted jump": "> Go [on](#b). <!-- ambiguous -->\n\n`end`",
    "a lone backtick": "Done. `set n = 2 <!-- ambiguous -->\n\n`end`",
    "an escaped backtick": "A \\` mark, and #1.\n\n`end`",
    "a heading with no space": "##Cellar <!-- ambiguous -->\n\n`end`",
    "a link with a space": "Go [on] (#b). <!-- ambiguous -->\n\n`end`",
    "an entry with no colon": "- Try `roll 2`\n  - success → [B](#b) <!-- ambiguous -->",
    "outcomes of two words": "- Try `roll 2`\n  - éxito parcial o mal resultado: `end`",
    "choices with colons after a roll": "`roll 2, fortune` <!-- missing-outcome -->\n\n- Ask her: who? `end`",
    "a text as a condition": '- Stop `end` `needs "key"` <!-- bad-expression -->',
    "an arrow to nowhere": "- Stop `end`\n- Beg `set n = 2` → B <!-- ambiguous -->",
    "an outcome with a lead-in": "- Try `roll 2`\n  - On success: `end` <!-- unknown-outcome -->",
    "text after a call": "`call` [B](#b)\n\n`end`",
    "a rule after the end": "`end`\n\n---",
    "an instruction after the list": "- Stop `end`\n\n`set n = 2` <!-- ambiguous -->",
    "a guard after the list": "- Stop `end`\n\n`if n` More.",
    "a guard over nothing": "`if n` <!-- ambiguous -->\n\n- Stop `end`",
    "entries among choices": "`roll 2`\n\n- success: Yes.\n- failure: No.\n- Stop `end` <!-- ambiguous -->\n\n`end`",
    "entries beside their label": "- Stop `end`\n- Try `tick alarm`\n- success: Yes. <!-- ambiguous -->",
    "an entry with no roll": "Text.\n\n- failure: No. <!-- ambiguous -->\n\n`end`",
    "prose with a colon": "- Lost: one cat\n- Found: one dog\n\n`end`",
    "a repeated entry": "- Try `roll 2`\n  - failure: No.\n  - failure, partial: `end` <!-- ambiguous -->",
    "an idle choice": "- Stop `end`\n- Wait <!-- ambiguous -->",
    "an underlined line": "Some prose <!-- ambiguous -->\n---\n\n`end`",
    "indented code": "- Stop `end`\n\nText.\n\n    `set n = 2` <!-- ambiguous -->",
    "a line that opens with a comment": "<!-- ambiguous --> `set n = 2`\n\n`end`",
    "a label that goes on": "- Look `set n = 2` <!-- ambiguous -->\n  You see a key.\n- Stop `end`",
    "a wrapped label": "- Look at the\n  key `set n = 2`\n  `once`\n- Stop `end`",
    "no failure entry": "- [Try](#b) `roll 2` <!-- missing-outcome -->",
    "every entry leaves": "`roll 2`\n\n- **success:** `end`\n- failure: → [B](#b)",
    "an always that leaves": "`roll 2`\n\n- failure: No.\n- always: `end`",
    "an unknown verb": "`frobnicate` <!-- unknown-instruction -->",
    "another system's verb": "`persuade guard` <!-- unknown-instruction -->",
    "needs in a paragraph": "`needs n` <!-- bad-instruction -->\n\n`end`",
    "a late when": "Text.\n\n`when n` <!-- bad-instruction -->\n\n`end`",
    "an else alone": "`else` Text. <!-- bad-instruction -->\n\n`end`",
    "a call with no link": "`call` <!-- bad-instruction -->\n\n`end`",
    "a sheet set directly": "`set hero.stress = 0` <!-- bad-instruction -->\n\n`end`",
    "a variable given another type": '`set n = "two"` <!-- bad-expression -->\n\n`end`',
    "an unknown clock": "`tick alram` <!-- unknown-name -->\n\n`end`",
    "an unknown character": "`join nobody` <!-- unknown-name -->\n\n`end`",
    "words left over": "`tick alarm 1 quickly` <!-- bad-instruction -->\n\n`end`",
    "a duration with no unit": "`wait 3` <!-- bad-instruction -->\n\n`end`",
    "dice in a label's guard": '- Stop `end` `if dice("1d6") > 3` <!-- bad-expression -->',
    "pick in a needs": "- Stop `end` `needs pick(true, false)` <!-- bad-expression -->",
    "an item that nothing gives": '`if has("key")` Key. <!-- unknown-name -->\n\n`end`',
    "an open brace": "You have {n coin. <!-- bad-expression -->\n\n`end`",
    "one ending of two kinds": '- Win `end victory, "Out"`\n- Lose `end defeat, "Out"` <!-- bad-instruction -->',
    "the reserved ending": '`end defeat, "Down"` <!-- bad-instruction -->',
    "a repeated id": '- One `end` `id "x"`\n- Two `end` `id "x"` <!-- bad-instruction -->',
    "a link to a missing file": "- [Go](docks.md#pier) <!-- broken-link -->",
}

WHOLE = {
    "a guarded jump alone": "---\nvars: {n: 1}\n---\n## A <!-- dead-end -->\n\n`if n` `end`",
    "a return that nothing calls": "## A <!-- dead-end -->\n\n`return`",
    "a circle of jumps": "## A\n\n- [B](#b)\n- Stop `end`\n\n## B <!-- endless-loop -->\n\n[C](#c)\n\n"
    "## C <!-- endless-loop -->\n\n[B](#b)",
    "a call that comes back to no ending": "## A <!-- no-way-out -->\n\n- [B](#b) `call`\n\n## B\n\n`return`",
    "a hub that an interrupt ends": "---\nclocks: {t: 2}\n---\n## A\n\n- Wait `tick t`\n\n## B\n\n`when t == 2`\n\n`end`",
    "a maze that no interrupt can end": "---\nclocks: {t: 2}\n---\n## A\n\n- Wait `tick t`\n- [M](#m)\n\n"
    "## B\n\n`when t == 2`\n\n`end`\n\n## M <!-- no-way-out -->\n\n- [M](#m)",
    "a roll with no system": "## A\n\n- Try `roll 2` <!-- bad-instruction -->\n  - success: `end`\n  - failure: No.",
    "an unused variable": "---\nvars:\n  n: 1 # unused-name\n---\n## A\n\n`end`",
    "a near miss for a key": "---\nsistem: blades # bad-front-matter\n---\n## A\n\n`end`",
    "an unknown system": "---\nsystem: chess # bad-front-matter\n---\n## A\n\n`roll 2`",
    "an unknown optional rule": "---\nsystem: blades\nrules: [gore] # bad-front-matter\n---\n## A\n\n`end`",
    "a repeated key": "---\ntitle: A\nTitle: B # bad-front-matter\n---\n## A\n\n`end`",
    "broken YAML": "---\ntitle: A: B # bad-front-matter\n---\n## A\n\n`end`",
    "a clock of no size": "---\nclocks:\n  t: 0 # bad-front-matter\n---\n## A\n\n{t} `end`",
    "a missing start": "---\nstart: nowhere # broken-link\n---\n## A\n\n`end`",
    "a character with a bad value": "---\nsystem: blades\n---\n## A\n\n`end`\n\n```character\nname: W\nrole: hero\n"
    "actions:\n  prowl: 9 # bad-character\n  prowll: 1 # bad-character\n```",
    "a character with no name": "## A\n\n`end`\n\n```character\nrole: hero # bad-character\n```",
    "an instruction in no scene": '## A\n\n`end`\n\n# Part two\n\n`give "x"` <!-- ambiguous -->',
}


def marked(markdown):
    lines = enumerate(markdown.split("\n"), 1)
    return [
        (m[1], n)
        for n, line in lines
        if (m := re.search(r"(?:<!--|\S #) ([a-z]+(?:-[a-z]+)+|ambiguous)\b", line))
    ]


@pytest.mark.parametrize(
    "markdown",
    [*(f"{FRONT}## A\n\n{body}{BACK}" for body in SCENES.values()), *WHOLE.values()],
    ids=[*SCENES, *WHOLE],
)
def test_just_the_marked_faults_are_reported(markdown):
    assert faults(markdown) == marked(markdown)


def test_a_fault_prints_its_place_its_line_and_a_suggestion():
    [found] = diagnostics("## Año\n\nÑandú: [go](#anio)\n")
    assert str(found).split("\n") == [
        "adventure.md:3:8: error[broken-link]: There is no scene “anio”.",
        "    Ñandú: [go](#anio)",
        "           ^^^^^^^^^^^",
        "  Only ## starts a scene: “## The cellar” is linked as #the-cellar.",
    ]


@pytest.mark.parametrize(
    ("markdown", "code"),
    [
        ("", "bad-file"),
        ("Only prose.", "bad-file"),
        ("---\ntitle: A\n\n## A\n\n`end`", "bad-front-matter"),
        ("## A\n\n`end`\n\n<!-- open\n\n## B", "ambiguous"),
        ("## A\n\n`end`\n\n```test Open\nexpect true\n\n## B", "ambiguous"),
        ("## A\n\nText <!-- a note\n\nthat goes on -->\n\n`end`", "ambiguous"),
    ],
)
def test_a_file_that_would_lose_part_of_itself_is_refused(markdown, code):
    assert [found for found, _line in faults(markdown)] == [code]
