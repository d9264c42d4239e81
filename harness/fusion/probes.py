"""Follows errors through deep fusions by trying them out.

An op's own estimate can't know which errors of its operands are one and the same, and so allows for the
worst. Over a transformer block and its gradient, that compounds until no answer could be wrong. A *probe*
is one possible error of every tensor: each op adds noise as large as its own rounding, and passes on what
its operands' noise does to it. Errors then add up and cancel just as real ones do.
"""

from collections.abc import Callable, Mapping, Sequence

import torch

from harness.fusion.dtypes import is_inexact, wide
from harness.fusion.estimate import Estimate
from harness.fusion.graph import Node, Scalar
from harness.fusion.ops.entry import Op
from harness.fusion.ops.table import OPS
from harness.fusion.rounding import is_lossless, moves, run_wide, sigma_of, widened

COUNT = 16
#: So few probes may underrate an error. With this margin, about one element in 1e10 is a false alarm.
MARGIN = 2.0
#: A chain of at most this many computing ops is tight enough without probes.
SHALLOW = 6
MOST_BYTES = 2**31
_TEMPORARIES = 4
# Noise is tried at this multiple of its size, where second-order terms show as they do in a rare error.
_REACH = 4.0


def worth_probing(needs: Mapping[Node, Sequence[Node]], last_use: Mapping[Node, Node]) -> bool:
    """Return whether a fusion is deep enough to need probes, and small enough to afford them."""
    depth: dict[Node, int] = {}
    size: dict[Node, int] = {}
    alive = peak = 0
    for node, operands in needs.items():
        computes = node.op != "input" and is_inexact(node.dtype) and OPS[node.op].estimate is not moves
        computes &= not (node.op == "cast" and is_lossless(node.operands[0].dtype, node.dtype))
        depth[node] = computes + max([depth[operand] for operand in node.operands], default=0)
        size[node] = COUNT * node.numel * wide(node.dtype).itemsize if depth[node] else 0
        alive += size[node]
        peak = max(peak, alive + _TEMPORARIES * size[node])
        spent = [t for t in {node, *operands} if last_use.get(t, t) is node]
        alive -= sum([size[t] for t in spent])
    return max(depth.values(), default=0) > SHALLOW and peak <= MOST_BYTES


class Probes:
    """Probes holds several possible errors of each tensor, and passes them from op to op."""

    def __init__(self) -> None:
        #: Node → its errors, stacked along a new first dim.
        self.errors: dict[Node, torch.Tensor] = {}
        self._random = torch.Generator().manual_seed(0)

    def refined(
        self,
        op: Op,
        node: Node,
        args: Sequence[Estimate | Scalar],
        estimate: Estimate,
        own: Callable[[], Estimate],
    ) -> tuple[Estimate, torch.Tensor]:
        """Return `estimate`, held to what the probes show, and its errors.

        `own()` is that for exact operands.
        """
        value, bound = widened(estimate), sigma_of(estimate)
        if not any(operand in self.errors for operand in node.operands):
            return estimate, bound * self._noise(value, estimate.coherent)
        errors = value.new_zeros((COUNT, *node.shape)) if op.jumps else self._carried(op, node, args, value)
        if (fresh := own()).sigma is not None:
            errors = errors + sigma_of(fresh) * self._noise(value, fresh.coherent)
        size = _rms(errors)
        if op.jumps or op.reduction == "max" or (op.elementwise and len(node.operands) == 1):
            # Here nothing compounds, and the bound sees kinks that every probe may have missed.
            missed = ((bound / MARGIN).square() - size.square()).clamp_min(0).sqrt()
            first = args[0]
            key = widened(first) if op.jumps and isinstance(first, Estimate) else value
            errors = errors + missed * self._noise(key.expand(node.shape)) if missed.any() else errors
            sigma = bound
        else:
            sigma = bound.clamp(size, MARGIN * size)
        if not (size + bound).isfinite().all():
            known = (size + bound).isfinite()
            errors, sigma = errors.where(known, bound * self._noise(value)), sigma.where(known, bound)
        return estimate._replace(sigma=sigma), errors

    def _carried(
        self, op: Op, node: Node, args: Sequence[Estimate | Scalar], value: torch.Tensor
    ) -> torch.Tensor:
        """How far each probe of the operands moves the result."""
        values = [widened(arg) if isinstance(arg, Estimate) else arg for arg in args]
        tried = {
            index: torch.add(values[index], self.errors[arg], alpha=_REACH)
            for index, arg in enumerate(node.args)
            if isinstance(arg, Node) and arg in self.errors
        }

        def run(replaced: Mapping[int, torch.Tensor]) -> torch.Tensor:
            return run_wide(op, node, [replaced.get(i, given) for i, given in enumerate(values)])

        if op.elementwise:
            results = run({i: t[(slice(None), *[None] * (node.ndim + 1 - t.ndim))] for i, t in tried.items()})
        else:
            results = torch.stack([run({i: t[probe] for i, t in tried.items()}) for probe in range(COUNT)])
        return torch.sub(results, value).div_(_REACH)

    def _noise(self, value: torch.Tensor, coherent: float = 0.0) -> torch.Tensor:
        """Of variance 1. A part is each element's own; a part is shared by like values, which round alike;
        and a part scales them all, as a rounded constant does. `coherent` adds one that shifts them all."""
        if value.is_complex():
            real, imaginary = (self._noise(part, coherent) for part in (value.real, value.imag))
            return torch.complex(real, imaginary).mul_(0.5**0.5)
        each = (COUNT, *[1] * value.ndim)
        frequency = 128 + 512 * torch.rand(each, generator=self._random)
        mantissa = value.frexp().mantissa.float().nan_to_num(0.0, 0.0, 0.0)
        noise = torch.randn((COUNT, *value.shape), generator=self._random).mul_(0.7)
        noise.add_((mantissa * frequency).sin_(), alpha=0.6 * 2**0.5)
        if coherent:
            noise.add_(torch.randn(each, generator=self._random), alpha=float(coherent))
        return noise.addcmul_(mantissa.sign(), torch.randn(each, generator=self._random), value=0.4).double()


def _rms(errors: torch.Tensor) -> torch.Tensor:
    return errors.abs().square_().mean(0).sqrt_()
