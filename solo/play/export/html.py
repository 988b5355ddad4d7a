"""A playthrough as one page, which loads nothing and runs nothing."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from solo.play.export.document import LABELS, Document, paragraphs_of
from solo.play.text.dice import dice_line
from solo.play.text.entries import callout_tone, opens_callout
from solo.rules.events import Die
from solo.saves.entries import Entry, without_controls
from solo.story.grids import Grid, Runs, parts_of
from solo.story.prose import BOLD, CODE, FOOTNOTE, HIGHLIGHTED, ITALIC, STRUCK, TITLE, Run
from solo.words import catalog

_ = catalog(__name__)

_TAGS = (
    (CODE, "code"),
    (STRUCK, "s"),
    (ITALIC, "em"),
    (BOLD | TITLE, "strong"),
    (HIGHLIGHTED, "mark"),
    (FOOTNOTE, "small"),
)
_PAGE = """\
<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>
<p class="byline">{byline}</p>
{story}
</main>
</body>
</html>
"""


def as_html(document: Document, *, explain: bool = False) -> str:
    """The whole page. Each roll's explanation is folded away under it, unless `explain`."""
    return _PAGE.format(
        language=escape(document.language),
        title=escape(document.title),
        style=Path(__file__).with_name("page.css").read_text(encoding="utf-8"),
        byline=_text(document.byline),
        story="\n".join(_block(entry, explain) for entry in document.entries),
    )


def _block(entry: Entry, explain: bool) -> str:
    words = "".join(map(_styled, entry.runs)) or _text(entry.text)
    match entry.type:
        case "text":
            return _quoted(entry, "".join(_passage(entry, part) for part in parts_of(entry.runs)))
        case "scene":
            return f"<h2>{words}</h2>"
        case "round":
            return f"<h3>{words}</h3>"
        case "narration":
            return f"<p>{words}</p>"
        case "prose":
            return "\n".join(f"<p>{_text(part)}</p>" for part in paragraphs_of(entry.text))
        case "recap":
            return f"<aside>{words}</aside>"
        case "choice":
            return f'<p class="choice">→ {words}</p>'
        case "ending" | "notice":
            return f'<p class="{entry.type} {entry.tone}">{words}</p>'
        case "note" | "oracle":
            return f"<aside><strong>{LABELS[entry.type]}</strong> {words}</aside>"
    steps = "".join(f"<li>{_text(step)}</li>" for step in entry.why)
    summary = _("Why?")
    why = (
        f"<details{' open' * explain}><summary>{summary}</summary><ol>{steps}</ol></details>" if steps else ""
    )
    arrow = "→ " * (entry.type == "answer")
    return f'<div class="rules {entry.tone}">{_dice(entry.dice)}{arrow}{words}{why}</div>'


def _quoted(entry: Entry, passage: str) -> str:
    shape, opening = entry.shape, ["<blockquote>"] * entry.shape.quotes
    if shape.callout:
        classes = f"callout {callout_tone(shape.callout)}{' continued' * (not opens_callout(entry))}"
        opening[-1:] = [f'<blockquote class="{classes}">']
    return "".join(opening) + passage + "</blockquote>" * len(opening)


def _passage(entry: Entry, part: Grid | Runs) -> str:
    if isinstance(part, Grid):
        return _table(part)
    words = "".join(map(_styled, part)) or _text(entry.text)
    match entry.shape.kind:
        case "rule":
            return "<hr>"
        case "heading":
            return f"<h3>{words}</h3>"
        case "code":
            return f"<pre>{escape(without_controls(entry.text))}</pre>"
        case "item":
            marker = _text(entry.shape.marker) if entry.shape.marker[:1].isdigit() else "•"
            return f'<p class="item">{"&emsp;" * min(entry.shape.indent - 1, 6)}{marker} {words}</p>'
    return f"<p>{words}</p>"


def _table(grid: Grid) -> str:
    rows = (
        "".join(
            f'<{tag} class="{alignment}">{"".join(map(_styled, cell))}</{tag}>'
            for cell, alignment in zip(row, grid.alignments, strict=False)
        )
        for index, row in enumerate(grid.rows)
        for tag in ["td" if index else "th"]
    )
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def _dice(dice: Sequence[Die]) -> str:
    faces = "".join(f'<span class="die {die.mark}">{"+" * die.extra}{die.face}</span>' for die in dice)
    return f'<span role="img" aria-label="{escape(dice_line(dice))}">{faces}</span> ' if dice else ""


def _styled(run: Run) -> str:
    text = _text(run.text)
    for flag, tag in _TAGS:
        text = f"<{tag}>{text}</{tag}>" if run.style & flag else text
    return text


def _text(text: str) -> str:
    return escape(without_controls(text)).replace("\n", "<br>")
