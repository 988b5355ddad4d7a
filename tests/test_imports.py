"""Keeps import circles small. Which way imports may point is held by the contracts in pyproject.toml."""

import grimp

MOST_IN_A_CIRCLE = 5


def imports_of(package):
    """What each module imports, even for typing or inside a function, and the `__init__` files that this runs."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {}
    for module in graph.modules:
        named = graph.find_modules_directly_imported_by(module)
        parents = {parent for name in named for parent in parents_of(name)} - {module, *parents_of(module)}
        imports[module] = named | parents
    return imports


def parents_of(module):
    parts = module.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts))]


def circles(imports):
    """The sets of modules in which each leads to all the others."""
    reached = {module: reachable(imports, module) for module in imports}
    found = {frozenset(other for other in reached[module] if module in reached[other]) for module in imports}
    return sorted(sorted(circle) for circle in found if circle)


def reachable(imports, start):
    seen, waiting = set(), [start]
    while waiting:
        new = imports[waiting.pop()] - seen
        seen |= new
        waiting += new
    return seen


def test_no_import_circle_has_more_than_five_files():
    assert [circle for circle in circles(imports_of("solo")) if len(circle) > MOST_IN_A_CIRCLE] == []


def test_a_circle_is_found_through_typing_a_function_and_a_package(tmp_path, monkeypatch):
    files = {
        "__init__.py": "",
        "a.py": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import ring.b\n",
        "b.py": "def later():\n    import ring.inner.leaf\n",
        "inner/__init__.py": "import ring.a\n",
        "inner/leaf.py": "",
    }
    (tmp_path / "ring" / "inner").mkdir(parents=True)
    for name, source in files.items():
        (tmp_path / "ring" / name).write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert circles(imports_of("ring")) == [["ring.a", "ring.b", "ring.inner"]]
