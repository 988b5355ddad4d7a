"""Finds the damage that leaves a file readable, such as one digit changed."""

import json
import zlib

import msgspec

from solo.saves.database import encoded
from solo.saves.migrations import Tables


def with_checksum(tables: Tables) -> Tables:
    """For tables that have been `stamped`."""
    return tables | {"meta": [tables["meta"][0] | {"checksum": _checksum(tables)}]}


def is_altered(tables: Tables) -> bool:
    """A file with no checksum is taken as it is, which is how a user edits one."""
    recorded = tables["meta"][0].get("checksum")
    return recorded is not None and recorded != _checksum(tables)


def _checksum(tables: Tables) -> str:
    """Of the values and not the bytes, since an editor may lay a file out anew."""
    values = {name: documents for name, documents in tables.items() if documents and name != "meta"}
    try:
        data = msgspec.json.encode(values, order="sorted")
    except UnicodeEncodeError:
        data = msgspec.json.encode(json.loads(encoded(values)), order="sorted")
    return f"{zlib.crc32(data):08x}"
