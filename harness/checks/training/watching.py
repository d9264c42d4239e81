"""A watcher follows the module calls and optimizer steps of a function that knows nothing of it."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any, TypeVar

import torch
from torch import nn
from torch.distributed.tensor import DTensor
from torch.nn.modules.module import register_module_forward_hook, register_module_forward_pre_hook
from torch.optim import Optimizer
from torch.optim.optimizer import register_optimizer_step_post_hook, register_optimizer_step_pre_hook
from torch.utils.hooks import RemovableHandle

from harness import torch_internals
from harness.checks.training.default_device import on_cpu
from harness.checks.training.dropout import Dropout
from harness.checks.training.randomness import Randomness
from harness.errors import UsageError

__tracebackhide__ = True

_Result = TypeVar("_Result")
#: A tensor in an optimizer, with the optimizer's class and the settings of its group.
Stepped = tuple[torch.Tensor, dict[str, str]]


class Watcher:
    """A watcher names submodules as the unsharded module does, and counts steps. Subclasses act on them.

    A parameter's steps are counted apart from the others', so it doesn't matter which optimizer has it.
    """

    def __init__(self, module: nn.Module, seed: int, device: torch.device) -> None:
        self.module, self.randomness = module, Randomness()
        self._seed, self._device = seed, device
        #: The most steps that any parameter has taken.
        self.steps = 0
        #: The outermost module calls since then.
        self.microbatches = 0
        self.dtypes: set[torch.dtype] = set()
        self._original = {one: name for name, one in module.named_modules()}
        self._own = {
            name: [key for key, _ in one.named_parameters(recurse=False, remove_duplicate=False)]
            for one, name in self._original.items()
        }
        self.names: dict[nn.Module, str | None] = {}
        #: The modules that have run here. A pipeline stage may keep others that it never calls.
        self.called: set[nn.Module] = set()
        self._roots = [module]
        self._counts: dict[torch.Tensor, int] = {}
        self._running: list[nn.Module] = []
        self.dropout = Dropout(device, self._running, self._note_redraw)
        self._output_hooks: dict[nn.Module, RemovableHandle] = {}
        self._optimizers: list[tuple[Optimizer, list[Stepped] | None]] = []

    def run(self, function: Callable[[nn.Module], _Result]) -> _Result:
        """Call `function` with the module, under watch."""
        with ExitStack() as stack:
            stack.enter_context(self.randomness.fixed(self._seed, self._device))
            stack.enter_context(self.dropout.switched_off())
            stack.enter_context(warnings.catch_warnings())
            warnings.filterwarnings("ignore", "Using `torch.compile.module.` when there are global hooks")
            begins, ends = (
                torch.compiler.disable(on_cpu(one)) for one in (self._step_begins, self._step_ends)
            )
            stack.enter_context(register_module_forward_pre_hook(on_cpu(self._enter)))
            stack.enter_context(register_module_forward_hook(on_cpu(self._leave), always_call=True))
            stack.enter_context(register_optimizer_step_pre_hook(begins))
            stack.enter_context(register_optimizer_step_post_hook(ends))
            stack.callback(self._remove_output_hooks)
            for one in self._original:
                self.dropout.switch_off(one)
            return function(self.module)

    def found(self, module: nn.Module, name: str | None) -> None:
        """Act on a module that is seen for the first time."""

    def computed(self, module: nn.Module, name: str) -> None:
        """Act on a module whose forward has ended, while it still has the weights that it used."""

    def returned(self, module: nn.Module, name: str | None, output: Any) -> Any:
        """Act on a module's output after its own hooks, and return a replacement or None."""

    def redrew_mask(self, name: str) -> None:
        """Act on a dropout in this module that a checkpoint would recompute with another mask."""

    def is_watched(self, optimizer: Optimizer, depth: int) -> bool:
        """Return whether to act on a step that is called inside `depth` others."""
        return True

    def before_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        """Act on the gradients as the optimizer gets them. An inner optimizer's step may supersede this."""

    def after_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        """Act on the updated weights. The step is counted after this."""

    def step_of(self, tensor: torch.Tensor) -> int:
        """Return the number of the step that this tensor takes next, from 1."""
        return self._counts.get(tensor, 0) + 1

    def parameter_names(self) -> dict[torch.Tensor, str]:
        """Return the parameters that the modules have now. A tied one has the first of its names."""
        found: dict[torch.Tensor, str] = {}
        for module, name in self.named_modules():
            for key, parameter in module.named_parameters(recurse=False):
                found.setdefault(parameter, joined(name, key))
        return found

    def named_modules(self) -> Iterator[tuple[nn.Module, str]]:
        """Yield every known module that has a name, whether or not it has been called."""
        for root in self._roots:
            self._name_tree(root)
        return ((module, name) for module, name in list(self.names.items()) if name is not None)

    def buffers(self) -> Iterator[tuple[nn.Module, str, torch.Tensor, bool]]:
        """Yield each buffer with its module and its name, and whether it is persistent."""
        for module, owner in self.named_modules():
            for key, buffer, is_persistent in torch_internals.own_buffers(module):
                if not buffer.is_meta:
                    yield module, joined(owner, key), buffer, is_persistent

    def weights_of(self, module: nn.Module, name: str) -> Iterator[tuple[str, torch.Tensor]]:
        """Yield the module's own weights. FSDP1 keeps them as plain attributes."""
        held = vars(module) | dict(module.named_parameters(recurse=False, remove_duplicate=False))
        for key in self._own.get(name, ()):
            if isinstance(weight := held.get(key), torch.Tensor) and weight.numel():
                yield joined(name, key), weight

    def _name_tree(self, root: nn.Module) -> None:
        def visit(module: nn.Module, path: str | None) -> None:
            if module not in self.names:
                is_another_copy = path is None and type(module).__name__.endswith(type(self.module).__name__)
                self.names[module] = self._original.get(module, "" if is_another_copy else path)
                self._note_set_up(module)
                self.found(module, self.names[module])
            name = self.names[module]
            for key, child in module.named_children():
                is_inner = key in torch_internals.WRAPPED_MODULE_NAMES
                visit(child, name if name is None or is_inner else joined(name, key))

        visit(root, None)

    def _note_set_up(self, module: nn.Module) -> None:
        self.dropout.switch_off(module)
        if isinstance(module, nn.Conv1d | nn.Conv2d | nn.Conv3d) and self._device.type == "cuda":
            self.dtypes |= {torch.bfloat16} if torch.backends.cudnn.allow_tf32 else set()

    def _note_redraw(self) -> None:
        self.redrew_mask(next(filter(None, map(self.names.get, reversed(self._running))), ""))

    def _enter(self, module: nn.Module, _: Any) -> None:
        if torch.compiler.is_compiling():
            return
        if module not in self.names:
            self._name_tree(self._running[-1] if self._running else self.module)
            if module not in self.names:
                self._name_tree(module)
                if any(True for _ in module.parameters()):
                    self._roots.append(module)
                elif module not in self._original:
                    # A loss that is built anew for each batch must not pile up.
                    del self.names[module]
                    return
        self.microbatches += not self._running and not torch_internals.is_in_backward()
        name = self.names[module]
        # What a wrapper returns stands for the module inside it.
        is_wrapped = name is not None and any(self.names[outer] == name for outer in self._running)
        self._running.append(module)
        self.called.add(module)
        self.dropout.note_call(module)
        if not is_wrapped:
            if stale := self._output_hooks.pop(module, None):
                stale.remove()
            # Global hooks run first, so only a hook that is added now sees what the module's own make.
            self._output_hooks[module] = module.register_forward_hook(on_cpu(self._output))

    def _leave(self, module: nn.Module, _: Any, __: Any) -> None:
        if torch.compiler.is_compiling() or not self._running or self._running[-1] is not module:
            return
        self._running.pop()
        if torch.is_autocast_enabled(self._device.type):
            self.dtypes.add(torch.get_autocast_dtype(self._device.type))
        if (name := self.names[module]) is None:
            # A model of another class may train 16-bit weights, while its optimizer has only their copies.
            self.dtypes |= {one.dtype for one in module.parameters(recurse=False) if one.requires_grad}
        elif not torch_internals.is_in_backward():
            self.computed(module, name)

    def _output(self, module: nn.Module, _: Any, output: Any) -> Any:
        if torch.compiler.is_compiling() or (hook := self._output_hooks.pop(module, None)) is None:
            return None
        hook.remove()
        return self.returned(module, self.names[module], output)

    def _remove_output_hooks(self) -> None:
        while self._output_hooks:
            self._output_hooks.popitem()[1].remove()

    def _step_begins(self, optimizer: Optimizer, args: Any, kwargs: Any) -> Any:
        depth = len(self._optimizers)
        if not self.is_watched(optimizer, depth):
            self._optimizers.append((optimizer, None))
            return None
        self._optimizers = [*[(outer, None) for outer, _ in self._optimizers], (optimizer, None)]

        @on_cpu
        def begin() -> None:
            groups = [(group["params"], _options(optimizer, group)) for group in optimizer.param_groups]
            tensors = [(one, options) for parameters, options in groups for one in parameters]
            self._optimizers[depth] = (optimizer, tensors)
            self.before_step(optimizer, tensors)

        closure = args[1] if len(args) > 1 else kwargs.get("closure")
        if not callable(closure):
            begin()
            return None
        calls = 0

        def watched_closure() -> Any:
            nonlocal calls
            if (calls := calls + 1) > 1:
                raise UsageError(
                    f"{type(optimizer).__name__} can't be checked: it computes several gradients a step"
                )
            loss = closure()
            if len(self._optimizers) == depth + 1:
                begin()
            return loss

        if len(args) > 1:
            return (args[0], watched_closure, *args[2:]), kwargs
        return args, kwargs | {"closure": watched_closure}

    def _step_ends(self, optimizer: Optimizer, _: Any, __: Any) -> None:
        if (tensors := self._optimizers.pop()[1]) is not None:
            self.after_step(optimizer, tensors)
            for tensor in dict(tensors):
                self._counts[tensor] = self.step_of(tensor)
                if self._counts[tensor] > self.steps:
                    self.steps, self.microbatches = self._counts[tensor], 0


def joined(prefix: str, key: str) -> str:
    """Return the dotted name of a module's child or parameter."""
    return f"{prefix}.{key}" if prefix else key


def local(tensor: torch.Tensor) -> torch.Tensor:
    """Return the dense tensor that this rank holds, outside autograd."""
    with torch.no_grad():
        plain = torch_internals.waited_for(
            tensor.to_local() if isinstance(tensor, DTensor) else tensor
        ).detach()
        return plain if plain.layout == torch.strided else plain.to_dense()


def loss_scale(optimizer: Optimizer) -> float:
    """Return the factor that a GradScaler left in the gradients for a fused optimizer to remove."""
    scale = getattr(optimizer, "grad_scale", None)
    return float(scale) if isinstance(scale, torch.Tensor) else 1.0


def first_matrix(output: Any) -> torch.Tensor | None:
    """Return the first floating tensor of two dims or more in what a module returned."""
    if isinstance(output, torch.Tensor):
        is_dense = output.layout == torch.strided and not output.is_nested and not output.is_meta
        return output if is_dense and output.ndim >= 2 and output.is_floating_point() else None
    parts = (
        output.values() if isinstance(output, dict) else output if isinstance(output, tuple | list) else ()
    )
    return next((found for part in parts if (found := first_matrix(part)) is not None), None)


def spread(tensor: torch.Tensor, count: int) -> torch.Tensor:
    """Return at most `count` slices along dim 0, evenly spaced, with the first and the last."""
    if len(tensor) <= count:
        return tensor
    return tensor[torch.arange(count, device=tensor.device) * (len(tensor) - 1) // (count - 1)]


def _options(optimizer: Optimizer, group: dict[str, Any]) -> dict[str, str]:
    def shown(value: Any) -> str:
        if isinstance(value, tuple | list):
            return f"({', '.join(map(shown, value))})"
        is_number = isinstance(value, float) or (isinstance(value, torch.Tensor) and value.numel() == 1)
        return f"{float(value):.6g}" if is_number else str(value)

    ignored = ("params", "param_names", "foreach", "fused", "capturable", "initial_lr")
    return {"optimizer": type(optimizer).__name__} | {
        key: shown(value) for key, value in group.items() if key not in ignored
    }
