"""A story shows what Obsidian or GitHub shows of its file, and keeps the keys that saves hold."""

import pytest

from solo.story.prose import BOLD, HIGHLIGHTED, Run
from tests.story.test_text import shown, texts
from tests.support import adventure, diagnostics, faults, play

TABLE = "| Item | Price |\n| --- | --: |\n"


def labels(markdown):
    return [str(option.label) for option in play(markdown).game.prompt.options]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("One %%note%% two%%note%%s.", ["One twos."]),
        ("A key %%note%%!", ["A key!"]),
        ("One %%note%% \nline.", ["One line."]),
        ("One\n%%note%%\nline.", ["One line."]),
        ("One.\n%%\nA.\n\n## Draft\n\n`end`\n%%\nTwo.", ["One.", "Two."]),
        ("One %%a\n\nb%% two.", ["One two."]),
        ("%%a%% %%b%%\n---\nText.", ["* * *", "Text."]),
        ("%% it`s {odd <!-- %% `set a = 1` {a}", ["1"]),
        ("%%\n```\n%%\nText.", ["Text."]),
        ("> One.\n> %%note%%\n> Two.", ["One. Two."]),
        ("`if a == 1` No.\n%%note%%\nStill no.\n\n%%note%%\n\n`else` Yes.", ["Yes."]),
        ("%% `set a = 9` %% {a}", ["3"]),
        ('``%%a%%`` {"%%b%%"} `set who = "%%c%%"` {who}', ["%%a%% %%b%% %%c%%"]),
        ("```\n%%a%%\n```", ["%%a%%"]),
        ("> ~~~\n> %%a%%\n> ~~~", ["%%a%%"]),
        ("\\%%a\\%% <!-- %% --> 5% of 7%", ["%%a%% 5% of 7%"]),
    ],
)
def test_a_comment_is_as_if_never_typed(body, expected):
    assert texts(body + "\n\nEnd.") == [*expected, "End."]


@pytest.mark.parametrize(
    "choice",
    [
        "%% - Cheat `nonsense` %%",
        "- %%[Cheat](missing.md#x)%%",
        "- [ ] %%[[Missing]]%%",
        "%%\n- Cheat\n\n  {oops}\n\n```character\nname: [\n```\n%%",
    ],
)
def test_a_choice_that_is_commented_out_is_neither_offered_nor_reported(choice):
    story = f"## A\n\n- One `end`\n{choice}\n- Two `end`\n"
    assert (faults(story), labels(story)) == ([], ["One", "Two"])


def test_the_body_of_a_label_that_is_commented_out_does_not_pass_to_the_choice_above():
    assert ("ambiguous", 4) in faults('## A\n\n- One `end`\n- %%Two%%\n\n  `give "key"`\n')


def test_a_fault_after_a_comment_is_placed_where_it_was_typed():
    [found] = diagnostics("## A\n\n%%\né\n%%\nSo %%é%% `ned` `end`")
    assert (found.place.line, found.place.column) == (6, 10)


def test_a_comment_that_is_never_closed_is_reported():
    hidden, seen = "## A\n\n`end`\n\n%%\n## B", "## A\n\n100%% sure. → [B](#b)\n\n## B\n\n%%x%% `end`"
    assert (faults(hidden), list(adventure(hidden).scenes)) == ([("ambiguous", 5)], ["a"])
    assert (faults(seen), list(adventure(seen).scenes)) == ([("ambiguous", 3)], ["a", "b"])


def test_a_comment_in_a_heading_is_no_part_of_its_id_but_links_and_saves_may_hold_it():
    scene = adventure("## A\n\n[On](#hall-todo)\n\n## Hall %%todo%%\n\n`end`").scenes["hall"]
    assert (scene.title, scene.former_ids) == ("Hall", ["hall-todo"])


@pytest.mark.parametrize(
    ("body", "marked"),
    [
        ("Be ==very careful==.", ["very careful"]),
        ("=={a} men== and ==**b**==\n==c\nd==", ["3 men", "b", "c d"]),
        ("==One `if a == 1` two `else` three `endif`==", ["One three"]),
        ("a == b == c, ===d===, \\==e==, ``==f==``, {a == 3 == b}", []),
        ("==one\n\ntwo==", []),
    ],
)
def test_a_highlight_is_a_style(body, marked):
    runs = [run for passage in shown(body) for run in passage.runs]
    assert [run.text for run in runs if run.style & HIGHLIGHTED] == marked
    assert any("==" in run.text for run in runs) != bool(marked)


def test_a_highlight_keeps_the_emphasis_in_it():
    assert shown("==**b**==")[0].runs == (Run("b", BOLD | HIGHLIGHTED),)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("> [!note] House *rules*\n> One\n> line.", ["House rules\nOne line."]),
        ("> [!WARNING]\n> Duck.", ["Warning\nDuck."]),
        ("> [!faq]- Why {a}?\n>\n> Because.", ["Why 3?", "Because."]),
        ("> [!tip] Hint\n> `if a == 1` No.", ["Hint"]),
        ("> So [!note] stays.", ["So [!note] stays."]),
        (
            "Odd.[^x] So.[^1]\n\n[^1]: One {a}.\n\n[^X]: Two\n\n    parts.",
            ["Odd.¹ So.²\n¹ Two parts.\n² One 3."],
        ),
        ("`if a == 1` No.[^1] `else` Yes.\n\n[^1]: A secret.", ["Yes."]),
        ("`if a` Yes `endif`[^1] so\n\n[^1]: Or no.", ["Yes¹ so\n¹ Or no."]),
        ("A[^1] b[^1]\n\n[^1]: Once.\n\n[^2]: Unused.", ["A¹ b¹\n¹ Once."]),
        ("A^[In [its] *place*.] b[^none] 2\\^[3]", ["A¹ b[^none] 2^[3]\n¹ In [its] place."]),
        ("A[^1]\n\n[^1]: It runs. `set a = 1`\n\n{a}", ["A¹", "¹ It runs.", "1"]),
        ("A[^1]\n\nB\n\n[^1]: See:\n    - Smith\n    - Jones", ["A¹\n¹ See: • Smith • Jones", "B"]),
        ("It opens. ^a1b2c3\n\n- One ^item-1\n- 2 ^10 x^yyy", ["It opens.", "One", "2 ^10 x^yyy"]),
        ("So ^this stays \\^and-this", ["So ^this stays ^and-this"]),
        ("### A[^1]\n\n[^1]: Of a heading.", ["A¹", "¹ Of a heading."]),
        ("![A gate|200](gate.png) ![[map.png]] ![[map.png|90x60]] ![[map.png|A map]]", ["A gate A map"]),
        (TABLE + "| Rope | {a} |", ["| Item | Price |\n| Rope | 3 |"]),
        ("Item | Price\n--- | ---\nRope | 2", ["| Item | Price\n| Rope | 2"]),
        ("For sale:\n" + TABLE, ["For sale:\n| Item | Price |"]),
        ("`if a == 1` For sale:\n" + TABLE + "| Rope | 2 |", []),
        (TABLE + "| Rope | 2 | `set a = 1`\n\n{a}", ["| Item | Price |\n| Rope | 2 |", "1"]),
    ],
)
def test_callouts_footnotes_images_and_tables(body, expected):
    assert texts(body + "\n\nEnd.") == [*expected, "End."]


def test_all_of_a_callout_has_its_type():
    passages = shown("> [!Tip] A\n>\n> - b\n>\n> c\n\n> d")
    assert [passage.shape.callout for passage in passages] == ["tip", "tip", "tip", ""]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("So `once`: yes `once`… ¡`if a` Ya `endif`!", "So: yes… ¡Ya!"),
        ("A (`if a` big `else` small `endif`) dog", "A (big) dog"),
        ('He says "`if a` yes `endif`" and “`if a` no `endif`”.', 'He says "yes" and “no”.'),
        ("«`if a` *Sí* `endif`», —`if a` {b} `endif`—dijo", "«Sí», —4—dijo"),
        ("`if a` Bo `endif`'s well-`if a` fed `endif` dog", "Bo's well-fed dog"),
        ('"One" `once` "two" `once` (three) `once` ¿cuatro? `once` -5', '"One" "two" (three) ¿cuatro? -5'),
        ("A key <!-- note -->!", "A key!"),
        ("Quoi ? *Oui* ! « `if a` Non `endif` »", "Quoi ? Oui ! « Non »"),
        ("«\xa0`if a` Non `endif`\xa0»", "«\xa0Non\xa0»"),
        ("10\xa0km, M.&nbsp;Roy, {a}\u202f%, a\xa0 b", "10\xa0km, M.\xa0Roy, 3\xa0%, a b"),
        ("This line was pasted from the web".replace(" ", "\xa0"), "This line was pasted from the web"),
        ("%%é%% 10\xa0km\xa0`once`.", "10\xa0km."),
        ("門が\n**開く**。\n「誰だ」\n{'猫'}\nだ `once` 。", "門が開く。「誰だ」猫だ。"),
        ("門\nopens\n門, 문이\n열린다", "門 opens 門, 문이 열린다"),
        ("門 が\\\n開く", "門 が\n開く"),
    ],
)
def test_spaces_stand_where_they_were_meant(body, expected):
    assert texts(body) == [expected]


def test_no_break_spaces_in_markup_and_instructions_are_plain():
    story = '## A\n\n-\xa0[Go](#The\xa0end) `give\xa0"old\xa0key"`\n\n## The\xa0end\n\n`end`'
    play(story, 'choose "Go"\nexpect has("old key")\nexpect at the-end')


@pytest.mark.parametrize(
    ("label", "key", "reads"),
    [
        ("Walk 10\xa0km", "walk 10 km", "Walk 10\xa0km"),
        ("Be ==bold==", "be ==bold==", "Be bold"),
        ("[[#A]]", "#a", "A"),
        ("Ask[^n]", "ask[^n]", "Ask¹\n¹ A note."),
        ("Ask[^w]", "ask^w", "Ask¹\n¹ Word."),
        ("門が\n  開く", "門が 開く", "門が開く"),
        ("![Gate|20](g.png)", "gate|20", "Gate"),
    ],
)
def test_a_choices_key_is_made_from_its_label_as_typed(label, key, reads):
    story = f"## A\n\n[^n]: A note.\n\n[^w]: Word.\n\n- {label} `once`\n- Stop `end`"
    option = play(story).game.prompt.options[0]
    assert (option.choice.key, str(option.label)) == (f"a/{key}", reads)


@pytest.mark.parametrize(
    ("story", "lines"),
    [
        ("Pick.\n\n1. [One](#a)\n2. [[#A]]\n\n## A\n\n`end`", [3]),
        ("- [Licence](LICENSE.md)\n- [Site](https://example.org/#a)\n\n[One](#a)\n\n## A\n\n`end`", []),
        ('## A\n\n\\`give "lamp"\\`\n\n\\`end\\`\n\n`end`', [3, 5]),
        ("## A\n\nA \\`quoted\\` word, and ``\\`end\\` ``. `end`", []),
        ("\\---\ntitle: A\n\\-\\-\\-\n\n## A\n\n`end`", [1, 3]),
        ("## A\n\n\\--- he said.\n\n```\n\\---\n```\n\n`end`", []),
        ('## A\n\n[Guard]: "Halt!"\n[You]: Why?\n\n> [Guard]: Go. (Angrily)\n\n`end`', [3, 4, 6]),
        ('## A\n\n[Guard]: "Halt, you!"\n\nHe says\n[Guard]: No.\n\n\\[Guard]: Go.\n\n`end`', []),
        ("## A\n\n[//]: # (note)\n[b]: b.png\n[c]: <>\n\n```\n[Guard]: No.\n```\n\n`end`", []),
        ("## A\n\n- Go `once`\n\nHe looks up.\n\n`gather` `end`", [5]),
        ("## A\n\n![[Lore]]\n\n![[Lore#Wells]]\n\n![[map.png]] `end`", [3, 5]),
        ('## A\n\nSo.[^1]\n\n[^1]: Yes. `give "key"`\n\n`end`', [5]),
        ("---\ntitle: Room #13\nauthor: #1 fan\n---\n## A\n\n`end`", [2, 3]),
        ("---\nvars:\n  a: Cell #4\n  b: 1 #coins\n---\n## A\n\n{a}{b} `end`", [3]),
        ('---\ntitle: "Room #13"\nauthor: C#m # a note\nsystem: blades #todo\n---\n## A\n\n`end`', []),
    ],
)
def test_what_markdown_or_yaml_would_silently_lose_gets_a_warning(story, lines):
    found = [(each.severity, each.code, each.place.line) for each in diagnostics(story)]
    assert found == [("warning", "ambiguous", line) for line in lines]


@pytest.mark.parametrize(
    ("block", "code", "column"),
    [
        ("character\nname: Guard #2", "bad-character", 13),
        ("character\nblurb: Señor #2\nname: Guard", "bad-character", 14),
        ("ability\nname: Plan #9", "bad-homebrew", 12),
    ],
)
def test_a_block_whose_text_yaml_cuts_gets_a_warning(block, code, column):
    [found] = diagnostics(f"---\nsystem: blades\n---\n## A\n\n`end`\n\n```{block}\n```")
    assert (found.severity, found.code, found.place.line, found.place.column) == ("warning", code, 9, column)
    assert "quotes" in str(found.hint)


@pytest.mark.parametrize(
    ("story", "fix"),
    [
        ("---\ntitle: Room #13\n---\n## A\n\n`end`", 'title: "Room #13"'),
        ("## A\n\n\\`set n \\= 5\\` `end`", "`set n = 5`"),
        ('## A\n\n[Guard]: "Halt!"\n\n`end`', "\\[Guard]:"),
    ],
)
def test_the_hint_holds_the_fix(story, fix):
    assert fix in str(diagnostics(story)[0].hint)
