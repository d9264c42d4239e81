"""The package keeps its shape: no circles of imports, and a docstring on all that is public."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text()
    )
    for path in (ROOT / "harness").rglob("*.py")
}


def imports(tree):
    """Those inside functions and for type checking count too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def test_no_modules_import_each_other_in_a_circle():
    order = TopologicalSorter({name: set(imports(tree)) for name, tree in MODULES.items()}).static_order()
    assert set(order) >= set(MODULES)


def test_one_module_imports_pytest_s_private_names():
    users = [
        name for name, tree in MODULES.items() if any(one.startswith("_pytest") for one in imports(tree))
    ]
    assert users == ["harness.plugin.pytest_internals"]


@pytest.mark.parametrize("kind", [ast.Module, ast.ClassDef, ast.FunctionDef])
def test_what_is_public_has_a_docstring(kind):
    # Hooks are described by pytest, and libucc's structs by its header.
    exempt = ("_", "pytest_", "register", "ucc_")
    bare = [
        f"{name} {getattr(node, 'name', '')}"
        for name, tree in MODULES.items()
        for node in (tree, *tree.body)
        if isinstance(node, kind)
        and not getattr(node, "name", "").startswith(exempt)
        and not ast.get_docstring(node)
    ]
    assert bare == []
