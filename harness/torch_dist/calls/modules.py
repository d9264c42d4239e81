"""This module tells in which `nn.Module` a call is made, in forward and in backward."""

import threading
from bisect import bisect_right
from contextlib import ExitStack
from types import FrameType
from typing import Any
from weakref import WeakKeyDictionary

import torch
from torch import nn

from harness.torch_dist.calls import internals


class ModuleNames(ExitStack):
    """Within this block, modules get names as they run: the outermost one's class, then their path in it."""

    def __enter__(self) -> "ModuleNames":
        self._names: WeakKeyDictionary[nn.Module, str] = WeakKeyDictionary()
        self._running: dict[int, list[str]] = {}
        #: From each of these autograd node numbers on, nodes were made in the module beside it.
        self._numbers: list[int] = []
        self._makers: list[str | None] = []
        self.enter_context(nn.modules.module.register_module_forward_pre_hook(self._enter))
        return self

    def current(self, frame: FrameType | None) -> str | None:
        """Return the name of the module for which `frame` is working."""
        # FSDP gathers a module's parameters ahead of time, from another module's hooks.
        if (module := internals.fsdp_module_behind(frame)) is not None and module in self._names:
            return self._names[module]
        if running := self._running.get(threading.get_ident()):
            return running[-1]
        if (node := internals.running_node()) is None:
            return None
        index = bisect_right(self._numbers, internals.node_number(node))
        return self._makers[index - 1] if index else None

    @internals.uncompiled
    def _enter(self, module: nn.Module, _: Any) -> None:
        if torch.compiler.is_compiling():
            return
        running = self._running.setdefault(threading.get_ident(), [])
        if module not in self._names:
            prefix = type(module).__name__.removeprefix("FSDP") or "FSDP"
            self._names.update({one: name for name, one in module.named_modules(prefix=prefix)})

        def leave(*_: Any) -> None:
            handle.remove()
            running.pop()
            self._mark(running)

        # Made now, this hook runs after the module's own, in which tensor parallelism communicates.
        handle = module.register_forward_hook(internals.uncompiled(leave), always_call=True)
        running.append(self._names[module])
        self._mark(running)

    def _mark(self, running: list[str]) -> None:
        number = internals.next_node_number()
        if not self._numbers or number >= self._numbers[-1]:  # autograd's own threads count by themselves
            self._numbers.append(number)
            self._makers.append(running[-1] if running else None)
