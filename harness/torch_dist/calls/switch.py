"""This module switches checking on and off, without importing torch before the program does."""

import importlib.util
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from harness.torch_dist.calls.checker import Checker

_PATCHES = f"{__package__}.patches"


class _Switch:
    """The switch is also a finder of modules, which learns in that way when torch has been imported."""

    def __init__(self) -> None:
        self.checker: Checker | None = None
        self._is_finding = False

    def set(self, checker: Checker | None) -> None:
        self.checker = checker
        if self in sys.meta_path:
            sys.meta_path.remove(self)
        if checker is None and _PATCHES not in sys.modules:
            return
        if "torch" not in sys.modules:
            sys.meta_path.insert(0, self)
        elif sys.modules["torch"].distributed.is_available():
            importlib.import_module(_PATCHES).check_with(checker)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "torch" or self._is_finding:
            return None
        self._is_finding = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._is_finding = False
        if spec is not None and spec.loader is not None:
            loader: Any = spec.loader
            execute = loader.exec_module

            def execute_and_patch(module: ModuleType) -> None:
                del loader.exec_module
                execute(module)
                self.set(self.checker)

            loader.exec_module = execute_and_patch
        return spec


_SWITCH = _Switch()


def check_with(checker: Checker | None) -> None:
    """Check all calls with this checker, from now or from when torch is imported. None ends that."""
    if checker is not _SWITCH.checker:
        _SWITCH.set(checker)


def _leave_child_unchecked() -> None:
    """A forked child, such as a data loader's worker, is no rank."""
    _SWITCH.checker = None
    if _PATCHES in sys.modules:
        sys.modules[_PATCHES].INTERCEPTOR.checker = None


os.register_at_fork(after_in_child=_leave_child_unchecked)
