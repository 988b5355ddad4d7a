import ast
import json
import re
from random import Random

import pytest

from solo.engine.game import Game
from solo.learn.card import card_html
from solo.learn.courses import comparisons, lessons_of
from solo.learn.pages import Example, Grid, Prose, read_page, texts_of
from solo.learn.reference import article_for, reference_of
from solo.learn.search import best_match, search
from solo.rules.registry import all_systems, get_system
from solo.story.prose import BOLD, CODE, Run
from solo.words import LANGUAGES, speaking
from tests.learn.commands import solo
from tools.rules_docs import pages

each_system = pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)


def missing(rules):
    return [
        (rule, code)
        for rule in rules
        for code in LANGUAGES
        if rule.partition(".")[2] not in reference_of(get_system(rule.partition(".")[0]), code).articles
    ]


def topics_passed(tree):
    """The texts given to any function as its `topic`, from which it makes a rule's id."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    places = {
        f.name: at for f in functions for at, argument in enumerate(f.args.args) if argument.arg == "topic"
    }
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        at = places.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None))
        for given in call.args[at : at + 1] if at is not None else ():
            branches = (given.body, given.orelse) if isinstance(given, ast.IfExp) else (given,)
            yield from (branch.value for branch in branches if isinstance(branch, ast.Constant))


@each_system
def test_both_languages_have_the_same_entries_and_rulings(system):
    english, spanish = (reference_of(system, code).articles for code in LANGUAGES)
    assert list(english) == list(spanish)
    assert len(english) == len(
        re.findall(
            r"^## ", re.sub(r"(?s)```.*?```", "", (system.folder / "reference.md").read_text("utf-8")), re.M
        )
    )
    for topic, article in english.items():
        assert article.markdown != spanish[topic].markdown
        assert article.markdown.count("**Ruling.**") == spanish[topic].markdown.count("**Criterio.**"), topic


@each_system
def test_every_rule_that_the_source_names_has_an_entry_in_both_languages(system):
    source = "".join(path.read_text("utf-8") for path in system.folder.rglob("*.py"))
    cited = set(re.findall(rf'"({system.id}\.[a-z-]+)"', source)) | {drill.rule for drill in system.drills()}
    cited |= {f"{system.id}.{topic}" for topic in topics_passed(ast.parse(source))}
    assert len(cited) > 10
    assert missing(cited) == []


def test_all_that_is_explained_in_random_play_of_the_lessons_cites_an_entry():
    cited, random = set(), Random(1)
    for lesson in [*comparisons(), *(lesson for system in all_systems() for lesson in lessons_of(system))]:
        for seed in range(4):
            game = Game.new(lesson.adventure(), seed=seed)
            for _answer in range(400):
                if game.prompt is None:
                    break
                cited |= {game.prompt.question.rule} if game.prompt.question else set()
                taken = random.choice([option for option in game.prompt.options if option.enabled])
                events = game.answer(taken.id + " Drains" * bool(taken.option and taken.option.takes_text))
                # An ability is explained by its own text, which is no entry of the reference.
                explained = [event for event in events if event.why and "ability" not in (event.facts or ())]
                assert [str(event.words) for event in explained if not event.rule] == []
                cited |= {event.rule for event in events if event.rule}
            assert game.fault is None, lesson.path
            assert game.ending is not None, lesson.path
            assert game.ending.kind != "defeat", lesson.path
    assert len(cited) > 50
    assert missing(cited) == []


def test_the_manuals_rules_pages_are_current():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert stale == [], "run: python -m tools.rules_docs"


@pytest.mark.parametrize(
    "typed", ["resistance", "RESISTENCIA", "Resisténcia", "blades.resistance", "resistan"]
)
def test_an_entry_is_found_in_either_language_whatever_the_case_and_accents(typed):
    assert best_match(search(typed, [get_system("blades")])).title == "Resistance"
    with speaking("es"):
        assert best_match(search(typed, [get_system("blades")])).title == "Resistencia"


def test_a_keyboard_without_the_tilde_finds_dano():
    assert best_match(search("dano", [get_system("blades")])).topic == "harm"


def test_words_of_the_text_find_entries_with_an_excerpt_that_shows_them():
    hits = search("paranoid", all_systems())
    assert hits[0].article.id == "blades.trauma"
    assert "paranoid" in hits[0].excerpt


@pytest.mark.parametrize("typed", ["zzyzx", "[/]", "…"])
def test_nonsense_finds_nothing(typed):
    assert search(typed, all_systems()) == []


@pytest.mark.parametrize("rule", ["", "blades", "blades.nothing", "nothing.roll", ".roll"])
def test_an_unknown_rule_has_no_entry(rule):
    assert article_for(rule) is None


def test_markdown_is_read_into_prose_lists_examples_and_tables():
    page = "**Ruling.** Use\n`roll`.\n\n1. One\n   - Inner\n2. Two\n\n```\na\n  b\n```\n\n| x | y |\n|-|-|\n| 1 | |\n"
    assert read_page(page) == [
        Prose([Run("Ruling.", BOLD), Run(" Use"), Run(" "), Run("roll", CODE), Run(".")]),
        Prose([Run("One")], "1.", 1),
        Prose([Run("Inner")], "•", 2),
        Prose([Run("Two")], "2.", 1),
        Example(["a", "  b"]),
        Grid([[[Run("x")], [Run("y")]], [[Run("1")], []]]),
    ]


def test_a_table_narrows_its_widest_column_and_becomes_a_list_when_it_cannot():
    [grid] = read_page("| die | meaning |\n|-|-|\n| 6 | you simply do it |\n")
    assert [grid.column_widths(width) for width in (40, 15, 11)] == [[3, 16], [3, 10], None]
    assert list(texts_of(grid.as_list())) == ["die 6: meaning you simply do it"]


@each_system
@pytest.mark.parametrize("code", LANGUAGES)
def test_printing_an_entry_loses_none_of_its_words(system, code):
    from solo.learn.text import article_lines

    for article in reference_of(system, code).articles.values():
        written = re.sub(r"```\w+", "", article.markdown)
        assert set(re.findall(r"[^\W_]+", written)) <= set(
            re.findall(r"[^\W_]+", "\n".join(article_lines(article, for_authors=True)))
        ), article.id


def test_solo_rules_lists_reads_and_searches():
    assert all(f"({system.id})" in solo("rules").out for system in all_systems())
    assert re.search(r"resistance +Resistance", solo("rules", "blades").out)
    assert solo("rules", "bitd", "resistance", "--lang", "es").out.startswith(
        "Resistencia (blades.resistance)"
    )
    listed = solo("rules", "initiative").out
    assert all(f"{name}.initiative" in listed for name in ("dread", "hitos", "chronicles"))
    first = json.loads(solo("rules", "chronicles", "puertas", "--json").out)["entries"][0]
    assert (first["id"], first["title"], first["match"]) == ("chronicles.doors", "Doors", "name")


@pytest.mark.parametrize(
    ("words", "hint"), [(["blads"], "“blades”"), (["blades", "resistanse"], "“Resistance”")]
)
def test_solo_rules_suggests_what_was_meant(words, hint):
    ran = solo("rules", *words)
    assert (ran.status, hint in ran.err) == (2, True)


@each_system
@pytest.mark.parametrize("code", LANGUAGES)
def test_a_rule_opens_with_a_sentence_and_holds_no_instruction(system, code):
    for article in reference_of(system, code).articles.values():
        assert isinstance(article.blocks[0], Prose), article.id
        assert article.summary[0].isupper(), article.id
        # Wound marks, such as `X`, are the only code that a player needs.
        assert [span for span in article.rule.split("`")[1::2] if len(span) != 1] == [], article.id
        assert "<!--" not in article.markdown, article.id


def test_a_preview_is_a_sentence_of_the_rule_even_when_only_an_instruction_matches():
    dread = [get_system("dread")]
    rule = "Bruises heal with rest, injuries need treatment, and a maimed wound bleeds until it is treated."
    assert [(hit.article.topic, hit.excerpt) for hit in search("treat pau", dread)] == [("healing", rule)]
    assert search("counterattack", dread)[0].excerpt.startswith("Five hits before any reroll")


def test_the_instructions_are_an_option_or_a_word_away():
    shown, whole = solo("rules", "dread.healing").out, solo("rules", "dread.healing", "--authors").out
    assert ("treat pau" in shown, "treat pau" in whole) == (False, True)
    assert "For authors: solo rules dread.healing --authors" in shown
    rule, instructions = solo("learn", "dread", "rules", typing=["healing", "authors"]).out.split("> authors")
    assert ("treat pau" in rule, "treat pau" in instructions) == (False, True)
    entry = json.loads(solo("rules", "dread.healing", "--json").out)["entries"][0]
    assert ["treat pau" in entry[part] for part in ("text", "rule", "instructions")] == [True, False, True]


@each_system
@pytest.mark.parametrize(("code", "label"), [("en", "Ruling."), ("es", "Criterio.")])
def test_a_card_is_two_pages_of_text_and_marks_the_same_rulings_as_html(system, code, label, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    text, html = (solo("rules", system.id, "--card", *more, "--lang", code).out for more in ([], ["--html"]))
    assert 66 < len(text.splitlines()) <= 2 * 66
    assert max(map(len, text.splitlines())) < 80
    assert text.count(f"\n{label} ") == html.count(f'<p class="ruling"><b>{label}</b>') > 0
    assert "`" not in re.sub(r"`.`", "", text)
    on_card = [
        [a.topic for a in reference_of(system, each).articles.values() if a.card] for each in LANGUAGES
    ]
    assert on_card[0] == on_card[1]


def test_a_reference_with_no_marks_is_all_rule_and_a_card_keeps_text_as_text(tmp_path):
    plain = "## Luck <!-- luck -->\n\nWrite `roll 2`.\n\n### Odds\n\nEven.\n"
    (tmp_path / "reference.md").write_text(
        f"{plain}\n## <i> <!-- tags -->\n\n<!-- card -->\n1 < 2 & {{x}}\n\nNot this.\n", encoding="utf-8"
    )
    system = type("Other", (), {"id": "other", "title": "A & B", "folder": tmp_path})()
    luck = reference_of(system).articles["luck"]
    assert (luck.markdown, luck.instructions, luck.card) == ("Write `roll 2`.\n\n### Odds\n\nEven.", "", "")
    assert "<section><h2>&lt;i&gt;</h2>\n<p>1 &lt; 2 &amp; {x}</p>\n</section>" in card_html(system)


@pytest.mark.parametrize("words", [[], ["blads"], ["blades", "harm"], ["blades", "--json"]])
def test_a_card_takes_a_game_and_nothing_else(words):
    ran = solo("rules", *words, "--card")
    assert (ran.status, "solo rules SYSTEM --card" in ran.err) == (2, True)
