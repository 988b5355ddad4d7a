"""Hypothesis strategies for adventures: likely ones, and noise made of the format's own pieces."""

from functools import cache

from hypothesis import strategies as st

SCENES = "abcd"
FRONT = "---\nsystem: {system}\nvars: {{n: 0, flag: false}}\nclocks: {{alarm: 3}}\n---\n\n"
RISKS = {
    "blades": ["roll 2", "roll prowl, desperate", "roll (n), +1d if flag"],
    "chronicles": ["roll 3, again 9", "roll wits + composure", "roll (n)"],
    "dread": ["roll 5 + 1", "roll agility, extended 2", "roll senses, hard if flag"],
    "hitos": ["roll 4 + 4", 'roll will + culture, against "Fog"', "roll 3 + 3, difficulty (n + 9)"],
}
HURTS = {"blades": 'harm "Cut"', "chronicles": "damage 3 lethal", "dread": "damage 9", "hitos": "damage 6"}

conditions = st.sampled_from(
    ["n > 1", "flag", "not flag", "alarm == 3", 'has("key")', "visits > 1", "hero.down"]
)
links = st.sampled_from(SCENES).map(lambda scene: f"→ [On](#{scene})")
# Hypothesis takes longer to check a new strategy than to draw from it, so each is made once.
ways_on = links | st.builds("`if {}` {}".format, conditions, links)
maybe_links = st.just("") | links
entry_names = st.lists(st.sampled_from(["success", "failure", "always"]), min_size=1, unique=True)


def _indented(text):
    return "\n".join(f"  {line}" if line else "" for line in text.split("\n"))


@cache
def _paragraphs(system):
    changes = [
        "set n += 1",
        "set flag = not flag",
        'set n = dice("1d3")',
        "tick alarm",
        "untick alarm",
        'give "key"',
    ]
    others = ['take "key"', "wait 1 hour", "rest 8 hours", "session", "revive", "once", HURTS[system]]
    piece = st.sampled_from(["Text {n}.", '{pick("x", "y")}', *(f"`{text}`" for text in changes + others)])
    plain = st.lists(piece, min_size=1, max_size=3).map(" ".join)
    guarded = st.builds("`if {}` {} `else` {}".format, conditions, plain, plain)
    quoted = st.builds("> `if {}` {}".format, conditions, plain)
    return plain | guarded | quoted | st.just("`call` → [Aside](#aside)")


@cache
@st.composite
def _body(draw, system, depth):
    parts = draw(st.lists(_paragraphs(system), min_size=1, max_size=2))
    way = draw(st.integers(0, 5))
    if way < 2:
        parts.append(draw(ways_on))
    elif way == 2 and depth:
        parts.append(draw(_menu(system, depth - 1)))
    return "\n\n".join(parts)


@cache
@st.composite
def _menu(draw, system, depth):
    items = []
    for number in range(draw(st.integers(1, 3))):
        clause = draw(st.sampled_from(["", "", "`once`", "`stay`", "`else`", "`if {}`", "`needs {}`"]))
        label = f"- Choice {number} {clause.format(draw(conditions))} {draw(maybe_links)}"
        if draw(st.booleans()):
            names = draw(entry_names)
            entries = (f"- {name}: So.\n\n{_indented(draw(_body(system, depth)))}" for name in names)
            label, body = f"{label} `{draw(st.sampled_from(RISKS[system]))}`", "\n".join(entries)
        else:
            body = draw(_body(system, depth))
        items.append(f"{label}\n\n{_indented(body)}")
    return "\n".join(items)


@st.composite
def adventures(draw):
    system = draw(st.sampled_from(sorted(RISKS)))
    text = FRONT.format(system=system)
    for scene in SCENES:
        text += f"## {scene}\n\n{draw(_paragraphs(system))}\n\n{draw(_menu(system, 1))}\n- Stop `end` `if n > 2`\n\n"
    text += f"## Aside\n\n- Back `return`\n{draw(_menu(system, 0))}\n\n"
    ending = draw(st.just("`return`") | st.just("`revive` `return`") | links)
    return f"{text}## Sudden\n\n`when {draw(conditions)}`\n\n{draw(_paragraphs(system))}\n\n{ending}\n"


_PIECES = [
    *(
        "\n",
        "\n\n",
        "\n\n",
        " ",
        "  ",
        "\t",
        "- ",
        "\n- ",
        "\n  - ",
        "1. ",
        "> ",
        "\n\n## a\n\n",
        "\n## b",
        "# ",
        "---",
    ),
    *(
        "`",
        "``",
        "```",
        "\n```character\n",
        "\n```test ",
        "\n```\n",
        "{",
        "}",
        "\\",
        "*",
        "**",
        "_",
        "~~",
        "&#27;",
    ),
    *(
        "[",
        "]",
        "(",
        ")",
        "[[",
        "]]",
        "|",
        "#",
        "](#a)",
        "[x](#a)",
        "[x](#a b)",
        "![i](x)",
        "→",
        "<",
        ">",
        "<!--",
        "-->",
    ),
    *(
        "`if n`",
        "`elif flag`",
        "`else`",
        "`endif`",
        "`once`",
        "`stay`",
        "`call`",
        "`return`",
        "`end`",
        "`when n`",
    ),
    *(
        "`roll 2`",
        "`roll ",
        "`set n = ",
        "`needs ",
        "`tick ",
        "`give ",
        "`fight ",
        "`attack ",
        "`wait ",
        '`id "x"`',
    ),
    *(
        "success: ",
        "failure: ",
        "always: ",
        "name: ",
        "role: hero",
        "&a ",
        "*a",
        ":",
        ",",
        '"',
        "+",
        "-",
        ".",
        "if ",
    ),
    *(
        "n",
        "alarm",
        "hero",
        "last",
        "1",
        "99",
        "dice",
        "pick",
        "é",
        "ñ",
        "地",
        "\x00",
        "\x1b",
        "\u2028",
        "\ud800",
    ),
]
noise = st.lists(st.sampled_from(_PIECES) | st.text(max_size=3), max_size=40).map("".join)
