"""Runs `solo` in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

from solo.cli.root import main
from solo.words import set_language


def solo(*arguments, typing=()):
    out, err, status = io.StringIO(), io.StringIO(), 0
    lines = io.StringIO("".join(f"{line}\n" for line in typing))
    # Translating click would outlast the test.
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        patch("sys.stdin", lines),
        patch("solo.cli.click_words.translate_click"),
    ):
        try:
            main(list(arguments))
        except SystemExit as exit:
            status = exit.code
    set_language("en")
    return SimpleNamespace(out=out.getvalue(), err=err.getvalue(), status=status)
