"""The operating system's errors, in the player's language."""

import errno

from solo.words import Words, catalog

_ = catalog(__name__)

_CAUSES: dict[int | None, Words] = {
    errno.ENOSPC: _("the disk is full"),
    errno.EDQUOT: _("the disk quota is used up"),
    errno.EFBIG: _("the file would be too large"),
    errno.EROFS: _("the folder is read-only"),
    errno.EACCES: _("permission is denied"),
    errno.EPERM: _("permission is denied"),
    errno.ENOENT: _("there is no such file or folder"),
    errno.ENOTDIR: _("a file stands where a folder should be"),
    errno.EEXIST: _("a file stands where a folder should be"),
    errno.EISDIR: _("a folder stands where a file should be"),
    errno.ENAMETOOLONG: _("the name is too long"),
    errno.ELOOP: _("its symbolic links form a loop"),
}


def cause_of(error: OSError) -> Words:
    return _CAUSES.get(error.errno) or error.strerror or str(error)
