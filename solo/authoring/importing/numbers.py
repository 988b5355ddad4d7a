"""Sections that go by number: their headings, and references to them such as “turn to 12”."""

import re
from collections.abc import Iterator

from solo.authoring.importing.blocks import Block, Link

_NOUN = (
    r"(?:(?:section|paragraph|passage|pages?|entry|number|scene|secci[oó]n|p[aá]rrafo|p[aá]gina|pasaje|apartado"
    r"|n[uú]mero|escena|n\.?º)[\s_-]*|[§#]\s?)"
)
_NUMBER = (
    r"(?P<number>[0-9]{1,6})(?![^\W_]|[.,:][0-9]|%|°)"
    r"(?P<more>(?=[*_]*\ (?!(?:if|or|and|to|now|instead|otherwise|si|o|y|para|ahora)\b)[^\W\d_]))?"
)
_GAP = r"(?:[\s*_]|\\\[){1,9}"
_REFERENCE = re.compile(
    r"(?<![^\W_])(?:(?P<sure>turn(?:\s(?:back|now))?\sto|(?P<spanish>pas[aeá]r?\s(?:al|a\sla|a)))"
    r"|(?:go|proceed|continue|return|skip|jump|head|move|flip)(?:\s(?:back|on))?\s(?:to|at)"
    r"|(?:ve|vete|vaya|ir|vuelve|regresa|contin[uú]a|sigue|salta|dir[ií]gete)\s(?:al|a\sla|a|en\sel|en\sla))"
    rf"{_GAP}(?P<noun>{_NOUN}[\s*_]{{0,3}})?{_NUMBER}",
    re.IGNORECASE,
)
_ALTERNATIVE = re.compile(rf"[*_]*,?\s(?:or|o|u)(?:\s(?:to|al?))?{_GAP}{_NUMBER}", re.IGNORECASE)
_SUBJECT = re.compile(r"(?:\A|[.!?]\s+)(?:The|Your|His|Her|El|La|Tu|Su)(?:\s[\w'’]+){1,2}\s\Z")
"""What makes a statement of the verb after it: “The hands turn to 3”, “Tu Resistencia pasa a 1”."""
_LONGEST_SUBJECT = 60
_NUMBERED = re.compile(rf"\W*{_NOUN}?([0-9]{{1,6}})(?P<title>\s*[.:)–—-]\s.*|\s\D.*)?\W*", re.IGNORECASE)


def number_of(name: str, *, alone: bool = False) -> str | None:
    """The number of “012”, “Section 12” or, unless it must be `alone`, “12. The ferry”."""
    match = _NUMBERED.fullmatch(name[:200])
    return str(int(match[1])) if match and not (alone and match["title"]) else None


def references_in(block: Block) -> Iterator[Link]:
    """Those that are not links already. One that may be mere prose, such as “go to 12”, is a `maybe-number`."""
    linked = {index for link in block.links for index in range(link.start, link.end)}
    for match in _REFERENCE.finditer(block.text):
        is_sure, goes_on = bool(match["sure"] or match["noun"]), match["more"] is not None
        # “Go to 10 Downing Street” is never one.
        if match.start("number") in linked or (goes_on and not is_sure) or _is_statement(match):
            continue
        kind = "number" if is_sure and (match["noun"] or not goes_on) else "maybe-number"
        yield Link(kind, str(int(match["number"])), 0, match.start(), match.end())  # type: ignore[arg-type]
        other = _ALTERNATIVE.match(block.text, match.end())
        if other and other["more"] is None and other.start("number") not in linked:
            yield Link("maybe-number", str(int(other["number"])), 0, *other.span("number"))


def _is_statement(match: re.Match[str]) -> bool:
    subject = _SUBJECT.search(match.string, max(0, match.start() - _LONGEST_SUBJECT), match.start())
    return bool(subject) and match[0][0].islower() and not match["noun"]


def is_in_spanish(text: str) -> bool:
    return any(match["spanish"] for match in _REFERENCE.finditer(text))


def has_reference(text: str) -> bool:
    return _REFERENCE.search(text) is not None
