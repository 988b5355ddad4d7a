"""Imports gamebooks written inline, for tests."""

from solo.authoring.excerpts import label_text
from solo.authoring.importing.importer import import_book
from solo.authoring.walkthrough import Player
from solo.story.loader import load
from solo.story.ops import Leave, Say
from tests.support import ROOT

BOOKS = ROOT / "tests/authoring/importing/books"


class Imported:
    """`warnings` are the import's, as code, file, line and column; `faults` are the adventure's codes."""

    def __init__(self, source, output, start=None):
        self.result = import_book(source, output, start)
        self.adventure = load(output).playable()
        self.faults = [found.code for found in self.adventure.diagnostics]
        self.warnings = [
            (found.code, found.place.file.rpartition("/")[2], found.place.line, found.place.column)
            for found in self.result.diagnostics
        ]

    def prose(self, scene):
        ops = self.adventure.scenes[scene].ops
        texts = (label_text(op.text).replace("\n", " ") for op in ops if type(op) is Say)
        return list(filter(None, texts))

    def menu(self, scene):
        """Where each choice leads, by its label."""
        scene = self.adventure.scenes[scene]
        return {
            label_text(choice.label): next(
                op for op in scene.ops[choice.to :] if type(op) is Leave
            ).exit.target
            for choice in scene.choices()
        }

    def all_text(self):
        scenes = self.adventure.scenes.values()
        texts = (t for s in scenes for t in (s.chapter, s.title, *self.prose(s.id), *self.menu(s.id)))
        return " ".join([self.adventure.title, *texts])

    def ending_after(self, *labels):
        player = Player(self.adventure)
        for label in labels:
            player.step(f'choose "{label}"')
        return player.game.state.ending.id


def write(folder, files):
    for name, text in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def imported(tmp_path, text, **others):
    """Imports `book.md`, which has the other files beside it."""
    files = {f"{name}.md": other for name, other in {"book": text, **others}.items()}
    return Imported(write(tmp_path / "source", files) / "book.md", tmp_path / "out")
