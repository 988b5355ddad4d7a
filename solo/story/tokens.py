"""Splits an instruction or an expression into words, numbers, texts and signs."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal

from solo.rules.arguments import Token
from solo.rules.mistakes import Mistake
from solo.rules.vocabulary import fold
from solo.story.limits import LARGEST_NUMBER, LONGEST_EXPRESSION, LONGEST_TEXT
from solo.words import Words, catalog

_ = catalog(__name__)

_SIGNS = r"""\s"“”„«»(),+\-−–—=<>!*×/%.:;&|\[\]{}≤≥≠"""
_TOKEN = re.compile(
    rf"""\s*(?:
        (?P<number>[0-9]+)
      | ["“”„](?P<text>(?:\\.|[^"“”\\])*+)["“”]
      | «(?P<angled>[^»]*)»
      | ['‘](?P<single>[^'’]*)['’]
      | (?P<word>[^{_SIGNS}'‘’0-9][^{_SIGNS}]*)
      | (?P<symbol>[=!<>+\-−–]=|\S)
    )""",
    re.VERBOSE,
)
_Kind = Literal["word", "number", "text", "symbol"]
_UNQUOTED: dict[str, _Kind] = {"word": "word", "number": "number", "symbol": "symbol"}
_ESCAPE = re.compile(r"\\(.)")
_PLAIN_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "×": "*", "≤": "<=", "≥": ">=", "≠": "!="})

OPEN, CLOSE, COMMA, EQUALS = (Token("symbol", sign) for sign in "(),=")


def tokenize(source: str, code: str) -> list[Token]:
    """Splits the text, or raises a `Mistake` with this diagnostic `code`."""
    tokens = []
    for match in _TOKEN.finditer(source.rstrip()):
        kind = match.lastgroup or ""
        text = match[kind]
        if kind == "word":
            tokens.append(Token("word", text))
        elif kind == "number":
            tokens.append(Token("number", text, _number(text)))
        elif kind != "symbol":
            tokens.append(Token("text", _text(text)))
        elif text in "\"“”„«'‘":
            raise Mistake(code, _("A quotation mark here is never closed."), _('Write text as "text".'))
        else:
            tokens.append(Token("symbol", text.translate(_PLAIN_SIGNS)))
        if len(tokens) > LONGEST_EXPRESSION:
            message = _("This goes past {most} words and signs.", most=LONGEST_EXPRESSION)
            raise Mistake("too-large", message, _("Work part of it out in a variable first."))
    return tokens


def located_tokens(
    source: str,
) -> Iterator[tuple[_Kind, str, int, int]]:
    """Each token's kind, text, start and end, however faulty the whole may be."""
    for match in islice(_TOKEN.finditer(source.rstrip()), LONGEST_EXPRESSION):
        kind = match.lastgroup or ""
        if kind in _UNQUOTED:
            yield _UNQUOTED[kind], match[kind], *match.span(kind)
        else:
            yield "text", match[kind], match.start(kind) - 1, match.end()


def is_word(token: Token, *words: str) -> bool:
    return token.kind == "word" and fold(token.text) in words


def outer_indexes(tokens: Sequence[Token]) -> list[int]:
    """The indexes of the tokens that no brackets enclose."""
    depth, found = 0, []
    for index, token in enumerate(tokens):
        depth -= token == CLOSE
        if depth <= 0:
            found.append(index)
        depth += token == OPEN
    return found


def split_at_commas(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    cuts = [-1, *(index for index in outer_indexes(tokens) if tokens[index] == COMMA), len(tokens)]
    return [tokens[cuts[n] + 1 : cuts[n + 1]] for n in range(len(cuts) - 1)]


def only_text(parts: Sequence[Sequence[Token]], usage: Words) -> str:
    if len(parts) != 1 or len(parts[0]) != 1 or parts[0][0].kind != "text" or not parts[0][0].text.strip():
        typed = ", ".join(" ".join(token.text for token in part) for part in parts)
        raise Mistake(
            "bad-instruction", _("Expected a text in quotes, but found “{typed}”.", typed=typed), usage
        )
    return parts[0][0].text.strip()


def _number(digits: str) -> int:
    if len(digits) > 20 or int(digits) > LARGEST_NUMBER:
        raise Mistake("too-large", _("Numbers go up to {most}.", most=LARGEST_NUMBER))
    return int(digits)


def _text(quoted: str) -> str:
    if len(quoted) > LONGEST_TEXT:
        raise Mistake("too-large", _("A text may have {most} characters.", most=LONGEST_TEXT))
    return _ESCAPE.sub(r"\1", quoted) if "\\" in quoted else quoted
