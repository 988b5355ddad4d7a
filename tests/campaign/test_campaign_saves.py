"""A campaign on disk: resuming, going back, damage, kills, and the commands that manage it."""

import json
import subprocess
import sys
from random import Random

import pytest

from solo.saves.listing import campaign_saves
from solo.saves.roster import Roster
from tests.campaigns import campaign, elements, in_json, offered, say, settle
from tests.dialogue import solo
from tests.support import ROOT


def folder_of(saves):
    return campaign_saves(saves).game("Harbour").folder


@pytest.mark.parametrize("system", ["blades", "chronicles", "dread", "hitos"])
def test_it_resumes_inside_a_typed_fight(system):
    with campaign(system) as session:
        say(session, "/npc Mara, as thug", "/fight mara")
        session.answer(session.prompt.default)
        before = offered(session), str(session.prompt.words), list(session.transcript)
        assert session.game.state.world.fight
    with campaign(system) as session:
        assert (offered(session), str(session.prompt.words), list(session.transcript)) == before


def test_undo_and_bookmarks_bring_back_the_people_of_that_moment_after_a_restart():
    with campaign() as session:
        say(session, *(f"/npc Person {number}" for number in range(150)))
        session.bookmark("crowd")
        # Enough changes for the log of documents to start afresh.
        say(session, *(f'/notes "Person 7", "{number}", anew' for number in range(600)), '/remove "Person 7"')
    with campaign() as session:
        assert len(elements(session)) == 149
        session.undo()
        assert elements(session)["Person 7"].notes == "599"
        session.go_to("crowd")
        assert (len(elements(session)), elements(session)["Person 7"].notes) == (150, "")


def test_people_and_threads_are_documents_of_a_tinydb_table(saves):
    with campaign() as session:
        say(session, "/npc Mara, owes me", "/thread The pilot")
    stored = [json.loads(path.read_bytes()) for path in folder_of(saves).glob("*.json")]
    documents = [document for file in stored for document in file.get("documents", {}).values()]
    found = [
        (each["kind"], each["name"], each.get("notes", "")) for each in documents if each["of"] == "element"
    ]
    assert found == [("person", "Mara", "owes me"), ("thread", "The pilot", "")]


def test_a_lost_page_of_people_is_reported_and_play_goes_on(saves):
    with campaign() as session:
        say(session, *(f"/npc Person {number}" for number in range(200)))
    pages = (path for path in folder_of(saves).rglob("*.json") if b'"key":"person_100"' in path.read_bytes())
    next(pages).write_text("{", encoding="utf-8")
    with campaign() as session:
        assert any("are lost" in entry.text for entry in session.opening.entries)
        assert 130 < len(elements(session)) < 200
        session.answer("/npc Mara")
    with campaign() as session:
        assert {"Mara", "Person 199"} <= elements(session).keys()


def test_an_edit_to_an_old_paragraph_is_saved():
    with campaign() as session:
        say(session, "Frist.", *(f"Line {number}." for number in range(300)), "/edit 301 First.")
    with campaign() as session:
        assert session.transcript[0].text == "First."


@pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's signals.")
def test_a_kill_loses_no_acknowledged_line_inside_a_typed_fight_too(saves):
    command = [
        sys.executable,
        "-m",
        "solo",
        "campaign",
        "Harbour",
        "--json",
        "--system",
        "chronicles",
        "--seed",
        "1",
    ]
    random, acknowledged, fights = Random(2), None, 0
    for kill in range(6):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=ROOT, encoding="utf-8", **pipes) as process:
            line = json.loads(process.stdout.readline())
            assert acknowledged in (None, (line["prompt"], line["state"]))
            for _answer in range(random.randrange(2, 7)):
                prompt = line["prompt"]
                typed = prompt["default"] or ("/revive" if line["state"]["hero"]["down"] else "/fight thug")
                print(typed, file=process.stdin, flush=True)
                line = json.loads(process.stdout.readline())
            acknowledged, fights = (
                (line["prompt"], line["state"]),
                fights + (line["prompt"]["kind"] != "free"),
            )
            print(f":note Kill {kill}", file=process.stdin, flush=True)
            process.kill()
    assert fights >= 3


def test_json_has_a_free_prompt_the_rules_questions_and_the_table():
    typed = ["It rains.", "/npc Mara", "/clock Tide 6", "/roll nonsense", "/roll prowl", "roll", "write Seen"]
    first, prose, _npc, clock, refused, asked, failed, _written = in_json(
        "Harbour", "--dice", "1,1", typed=typed
    )
    assert first["prompt"]["kind"] == "free"
    assert [(event["type"], event["text"]) for event in prose["events"]] == [("prose", "It rains.")]
    assert clock["state"]["clocks"] == {"tide": 0}
    assert "Mara" in json.dumps(clock["state"]["campaign"])
    assert ([event["type"] for event in refused["events"]], refused["state"]) == (["error"], clock["state"])
    assert asked["prompt"]["default"] == "roll"
    assert failed["prompt"]["options"][-1]["takes_text"]


def test_campaigns_are_listed_copied_exported_imported_and_deleted(tmp_path):
    def listed():
        return sorted(game["slot"] for game in in_json()[0]["campaigns"])

    in_json("Harbour", "--system", "hitos", typed=["/npc Mara"])
    file = tmp_path / "harbour.solo"
    for command in (("copy", "Harbour", "Twin"), ("export", "Harbour", file)):
        assert solo("saves", *command, "--campaign").exit_code == 0
    assert listed() == ["Harbour", "Twin"]
    assert "Twin" in solo("saves").stdout
    assert solo("saves", "delete", "Harbour", "--campaign", "--yes").exit_code == 0
    assert listed() == ["Twin"]
    assert solo("saves", "import", file).exit_code == 0
    for name in listed():
        assert "Mara" in json.dumps(in_json(name)[0]["state"]["campaign"])


def test_the_journal_is_exported_whole_or_as_prose_alone():
    typed = [
        "/start",
        "1",
        "1",
        "1",
        "/scene The <b>pier</b>",
        "Fog & <script>.",
        "%%a%% ==b==",
        "Oops.",
        "/delete",
        "/dice 1d1",
    ]
    in_json("Harbour", typed=typed)
    markdown = solo("export", "--campaign", "Harbour").stdout
    assert all(part in markdown for part in ("# Harbour", "Pim, a lamplighter", "1d1: 1", "## Threads"))
    assert ("Oops" in markdown, r"\%%a\%% \==b\==" in markdown) == (False, True)
    assert "Fog &amp; &lt;script&gt;." in solo("export", "--campaign", "Harbour", "--html").stdout
    prose = solo("export", "--campaign", "Harbour", "--prose").stdout
    assert ("Fog" in prose, "1d1" in prose, "Threads" in prose or "Pim" in prose or "friend" in prose) == (
        True,
        False,
        False,
    )


def test_a_campaign_stored_in_format_2_opens_inside_its_fight():
    """The sample never changes."""
    assert solo("saves", "import", ROOT / "tests/campaign/samples/format-2.json").exit_code == 0
    with campaign("") as session:
        world = session.game.state.world
        assert (list(elements(session)), world.clocks) == (["Mara", "Find the pilot", "Tide"], {"tide": 2})
        assert (world.fight.foes, session.transcript[1].text) == (["mara"], "Fog on the water.")


def earn_and_end_session(session, xp=3):
    say(session, f"/xp {xp}", "/session", "4")
    settle(session)


def test_a_ready_made_hero_who_has_grown_is_the_one_that_their_name_brings():
    with campaign() as session:
        earn_and_end_session(session)
        name = session.game.hero.name
    with campaign(name="Second", hero=name) as session:
        assert session.game.hero.xp == 3


@pytest.mark.parametrize(("undone", "in_roster"), [(False, [7]), (True, [6, 4])])
def test_growth_elsewhere_is_taken_up_and_an_undo_never_writes_over_it(saves, undone, in_roster):
    with campaign() as session:
        earn_and_end_session(session)
        name = session.game.hero.name
    with campaign(name="Second", hero=name) as session:
        earn_and_end_session(session)
    with campaign() as session:
        assert session.game.hero.xp == 6
        if undone:
            session.undo()
        earn_and_end_session(session, 1)
    assert [hero.xp for hero in Roster(saves).heroes()] == in_roster


def opening_text(session):
    return "\n".join(entry.text for entry in session.opening.entries)


def test_a_copy_is_not_changed_by_what_its_original_goes_on_to_do(saves):
    with campaign() as session:
        earn_and_end_session(session)
    assert solo("saves", "copy", "Harbour", "Backup", "--campaign").exit_code == 0
    with campaign() as session:
        earn_and_end_session(session, 2)
    with campaign(name="Backup") as session:
        assert (session.game.hero.xp, "another way" in opening_text(session)) == (3, True)
        earn_and_end_session(session, 1)
    assert [hero.xp for hero in Roster(saves).heroes()] == [5, 4]


@pytest.mark.parametrize(
    ("meanwhile", "xp", "in_roster"), [("/give Rope", 6, [7]), ("/xp 1", 4, [6, 5])], ids=["other", "same"]
)
def test_growth_elsewhere_is_taken_up_unless_the_campaign_changed_the_same_thing(
    saves, meanwhile, xp, in_roster
):
    with campaign() as session:
        earn_and_end_session(session)
        say(session, meanwhile)
        name, items = session.game.hero.name, set(session.game.hero.items)
    with campaign(name="Second", hero=name) as session:
        earn_and_end_session(session)
    with campaign() as session:
        assert (session.game.hero.xp, set(session.game.hero.items)) == (xp, items)
        assert ("another way" in opening_text(session)) == (len(in_roster) == 2)
        earn_and_end_session(session, 1)
    assert [hero.xp for hero in Roster(saves).heroes()] == in_roster


def test_each_hero_that_a_campaign_plays_keeps_one_place_in_the_roster(saves):
    with campaign() as session:
        name = session.game.hero.name
        earn_and_end_session(session)
        say(session, "/npc Pip, random")
    for hero, xp in (("Pip", 1), (name, 2), ("Pip", 1)):
        with campaign() as session:
            say(session, f"/play as {hero}")
            earn_and_end_session(session, xp)
    assert [(hero.name, hero.xp) for hero in Roster(saves).heroes()] == [(name, 5), ("Pip", 2)]
