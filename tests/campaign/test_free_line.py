"""The one line that writes, asks the oracle and gives instructions."""

import pytest

from solo.engine.faults import Refusal
from solo.play.campaign.builder import RollBuilder
from solo.play.campaign.completion import suggestions
from solo.rules.registry import system_ids
from solo.words import LANGUAGES, speaking
from tests.campaigns import campaign, elements, offered, say, settle


@pytest.fixture
def session():
    with campaign() as opened:
        yield opened


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Rain, `roll prowl` and {hero.name}.", "Rain, `roll prowl` and {hero.name}."),
        ("One.\n\n/roll prowl", "One.\n\n/roll prowl"),
        ("//usr", "/usr"),
        ("??!", "?!"),
        ("\x1b[31mred", "[31mred"),
    ],
)
def test_any_other_text_is_prose_and_stays_text(session, typed, kept):
    session.answer(typed)
    assert [(entry.type, entry.text) for entry in session.transcript] == [("prose", kept)]


@pytest.mark.parametrize(
    ("typed", "chance"), [("? Is it?", 50), ("?likely Is it?", 75), ("? muy probable Is it?", 90)]
)
def test_a_question_mark_asks_the_oracle(session, typed, chance):
    [entry] = session.answer(typed).added
    assert (entry.facts["question"], entry.facts["chance"]) == ("Is it?", chance)


@pytest.mark.parametrize(
    "line", ["/roll prowl, desperate", "/tirar acechar, desesperada", "/ROLL  Prowl ,desperate"]
)
def test_a_typed_roll_has_its_stakes_and_decisions_in_either_language(session, line):
    session.answer(line)
    assert "desperate" in str(session.prompt.question.stakes().summary)
    assert {"roll", "push-die", "bargain", "back"} <= set(offered(session))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("/rol prowl", "roll"),
        ("/roll prowel", "prowl"),
        ("/tick tide", "clock"),
        ("/fight mara", "Mara has no sheet yet"),
        ("/close nobody", "nobody"),
        ("/place Mara", "taken, by a person"),
        ("/clock Tide 0", "out of range"),
        ("/dice 9999d6", "at most"),
        ("/table wether", "no table"),
        ("/thread " + "x" * 121, "120"),
        ("/edit 9 Never written", "no such paragraph"),
    ],
)
def test_a_mistake_says_what_is_wrong_and_changes_nothing(session, line, told):
    session.answer("/npc Mara")
    before = session.game.checkpoint.snapshot, list(session.transcript)
    with pytest.raises(Refusal, match=told):
        session.answer(line)
    assert (session.game.checkpoint.snapshot, list(session.transcript)) == before


def test_plain_dice_add_up():
    with campaign(dice=[3, 5]) as session:
        assert say(session, "/dice 2d6+1") == "2d6+1: 9"


def test_real_dice_are_asked_for():
    with campaign(ask=True) as session:
        session.answer("/dice 2d6 - 1")
        assert say(session, "6 4") == "2d6-1: 9"


def test_a_players_table_comes_before_the_kits_and_a_spoilt_one_spoils_nothing_else(session, saves):
    (saves / "tables").mkdir()
    (saves / "tables" / "mine.md").write_text(
        "## Rumour\n\n- It is all true\n\n## Odd\n\n| d6 | x |\n| - | - |\n| 1 | y |\n", encoding="utf-8"
    )
    assert say(session, "/table rumour") == "Rumour: It is all true"
    with pytest.raises(Refusal, match=r"mine\.md:7.*no row for 2"):
        session.answer("/table odd")


def test_a_clock_is_made_ticked_and_tells_its_notes_when_full(session):
    assert say(session, '/clock "Tide" 6, "The pier floods."', "/tick tide") == "Tide: 1 of 6 (+1)."
    assert say(session, "/tick tide 9") == "Tide: 6 of 6 (+5). The pier floods."
    say(session, "/untick tide 2", "/close tide")
    assert session.game.state.world.clocks == {}
    assert "4 of 6" in say(session, "/reopen tide")


def test_an_element_is_noted_renamed_found_closed_and_removed(session):
    say(session, "/thread Find the pilot, quickly", "/npc Mara, owes me, and knows it", "/notes mara, lied")
    say(session, "/rename Mara, Mara Venn", "/close pilot")
    assert elements(session)["Mara Venn"].notes == "owes me, and knows it; lied"
    assert elements(session)["Find the pilot, quickly"].closed
    assert say(session, "/list LIED") == "Mara Venn (person): owes me, and knows it; lied"
    session.answer("/remove venn")
    assert list(elements(session)) == ["Find the pilot, quickly"]


def test_one_word_of_a_name_is_enough_unless_it_is_in_quotes(session):
    say(session, "/npc Roque Tizne", "/npc roque, as thug", "/join tizne", '/npc "Roque"')
    assert list(elements(session)) == ["Roque Tizne", "Roque"]
    assert [ally.name for ally in session.game.table.allies()] == ["Roque Tizne"]
    assert say(session, "/sheet tizne").startswith("Roque Tizne (")


@pytest.mark.parametrize("system", system_ids())
@pytest.mark.parametrize("sheet", ["as thug", "random"])
def test_a_person_with_a_sheet_can_join_and_be_fought(system, sheet):
    with campaign(system) as session:
        say(session, f"/npc Mara, {sheet}", "/join mara")
        assert [ally.name for ally in session.game.table.allies()] == ["Mara"]
        say(session, "/leave mara", "/fight mara")
        settle(session)
        assert [entry.facts["outcome"] for entry in session.transcript if "rounds" in entry.facts]


def test_undo_takes_back_an_instruction_and_keeps_the_writing(session):
    say(session, "/clock Tide 6", "/tick tide", "The water rises.")
    assert "Taken back: /tick tide" in say(session, "/undo")
    assert session.game.state.world.clocks == {"tide": 0}
    assert session.transcript[-1].text == "The water rises."


def test_prose_is_edited_and_deleted_by_its_number_from_the_last(session):
    say(session, "One.", "Two.", "/dice 1d6", "Three.", "/edit 3 First.", "/delete 2")
    assert [entry.text for entry in session.transcript if entry.type == "prose"] == ["First.", "Three."]


def test_a_wait_that_may_kill_asks_first():
    with campaign("dread") as session:
        session.answer("/rest 1 hour")
        assert session.is_free
        session.answer("/wound maimed")
        settle(session)
        session.answer("/rest 8 hours")
        assert (session.prompt.default, bool(session.prompt.options[1].warning)) == ("back", True)
        session.answer("back")
        assert session.game.state.world.elapsed == 60


def test_a_hero_who_falls_is_told_the_ways_on(session):
    session.answer('/harm 4 "Drowned"')
    assert "“/play as” goes on with someone else" in say(session, "accept")
    with pytest.raises(Refusal, match="is over"):
        session.answer("/roll prowl")
    say(session, "/npc Mara, random", "/play as mara", "/roll prowl")
    assert "roll" in offered(session)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("/ro", "/roll "),
        ("/roll pro", "/roll prowl"),
        ("/roll prowl, des", "/roll prowl, desperate"),
        ("/fight ve", "/fight Mara Venn"),
        ("/tick t", "/tick Tide"),
        ("/close pil", "/close Find the pilot"),
        ("/table rum", "/table Rumour"),
        ("? unl", "? unlikely "),
    ],
)
def test_commands_traits_clauses_and_names_are_completed(session, typed, line):
    say(session, "/npc Mara Venn, as thug", "/clock Tide 6", "/thread Find the pilot")
    assert suggestions(session, typed)[0].line == line


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", system_ids())
def test_every_setting_of_the_roll_builder_makes_a_roll_with_odds(system, language):
    with speaking(language), campaign(system) as session:
        builder = RollBuilder(session)
        for knob in builder.knobs.values():
            for _setting in knob.settings:
                builder.turn(knob, 1)
                assert builder.stakes().odds, builder.line()


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            ["/npc Mara, owes me", "/npc Mara, has a boat", "/npc mara, owes me"],
            {"Mara": "owes me; has a boat"},
        ),
        (["/clock Tide 6, the water rises"], {"Tide": "the water rises"}),
        (["/npc Mara, owes me, random", "/join mara"], {"Mara": "owes me"}),
        (['/npc "Big" Joe', '/notes joe, "No," he said'], {'"Big" Joe': '"No," he said'}),
        (["/place C++", "/place C#"], {"C++": "", "C#": ""}),
        (["/clock The guards wake 4", "/tick guards"], {"The guards wake": ""}),
    ],
)
def test_a_line_typed_as_people_do_means_what_it_seems_to(session, lines, expected):
    say(session, *lines)
    assert {name: element.notes for name, element in elements(session).items()} == expected


def test_a_name_is_never_found_inside_another_word(session):
    say(session, "/thread Find the marauders", "/npc Tamara")
    with pytest.raises(Refusal, match="No person"):
        session.answer("/remove Mara")


def test_a_name_that_is_used_again_means_its_new_owner(session):
    assert (
        say(session, "/npc Bo, random", "/rename Bo, Cy", "/npc Bo, random", "/join bo") == "Bo comes along."
    )


@pytest.mark.parametrize(("line", "told"), [("/notes Mara lied", "comma"), ("/tick tide", "is closed")])
def test_a_refusal_names_the_real_cause(session, line, told):
    say(session, "/npc Mara", "/clock Tide 6", "/close tide")
    with pytest.raises(Refusal, match=told):
        session.answer(line)


@pytest.mark.parametrize("line", ["/end", "/end victory"])
def test_a_campaigns_ending_has_its_name(session, line):
    assert ": Harbour" in say(session, line)
