"""File names that Windows keeps for its devices."""

import errno
import re
import sys
from pathlib import Path

from solo.words import catalog

_ = catalog(__name__)

DEVICE_NAME = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def refuse_device_name(path: Path) -> None:
    """On Windows, raises `OSError` for a path such as `con.yaml`, where what is written reaches no file."""
    if sys.platform == "win32":
        for part in path.parts:
            if DEVICE_NAME.fullmatch(name := part.partition(".")[0].rstrip()):
                cause = _("Windows keeps the name “{name}” for a device", name=name)
                raise OSError(errno.EINVAL, str(cause), str(path))
