"""Which files an import reads, how it mends their links, and what it writes."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from solo.authoring.importing import links
from solo.saves.folder import saves_folder
from tests.dialogue import solo
from tests.gamebooks import BOOKS, Imported, imported, write
from tests.saving import run
from tests.support import ROOT, limited, linux_only, symlink


def folder_book(tmp_path, files, start=None):
    return Imported(write(tmp_path / "source", files), tmp_path / "out", start)


def test_a_path_is_found_however_it_is_spelt(tmp_path):
    spellings = ["a/B c.md", "./a/b%20c.md", "/a/B%20c.MD", "a\\B c.md", "<a/B c>", "a/../a/B%20c.html"]
    text = "\n".join(f"- [Way {number}]({path})" for number, path in enumerate(spellings))
    book = folder_book(tmp_path, {"start.md": text, "a/B c.md": "Here."})
    assert list(book.menu("source").values()) == ["b-c"] * 6


def test_a_vaults_notes_are_found_by_name_and_it_starts_where_nothing_leads(tmp_path):
    files = {
        "The Gate.md": "[[Cellar]]\n\n[[Attic#Who's there?|Knock]]",
        "rooms/low/Cellar.md": "Damp.",
        "rooms/Attic.md": "Dust.\n\n## Who's there?\n\nNobody.",
        ".trash/Cellar.md": "Old.",
    }
    book = folder_book(tmp_path, files)
    assert book.menu(book.adventure.start) == {"Cellar": "cellar", "Knock": "whos-there"}
    assert book.prose("cellar") == ["Damp."]


def test_numbers_lead_to_files_and_to_the_sections_of_other_files(tmp_path):
    files = {
        "1.md": "Turn to 2.",
        "page-002.md": "Turn to 30. Or [read on](z.md).",
        "z.md": "# 29\n\nA.\n\n# 30\n\nB.",
    }
    assert folder_book(tmp_path, files).ending_after("Turn to 2", "Turn to 30") == "30"


def test_a_folder_of_several_books_starts_with_a_choice_of_them(tmp_path):
    files = {"one/start.md": "[On](end.md)", "one/end.md": "[Back](start.md) [Out](../two.md#b)"}
    book = folder_book(tmp_path, files | {"three.md": "# Three\n\nShort.", "two.md": "# B\n\nEnd."})
    assert book.menu(book.adventure.start) == {"One": "one", "Three": "three"}


def test_start_names_the_first_file_of_a_folder(tmp_path):
    book = folder_book(
        tmp_path,
        {"a.md": "[On](in/b.md)", "in/b.md": "[Up](../a.md) [Out](c.md)", "in/c.md": "End."},
        Path("in/b.md"),
    )
    assert (book.adventure.start, book.warnings) == ("b", [])


def test_the_readme_and_files_that_are_no_passages_are_only_mentioned(tmp_path):
    book = imported(tmp_path, "See [this](README.md) and [the map](map.pdf).", README="About it.")
    assert (book.prose("book"), book.menu("book"), book.warnings) == (["See this and the map."], {}, [])


@pytest.mark.parametrize("way", ["[go](gone.md)", "[go](#gone)", "[[Gone|go]]", "turn to 9", "[go](bad.md)"])
def test_a_broken_link_is_a_marked_ending_and_a_warning_at_its_place(tmp_path, way):
    book = imported(tmp_path, f"---\ntitle: T\n---\n# 1\n\nYés, {way}.", bad=b"\0\1\2")
    assert (book.warnings, book.faults) == ([("broken-link", "book.md", 6, 6)], [])
    assert book.ending_after("Yés").startswith("missing-passage-")


def test_only_the_circle_with_no_way_out_gets_an_ending(tmp_path):
    book = imported(tmp_path, "# 1\n\nTurn to 2.\n\n# 2\n\nTurn to 3.\n\n# 3\n\nTurn to 2.")
    assert book.warnings == [("no-way-out", "book.md", 9, 1)]
    assert [len(book.menu(scene)) for scene in "123"] == [1, 1, 2]
    assert book.ending_after("Turn", "Turn", "End the story here") == "3"


def test_passages_that_nothing_leads_to_are_kept_with_one_warning(tmp_path):
    book = imported(tmp_path, "# 1\n\nTurn to 2.\n\n# 2\n\nEnd.\n\n# 3\n\nLost.\n\n# 4\n\nTurn to 3.")
    assert (book.warnings, book.result.unreachable) == ([("unreachable-scene", "book.md", 13, 1)], 2)
    assert book.prose("3") == ["Lost."]


@pytest.mark.parametrize("whole_folder", [False, True])
def test_nothing_outside_the_folder_is_read(tmp_path, whole_folder):
    outside = write(tmp_path / "private", {"diary.md": "Secret."})
    ways = ["[a](../private/diary.md)", f"[b]({outside}/diary.md)", "[c](link.md)", "[d](door/diary.md)"]
    ways += ["[[diary]]", "[[link]]", "[e](loop.md)", "[f](door)", "Turn to 2"]
    source = write(tmp_path / "source", {"1.md": "\n\n".join(ways)})
    for name, target in {"link.md": "diary.md", "2.md": "diary.md", "door": "."}.items():
        symlink(source / name, outside / target)
    symlink(source / "loop.md", "loop.md")
    book = Imported(source if whole_folder else source / "1.md", tmp_path / "out")
    assert (book.result.files, book.result.broken_links) == (1, len(ways))
    assert "Secret" not in book.result.file.read_text(encoding="utf-8")


def test_a_book_saved_on_windows_imports_as_a_clean_one(tmp_path):
    text = "# 1\n\nAñoranza, decía él. Pasa al 2.\n\n# 2\n\nAquí acabó.\n"
    saved = [text.encode(), text.replace("\n", "\r\n").encode("utf-16"), text.encode("utf-8-sig")]
    books = [imported(tmp_path / str(number), data) for number, data in enumerate(saved)]
    assert len({book.result.file.read_bytes() for book in books}) == 1


def test_the_command_reports_what_it_wrote_and_check_passes(tmp_path, capsys):
    status, out, _err = run(capsys, "import", BOOKS / "numbered.md", "-o", tmp_path / "a", "--json")
    facts = json.loads(out)
    assert (status, facts["passages"], facts["endings"], facts["diagnostics"]) == (0, 5, 2, [])
    assert run(capsys, "check", "--deep", "--strict", tmp_path / "a")[0] == 0
    assert "3 passages from 3 files" in run(capsys, "import", BOOKS / "passages", "-o", tmp_path / "b")[1]


def test_it_overwrites_nothing(tmp_path, capsys):
    write(tmp_path, {"out/adventure.md": "Mine."})
    (tmp_path / "linked").mkdir()
    symlink(tmp_path / "linked/adventure.md", tmp_path / "elsewhere.md")
    for output in ("out", "out/adventure.md", "linked"):
        status, _out, err = run(capsys, "import", BOOKS / "numbered.md", "-o", tmp_path / output)
        assert (status, "is already there" in err) == (1, True)
    assert (tmp_path / "out/adventure.md").read_text(encoding="utf-8") == "Mine."
    assert not (tmp_path / "elsewhere.md").exists()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("gone.md", "no such file"),
        ("empty.md", "no text"),
        ("picture.md", "picture.md:1"),
        ("big.md", "20 MB"),
    ],
)
def test_a_source_that_cannot_be_imported_leaves_nothing(tmp_path, capsys, monkeypatch, source, cause):
    monkeypatch.setattr(links, "MOST_BYTES", 50)
    write(
        tmp_path, {"empty.md": "\n", "picture.md": b"\0\1\2", "big.md": "[On](more.md)", "more.md": "x" * 45}
    )
    status, _out, err = run(capsys, "import", tmp_path / source, "-o", tmp_path / "new/out")
    assert (status, cause in err, (tmp_path / "new").exists()) == (1, True, False)


@linux_only
def test_a_write_that_fails_halfway_leaves_nothing(tmp_path):
    command = [
        sys.executable,
        "-B",
        "-m",
        "solo",
        "import",
        BOOKS / "numbered.md",
        "-o",
        tmp_path / "new/out",
    ]
    done = subprocess.run(
        command, cwd=ROOT, preexec_fn=limited(FSIZE=100), capture_output=True, encoding="utf-8", check=False
    )
    assert (done.returncode, "Cannot write" in done.stderr, list(tmp_path.iterdir())) == (1, True, [])


@pytest.mark.parametrize("command", ["play", "check"])
@pytest.mark.parametrize("book", ["numbered.md", "passages", "passages/start.md"])
def test_play_and_check_name_the_command_once(capsys, command, book):
    status, out, err = run(capsys, command, BOOKS / book)
    assert (status, (out + err).count(f"solo import {BOOKS / book} -o ")) == (1, 1)


@pytest.mark.parametrize("text", ["## A\n\n[On](#gone)\n\n## B\n\n`end`", "## A\n\nOnly prose."])
def test_a_faulty_adventure_is_not_taken_for_a_gamebook(tmp_path, capsys, text):
    status, out, _err = run(capsys, "check", write(tmp_path, {"a.md": text}) / "a.md")
    assert (status, "solo import" in out) == (1, False)


def test_the_plain_library_offers_to_import_and_then_plays():
    declined = solo("--plain", typed=["open", str(BOOKS / "numbered.md"), "no"])
    assert "is a plain gamebook" in " ".join(declined.stdout.split())
    assert not (saves_folder() / "library").exists()
    agreed = solo("--plain", typed=["open", str(BOOKS / "numbered.md"), "yes"])
    assert "The road forks at a dead pine." in agreed.stdout
    assert (saves_folder() / "library/numbered/adventure.md").is_file()


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("files.MOST_SEARCHED", "files and folders"),
        ("importer.MOST_SCENES", "scenes"),
        ("links.MOST_SCENES", "headings"),
        ("links.MOST_LINES", "lines"),
    ],
)
def test_a_folder_with_too_much_in_it_is_refused(tmp_path, capsys, monkeypatch, limit, cause):
    monkeypatch.setattr(f"solo.authoring.importing.{limit}", 1)
    source = write(tmp_path / "source", {"1.md": "# A\n[On](2.md)", "2.md": "# B\nThe end."})
    status, _out, err = run(capsys, "import", source, "-o", tmp_path / "out")
    assert (status, cause in err, (tmp_path / "out").exists()) == (1, True, False)
