"""What an unsharded module gives, forward and backward, and how much of that is rounding."""

import copy
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import nn
from torch.utils._pytree import tree_leaves

from harness.errors import UncheckedError, UsageError
from harness.fusion.dtypes import is_inexact, wide

#: A sharded run may be this many times as far off as the worst unsharded one.
_MARGIN = 4
_JITTERED_RUNS = 2


class Expected(NamedTuple):
    #: Computed in double precision, then rounded to the dtype that the module gives.
    value: torch.Tensor
    atol: float


class ModuleReference:
    """`expected` is keyed by `output N`, `gradient of input N` and `gradient of PARAMETER`.

    A module has no graph to carry an error estimate through. So it is also run in its own precision, as it
    is and with every number moved by about one rounding, and the tolerance follows from the errors seen.
    """

    def __init__(self, module: nn.Module, inputs: Sequence[Any], gradients: bool) -> None:
        self._module, self._inputs, self._gradients = module, inputs, gradients
        self._generator = torch.Generator().manual_seed(0)
        #: For each output that has a gradient.
        self.cotangents: dict[str, torch.Tensor] = {}
        random_state = torch.get_rng_state()
        plain = self._run(torch.clone)
        if not torch.equal(random_state, torch.get_rng_state()):
            raise UsageError("the module draws random numbers, as dropout does; call .eval() on it first")
        exact = self._run(lambda tensor: tensor.to(wide(tensor.dtype), copy=True))
        runs = [plain, *[self._run(self._jittered) for _ in range(_JITTERED_RUNS)]]
        self.expected = {
            name: Expected(value.to(plain[name].dtype), _tolerance(name, value, [run[name] for run in runs]))
            for name, value in exact.items()
        }

    def _run(self, convert: Any) -> dict[str, torch.Tensor]:
        module = copy.deepcopy(self._module).cpu()
        module.zero_grad()
        for tensor in (*module.parameters(), *module.buffers()):
            tensor.data = convert(tensor.data)
        inputs = [
            as_leaf(convert(one.detach().cpu()), self._gradients) if isinstance(one, torch.Tensor) else one
            for one in self._inputs
        ]
        outputs = named_outputs(module(*inputs))
        if not outputs:
            raise UsageError("the module returns no tensor, so there is nothing to check")
        if self._gradients:
            roots = {name: output for name, output in outputs.items() if output.requires_grad}
            if not roots:
                raise UsageError("no output of the module has a gradient; pass gradients=False")
            for name, output in roots.items():
                if name not in self.cotangents:
                    self.cotangents[name] = self._noise(output).to(output.dtype)
            torch.autograd.backward([*roots.values()], [self.cotangents[n].to(o) for n, o in roots.items()])
        results = outputs | named_gradients(module, inputs)
        return {name: tensor.detach() for name, tensor in results.items()}

    def _noise(self, like: torch.Tensor) -> torch.Tensor:
        return torch.randn(like.shape, dtype=wide(like.dtype), generator=self._generator)

    def _jittered(self, tensor: torch.Tensor) -> torch.Tensor:
        if not is_inexact(tensor.dtype):
            return tensor.clone()
        moved = (tensor * (1 + self._noise(tensor) * torch.finfo(tensor.dtype).eps / 2)).to(tensor.dtype)
        # A mask of the lowest finite number must not overflow.
        return torch.where(moved.isfinite(), moved, tensor)


def as_leaf(tensor: torch.Tensor, gradients: bool) -> torch.Tensor:
    return tensor.detach().requires_grad_(gradients and is_inexact(tensor.dtype))


def named_outputs(returned: Any) -> dict[str, torch.Tensor]:
    tensors = [leaf for leaf in tree_leaves(returned) if isinstance(leaf, torch.Tensor)]
    return {f"output {index}": tensor for index, tensor in enumerate(tensors)}


def named_gradients(module: nn.Module, inputs: Sequence[Any]) -> dict[str, torch.Tensor]:
    """From the last parameter back to the inputs, so that the first wrong one is nearest to the cause."""
    primals = [*[(f"input {index}", one) for index, one in enumerate(inputs)], *module.named_parameters()]
    return {
        f"gradient of {name}": primal.grad
        for name, primal in reversed(primals)
        if isinstance(primal, torch.Tensor) and primal.grad is not None
    }


def _tolerance(name: str, exact: torch.Tensor, runs: Sequence[torch.Tensor]) -> float:
    finite = exact.isfinite()
    if not is_inexact(exact.dtype) or not exact.numel():
        return 0.0
    if not finite.any():
        raise UncheckedError(f"{name} of the unsharded module has no finite element, so it can't be checked")
    largest = float(exact[finite].abs().max())
    errors = [float((run - exact)[finite].abs().nan_to_num(torch.inf).max()) for run in runs]
    tolerance = _MARGIN * max(*errors, largest * torch.finfo(runs[0].dtype).eps / 2)
    # A gradient may be zero but for rounding, as that of a key's bias is. An output may not.
    if tolerance == torch.inf or (name.startswith("output") and tolerance > largest):
        raise UncheckedError(f"{name} of the unsharded module is all rounding error; use a wider dtype")
    return tolerance
