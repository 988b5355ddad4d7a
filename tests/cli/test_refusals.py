"""What any command must refuse without crashing: odd paths, control codes, and output that cannot be written."""

import json
import os
import re
import subprocess
import sys
from decimal import Decimal, localcontext
from pathlib import Path

import pytest

from tests.saving import MILL, run
from tests.support import ROOT, limited, linux_only, symlink

TAKING_A_PATH = [
    "play @ --json",
    "play mill.md --json --saves @",
    "campaign new --json --kit @",
    "check @",
    "test @",
    "map @",
    "map mill.md -o @",
    "simulate @",
    "export @",
    "export mill.md --force -o @",
    "saves list @",
    "saves export mill.md @ --force",
    "saves import @",
    "saves copy mill.md other --into @",
    "character export al @ --force",
    "character import @",
    "homebrew --saves @",
    "new @",
    "import @ -o out",
    "import mill.md -o @",
]
WRITING = ["map mill.md -o -", "export mill.md -o -", "character export al -", "saves export mill.md -"]


@pytest.fixture
def solo(tmp_path, capsys, monkeypatch):
    """Runs a command in a folder that has an adventure, a game of it and a hero. `@` stands for `word`."""

    def solo(command, word=""):
        return run(capsys, *(part.replace("@", word) for part in command.split()))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", None)
    Path("mill.md").write_text(MILL, encoding="utf-8")
    assert (
        solo("play mill.md --json --hero wren")[0] == solo("character new blades --random --name Al")[0] == 0
    )
    return solo


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other words for these.")
@pytest.mark.parametrize(
    ("name", "cause"),
    [("x" * 300 + ".md", "the name is too long"), ("loop/a.md", "loop|no such file|already there")],
    ids=["long", "loop"],
)
def test_a_path_that_can_name_nothing_is_refused_by_every_command(solo, name, cause):
    symlink(Path("loop"), "loop")
    for command in TAKING_A_PATH:
        status, out, err = solo(command, name)
        assert (status, bool(re.search(cause, (out + err).replace(name, "")))) == (1, True), (command, err)
    assert sorted(path.name for path in Path().iterdir()) == ["loop", "mill.md"]


def test_a_dash_is_standard_output_or_is_refused_and_is_never_a_file(solo):
    chart, story, hero, game = (solo(command)[1] for command in WRITING)
    assert (chart[:9], story[:10], "name: Al\n" in hero) == ("flowchart", "# The Mill", True)
    Path("game.json").write_text(game, encoding="utf-8")
    assert solo("saves import game.json --slot copy")[0] == 0
    for command in (
        "saves import -",
        "character import -",
        "new -",
        "import mill.md -o -",
        "saves --saves -",
    ):
        status, _out, err = solo(command)
        assert (status, "cannot stand for standard input" in err) == (2, True), command
    assert not Path("-").exists()


def test_no_control_code_is_echoed(solo):
    others = ["@", "--@", "roll blades @", "odds blades @", "odds @", "rules @", "learn @", "play a b @"]
    for command in [*others, "play mill.md --hero @", "check @ --json", *TAKING_A_PATH]:
        _status, out, err = solo(command, "\x1b]0;title\x07\x9b2J.md")
        assert out + err, command
        assert not re.search("[\x1b\x07\x9b]", out + err), command


def test_odds_of_more_digits_than_python_prints_are_still_exact(capsys):
    spec = "100, 8-again, rote, extended 50"
    assert "Chance of success: >99%" in run(capsys, "odds", "chronicles", spec)[1]
    outcomes = json.loads(run(capsys, "odds", "chronicles", spec, "--json")[1])["outcomes"]
    ratios = [[Decimal(part) for part in each["exact"].split("/")] for each in outcomes.values()]
    common = max(denominator for _numerator, denominator in ratios)
    assert common.adjusted() > sys.int_info.default_max_str_digits
    with localcontext(prec=100_000):
        assert sum(numerator * common / denominator for numerator, denominator in ratios) == common


def real_solo(arguments, output, **options):
    command = [sys.executable, "-u", "-m", "solo", *arguments]
    with Path(output).open("wb") as file:
        done = subprocess.run(command, cwd=ROOT, stdout=file, stderr=subprocess.PIPE, check=False, **options)
    return done.returncode, done.stderr.decode()


@linux_only
@pytest.mark.parametrize("arguments", [["--version"], ["character"]], ids=["by click", "by print"])
def test_output_to_a_full_disk_is_an_error(arguments):
    assert real_solo(arguments, "/dev/full") == (1, "Could not write the output: the disk is full.\n")


@linux_only
def test_unbuffered_output_that_is_cut_short_is_an_error(tmp_path):
    ended = real_solo(["play", "--help"], tmp_path / "help", preexec_fn=limited(FSIZE=100))
    assert ended == (1, "Could not write the output: the file would be too large.\n")


@linux_only
def test_a_file_that_does_not_fit_in_memory_is_named(tmp_path):
    (path := tmp_path / "big.json").write_bytes(b'{"pages": {"1": {"a": [' + b"{}," * 5_000_000 + b"{}]}}}")
    ended = real_solo(["saves", "import", path], tmp_path / "output", preexec_fn=limited(AS=250_000_000))
    assert ended == (1, f"Could not read {path}: there is not enough memory.\n")


def test_running_out_of_memory_is_no_crash_and_no_damage_to_a_save(solo, monkeypatch):
    def exhausted(*_arguments):
        raise MemoryError

    before = solo("saves export mill.md -")
    with monkeypatch.context() as patched:
        patched.setattr("solo.engine.runner.Runner.play", exhausted)
        status, *printed = solo("play mill.md --json")
    assert (status, "not enough memory" in "".join(printed)) == (1, True)
    assert solo("saves export mill.md -") == before


def test_clicks_own_words_are_wholly_spanish():
    mistakes = [
        "nada",
        "pla",
        "--plai",
        "play",
        "play a b",
        "play a --slot",
        "play a --seed x",
        "play a --new=1",
    ]
    mistakes += ["map a --format x", "map a -o .", "check a --budget 0", "import a", "import -h", "saves -h"]
    script = "import sys, solo.cli\nfor line in sys.argv[1:]:\n try: solo.cli.main(line.split())\n except SystemExit: pass"
    environment = os.environ | {"LANGUAGE": "fr:es", "LC_ALL": "en_GB.UTF-8"}
    done = subprocess.run(
        [sys.executable, "-c", script, *mistakes], cwd=ROOT, env=environment, capture_output=True, check=True
    )
    said = (done.stdout + done.stderr).decode()
    assert said.count("Uso:") >= 12
    english = (
        r"\b(usage|try|such|did|missing|got|requires?d?|take|invalid|not|is|file|options?|commands?|show)\b"
    )
    assert re.findall(english, re.sub(r"\b[A-Z]{2,}\b", "", said), re.IGNORECASE) == []
