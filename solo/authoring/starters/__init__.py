"""The small adventures that `solo new` starts from. A system's own is `starter.md` in its folder."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from solo.engine.faults import Refusal
from solo.portable.errors import cause_of
from solo.portable.names import refuse_device_name
from solo.rules.system import System
from solo.story.naming import MAIN_FILE
from solo.story.source import clean
from solo.words import catalog

_ = catalog(__name__)

_HEADING_KEYS = re.compile(r"^(?:title|system|id):.*\n", re.MULTILINE)


def starter_text(system: System[Any], language: str, title: str) -> str:
    """The Markdown of a new adventure. A system with no starter of its own gets a story without rolls."""
    folders = [system.folder, Path(__file__).parent] if system.id else [Path(__file__).parent]
    candidates = (folder / name for folder in folders for name in (f"starter.{language}.md", "starter.md"))
    text = next(path for path in candidates if path.exists()).read_text(encoding="utf-8")
    front, fence, story = text.removeprefix("---\n").partition("---\n")
    named = f"title: {_as_yaml(title)}\n" + (f"system: {system.id}\n" if system.id else "")
    return f"---\n{named}{_HEADING_KEYS.sub('', front)}{fence}{story}"


def _as_yaml(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return text if yaml.safe_dump([text], allow_unicode=True) == f"- {text}\n" else quoted


def write_starter(name: Path, system: System[Any], language: str, title: str | None = None) -> Path:
    """Writes a new adventure at `name`, a Markdown file or a folder, and returns the file. It replaces none."""
    is_file = name.suffix.lower() == ".md"
    path = name if is_file else name / MAIN_FILE
    title = _one_line(title or "") or _title_from(name.stem if is_file else name.absolute().name)
    text = starter_text(system, language, title)
    try:
        refuse_device_name(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise Refusal(
            _("{file} is already there, and has been left as it is.", file=error.filename)
        ) from None
    except OSError as error:
        raise Refusal(_("Cannot write {file}: {cause}.", file=path, cause=cause_of(error))) from None
    return path


def _title_from(name: str) -> str:
    words = _one_line(name if " " in name else re.sub(r"[-_]", " ", name)) or str(_("Untitled"))
    return words[0].upper() + words[1:]


def _one_line(text: str) -> str:
    return " ".join(clean(text.encode(errors="replace").decode()).split())
