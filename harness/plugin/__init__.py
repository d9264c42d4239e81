"""This package is the pytest plugin. Each module in `features` is a plugin of its own."""

import importlib
import pkgutil

import pytest

from harness.plugin import features


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    for module in pkgutil.iter_modules(features.__path__):
        name = f"{features.__name__}.{module.name}"
        pluginmanager.register(importlib.import_module(name), name)
