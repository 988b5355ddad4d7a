"""The project's own files, saved again in each encoding, read back as they were."""

import gzip
import subprocess
import sys

import pytest

from solo.story.source import Unreadable, decode
from tests.support import ROOT

SPANISH = "## Año\n\nEl niño “sueña”.\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_adventures_and_lessons_read_back_whole_and_cut_short(encoding):
    paths = [*ROOT.glob("adventures/**/*.md"), *ROOT.glob("solo/systems/**/*.md")]
    assert len(paths) > 50
    for path in paths:
        whole = path.read_text(encoding="utf-8").encode(encoding, "ignore").decode(encoding)
        for text in (whole, whole[:200]):
            assert decode(text.encode(encoding)) == text, path


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_a_megabyte_in(encoding):
    text = "Nothing happens.\n" * 60_000 + SPANISH
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["", "\x1b[1;32mGreen\x1b[0m\n", "OTTO starts a font file too.\n"])
def test_ascii_is_text_even_if_it_looks_like_none(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (SPANISH.encode() + SPANISH.encode("cp1252"), 4),
        ("## A\n\nAdiós\n".encode("cp1252") + "Sí\n".encode(), 3),
        ("## A\n\n".encode("utf-8-sig") + SPANISH.encode("cp1252"), 3),
        (b"## A\n\n\0", 1),
        (gzip.compress(SPANISH.encode(), mtime=0), 1),
    ],
)
def test_mixed_encodings_and_binary_files_are_refused(data, line):
    with pytest.raises(Unreadable) as raised:
        decode(data)
    assert raised.value.line == line


def test_the_detector_is_not_imported_until_a_file_is_read():
    script = "import sys, solo.story.loader; assert 'chardet' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
