"""Finds what stands in a path's way. The system's own errors differ, and most say only that a file is missing."""

import os
import stat
from pathlib import Path

from solo.portable.errors import cause_of
from solo.words import Words, catalog

_ = catalog(__name__)


def obstacle_to(path: Path, *, is_folder: bool = False) -> Words | None:
    """Why a file or folder can be neither at `path` nor made there. One that is merely missing has none."""
    nearest = next((each for each in (path, *path.parents) if os.path.lexists(each)), None)
    if nearest is None:
        return None
    is_itself = nearest == path
    try:
        found_folder = stat.S_ISDIR(nearest.stat().st_mode)
    except OSError:
        if is_itself:
            return _("it is a link that leads nowhere")
        return _("{path} is a link that leads nowhere", path=nearest)
    if is_itself and not is_folder:
        return _("a folder stands where a file should be") if found_folder else None
    if found_folder:
        return None
    if is_itself:
        return _("it is a file, where a folder should be")
    return _("{path} is a file, where a folder should be", path=nearest)


def folder_problem(folder: Path) -> Words | None:
    """What to tell someone whose folder would pass for an empty one, since it cannot be listed."""
    cause = obstacle_to(folder, is_folder=True)
    try:
        os.scandir(folder).close()
    except FileNotFoundError:
        pass
    except OSError as error:
        cause = cause or cause_of(error)
    return cause and _("Could not list {folder}: {cause}.", folder=folder, cause=cause)
