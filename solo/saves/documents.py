"""A campaign's people, places, threads, clocks and sheets, stored as a log of documents.

There may be hundreds, and few change at a time. So a stored checkpoint holds only its stretch of the log, in which
the last document with a key is the one that counts.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from msgspec import structs

from solo.engine.checkpoints import Checkpoint
from solo.saves.errors import SaveError
from solo.saves.pages import PagedList, Pages
from solo.words import Words, catalog

_ = catalog(__name__)

Document: TypeAlias = dict[str, Any]
_Present: TypeAlias = dict[tuple[str, str], Document]

DOCUMENTS_A_PAGE = 64
_ELEMENT, _SHEET = "element", "sheet"
_SLACK = 4 * DOCUMENTS_A_PAGE


class DocumentLog:
    """Packs checkpoints in the order in which they were reached. Unpacking one forgets all that came after it."""

    def __init__(self, pages: Pages, page_names: Iterable[str] = (), tail: Iterable[Document] = ()) -> None:
        self.log = PagedList[Document](pages, dict, DOCUMENTS_A_PAGE, page_names, tail)
        self.notices: list[Words] = []
        self._present: _Present = {}
        self._start = 0
        self._is_damaged = False
        self._latest: tuple[dict[str, Any], dict[str, Any]] | None = None
        """The snapshot that was last packed, and its packed form."""

    def packed(self, checkpoint: Checkpoint) -> Checkpoint:
        snapshot = checkpoint.snapshot
        if self._latest is None or self._latest[0] is not snapshot:
            world = snapshot["world"]
            campaign, hero = dict(world["campaign"]), world["hero"]
            # The hero changes with nearly every answer, so the log holds only their place among the others.
            tables = {_ELEMENT: campaign.pop("elements", {}), _SHEET: world["cast"] | {hero: {}}}
            self._append({(of, key): fields for of, table in tables.items() for key, fields in table.items()})
            world = world | {"campaign": campaign, "cast": {hero: world["cast"][hero]}}
            self._latest = snapshot, snapshot | {"world": world, "documents": [self._start, len(self.log)]}
        return structs.replace(checkpoint, snapshot=self._latest[1])

    def unpacked(self, checkpoint: Checkpoint) -> Checkpoint:
        snapshot = dict(checkpoint.snapshot)
        start, end = snapshot.pop("documents")
        if not (self._present and (start, end) == (self._start, len(self.log))):
            self._read(start, end)
        world = snapshot["world"]
        elements, cast = (
            {key: v for (of, key), v in self._present.items() if of == t} for t in (_ELEMENT, _SHEET)
        )
        cast |= world["cast"]
        campaign = world["campaign"] | {"elements": elements}
        campaign["present"] = [key for key in campaign.get("present", ()) if key in elements]
        party = [key for key in world.get("party", ()) if key in cast]
        snapshot["world"] = world | {
            "campaign": campaign,
            "cast": {k: v for k, v in cast.items() if v},
            "party": party,
        }
        return structs.replace(checkpoint, snapshot=snapshot)

    def _append(self, now: _Present) -> None:
        before = self._present
        if self._is_damaged or len(self.log) - self._start > 2 * len(now) + _SLACK:
            # Starting afresh keeps the cost of reading in step with what there is, not with what there has been.
            before, self._start, self._is_damaged = {}, len(self.log), False
        for of, key in sorted(before.keys() - now.keys()):
            self.log.append({"of": of, "key": key, "removed": True})
        for (of, key), fields in now.items():
            if before.get((of, key)) != fields:
                self.log.append({"of": of, "key": key, **fields})
        self._present = now

    def _read(self, start: int, end: int) -> None:
        self._present, self._start, self._latest = {}, start, None
        for first in range(start - start % DOCUMENTS_A_PAGE, end, DOCUMENTS_A_PAGE):
            try:
                for index in range(max(first, start), min(first + DOCUMENTS_A_PAGE, end)):
                    self._apply(dict(self.log[index]))
            except SaveError as error:
                self.notices.append(
                    _("Some people, places and threads are lost. {cause}", cause=error.message)
                )
                self._is_damaged = True
        if not self._is_damaged:
            self.log.cut(end)

    def _apply(self, document: Document) -> None:
        place = document.pop("of"), document.pop("key")
        if document.get("removed"):
            self._present.pop(place, None)
        else:
            self._present[place] = document
