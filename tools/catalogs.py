"""Keeps each `es.po` in step with the source: `python -m tools.catalogs [FOLDER…]`.

New messages are added with an empty translation, and those no longer used are dropped.
"""

import sys
from collections import defaultdict
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file

from solo.words import nearest_catalog

PACKAGE = Path(__file__).resolve().parent.parent / "solo"
KEYWORDS = {"_": (1,), "plural": (1, 2), "within": ((1, "c"), 2)}
HEADER = {
    "Language": "es",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}

Message = tuple[str | None, str, str]
"""Its context, its text and its plural."""


def messages_by_catalog(folder: Path = PACKAGE) -> dict[Path, list[Message]]:
    found: dict[Path, dict[Message, None]] = defaultdict(dict)
    for source in sorted(folder.rglob("*.py")):
        catalog = nearest_catalog(source, "es") or source.parent / "es.po"
        for _line, text, _comments, context in extract_from_file("python", source, KEYWORDS):
            one, many = (text, "") if isinstance(text, str) else text[:2]
            found[catalog][context, one, many] = None
    return {catalog: list(messages) for catalog, messages in found.items()}


def update(path: Path, messages: list[Message]) -> list[str]:
    """Rewrites the catalog, and returns the messages that it leaves untranslated."""
    old = {(e.msgctxt, e.msgid, e.msgid_plural): e for e in polib.pofile(str(path))} if path.exists() else {}
    catalog = polib.POFile(wrapwidth=0)
    catalog.metadata = HEADER
    for context, one, many in messages:
        forms = {0: "", 1: ""} if many else {}
        blank = polib.POEntry(msgctxt=context, msgid=one, msgid_plural=many, msgstr_plural=forms)
        catalog.append(old.get((context, one, many), blank))
    catalog.save(str(path))
    return [entry.msgid for entry in catalog.untranslated_entries()]


def main(folders: list[str]) -> None:
    wanted = [Path(folder).resolve() for folder in folders] or [PACKAGE]
    for path, messages in messages_by_catalog().items():
        if any(path.is_relative_to(folder) for folder in wanted):
            missing = update(path, messages)
            print(f"{path.relative_to(PACKAGE.parent)}: {len(missing)} of {len(messages)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
