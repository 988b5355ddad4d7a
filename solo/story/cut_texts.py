"""Finds texts that YAML cuts short at a #, as in `title: Room #13`."""

import re
from collections.abc import Iterator

from solo.rules.fields import Complaint
from solo.rules.vocabulary import loosely
from solo.words import catalog

_ = catalog(__name__)

_CUT_TEXT = re.compile(
    r"(?P<indent>[ \t]*+)(?P<key>[^\s:#][^:#]*+):[ \t]++"
    r"(?P<text>(?![\"'\[{|>])(?:[^#]|(?<![ \t])#)*+(?P<comment>#)(?:[^\s#]| ?\d).*)"
)
"""A value with no quotes, and then a # that is not set off as a comment's is."""
_SETTING = re.compile(r"(?:[-+]?\d+|true|false|verdadero|falso)\s+#", re.IGNORECASE)
_TEXT_KEYS = {
    *("title", "titulo", "author", "autor", "autora", "start", "inicio", "warnings", "avisos"),
    *("name", "nombre", "about", "blurb", "description", "descripcion", "concept", "concepto"),
}


def cut_texts(yaml: str) -> Iterator[Complaint]:
    for number, line in enumerate(yaml.split("\n")):
        if not (cut := _CUT_TEXT.match(line)):
            continue
        key, text = cut["key"], cut["text"]
        is_value = cut["indent"] and text[0] != "#" and not _SETTING.match(text)
        if is_value or loosely(key) in _TEXT_KEYS:
            yield Complaint(
                number,
                cut.start("comment"),
                _("To YAML, this # starts a comment, so the rest of the line is lost."),
                _('Put the text in quotes: {key}: "{text}".', key=key, text=text.strip()),
                serious=False,
            )
