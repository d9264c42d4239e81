"""The pytest entry point. Each module in `features` is a plugin of its own."""

import pkgutil
import sys

import pytest

from harness.plugin import features

# pytest would rewrite the asserts of the whole package. Where it can't cache that, every start is slow.
for _finder in sys.meta_path:
    if "harness" in (_names := getattr(_finder, "_must_rewrite", set[str]())):
        _names.remove("harness")
        _names.add(features.__name__)  # pytest warns of a plugin that was imported without it


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    # For each name in `pytest_plugins`, pytest would read the entry points of every installed package.
    for module in pkgutil.iter_modules(features.__path__):
        pluginmanager.import_plugin(f"{features.__name__}.{module.name}")
