"""Making heroes, moving them through files, and taking them from one adventure to the next."""

import json
from random import Random

import pytest

from solo.engine.faults import Refusal
from solo.play.characters.draft import Draft
from solo.play.characters.transfer import as_yaml, read_heroes
from solo.rules.registry import get_system, system_ids
from solo.saves.folder import saves_folder
from solo.saves.roster import Roster
from tests.dialogue import NOT_PLAIN, replies, solo, story
from tests.support import adventure

ASH = "name: Ash\nsystem: blades\nactions: {prowl: 2}\nxp: 13\n"


def heroes():
    return Roster(saves_folder()).heroes()


def imported(folder, text, *options):
    return solo("character", "import", story(folder, text, "hero.yaml"), *options)


def random_hero(system, seed=0, name=None):
    draft = Draft(get_system(system))
    if name:
        draft.answer(name)
    return draft.finish_at_random(Random(seed))


def test_random_heroes_keep_to_the_rulebooks_budgets():
    for seed in range(20):
        scoundrel, survivor, mortal = (
            random_hero(system, seed) for system in ("blades", "dread", "chronicles")
        )
        assert (sum(scoundrel.actions.values()), max(scoundrel.actions.values()) <= 2) == (7, True)
        assert (sum(survivor.attributes.values()), sum(survivor.skills.values())) == (20, 8)
        assert (sum(mortal.attributes.values()), sum(mortal.skills.values())) == (9 + 5 + 4 + 3, 11 + 7 + 4)


@pytest.mark.parametrize("system", system_ids())
def test_going_back_through_every_step_offers_the_same_answers_and_gives_the_same_hero(system):
    draft = Draft(get_system(system))
    first = draft.finish_at_random(Random(3))
    while draft.back():
        assert draft.sheet is None
    while draft.step:
        draft.answer(draft.earlier_answer)
    assert draft.sheet == first


def test_a_vice_that_is_the_virtue_is_refused():
    draft, random = Draft(get_system("chronicles")), Random(1)
    draft.answer("Ana")
    draft.answer("mortal")
    while str(draft.step.title) != "Virtue":
        draft.answer_at_random(random)
    draft.answer("Proud")
    with pytest.raises(Refusal, match="already on the sheet"):
        draft.answer("proud")
    draft.answer("Lazy")
    assert draft.finish_at_random(random).vice == "Lazy"


@pytest.mark.parametrize("name", ["[/] <b>: #x", "“Ace”", "007", "null", "Ñandú 猫", "*a", "- x", "\x1b[2Jx"])
@pytest.mark.parametrize("system", system_ids())
def test_a_hero_comes_back_from_yaml_and_fits_an_adventure(tmp_path, system, name):
    hero = Roster(tmp_path).add(random_hero(system, len(name), name))
    read = read_heroes(story(tmp_path, as_yaml(hero), "hero.yaml"), tmp_path)
    assert (read.heroes, read.diagnostics) == ([hero], [])
    markdown = f"---\nsystem: {system}\n---\n## A\n\n`end`\n\n```character\n{as_yaml(hero)}```\n"
    assert adventure(markdown).heroes[0].name == name.replace("\x1b", "")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("name: Ash\nsystem: blades\nactions:\n  prowl: 9\n", "hero.yaml:4:3: error[bad-character]"),
        ("```character\nname: Ash\nsystem: bladez\n```\n", "hero.yaml:3:1: error[bad-character]"),
        ("name: Ash\n", "needs a “system”"),
        ("name: [Ash\n", "not valid YAML"),
        ("", "no character in this file"),
        ("just words", "not a character"),
        (f"{ASH}---\n{ASH}", "hero.yaml:5:1: error[bad-character]: A second YAML document"),
        ("- {name: Ash, system: blades}\n- {system: blades}\n", "hero.yaml:2:3: error[bad-character]"),
    ],
)
def test_a_faulty_file_is_located_and_adds_nobody(tmp_path, text, told):
    result = imported(tmp_path, text)
    assert (result.exit_code, heroes()) == (1, [])
    assert told in result.stderr


def test_importing_never_replaces_and_a_shared_name_needs_an_id(tmp_path):
    imported(tmp_path, ASH)
    imported(tmp_path, "name: Ash\n", "--system", "blades")
    listed = json.loads(solo("character", "--json").stdout)["heroes"]
    assert [(hero["id"], hero["experience"]) for hero in listed] == [("ash", 13), ("ash_2", 0)]
    assert "ash, ash_2" in solo("character", "delete", "Ash", "--yes").stderr
    assert len(heroes()) == 2


def test_advances_are_bought_all_together_or_not_at_all(tmp_path):
    imported(tmp_path, ASH)
    # A dot costs 6, and a fourth dot 12.
    result = solo("character", "advance", "ash", "prowl", "prowl")
    assert (result.exit_code, heroes()[0].xp) == (2, 13)
    assert "costs 12 experience, and Ash has 7" in result.stderr
    solo("character", "advance", "ash", "prowl", "sway")
    assert (heroes()[0].xp, heroes()[0].actions) == (1, {"prowl": 3, "sway": 1})


@pytest.mark.parametrize(("typed", "left"), [([], 1), (["n"], 1), (["sí"], 0)])
def test_deleting_asks_first(tmp_path, typed, left):
    imported(tmp_path, ASH)
    assert solo("character", "delete", "ash", typed=typed).exit_code == left
    assert len(heroes()) == left


def test_the_same_seed_makes_the_same_hero():
    made = [solo("character", "new", "--random", "--seed", 4, "--name", "Io", "--json") for _ in range(2)]
    first, second = (json.loads(result.stdout)["sheet"] for result in made)
    assert second == first | {"id": "io_2"}


def test_plain_creation_enforces_the_budget_and_goes_back():
    typed = [
        "Ana",
        "prowl 3",
        "2 2 2 2 0 0 0 0 0 0 0 0",
        "s 1",
        "prowl 2, sway 2",
        "hunt 2 stu 1",
        "back",
        "",
        "2",
        "rest",
        "",
    ]
    told = replies("character", "new", "blades", typed=typed)
    assert "Each must be from 0 to 2." in told[2]
    assert "That is 1 point too many." in told[3]
    assert "“s” does not name one of" in told[4]
    assert "3 points are left to spend." in told[5]
    assert "Enter keeps what you had: Hunt 2, Study 1, Prowl 2, Sway 2" in told[7]
    assert [(h.name, h.actions, h.vice) for h in heroes()] == [
        ("Ana", {"hunt": 2, "study": 1, "prowl": 2, "sway": 2}, "gambling")
    ]


@pytest.mark.parametrize("system", system_ids())
def test_plain_creation_is_plain_and_saves_nothing_until_kept(system):
    told = replies("character", "new", system, typed=["azar"] * 30, language="es")
    assert "¿Es este tu personaje?" in "".join(told)
    assert not NOT_PLAIN.findall("".join(told))
    assert heroes() == []


def test_the_plain_roster_spends_exports_imports_and_deletes(tmp_path):
    imported(tmp_path, ASH)
    file = tmp_path / "out.yaml"
    typed = [
        "characters",
        "1",
        "advance",
        "hunt",
        "0",
        "1",
        "export",
        file,
        "1",
        "delete",
        "yes",
        "import",
        file,
    ]
    replies(typed=typed)
    assert [(hero.id, hero.xp, hero.actions) for hero in heroes()] == [("ash", 7, {"prowl": 2, "hunt": 1})]


@pytest.mark.parametrize(
    ("system", "hero", "ordeal", "carried", "experience"),
    [
        (
            "blades",
            "stress: 8",
            '`harm 2 "Cut arm"` `stress 1` `xp 3`',
            ["Trauma 1 of 4", "Stress 0 of 9", "Cut arm"],
            3,
        ),
        ("dread", "", "`wound maimed 1` `xp 3`", ["Scars 1", "Maimed 0 of 3"], 3),
        ("chronicles", "", "`damage 1 aggravated` `beat 5` `beat 5`", ["Scarred", "Health 0 of"], 2),
        (
            "hitos",
            "damage: {0}\nconsolidated: {0}".format(random_hero("hitos", name="Ash").stamina + 1),
            "`experience 3`",
            ["Wounded 1 of"],
            3,
        ),
    ],
)
def test_a_hero_carries_what_lasts_into_the_next_adventure(
    tmp_path, system, hero, ordeal, carried, experience
):
    imported(tmp_path, as_yaml(random_hero(system, name="Ash")) + hero)
    first = story(
        tmp_path, f"---\ntitle: First\nsystem: {system}\n---\n## A\n\n- Suffer {ordeal} `end victory`\n"
    )
    second = story(
        tmp_path, f"---\ntitle: Second\nsystem: {system}\n---\n## B\n\n- Stop `end`\n", "second.md"
    )
    assert "Your roster now has Ash" in "".join(replies("play", first, typed=["Ash", "1", "", "", ""]))
    shown = json.loads(solo("character", "show", "ash", "--json").stdout)
    assert (shown["experience"], [outing["title"] for outing in shown["adventures"]]) == (
        experience,
        ["First"],
    )
    sheet = replies("play", second, "--hero", "Ash", typed=["sheet"])[1]
    assert [words for words in carried if words not in sheet] == []
    assert any(f"{name} {experience}" in sheet for name in ("XP", "Experience", "Experiences")), sheet


def test_the_finished_sheet_can_be_gone_back_from_or_discarded():
    told = replies("character", "new", "blades", typed=["rest", "atrás", "", "quit", "yes"])
    assert "Step 9: Rival" in told[2]
    assert (told[5], heroes()) == ("No hero was made.\n", [])


@pytest.mark.parametrize("system", system_ids())
def test_the_dead_stay_dead_through_a_file(tmp_path, system):
    hero = random_hero(system, name="Ash")
    hero.dead = hero.down = True
    imported(tmp_path, as_yaml(hero))
    assert "has died" in solo("character").stdout
    assert "no more adventures" in solo("character", "advance", "ash").stderr


def test_a_hero_that_cannot_be_saved_is_printed_to_import_later(tmp_path):
    blocked = tmp_path / "saves"
    (blocked / "roster.json.writing").mkdir(parents=True)  # The roster can be read, but not written.
    result = solo("character", "new", "dread", "--name", "Io", "--saves", blocked, typed=["rest", ""])
    assert result.exit_code == 1
    imported(tmp_path, result.stdout.partition("import it later:")[2])
    assert [hero.name for hero in heroes()] == ["Io"]
