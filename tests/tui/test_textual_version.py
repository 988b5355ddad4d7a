"""Textual is pinned, since we use private members of it. Before moving the pin, read each of them again."""

import dis
import importlib
import inspect
import pkgutil
import re
import tomllib
from functools import cache
from importlib.metadata import version

import pytest

import solo.tui
from tests.support import ROOT

PRIVATE = {"_handle_exception", "_fatal_error", "_file", "_xterm_parser"}


def test_the_version_that_we_test_is_the_only_one_allowed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert f"textual=={version('textual')}" in project["dependencies"]


@cache
def members_of(base):
    steps = dis.get_instructions(base.__init__) if inspect.isfunction(base.__init__) else ()
    return {*vars(base), *(step.argval for step in steps if step.opname == "STORE_ATTR")}


def test_we_use_no_other_private_member_even_by_a_clash_of_names():
    pytest.importorskip("termios")
    used = set()
    for found in pkgutil.walk_packages(solo.tui.__path__, "solo.tui."):
        module = importlib.import_module(found.name)
        source = inspect.getsource(module)
        used |= set(re.findall(r"textual[\w.]*(?:\.| import )(_\w+)", source))
        used |= set(re.findall(r"\b(?:app|screen|event)\.(_[a-z]\w*)", source))
        ours = [
            each for each in vars(module).values() if inspect.isclass(each) and each.__module__ == found.name
        ]
        bases = {base for each in ours for base in each.__mro__ if base.__module__.startswith("textual.")}
        used |= set(re.findall(r"(?:def |self\.)(_[a-z]\w*)", source)) & set().union(*map(members_of, bases))
    assert used == PRIVATE
