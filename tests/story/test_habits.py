"""Ways of writing that come naturally, and must do what they seem to or be reported."""

import pytest

from tests.support import adventure, faults, play

CELLAR = "\n\n## The cellar (dark)\n\n`end`\n"


def texts(markdown):
    return [str(event.words) for event in play(markdown).game.events if event.type == "text"]


@pytest.mark.parametrize(
    "choice",
    [
        "[Go](#The cellar (dark))",
        '[Go](#The cellar dark "Mind the step")',
        '[Go](#the-cellar-dark "a) first")',
        "Go **→** [Down](#the-cellar-dark)",
        "[ ] [Go](#the-cellar-dark)",
    ],
)
def test_a_link_leads_to_its_scene_and_leaves_only_the_label(choice):
    game = play(f"## Hall\n\n- {choice}{CELLAR}").game
    assert [str(option.label) for option in game.prompt.options] == ["Go"]
    game.answer("1")
    assert game.scene == "the-cellar-dark"


def test_a_prose_list_keeps_its_boxes():
    assert texts("## A\n\n- [ ] rope\n- [x] lamp\n\n`end`") == ["[ ] rope", "[x] lamp"]


def test_a_line_shaped_like_a_definition_that_nothing_refers_to_is_prose():
    assert texts("## A\n\n[Radio]: #1 in the charts\n\n`end`") == ["[Radio]: #1 in the charts"]


@pytest.mark.parametrize("anchor", ["the-vault", "the-vault-1"])
def test_a_scene_named_as_its_chapter_answers_to_the_anchor_that_github_gives_it(anchor):
    story = f"# The Vault\n\n## Gate\n\n→ [In](#{anchor})\n\n## The vault\n\n`end`\n"
    assert (faults(story), play(story).game.scene) == ([], "the-vault")


def test_a_scenes_own_id_beats_a_numbered_anchor():
    story = "# Vault\n\n## Gate\n\n→ [In](#vault-1)\n\n## Vault\n\n`end`\n\n## Vault 1\n\n`end`\n"
    assert play(story).game.scene == "vault-1"


def test_a_dash_for_a_minus_still_declares_a_number():
    assert adventure("---\nvars: {debt: –2}\n---\n## A\n\n{debt} `end`").variables == {"debt": -2}


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ('You have a lamp. `give "lamp"`\n\n## A\n\n`end`', [("ambiguous", 1)]),
        ("Run it with `solo play`; it shows `once`.\n\n## A\n\n`end`", []),
        ("## A\n\n- [Go](b) `once`\n- [Run](#b)\n\n## B\n\n`end`", [("ambiguous", 3)]),
        ("## A\n\n- [[B]] `once`\n- [Run](#b)\n\n## B\n\n`end`", [("ambiguous", 3)]),
        ("## A\n\n````\n```character\nname: X\n```\n````\n\n`end`", []),
        ("## A\n\n~~~\n```character\nname: X\n```\n~~~\n\n`end`", []),
        ("## A\n\n- Stop `end`\n\n````\nverse\n```\n", [("ambiguous", 5)]),
        ("## A\n\n- Stop `end`\n\n~~~\nverse\n\n~~~text\nmore\n~~~\n", [("ambiguous", 5)]),
        ("## A\n\nSee [the map](map.png). `end`", []),
        ('## A\n\n`was "b"` [On](#b)\n\n## B\n\n`end`', [("ambiguous", 3)]),
        ('## A\n\n`was "c"` [On](#b)\n\n## B\n\n`was "C"` `end`', [("ambiguous", 7)]),
        ('## A\n\n- Stop `end`\n\n### Later `give "lamp"`', [("ambiguous", 5)]),
        ('## A\n\n`if 1 < dice("1d6") < 5` Middling.\n\n`end`', [("bad-expression", 3)]),
    ],
)
def test_what_would_silently_do_something_else_is_reported(story, expected):
    assert faults(story) == expected


@pytest.mark.parametrize(
    ("front", "title", "chapters"),
    [
        ("", "Dusk", ["", "Dawn"]),
        ("---\ntitle: Dusk\n---\n", "Dusk", ["", "Dawn"]),
        ("---\ntitle: The Night\n---\n", "The Night", ["Dusk", "Dawn"]),
    ],
)
def test_the_first_top_heading_is_a_chapter_unless_it_is_the_title(front, title, chapters):
    story = adventure(front + "# Dusk\n\n## A\n\n[On](#b)\n\n# Dawn\n\n## B\n\n`end`")
    assert (story.title, [scene.chapter for scene in story.scenes.values()]) == (title, chapters)
