"""A character's `lines`: the author's own sentences for what they do and suffer in a fight."""

import re

from solo.rules.fields import Field
from solo.rules.vocabulary import Vocabulary, one_of
from solo.words import catalog

_ = catalog(__name__)

MOMENTS = Vocabulary(
    {
        "attack": ("ataque", "atacar", "attacking", "attacks"),
        "miss": ("fallo", "fallar", "missing", "misses"),
        "hurt": ("herida", "herido", "being hurt"),
        "flee": ("huida", "huir", "fleeing", "flees"),
        "fall": ("caída", "caer", "falling", "falls"),
    }
)
_BLANKS = Vocabulary({"name": "nombre", "foe": "rival"})
_BLANK = re.compile(r"\{([^{}]*)\}")


def read_lines(lines: Field) -> dict[str, list[str]]:
    """The sentences by moment. A mistake is only a warning, since `lines` may be an author's note to themselves."""
    if lines and not lines.is_mapping:
        message = _("“{key}” should give sentences by moment, such as “attack: She swings.”", key=lines.name)
        lines.complain(message, one_of(map(MOMENTS.label, MOMENTS)), serious=False)
        return {}
    read: dict[str, list[str]] = {}
    for pair in lines.pairs():
        if moment := MOMENTS.find(pair.name):
            sentences = filter(None, map(_read_sentence, [pair] if pair.is_mapping else pair.each()))
            read.setdefault(moment, []).extend(sentences)
        else:
            message = _("“{key}” has no “{typed}”.", key=lines.name, typed=pair.name)
            pair.complain(message, MOMENTS.hint(pair.name), serious=False)
    return read


def _read_sentence(field: Field) -> str:
    if field.is_mapping:
        hint = _("Put it in quotes if it holds a colon or brackets.")
        field.complain(_("“{key}” should be one piece of text.", key=field.name), hint, serious=False)
        return ""
    sentence = " ".join(field.text().split())
    for typed in _BLANK.findall(sentence):
        if not _BLANKS.find(typed):
            message = _("A line cannot print {{{typed}}}, so it is shown as typed.", typed=typed)
            field.complain(message, _("Use {{name}} or {{foe}}."), serious=False)
    return sentence


def filled_in(sentence: str, name: str, foe: str) -> str:
    names = {"name": name, "foe": foe}
    return _BLANK.sub(lambda blank: names.get(_BLANKS.find(blank[1]) or "", blank[0]), sentence)
