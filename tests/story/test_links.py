"""Links as Obsidian and GitHub make them."""

import pytest

from solo.engine.game import Game
from solo.story.anchors import github_anchors
from solo.story.loader import load
from tests.story.test_files import codes, write
from tests.support import adventure, faults, play, symlink


def follow(folder, link, files):
    """The link's label, and the id and title of the scene that it leads to."""
    game = Game.new(load(write(folder, {"adventure.md": f"## Hall\n\n- {link}", **files})).playable())
    label = str(game.prompt.options[0].label)
    game.answer("1")
    return label, game.scene, game.scene_title


@pytest.mark.parametrize(
    ("link", "files", "expected"),
    [
        ("[[Cellar]]", {"Cellar.md": "`end`"}, ("Cellar", "cellar", "Cellar")),
        ("[[el rio|Go]]", {"a/b/El río.md": "---\ntags: x\n---\n`end`"}, ("Go", "el-río", "El río")),
        ("→ [[Cellar]]", {"Cellar.md": "# Below\n\n`end`"}, ("Cellar", "cellar", "Below")),
        ("[[Cellar#Below]]", {"Cellar.md": "# Below\n\n`end`"}, ("Cellar > Below", "cellar", "Below")),
        ("[Go](a/Cellar.md)", {"a/Cellar.md": "`end`"}, ("Go", "cellar", "Cellar")),
        ("[[Up]]", {"a/Up.md": "## One\n\n[[#Two]]\n\n## Two\n\n`end`"}, ("Up", "two", "Two")),
        ("[[Up#A B|Go]]", {"a/Up.md": "## A: B?\n\n`end`"}, ("Go", "a-b", "A: B?")),
        ("[[Up#Part#A B|Go]]", {"Up.md": "# Part\n\n## A/B\n\n`end`"}, ("Go", "ab", "A/B")),
        ("[[Who is it?]]", {"Who is it.md": "`end`"}, ("Who is it?", "who-is-it", "Who is it")),
        ("[[b/Up|Go]]", {"x/a/Up.md": "# A\n`end`", "x/b/Up.md": "# B\n`end`"}, ("Go", "up", "B")),
        ("[[a/In|Go]]", {"a/In.md": "[[Up]]", "a/Up.md": "# A\n`end`", "Up.md": "`end`"}, ("Go", "up", "A")),
        ("[[a/Hall|Go]]", {"a/Hall.md": "`end`"}, ("Go", "a-hall", "Hall")),
        ("[[Up]]", {"Up.md": "| A |\n| - |\n| [[Top\\|on]] |", "Top.md": "`end`"}, ("Up", "top", "Top")),
    ],
)
def test_a_note_is_found_by_its_name(tmp_path, link, files, expected):
    assert follow(tmp_path, link, files) == expected
    assert codes(tmp_path) == []


def test_of_two_notes_with_one_name_the_nearer_to_the_top_is_taken_with_a_warning(tmp_path):
    assert follow(tmp_path, "[[Up]]", {"a/a/Up.md": "# A\n`end`", "b/Up.md": "# B\n`end`"})[2] == "B"
    assert codes(tmp_path) == [("ambiguous", 3)]


def test_a_wikilink_to_no_note_is_text_with_a_guess(tmp_path):
    files = {"adventure.md": "## A\n\n[[Celar]] [[map.pdf]] `end`", "a/Cellar.md": "", ".trash/Celar.md": ""}
    [found] = load(write(tmp_path, files)).diagnostics
    assert (found.severity, found.code, str(found.hint)) == (
        "warning",
        "broken-link",
        "Did you mean “Cellar”?",
    )


def test_a_story_that_only_mentions_its_notes_still_plays(tmp_path):
    files = {"adventure.md": "## A\n\nYou meet [[Ada]].\n\n- Stop `end`", "people/Ada.md": "A smuggler."}
    game = Game.new(load(write(tmp_path, files)).playable())
    assert (str(game.events[1].words), codes(tmp_path)) == ("You meet Ada.", [("ambiguous", 3)])


def test_a_fault_in_a_note_is_placed_in_it(tmp_path):
    [found] = load(write(tmp_path, {"adventure.md": "## A\n\n- [[Up]]", "Up.md": "\nDry."})).diagnostics
    assert (found.code, found.place.file, found.place.line) == ("dead-end", str(tmp_path / "Up.md"), 2)


def test_a_file_is_no_scene_if_it_is_only_included_and_is_not_read_if_its_link_is_a_comment(tmp_path):
    main = "---\ninclude: [cast.md]\n---\n## A\n\n%%[[Draft]]%% `end`"
    loaded = load(write(tmp_path, {"adventure.md": main, "cast.md": "The cast.", "Draft.md": "`end`"}))
    assert (list(loaded.playable().scenes), len(loaded.paths)) == (["a"], 2)


@pytest.mark.parametrize("name", ["secret", "../secret", "link", "folder/secret"])
def test_no_note_outside_the_folder_is_read(tmp_path, name):
    write(tmp_path, {"secret.md": "`end`", "story/adventure.md": f"## A\n\n- [[{name}]]", "story/a/b.md": ""})
    symlink(tmp_path / "story/a/link.md", tmp_path / "secret.md")
    symlink(tmp_path / "story/folder", tmp_path)
    loaded = load(tmp_path / "story")
    assert (loaded.adventure, loaded.paths) == (None, [tmp_path / "story/adventure.md"])


@pytest.mark.parametrize(
    ("heading", "scene_id", "anchors"),
    [
        ("## Vault {#safe}", "vault-safe", ["safe", "vault"]),
        ("## Vault {: #safe .dark}", "vault--safe-dark", ["safe"]),
        ('## <a name="safe"></a>Vault', "a-namesafeavault", ["safe", "vault"]),
        ("## <a id='safe'>Vault</a>", "a-idsafevaulta", ["safe"]),
        ('<a name="safe"></a>\n\n<a name=box>\n## Vault', "vault", ["safe", "box"]),
        ('## Vault\n<a name="safe"/>', "vault", ["safe"]),
    ],
)
def test_a_heading_answers_to_its_names_and_keeps_the_id_that_saves_hold(heading, scene_id, anchors):
    for anchor in (scene_id, *anchors):
        game = play(f"## A\n\n- [Go](#{anchor})\n{heading}\n\nGold. `end`", 'choose "Go"').game
        assert (game.scene, [str(event.words) for event in game.events[1:3]]) == (
            scene_id,
            ["Vault", "Gold."],
        )


def test_an_anchor_between_two_headings_names_the_second():
    story = '---\nstart: b\n---\n# Part\n<a name="b"></a>\n## Two\n\n`end`'
    assert adventure(story).start == "two"


def test_a_scenes_own_id_beats_another_headings_name():
    story = "## A\n\n- [Go](#b)\n- [Run](#c)\n\n## C {#b}\n\n`end`\n\n## B\n\n`end`"
    assert (faults(story), play(story, 'choose "Go"').game.scene) == ([("ambiguous", 6)], "b")


@pytest.mark.parametrize(
    ("anchor", "scene"), [("gate-2", "gate-2½"), ("gate-2-1", "gate-2¼"), ("gate-2¼", "gate-2¼")]
)
def test_githubs_anchor_drops_fractions_and_numbers_what_is_left(anchor, scene):
    assert play(f"## A\n\n[Go](#{anchor})\n\n## Gate 2½\n\n`end`\n\n## Gate 2¼\n\n`end`").game.scene == scene


def test_anchors_follow_githubs_rules():
    headings = ["Well", "Well", "Well 1", "Well", "Room ② m²", "Act Ⅳ", "Ⓐ‿b", "Tea ☕ – cake"]
    anchors = ["well", "well-1", "well-1-1", "well-2", "room--m", "act-ⅳ", "ⓐ‿b", "tea---cake"]
    assert list(github_anchors(headings)) == anchors
