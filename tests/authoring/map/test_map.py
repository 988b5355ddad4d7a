import json
import re
from html.parser import HTMLParser
from itertools import combinations, pairwise
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.authoring.map.chart import chart_of
from solo.authoring.map.diagrams import dot, mermaid
from solo.authoring.map.layers import rows_of
from solo.authoring.map.layout import lay_out
from solo.authoring.map.page import page
from solo.authoring.map.panels import BOX_HEIGHT, Panels
from solo.cli import main
from tests.support import adventure

HEIST = """
    ---
    system: blades
    clocks: {alarm: 2}
    ---
    ## Gate

    - Sneak `roll 2, fortune`
      - success: → [In](#vault)
      - failure: → [Caught](#cell)
    - [Pick the lock](#vault) `roll 1, fortune`
      - failure: `tick alarm`
    - Pray `call` → [Shrine](#shrine)
    - Go home `end "Home"`
    - [Fly](#roof) `needs false`

    ## Shrine

    `return`

    ## Bells

    `when alarm == 2`

    → [Cell](#cell)

    ## Roof

    → [Vault](#vault)

    ## Cell

    `end defeat`

    ## Vault

    `end victory`
"""
TITLE = """A "quoted" [box] <script>alert(1)</script> &lt; | \\N; (end) %%"""
ESCAPED = re.sub(r"([^\w\s])", r"\\\1", TITLE)
HOSTILE = f"# {ESCAPED}\n\n## {ESCAPED}\n\n{ESCAPED}\n\n- {ESCAPED} → [On](#end)\n\n## end\n\n`end`\n"


@pytest.fixture
def solo(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "heist.md").write_text(dedent(HEIST), encoding="utf-8")

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["map", "heist.md", *arguments])
        printed = capsys.readouterr()
        return stop.value.code, printed.out + printed.err

    return run


def test_each_way_out_has_its_choices_and_what_the_roll_must_come_to():
    edges = {(e.source, e.target): (e.labels, e.result, e.call) for e in chart_of(adventure(HEIST)).edges}
    assert edges == {
        ("gate", "vault"): (["Sneak (success)", "Pick the lock"], "success", False),
        ("gate", "cell"): (["Sneak (failure)"], "failure", False),
        ("gate", "shrine"): (["Pray"], "", True),
        ("gate", "end/home"): (["Go home"], "", False),
        ("gate", "roof"): (["Fly"], "", False),
        ("bells", "cell"): ([], "", False),
        ("roof", "vault"): ([], "", False),
    }


def test_the_start_rolls_interrupts_and_endings_are_marked_in_words():
    chart = chart_of(adventure(HEIST))
    assert {node.title: chart.marks(node) for node in chart.nodes if chart.marks(node)} == {
        "Gate": ["start", "2 rolls"],
        "Home": ["ending"],
        "Bells": ["interrupts"],
        "Cell": ["defeat"],
        "Vault": ["victory"],
    }
    assert chart.nodes[0].rolls == ["roll 2, fortune", "roll 1, fortune"]


def test_traffic_adds_up(solo):
    chart = json.loads(solo("--runs", "300", "--jobs", "1", "--json")[1])
    runs = {node["id"]: node["runs"] for node in chart["nodes"]}
    times = {(edge["source"], edge["target"]): edge["times"] for edge in chart["edges"]}
    assert (runs["gate"], runs["roof"], runs["vault"] + runs["cell"] + runs["end/home"]) == (300, 0, 300)
    assert times["gate", "vault"] == runs["vault"] > 0
    assert times["gate", "cell"] + times["bells", "cell"] == runs["cell"]
    assert '"Roof<br>unvisited"' in solo("--traffic", "--jobs", "1")[1]


def test_a_hostile_title_stays_text_in_mermaid():
    line = list(mermaid(chart_of(adventure(HOSTILE))))[1]
    label = re.fullmatch(r'    n0\["([\w #;()]*)<br>start"\]:::scene', line)[1]
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == TITLE


def test_mermaid_is_given_no_line_that_it_would_take_for_a_direction():
    story = "## Misdirection TB\n\n- [Go in direction LR](#end)\n\n## End\n\n`end`"
    source = "\n".join(mermaid(chart_of(adventure(story))))
    assert not re.search(r"direction\s", source)
    assert re.findall(r"[\w ]*direction#32;\w+", source) == ["Misdirection#32;TB", "Go in direction#32;LR"]


def test_a_hostile_title_stays_text_in_dot():
    first = next(dot(chart_of(adventure(HOSTILE))))
    assert first == r'digraph "A \"quoted\" [box] <script>alert(1)</script> &amp;lt; | \\N; (end) %%" {'


class Page(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed("\n".join(page(chart_of(adventure(markdown)))))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _value in attributes}

    def handle_data(self, text):
        self.texts.append(text)


def test_a_hostile_title_stays_text_in_the_page():
    parsed = Page(HOSTILE)
    assert parsed.tags.count("script") == 1
    assert TITLE in parsed.texts


def test_the_page_fetches_nothing():
    parsed = Page(HEIST)
    assert not parsed.attributes & {"src", "href"}
    assert not re.search(r"://|@import|url\((?!#)", "".join(parsed.texts))


@pytest.mark.parametrize(
    ("name", "start"), [("m.html", "<!doctype"), ("m.dot", "digraph"), ("m.mmd", "flowchart")]
)
def test_the_format_follows_the_files_name(solo, tmp_path, name, start):
    assert solo("-o", name)[0] == 0
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


def test_a_map_never_replaces_a_story(solo, tmp_path):
    assert solo("-o", "heist.md")[0] == 2
    assert (tmp_path / "heist.md").read_text(encoding="utf-8") == dedent(HEIST)


def test_a_file_that_cannot_be_written_is_named(solo):
    assert solo("-o", "missing/m.html") == (
        1,
        "Cannot write missing/m.html: there is no such file or folder.\n",
    )


def test_only_a_link_that_closes_a_circle_points_up():
    # A hub (0) with two rooms that lead back to it, and an ending (1) that is written before them.
    assert rows_of(4, [(0, 2), (0, 3), (2, 0), (3, 0), (3, 1)], 0) == [0, 2, 1, 1]


def test_a_tree_is_drawn_without_crossings():
    links = [(0, 1), (0, 2), (1, 6), (2, 3), (1, 4), (2, 5)]
    x = [slot.x for slot in lay_out([80] * 7, links, 0).nodes]
    assert x[1] < x[0] < x[2]
    assert max(x[4], x[6]) < min(x[3], x[5])


def test_a_very_long_story_is_one_straight_column():
    layout = lay_out([80] * 3000, list(pairwise(range(3000))), 0)
    assert (layout.rows, round(layout.width)) == (3000, 80)


@given(st.sets(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=30), st.integers(0, 11))
def test_nothing_overlaps_and_each_link_passes_one_row_at_a_time(links, start):
    layout = lay_out([60 + 10 * node for node in range(12)], sorted(links), start)
    slots = sorted(
        {*layout.nodes, *(s for route in layout.routes for s in route)}, key=lambda s: (s.row, s.x)
    )
    assert all(a.x + a.width / 2 < b.x - b.width / 2 for a, b in pairwise(slots) if a.row == b.row)
    assert all(abs(a.row - b.row) == 1 for route in layout.routes for a, b in pairwise(route) if a is not b)


@given(
    st.sets(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=30),
    st.lists(st.sampled_from(["", "Dusk", "Dawn"]), min_size=12, max_size=12),
)
def test_each_scene_lies_in_its_chapters_panel_and_no_panels_overlap(links, chapters):
    laid = Panels(chapters, [100] * 12, sorted(links), 0)
    for slot, chapter in zip(laid.nodes, chapters, strict=True):
        panel = laid.panel_of[slot]
        assert panel.chapter == chapter
        assert panel.x < slot.x - 50 < slot.x + 50 < panel.x + panel.width <= laid.width
        assert panel.y < laid.top(slot) < laid.top(slot) + BOX_HEIGHT < panel.y + panel.height <= laid.height
    for a, b in combinations(laid.panels, 2):
        assert a.x + a.width < b.x or a.y + a.height < b.y
    assert [(r[0], r[-1]) for r in laid.routes] == [(laid.nodes[a], laid.nodes[b]) for a, b in sorted(links)]


def test_a_long_story_with_no_chapters_is_cut_into_columns_to_suit_a_screen():
    laid = Panels([""] * 200, [140] * 200, list(pairwise(range(200))), 0)
    assert 1 < laid.width / laid.height < 3


def test_an_excerpt_has_no_gap_where_an_instruction_stood():
    assert "A key, he said. So." in Page('## A\n\nA key `give "key"`, he said.\n\nSo. `end`').texts


def test_the_page_names_each_chapter_as_text():
    parsed = Page(f"# Book\n\n# Dusk\n\n## A\n\n→ [On](#b)\n\n# {ESCAPED}\n\n## B\n\n`end`")
    assert {"Dusk", TITLE} <= set(parsed.texts)
    assert parsed.tags.count("script") == 1
