"""Quick fixes. In each case the text loses what is in ⟦⟧, gains what is in ⟪⟫, and then has no fault."""

import re

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="session")

BLADES = "---\nsystem: blades\n---\n## A\n\n"
CASES = {
    "Change to “the-yard”": ["## A\n\n[the yrd‸](#⟦The yrd⟧⟪the-yard⟫)\n\n## The yard\n\n`end`\n"],
    "Change to “silver”": [
        "---\nvars: {silver: 1}\n---\n## A\n\n{silver} 🙂 `set‸ ⟦Silvr⟧⟪silver⟫ += 1` `end`\n"
    ],
    "Change to “give”": ['## A\n\n`‸⟦giev⟧⟪give⟫ "key"` `end`\n'],
    "Change to “desperate”": [BLADES + "- Go `roll prowl,‸ ⟦desparate⟧⟪desperate⟫`\n  - failure: `end`\n"],
    "Change to “failure”": [BLADES + "- Go `roll prowl`\n  - ‸⟦falure⟧⟪failure⟫: `end`\n"],
    "Change to “blades”": ["---\n‸system: ⟦bldes⟧⟪blades⟫\n---\n## A\n\n`end`\n"],
    "Create the scene “The lamp room”": [
        "## A\n\n[Go‸](#the-lamp-room)⟪\n\n## The lamp room\n\n`end`\n⟫",
        "## A\n\n- [[#The lamp room‸]]\n- [B](#b)\n\n⟪## The lamp room\n\n`end`\n\n⟫## B\n\n`end`\n",
        "---\nidioma: es\n---\n## A\n\n[Ir‸][l]\n\n[l]: #the-lamp-room\n⟪\n## The lamp room\n\n`fin`\n⟫",
    ],
    "Declare the variable “n”": [
        "⟪---\nvars: {n: 0}\n---\n\n⟫## A\n\n`set n‸ += 1` `end`\n",
        "---\nidioma: es\n⟪variables: {n: falso}\n⟫---\n## A\n\n`si n‸` Sí. `fin si` `fin`\n",
        '---\nvars: {⟪n: "", ⟫m: 1}\n---\n## A\n\n`ask n‸, "Who?"` {m} `end`\n',
        "---\nvars:\n    ⟪n: false\n    ⟫m: 1\n---\n## A\n\n`set n‸ = true` {m} `end`\n",
        "---\nvars:⟪ {n: 0}⟫\n---\n## A\n\n{n‸} `end`\n",
    ],
    "Add a “failure” entry": [
        BLADES + "- Go `roll‸ 2`\n  - success: In,\nat last.\n\n    `end`⟪\n  - failure: …⟫\n- Stay `end`\n",
        BLADES + "1. Go `roll‸ 2`\n   * success: `end`\n⟪   * failure: …\n⟫   * always: So.\n",
        BLADES + "- Go `roll‸ 2` and\n  on⟪\n  * failure: …⟫\n- Stay `end`\n",
        BLADES + "> So `roll‸ 2`⟪\n> - failure: …⟫\n\nThen.\n\n- Stay `end`\n",
        BLADES + "So `roll‸ 2`⟪\n* failure: …⟫\n\n- Stay `end`",
    ],
    "Add a “fallo” entry": [
        "---\nsystem: blades\nidioma: es\n---\n## A\n\n- Ir `tirar‸ 2`\n  - éxito: `fin`⟪\n  - fallo: …⟫"
    ],
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize(
    ("title", "case"), [(title, case) for title, cases in CASES.items() for case in cases]
)
async def test_a_fix_mends_its_fault(editor, title, case, line_end):
    case = case.replace("\n", line_end)
    editor.open(re.sub("⟪.*?⟫|[⟦⟧]", "", case, flags=re.DOTALL))
    editor.apply((await editor.fixes())[title])
    assert editor.text() == re.sub("⟦.*?⟧|[⟪⟫‸]", "", case)
    assert await editor.faults() == []


async def test_a_variable_is_declared_in_the_main_file(editor):
    editor.write("adventure.md", "## Hall\n\n[Go](yard.md)\n")
    editor.open("## Yard\n\n{co‸in} `end`\n", "yard.md")
    editor.apply((await editor.fixes())["Declare the variable “coin”"])
    assert editor.text(editor.folder / "adventure.md").startswith("---\nvars: {coin: 0}\n---\n")
    assert await editor.faults() == []
