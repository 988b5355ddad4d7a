import importlib
from string import Formatter

import polib
import pytest

from solo.rules.arguments import duration_words
from solo.words import speaking
from tools.catalogs import PACKAGE, messages_by_catalog


@pytest.fixture(scope="module")
def catalogs():
    return messages_by_catalog()


def fields(template):
    return {name for _text, name, _spec, _conversion in Formatter().parse(template) if name}


def test_every_message_has_a_catalog(catalogs):
    assert [path for path in catalogs if not path.exists()] == []


@pytest.mark.parametrize(
    "path", sorted(PACKAGE.rglob("es.po")), ids=lambda path: str(path.parent.relative_to(PACKAGE))
)
def test_every_message_has_its_spanish(path, catalogs):
    entries = {(e.msgctxt, e.msgid, e.msgid_plural): e for e in polib.pofile(str(path)) if e.translated()}
    assert [message for message in catalogs[path] if message not in entries] == []
    for entry in entries.values():
        english = fields(entry.msgid) | fields(entry.msgid_plural)
        spanish = set().union(*map(fields, entry.msgstr_plural.values() or [entry.msgstr]))
        assert spanish - {"n"} == english - {"n"}, entry.msgid


def test_the_two_faces_share_no_message(catalogs):
    """What both say belongs in `solo.play` or `solo.learn`, with the logic around it."""
    plain, tui = (
        {message for path in catalogs if path.is_relative_to(PACKAGE / face) for message in catalogs[path]}
        for face in ("plain", "tui")
    )
    assert plain
    assert tui
    assert plain & tui == set()


def test_the_same_words_are_shown_in_the_language_of_the_moment():
    words = duration_words(26 * 60)
    with speaking("es"):
        assert str(words) == "1 día, 2 horas"
    assert str(words) == "1 day, 2 hours"


def test_a_plural_follows_its_number_even_where_english_has_one_form(tmp_path, monkeypatch):
    (tmp_path / "tally.py").write_text(
        "from solo.words import catalog\n_ = catalog(__name__)\n", encoding="utf-8"
    )
    (tmp_path / "es.po").write_text(
        'msgid "{n} good"\nmsgid_plural "{n} good"\nmsgstr[0] "{n} buena"\nmsgstr[1] "{n} buenas"\n',
        encoding="utf-8",
    )
    monkeypatch.syspath_prepend(tmp_path)
    words = importlib.import_module("tally")._
    with speaking("es"):
        assert [str(words.plural("{n} good", "{n} good", n)) for n in (1, 3)] == ["1 buena", "3 buenas"]
