"""Writes `docs/rules/` from the systems' references: `python -m tools.rules_docs`."""

from pathlib import Path
from typing import Any

from solo.learn.reference import Article, reference_of
from solo.rules.registry import all_systems
from solo.rules.system import System
from solo.rules.vocabulary import slug

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "docs" / "rules"


def page_for(system: System[Any]) -> str:
    reference, source = reference_of(system, "en"), system.folder.relative_to(ROOT).as_posix()
    articles = reference.articles.values()
    parts = [
        f"<!-- Generated from {source}/reference.md by `python -m tools.rules_docs`. Edit that file. -->",
        f"# {system.title}",
        reference.introduction,
        f"In the terminal: `solo rules {system.id} TOPIC`, or `--card` for a crib. "
        f"In Spanish: [reference.es.md](../../{source}/reference.es.md).",
        " · ".join(f"[{article.title}](#{slug(article.title)})" for article in articles),
        *map(_section, articles),
    ]
    return "\n\n".join(parts) + "\n"


def _section(article: Article) -> str:
    folded = f"\n\n<details><summary>For authors</summary>\n\n{article.instructions}\n\n</details>"
    return f"## {article.title}\n\n{article.rule}{folded if article.instructions else ''}"


def pages() -> dict[Path, str]:
    own = (system for system in all_systems() if system.folder.is_relative_to(ROOT / "solo"))
    return {FOLDER / f"{system.id}.md": page_for(system) for system in own}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
