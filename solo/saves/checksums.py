"""Finds the damage that leaves a file readable, such as one digit changed."""

import zlib

from tinydb.middlewares import Middleware

from solo.saves.errors import Damaged
from solo.saves.migrations import meta_of, refuse_newer
from solo.saves.tables import Tables, as_json, as_lists
from solo.words import catalog

_ = catalog(__name__)


class Checksummed(Middleware):
    """Keeps a checksum in a file's `meta`. A file with none is accepted, which is how a user edits one."""

    def read(self) -> Tables | None:
        if tables := self.storage.read():
            refuse_newer(self.path, tables)  # A later format may work its checksum out differently.
            if meta_of(tables).get("checksum") not in (None, _checksum(tables)):
                raise Damaged(self.path, _("its contents do not match their “checksum”"))
        return tables

    def write(self, data: Tables) -> None:
        self.storage.write(data | {"meta": {"1": meta_of(data) | {"checksum": _checksum(data)}}})


def _checksum(tables: Tables) -> str:
    """The CRC of the values and not of the bytes, since an editor may lay a file out anew."""
    values = {name: documents for name, documents in as_lists(tables).items() if documents and name != "meta"}
    return f"{zlib.crc32(as_json(values, order='sorted')):08x}"
