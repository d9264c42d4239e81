"""How far a right answer may lie from the reference: error estimates for elementwise ops.

Each element carries `sigma`, the standard deviation of its rounding error. A comparison allows `SPREAD`
of them. An infinite sigma marks an element that can't be checked.
"""

from collections.abc import Callable, Sequence

import torch

from harness.fusion.dtypes import accumulator, is_inexact, wide
from harness.fusion.estimate import Estimate
from harness.fusion.graph import Node, Scalar
from harness.fusion.ops.entry import Op

SPREAD = 6.0
#: The sigma of a 0 or 1 that may turn out to be the other.
FLIP = 0.5
# Adding one number to many that lie on the dtype's grid rounds them all the same way, by up to half a step.
_SHARED_BY_A_SHIFT = 0.25


Model = Callable[[Op, Node, Sequence[Estimate | Scalar]], Estimate]


def unit(dtype: torch.dtype) -> float:
    """Return the relative sigma of one rounding, which is uniform over one step of the dtype."""
    eps = torch.finfo(dtype).eps
    # In double precision the reference rounds as often as the result does.
    return eps / 12**0.5 * (2 if wide(dtype) == dtype else 1)


def rounded(
    value: torch.Tensor, sigma: torch.Tensor | None, dtype: torch.dtype, magnitude: torch.Tensor
) -> torch.Tensor:
    """Return `sigma` after numbers of size `magnitude` have been rounded to `dtype`."""
    limits = torch.finfo(dtype)
    # Subnormal numbers are evenly spaced, and those of the accumulator may be flushed to zero.
    fresh = magnitude * unit(dtype) + max(limits.tiny * unit(dtype), torch.finfo(accumulator(dtype)).tiny)
    total = fresh if sigma is None else torch.hypot(sigma, fresh)
    reach = torch.add(magnitude, total, alpha=SPREAD)
    if reach.numel() and not reach.max() < limits.max:
        total = total.masked_fill(~(reach < limits.max), torch.inf)
        # An infinity or a NaN that came from certain operands, as 1 / 0 does, is itself certain.
        certain = ~value.isfinite() if sigma is None else ~value.isfinite() & sigma.isfinite()
        total = total.masked_fill(certain, 0.0) if not dtype.is_complex else total
    return total


def widened(estimate: Estimate) -> torch.Tensor:
    """Return an estimate's value in double precision."""
    return estimate.value.to(wide(estimate.value.dtype))


def run_wide(op: Op, node: Node, args: Sequence[torch.Tensor | Scalar]) -> torch.Tensor:
    """Run the op on operands in double precision. A cast then leaves the precision as it is."""
    return op.run(*args, **({"dtype": wide(node.dtype)} if node.op == "cast" else node.attrs))


def is_lossless(source: torch.dtype, target: torch.dtype) -> bool:
    """Return whether every value of `source` is exact in the floating or complex `target`."""
    return source == torch.bool or (is_inexact(source) and torch.promote_types(source, target) == target)


def converted(operand: Estimate, source: torch.dtype, target: torch.dtype) -> Estimate:
    """Return an operand once it has been promoted or cast to a floating `target`, in double precision."""
    value = operand.value.to(wide(target) if not source.is_complex or target.is_complex else torch.complex128)
    if value.is_complex() and not target.is_complex:
        value = value.real
    sigma = (
        operand.sigma if is_lossless(source, target) else rounded(value, operand.sigma, target, value.abs())
    )
    return Estimate(value, sigma, coherent=operand.coherent)


def moves(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate an op that only moves the elements of its operands. Errors move with them."""
    operands = [arg for arg in args if isinstance(arg, Estimate)]
    if all(operand.sigma is None for operand in operands):
        value = op.run(*[operand.value for operand in operands], **node.attrs)
        return Estimate(value, moved=all(operand.moved for operand in operands))
    value = op.run(*[widened(operand) for operand in operands], **node.attrs)
    sigma = op.run(*[sigma_of(operand) for operand in operands], **node.attrs)
    repeats = node.numel > sum(operand.value.numel() for operand in operands)
    return Estimate(value, sigma, coherent=max(repeats, *[operand.coherent for operand in operands]))


def sigma_of(estimate: Estimate) -> torch.Tensor:
    """Return an estimate's sigma, with zeros for an exact value."""
    return (
        torch.zeros(estimate.value.shape, dtype=torch.float64) if estimate.sigma is None else estimate.sigma
    )


def elementwise(roundings: float = 1.0, *, jumps: bool = False) -> Model:
    """Return the error model of an elementwise op that rounds `roundings` times, or 0 times as relu does.

    An operand's error is carried by moving the operand and seeing how far the result moves, which also
    sees kinks and poles. `jumps` is for a discontinuous op, where the whole step is a likely error.
    """

    def estimate(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
        uncertain = [arg.sigma for arg in args if isinstance(arg, Estimate) and arg.sigma is not None]
        if not is_inexact(node.dtype) or not (roundings or uncertain):
            value = op.run(*[arg.value if isinstance(arg, Estimate) else arg for arg in args], **node.attrs)
            # An integer is either exact or unknown.
            return Estimate(value, sum(uncertain, sigma_of(Estimate(value))) if uncertain else None)
        operands = [_as_operand(arg, given, node.dtype) for arg, given in zip(args, node.args, strict=True)]
        values = [operand.value for operand in operands]
        value = op.run(*values, **node.attrs)
        sigma, coherent = None, _SHARED_BY_A_SHIFT if op.additive and _is_shift(node) else 0.0
        for index, operand in enumerate(operands):
            if operand.sigma is None:
                continue
            moved = _movement(op, node, values, index, operand.sigma, value) / (2.0 if jumps else SPREAD)
            sigma = moved if sigma is None else sigma + moved  # operands' errors may be one and the same
            broadcast = isinstance(args[index], Estimate) and operand.value.numel() < node.numel
            coherent = max(coherent, operand.coherent, broadcast)
        if roundings:
            scale = roundings * (2 if node.dtype.is_complex else 1)
            sigma = rounded(value, sigma, node.dtype, value.abs() if scale == 1 else value.abs() * scale)
        return Estimate(value, sigma, coherent=coherent)

    return estimate


def _is_shift(node: Node) -> bool:
    return any(not isinstance(arg, Node) or arg.numel < node.numel or arg.op == "expand" for arg in node.args)


def _as_operand(arg: Estimate | Scalar, given: Node | Scalar, dtype: torch.dtype) -> Estimate:
    if isinstance(arg, Estimate):
        assert isinstance(given, Node)
        return converted(
            arg, given.dtype, given.dtype if given.dtype.is_complex > dtype.is_complex else dtype
        )
    value = torch.tensor(arg, dtype=wide(dtype))
    exact = bool(value.to(dtype) == value)
    return Estimate(value, None if exact else rounded(value, None, dtype, value.abs()))


def _movement(
    op: Op, node: Node, values: list[torch.Tensor], index: int, sigma: torch.Tensor, result: torch.Tensor
) -> torch.Tensor:
    """How far the result goes when operand `index` moves by `SPREAD` sigmas either way."""
    step = sigma * (SPREAD * (1 + 1j) if values[index].is_complex() else SPREAD)
    up, down = (
        op.run(*values[:index], moved, *values[index + 1 :], **node.attrs)
        for moved in (values[index] + step, values[index] - step)
    )
    distance = torch.maximum((up - result).abs(), (down - result).abs())
    if distance.numel() and not (distance.max() < torch.inf and sigma.max() < torch.inf):
        unmoved = ((up == down) | (up.isnan() & down.isnan() & result.isnan())) & ~result.isfinite()
        distance = distance.nan_to_num(torch.inf, torch.inf).masked_fill(unmoved, 0.0)
        distance = distance.masked_fill(sigma.isinf(), torch.inf)
    return distance


def multiplies(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate a product, where that of the two errors is all that remains if both factors are near 0."""
    result = elementwise()(op, node, args)
    sigmas = [arg.sigma for arg in args if isinstance(arg, Estimate) and arg.sigma is not None]
    if len(sigmas) < 2 or not is_inexact(node.dtype):
        return result
    both = (sigmas[0] * sigmas[1]).nan_to_num(0.0, torch.inf)
    return result._replace(sigma=torch.add(sigma_of(result), both, alpha=SPREAD))


def divides(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate a quotient, which may use a rounded reciprocal, and is unknown where the divisor may be 0."""
    result = elementwise(2.0)(op, node, args)
    divisor = args[1]
    if isinstance(divisor, Estimate) and divisor.sigma is not None:
        unsafe = (divisor.sigma > 0) & (SPREAD * divisor.sigma >= divisor.value.abs())
        shrinks = (SPREAD * divisor.sigma / divisor.value.abs()).nan_to_num(0.0)
        return result._replace(sigma=(sigma_of(result) / (1 - shrinks)).masked_fill(unsafe, torch.inf))
    return result


def casts(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate a cast. An integer or a bool is unknown where rounding could change it."""
    (operand,) = args
    assert isinstance(operand, Estimate)
    source, target = node.operands[0].dtype, node.dtype
    if source == target:
        return operand
    if is_inexact(target):
        # Some systems go from 64 bits to 16 through float32, and so round twice.
        if operand.sigma is None and (target.itemsize > 2 or source in (torch.float32, torch.bool)):
            return Estimate(op.run(operand.value, **node.attrs))
        return converted(operand, source, target)
    value = op.run(operand.value, **node.attrs)
    if not is_inexact(source):
        return Estimate(value, operand.sigma)
    exact, step = widened(operand), sigma_of(operand) * SPREAD
    if target == torch.bool:
        unknown = (step > 0) & (step >= exact.abs())
    else:
        unknown = (exact.real - step).trunc() != (exact.real + step).trunc()
        unknown |= ~(exact.real.abs() < torch.iinfo(target).max)
    return Estimate(value, torch.where(unknown, torch.inf, 0.0).double() if unknown.any() else None)


def steps(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate the step from 0 to 1 at zero, which may go either way where the operand's sign is in doubt."""
    (operand,) = args
    assert isinstance(operand, Estimate)
    value = op.run(operand.value)
    undefined = operand.value.isnan()  # systems differ on whether a gradient passes relu(NaN)
    if operand.sigma is None and not undefined.any():
        return Estimate(value)
    doubtful = (sigma_of(operand) > 0) & ~(operand.value.abs() > SPREAD * sigma_of(operand))
    sigma = (doubtful.double() * FLIP).masked_fill(undefined, torch.inf)
    return Estimate(value, sigma, coherent=operand.coherent)


def constant(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate an op that reads only its operand's shape and dtype."""
    return Estimate(op.run(torch.empty(node.shape, dtype=node.dtype), **node.attrs))


def approximates(roundings: float, *, absolute: bool = False) -> Model:
    """Return the error model of a transcendental function.

    With `absolute`, kernels may be accurate only to a step of 1.0.
    """
    relative = elementwise(roundings)

    def estimate(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
        result = relative(op, node, args)
        floor = roundings * unit(accumulator(node.dtype)) if absolute else 0.0
        return result._replace(sigma=sigma_of(result) + floor)

    return estimate
