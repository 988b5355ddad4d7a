"""Paths on the command line, and the files that commands are asked to write."""

import errno
import os
from pathlib import Path

import click

from solo.cli.output import fail
from solo.portable.errors import cause_of
from solo.portable.names import refuse_device_name
from solo.portable.shell import matching_paths, with_home
from solo.words import Words, catalog

_ = catalog(__name__)

_DASH = "-"


class _PathType(click.Path):
    """Refuses a path that can name nothing. Where it allows a dash, that gives None: standard output."""

    def convert(  # type: ignore[override]
        self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None
    ) -> Path | None:
        typed = with_home(os.fspath(value))
        if typed == _DASH:
            return None if self.allow_dash else self.fail(str(no_dash()), param, ctx)
        try:
            refuse_device_name(Path(typed))
            os.stat(typed)  # noqa: PTH116
        except OSError as error:
            if error.errno in (errno.ENAMETOOLONG, errno.ELOOP, errno.EINVAL):
                fail(cannot_use(error))
        if not self.dir_okay and os.path.isdir(typed):
            self.fail(str(_("{path} is a folder, and a file is needed.", path=typed)), param, ctx)
        return Path(typed)


FILE_OR_FOLDER = _PathType()
FILE = _PathType(dir_okay=False)
OUTPUT_FILE = _PathType(dir_okay=False, allow_dash=True)


def no_dash() -> Words:
    return _("“-” cannot stand for standard input or output here. Give a path.")


def cannot_use(error: OSError) -> Words:
    return _("Cannot use {path}: {cause}.", path=error.filename, cause=cause_of(error))


def expand_wildcards(
    _context: click.Context, _parameter: click.Parameter, given: tuple[str, ...]
) -> tuple[str, ...]:
    """For a list of paths. Click would do this to every argument, and make file names of a roll's `2 * 3`."""
    return tuple(path for typed in given for path in matching_paths(typed))


def write_output(path: Path, text: str, force: bool) -> None:
    """Writes the file that a command was asked for. Only --force replaces one that exists."""
    from solo.play.export.files import FileInTheWay, write_file

    try:
        write_file(path, text, replace=force)
    except FileInTheWay:
        fail(_("{path} already exists. Choose another name, or use --force.", path=path))


def is_same(one: Path, other: Path) -> bool:
    """Whether two names are of one file, as they may be through a link or in another case."""
    try:
        return one.samefile(other)
    except OSError:
        return False
