"""This plugin collects each case file as a test that uses the `multidevice` fixture."""

from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import pytest

from harness.fusion.cases import SUFFIXES
from harness.plugin.pytest_internals import GeneratedModule

if TYPE_CHECKING:
    from harness.fixtures.multidevice import Multidevice


class CaseFile(GeneratedModule):
    """A module with one test function, so that pytest's own parametrization and marks apply."""

    def generate(self) -> ModuleType:
        def test_case(multidevice: "Multidevice") -> None:
            from harness.fusion.cases.load import load_case

            __tracebackhide__ = True
            multidevice.execute_and_validate(load_case(self.path))

        module = ModuleType(self.path.name)
        module.__dict__.update(__file__=str(self.path), test_case=test_case)
        return module

    def funcnamefilter(self, name: str) -> bool:
        return name == "test_case"  # whatever the project's python_functions says


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> CaseFile | None:
    return CaseFile.from_parent(parent, path=file_path) if file_path.name.endswith(SUFFIXES) else None
