"""Reads a line of a walkthrough, in English or Spanish."""

import re
from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from solo.engine.faults import Refusal
from solo.rules.vocabulary import Vocabulary
from solo.story.limits import MOST_SIDES
from solo.words import Words, catalog

_ = catalog(__name__)

VERBS = Vocabulary(
    {
        "as": "como",
        "start": ("empezar", "empieza", "inicio"),
        "dice": "dados",
        "seed": "semilla",
        "choose": ("elegir", "elige"),
        "type": ("escribir", "escribe"),
        "do": ("hacer", "haz"),
        "expect": ("esperar", "espera", "comprobar", "comprueba"),
    }
)
CLAIMS = Vocabulary(
    {
        "at": "en",
        "ended": ("terminada", "terminado", "fin", "final"),
        "text": "texto",
        "choice": ("opción", "elección"),
    }
)
_KINDS = Vocabulary({"victory": "victoria", "defeat": "derrota", "neutral": "neutral"})
_QUOTES = str.maketrans("“”„«»‘’", '"""""\'\'')
_WITH = r"(?:\s*,?\s+(?:with|con)\s+(?P<options>.+))?"
_ENDING = rf"(?:\s*,?\s+(?:gets|saca|obtiene)\s+(?P<outcome>[\w -]+?))?{_WITH}"
_CHOOSE = re.compile(rf'(?:"(?P<text>.+?)"|(?P<number>[0-9]{{1,6}})){_ENDING}', re.IGNORECASE)
_DO = re.compile(rf"`(?P<text>[^`]+)`{_ENDING}", re.IGNORECASE)
_START = re.compile(rf"(?P<scene>.*?){_WITH}", re.IGNORECASE)
_SHOWN = re.compile(r'(?:(no|not)\s+)?(\w+)\s*"(.*)"', re.IGNORECASE)


class As(Struct):
    hero: str


class Start(Struct):
    text: str
    """All that follows the verb, since a scene's own name may hold “with”."""
    scene: str
    options: list[str]


class Faces(Struct):
    faces: list[int]


class Seed(Struct):
    seed: int


class Act(Struct):
    verb: Literal["choose", "do", "type"]
    subject: str | int
    """A choice's text or its number among those shown; an instruction; or what is typed."""
    outcome: str | None
    options: list[str]


class Expect(Struct):
    claim: Literal["true", "at", "ended", "text", "choice"]
    subject: str
    wanted: bool = True
    kind: str = ""
    """An ending's."""


Step: TypeAlias = As | Start | Faces | Seed | Act | Expect


def straight(text: str) -> str:
    """With straight quotes, and one space between words."""
    return " ".join(text.translate(_QUOTES).split())


def read_step(line: str, is_declared: Callable[[str], object]) -> Step | None:
    """None for a blank line or a comment. Raises `Refusal`."""
    line = line.strip()
    if not line or line.startswith("#"):
        return None
    typed = re.split(r'[\s"“«`]', line, maxsplit=1)[0]
    verb, rest = VERBS.find(typed), line[len(typed) :].strip()
    if verb is None:
        raise Refusal(
            _("“{typed}” is not a step. {hint}", typed=(typed or line)[:40], hint=VERBS.hint(typed))
        )
    step = _read_expectation(rest, is_declared) if verb == "expect" else _read_arguments(verb, rest)
    if step is None:
        raise Refusal(_("This step cannot be read. Write: {usage}", usage=_usage(verb)))
    return step


def _read_arguments(verb: str, rest: str) -> Step | None:
    text = straight(rest)
    if verb == "as":
        return As(hero) if (hero := text.strip('" ')) else None
    if verb == "start":
        match = _START.fullmatch(f" {text}")
        return (
            Start(text.strip('"#'), match["scene"].strip('"# '), _options(match)) if match and text else None
        )
    if verb == "seed":
        return Seed(int(text)) if re.fullmatch(r"-?[0-9]{1,20}", text) else None
    if verb == "dice":
        faces = re.split(r"[\s,;]+", text.strip(",; "))
        sound = all(re.fullmatch(r"[0-9]{1,4}", face) and 1 <= int(face) <= MOST_SIDES for face in faces)
        return Faces([int(face) for face in faces]) if sound else None
    if verb == "do":
        match = _DO.fullmatch(rest)
        return Act("do", match["text"], match["outcome"], _options(match)) if match else None
    match = _CHOOSE.fullmatch(text)
    if verb == "type":
        if not (match and match["text"]):
            return None
        as_typed = " ".join(rest.split())[slice(*match.span("text"))]
        return Act("type", as_typed, match["outcome"], _options(match))
    return (
        Act("choose", match["text"] or int(match["number"]), match["outcome"], _options(match))
        if match
        else None
    )


def _options(match: re.Match[str]) -> list[str]:
    listed = re.findall(r'\s*"([^"]+)"|([^,]+)', straight(match["options"] or ""))
    return [option for quoted, bare in listed if (option := (quoted or bare).strip())]


def _read_expectation(rest: str, is_declared: Callable[[str], object]) -> Expect | None:
    text = straight(rest)
    shown = _SHOWN.fullmatch(text)
    if shown and (claim := CLAIMS.find(shown[2])) in ("text", "choice"):
        return (
            Expect("text" if claim == "text" else "choice", shown[3], not shown[1])
            if shown[3].strip()
            else None
        )
    first, _space, others = text.partition(" ")
    claim = CLAIMS.find(first)
    # A variable called `fin` or `at` is still a variable.
    if is_declared(first) and (not others or re.match(r"[-=!<>+*/%]|(and|or|y|o)\b", others)):
        claim = None
    if claim == "at":
        return Expect("at", scene) if (scene := others.strip('"# ')) else None
    if claim == "ended":
        ending = re.fullmatch(r'(\w*),? ?(?:"(.+)")?', others)
        if ending is None or (ending[1] and not _KINDS.find(ending[1])):
            return None
        return Expect("ended", ending[2] or "", kind=_KINDS.find(ending[1]) or "")
    return None if claim or not text else Expect("true", rest)


def _usage(verb: str) -> Words:
    return {
        "as": _("as NAME"),
        "start": _("start SCENE, or start with OPTION"),
        "dice": _("dice 4 2 1"),
        "seed": _("seed 7"),
        "choose": _('choose "TEXT" [gets OUTCOME] [with OPTION, …]'),
        "type": _('type "TEXT" [gets OUTCOME] [with OPTION, …]'),
        "do": _("do `INSTRUCTION` [gets OUTCOME] [with OPTION, …]"),
        "expect": _(
            'expect EXPRESSION; expect at SCENE; expect ended [victory or defeat]; expect [no] text "…"; '
            'or expect [no] choice "…"'
        ),
    }[verb]
