"""Finds a file's tables.

The story is parsed without them, since that would drop excess cells and split instructions at a `|`. So a table
is one paragraph, in which guards and instructions work as in any other.
"""

import re
from typing import Any

import pyromark
from msgspec import Struct

from solo.story.prose import CENTRED, RIGHT

_RULE = re.compile(rb"\|[ \t]*+:?-|-:?[ \t]*+\|")
_STYLES = {"Right": RIGHT, "Center": CENTRED}


class TableSpan(Struct):
    start: int
    end: int
    rule: range
    """The line under the header, with the line break before it."""
    alignments: list[int]
    """Each column's, as a style."""


def find_tables(data: bytes, options: pyromark.Options) -> list[TableSpan]:
    if b"|" not in data or not _RULE.search(data):
        return []
    tables = []
    events: Any = pyromark.events_with_range(data.decode(), options=options | pyromark.Options.ENABLE_TABLES)
    for event, span in events:
        if type(event) is dict and type(tag := event.get("Start")) is dict and "Table" in tag:
            above = data.index(b"\n", span["start"])
            below = data.find(b"\n", above + 1)
            rule = range(
                len(data[span["start"] : above].rstrip()) + span["start"], max(below, 0) or len(data)
            )
            tables.append(
                TableSpan(span["start"], span["end"], rule, [_STYLES.get(a, 0) for a in tag["Table"]])
            )
    return tables
