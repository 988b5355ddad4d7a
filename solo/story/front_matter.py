"""The YAML at the top of an adventure's main file."""

import re

from msgspec import Struct, field

from solo.rules.characters import read_system
from solo.rules.fields import Complaint, Field, read_yaml
from solo.rules.registry import get_system
from solo.rules.sheet import Value
from solo.rules.vocabulary import fold, loosely
from solo.story.cut_texts import cut_texts
from solo.story.diagnostics import Report
from solo.story.limits import LARGEST_NUMBER, LONGEST_TEXT, MOST_SEGMENTS
from solo.story.source import Source
from solo.words import Term, catalog, listed, speaking

_ = catalog(__name__)

_OPENING = re.compile(rb"\s*^---[ \t]*\n", re.MULTILINE)
_CLOSING = re.compile(rb"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_NAME = re.compile(r"""[^\s\d"'(),+\-=<>!*/%.:;&|\[\]{}][^\s"(),+\-=<>!*/%.:;&|\[\]{}]*""")
_TRUTHS = {"true": True, "verdadero": True, "false": False, "falso": False}
_LANGUAGES = {"english": "en", "ingles": "en", "spanish": "es", "español": "es", "castellano": "es"}


class LocatedText(Struct):
    """A text in the front matter, and its position."""

    text: str
    at: int


class FrontMatter(Struct):
    title: str = ""
    id: str = ""
    system: str = ""
    language: str = "en"
    author: str = ""
    license: str = ""
    warnings: list[str] = field(default_factory=list)
    own_hero: bool = True
    own_hero_values: dict[str, LocatedText] = field(default_factory=dict)
    variables: dict[str, Value] = field(default_factory=dict)
    clocks: dict[str, int] = field(default_factory=dict)
    declared_at: dict[str, int] = field(default_factory=dict)
    start: LocatedText | None = None
    rules: list[LocatedText] = field(default_factory=list)
    include: list[LocatedText] = field(default_factory=list)
    tables: list[LocatedText] = field(default_factory=list)
    commands: dict[str, LocatedText] = field(default_factory=dict)
    """A kit's: the scene that each typed command plays."""
    shown: list[tuple[LocatedText, str]] = field(default_factory=list)
    """Each variable under `show`, and its label."""
    keys: list[Term] = field(default_factory=list)
    """All that it may hold."""
    readable: bool = True
    """False if the YAML or the system could not be read, so that errors in the story would be spurious."""


def find_front_matter(source: Source, report: Report) -> tuple[int, int, int]:
    """Where its YAML starts and ends, and where the story starts. All are 0 if there is none."""
    opening = _OPENING.match(source.data)
    if not opening:
        return 0, 0, 0
    closing = _CLOSING.search(source.data, opening.end())
    if not closing:
        at = source.base + source.data.index(b"---")
        report.error(
            "bad-front-matter", at, _("The front matter is never closed."), _("End it with a line of ---.")
        )
        return 0, 0, opening.end()
    return opening.end(), closing.start(), closing.end()


def report_complaints(
    complaints: list[Complaint], code: str, source: Source, at: int, report: Report
) -> None:
    """Reports the faults of a piece of YAML whose first line is at `at`."""
    for complaint in complaints:
        note = report.error if complaint.serious else report.warning
        where = source.below(at, complaint.line, complaint.column)
        note("too-large" if complaint.too_large else code, where, complaint.message, complaint.hint)


def read_id_and_title(fields: Field) -> tuple[str, str]:
    title = " ".join(fields.get("title", "título").text().split())
    return fields.get("id").text(), title


def read_front_matter(source: Source, start: int, end: int, report: Report) -> FrontMatter:
    yaml = source.data[start:end].decode()
    fields, complaints = read_yaml(yaml, "---")

    def written(value: Field) -> LocatedText:
        return LocatedText(value.text(), source.below(start, value.line, value.column))

    fields.pairs()  # Complains if the YAML is not a mapping.
    readable = not complaints
    system = read_system(fields.get("system", "sistema"), get_system(""))
    language = fold(fields.get("language", "idioma").text("en"))
    own_hero = fields.get("own_hero", "héroe_propio")
    given_id, title = read_id_and_title(fields)
    language = _LANGUAGES.get(language, re.split("[-_]", language)[0])
    with speaking(language):
        author = str(
            listed(name.text() for name in fields.get("author", "autor", "autora", "autoría").each())
        )
    front = FrontMatter(
        title=title,
        id=given_id,
        system=system.id if system else "",
        language=language,
        author=author,
        license=fields.get("license", "licencia", "licence").text(),
        warnings=[warning.text() for warning in fields.get("warnings", "avisos", "advertencias").each()],
        own_hero=own_hero.is_mapping or own_hero.flag(True),
        own_hero_values={pair.name: written(pair) for pair in own_hero.pairs()}
        if own_hero.is_mapping
        else {},
        start=written(first) if (first := fields.get("start", "inicio")) else None,
        rules=[written(rule) for rule in fields.get("rules", "reglas").each()],
        include=[written(file) for file in fields.get("include", "incluir").each()],
        readable=readable and system is not None,
    )
    # Both keys were once free for an author's own notes, so a value of another shape is passed over.
    tables, commands = fields.get("tables", "tablas"), fields.get("commands", "órdenes")
    files = [] if tables.is_mapping else tables.each()
    front.tables = [
        written(file) for file in files if not file.is_mapping and file.text().lower().endswith(".md")
    ]
    if len(front.tables) < len(files):
        tables.complain(
            _("“{key}” lists Markdown files, such as [weather.md].", key=tables.name), serious=False
        )
    front.commands = (
        {loosely(pair.name.lstrip("/")): written(pair) for pair in commands.pairs()}
        if commands.is_mapping
        else {}
    )
    show = fields.get("show", "mostrar", guessable=False)
    for entry in (each for each in (show.pairs() if show.is_mapping else show.each()) if each.is_text):
        name = entry.name if show.is_mapping else entry.text()
        label = entry.text() if show.is_mapping else name.replace("_", " ").capitalize()
        front.shown.append((LocatedText(name, written(entry).at), " ".join(label.split())))
    taken: set[str] = set()
    for pair in fields.get("vars", "variables").pairs():
        if _is_free(pair, taken):
            front.variables[pair.name] = _starting_value(pair)
            front.declared_at[pair.name] = source.below(start, pair.line, pair.column)
    for pair in fields.get("clocks", "relojes").pairs():
        if _is_free(pair, taken):
            if not pair:
                pair.complain(_("“{name}” needs its number of segments.", name=pair.name))
            front.clocks[pair.name] = pair.integer(1, MOST_SEGMENTS, 1)
            front.declared_at[pair.name] = source.below(start, pair.line, pair.column)
    front.keys = fields.keys
    report_complaints(list(cut_texts(yaml)), "ambiguous", source, start, report)
    for pair, guess in fields.unasked():
        if guess:
            pair.complain(_("The key “{key}” is ignored.", key=pair.name), guess, serious=False)
    report_complaints(complaints, "bad-front-matter", source, start, report)
    return front


def _is_free(pair: Field, taken: set[str]) -> bool:
    if not _NAME.fullmatch(pair.name):
        hint = _("Use letters, digits and underscores, and start with a letter.")
        pair.complain(_("“{name}” cannot be a name.", name=pair.name), hint)
        return False
    if loosely(pair.name) in taken:
        pair.complain(_("“{name}” is declared twice.", name=pair.name))
        return False
    taken.add(loosely(pair.name))
    return True


def _starting_value(pair: Field) -> Value:
    if not pair:
        pair.complain(
            _("“{name}” needs a starting value.", name=pair.name), _('Use a number, true, false or "".')
        )
        return 0
    text = pair.text()
    if len(text) > LONGEST_TEXT:
        pair.complain(_("A text may have {most} characters.", most=LONGEST_TEXT))
    if pair.quoted:
        return text
    if re.fullmatch("–[1-9][0-9]{0,14}", text):
        return -int(text[1:])  # A word processor makes a dash of the minus.
    if re.fullmatch(r"[-+−]?(0|[1-9][0-9]*)", text):
        return pair.integer(-LARGEST_NUMBER, LARGEST_NUMBER)
    return _TRUTHS.get(text.lower(), text)
