"""The homebrew folder, and how what it defines travels with a hero."""

import json

import pytest

from solo.engine.faults import Refusal
from solo.rules.homebrew.model import Ability, OwnTrait
from solo.saves.folder import saves_folder
from solo.saves.roster import Roster
from tests.campaigns import campaign, offered, say, settle
from tests.dialogue import solo, story

POWERS = """\
---
system: chronicles
tags: [notes]
---
# Powers

```trait
name: Gloom
xp: 2
```

```trait
name: Humanity
rating: 7
most: 10
xp: 0
```

```ability
name: Iron gaze
about: "Nobody holds your [b]eye[/]."
on: [intimidation, gloom]
cost: willpower -1
gives: +2
xp: 1
```

```gear
name: Wolf mask
kind: tool
on: intimidation
per: scene
gives: +1
```
"""
VERA = (
    "name: Vera\nsystem: chronicles\nexperiences: 3\nattributes: {presence: 2}\nskills: {intimidation: 1}\n"
)
GAZE = Ability(
    "Iron gaze", "Nobody holds your [b]eye[/].", ("intimidation", "gloom"), "", ("willpower -1",), "+2", xp=1
)


def put(text=POWERS, name="powers.md"):
    path = saves_folder() / "homebrew" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def imported(tmp_path, text, name="vera.yaml"):
    result = solo("character", "import", story(tmp_path, text, name))
    assert result.exit_code == 0, result.output
    return Roster(saves_folder()).heroes()[-1]


@pytest.mark.parametrize(
    "saved",
    [
        POWERS.encode(),
        POWERS.replace("\n", "\r\n").encode("utf-8-sig"),
        POWERS.encode("utf-16"),
        POWERS.replace("```", "~~~").encode(),
        POWERS.replace("system: chronicles\n", "").encode(),
        POWERS.replace(": ", ":\xa0").encode(),
    ],
)
def test_a_heros_file_names_what_the_folder_defines_however_that_was_saved(saved, tmp_path):
    put(saved)
    hero = imported(tmp_path, VERA + "traits: {humanity: 6}\nabilities: [iron gaze]\nitems: [Wolf mask]")
    assert hero.own_abilities == {"iron_gaze": GAZE}
    assert hero.own_traits == {"humanity": OwnTrait("Humanity", 6, 10, 0)}
    assert hero.gear("wolf mask").ability.per == "scene"


def test_an_exported_hero_is_whole_without_the_folder(tmp_path):
    path = put()
    hero = imported(
        tmp_path,
        VERA + "traits: {humanity: 6, gloom: 1, Night Sight: 2}\nabilities: [Iron gaze]\ngear: [Wolf mask]",
    )
    exported = solo("character", "export", "vera").stdout
    path.unlink()
    again = imported(tmp_path, exported, "again.yaml")
    again.id = hero.id
    assert again == hero


def test_a_heros_markdown_file_may_hold_its_own_blocks_even_if_the_folder_has_them_too(tmp_path):
    put(POWERS.replace("gives: +2", "gives: +3"))
    text = f"{POWERS}\n```character\n{VERA}abilities: [Iron gaze]\n```\n"
    assert imported(tmp_path, text, "vera.md").own_abilities == {"iron_gaze": GAZE}


def test_a_fault_in_a_heros_file_is_located_and_adds_nobody(tmp_path):
    text = f"{POWERS.replace('gives: +2', 'gives: +2, twice')}\n```character\n{VERA}```\n"
    result = solo("character", "import", story(tmp_path, text, "vera.md"))
    assert (result.exit_code, Roster(saves_folder()).heroes()) == (1, [])
    assert "vera.md:24:1: error[bad-homebrew]" in result.stderr


def test_a_hero_who_left_an_adventures_clock_behind_still_imports_and_is_not_offered_it(tmp_path):
    imported(tmp_path, VERA + "abilities: [{name: Dare, on: [any], cost: tick dawn, gives: +1}]")
    with campaign("", hero="Vera") as session:
        say(session, "/roll presence + intimidation")
        assert "dare" not in offered(session)
        say(session, "back", "/clock Dawn 4", "/roll presence + intimidation", "dare", "roll")
        assert session.game.state.world.clocks == {"dawn": 1}


def test_experience_buys_what_has_a_price(tmp_path):
    put()
    imported(tmp_path, VERA)
    listed = json.loads(solo("character", "advance", "vera", "--json").stdout)["advances"]
    costs = {each["id"]: each["cost"] for each in listed}
    assert (costs["gloom"], costs["iron-gaze"], "humanity" in costs) == (2, 1, False)
    assert solo("character", "advance", "vera", "gloom", "iron-gaze").exit_code == 0
    [hero] = Roster(saves_folder()).heroes()
    assert (hero.experiences, hero.own_rating("gloom"), list(hero.own_abilities)) == (0, 1, ["iron_gaze"])


def test_learn_gives_all_or_nothing_for_free(tmp_path):
    put()
    imported(tmp_path, VERA)
    refused = solo("character", "learn", "vera", "Humanity", "Iron gase")
    assert "Iron gaze" in refused.stderr
    assert not Roster(saves_folder()).heroes()[0].own_traits
    solo("character", "learn", "vera", "Humanity", "Wolf mask")
    shown = solo("character", "show", "vera").stdout
    assert "Humanity 7" in shown
    assert "Wolf mask" in shown


def test_a_campaign_takes_up_the_folder_as_it_is_edited_and_the_hero_takes_it_home():
    with campaign("chronicles") as session:
        with pytest.raises(Refusal):
            say(session, "/learn iron gaze")
        put()
        assert (
            "Iron gaze: +2 on intimidation and gloom; costs willpower -1. Nobody holds your [b]eye[/]."
            in "".join(
                entry.text for entry in session.answer("/learn").entries + session.answer("/learn").transient
            )
        )
        say(session, "/learn iron gaze", "/learn humanity", "/trait humanity -1", "/give wolf mask")
        put(POWERS.replace("gives: +2", "gives: +3, rote"))
        say(session, "/learn iron gaze", "/learn humanity", "/roll presence + intimidation")
        assert {"iron-gaze", "wolf-mask"} <= set(offered(session))
        say(session, "back", "/session")
        while not session.is_free:
            session.answer(session.prompt.default or offered(session)[-1])
    put("")
    [hero] = Roster(saves_folder()).heroes()
    assert (hero.own_abilities["iron_gaze"].gives, hero.own_rating("humanity")) == ("+3, rote", 6)
    with campaign("chronicles") as session:
        say(session, "/roll wits + humanity")
        settle(session)
        assert session.game.hero.gear("Wolf mask")


def test_a_fault_spoils_only_its_block_and_is_told_with_its_place():
    path = put(POWERS.replace("[intimidation, gloom]", "[intimidaton]"))
    put(b"\x00\x01\x02", "junk.md")
    result = solo("homebrew", "--json")
    listed = json.loads(result.stdout)
    assert result.exit_code == 1
    assert [(each["code"], each["line"]) for each in listed["diagnostics"]] == [
        ("bad-file", 1),
        ("bad-homebrew", 22),
    ]
    own = listed["systems"]["chronicles"]
    assert ([len(own[kind]) for kind in ("traits", "abilities", "gear")], len(listed["systems"])) == (
        [2, 0, 1],
        1,
    )
    assert f"{path}:22:1" in solo("homebrew").stderr
    with campaign("chronicles") as session:
        assert any("junk.md:1:1" in entry.text for entry in session.opening.transient)


def test_a_block_with_no_system_is_at_fault_only_if_no_game_reads_it():
    put(
        "```ability\nname: Rote\non: wits\ngives: rote\n```\n\n```ability\nname: Odd\non: any\ngives: sideways\n```\n"
    )
    listed = json.loads(solo("homebrew", "--json").stdout)
    assert (list(listed["systems"]), [each["line"] for each in listed["diagnostics"]]) == (
        ["chronicles"],
        [10],
    )


def test_an_unknown_system_is_located():
    put(POWERS.replace("system: chronicles", "system: cronicles"))
    assert "powers.md:2:1" in solo("homebrew").stderr


def test_with_no_folder_it_says_where_one_goes():
    result = solo("homebrew")
    assert (result.exit_code, str(saves_folder() / "homebrew") in result.stdout) == (0, True)


def test_a_block_in_a_comment_is_not_read_and_those_after_it_keep_their_lines():
    put(POWERS.replace("```trait", "%%\n```trait", 1).replace("```ability", "%%\n\n```ability"))
    listed = json.loads(solo("homebrew", "--json").stdout)
    assert listed["systems"]["chronicles"]["traits"] == []
    assert [each["line"] for each in listed["diagnostics"]] == [25]


def test_a_cost_may_tick_any_clock_and_a_misspelt_fence_is_told():
    put(POWERS.replace("willpower -1", "tick alarm").replace("```gear", "```geer"))
    listed = json.loads(solo("homebrew", "--json").stdout)
    assert listed["systems"]["chronicles"]["abilities"][0]["cost"] == ["tick alarm"]
    assert [(each["severity"], each["line"]) for each in listed["diagnostics"]] == [("warning", 28)]
