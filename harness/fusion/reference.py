"""The oracle: a fusion on whole tensors in double precision, with an error estimate for each element.

It never calls a sharding rule or a pass.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from math import prod

import torch

from harness.fusion.by_torch import Tape, composed, compositions_of
from harness.fusion.dtypes import is_inexact
from harness.fusion.estimate import Estimate
from harness.fusion.graph import Call, Graph, Node, Scalar
from harness.fusion.ops.entry import Op
from harness.fusion.patterns import as_step
from harness.fusion.probes import Probes, worth_probing
from harness.fusion.rounding import is_lossless, rounded, sigma_of, widened
from harness.fusion.undefined import with_possible_nans


def evaluate(
    fusion: Graph, inputs: Sequence[torch.Tensor], keep: Collection[Node] = ()
) -> dict[Node, Estimate]:
    """Return the estimate for each output and each live node in `keep`.

    The rest are freed after their last use.
    """
    compositions = compositions_of(fusion)
    needs = _needs(fusion, compositions)
    last_use = {operand: node for node, operands in needs.items() for operand in operands}
    calls = list(dict.fromkeys([call for node, call in compositions.items() if node in needs]))
    inner = {node for call in calls for node in call.nodes}
    tape = Tape(fusion, compositions, [call for call in calls if call.op == "grad"])
    kept = {*fusion.outputs, *keep}
    given = dict(zip(fusion.inputs, inputs, strict=True))
    probes = Probes() if worth_probing(needs, last_use) else None
    estimates: dict[Node, Estimate] = {}
    for node, operands in needs.items():
        op, step = as_step(node)
        args = [estimates[arg] if isinstance(arg, Node) else arg for arg in step.args]
        if node.op == "input":
            args = [Estimate(given[node].detach().cpu(), moved=True)]
        estimate = _estimated(op, step, args, node in inner)
        if probes and estimate.sigma is not None and is_inexact(node.dtype):
            own = partial(_own_rounding, op, step, args)
            estimate, probes.errors[node] = probes.refined(op, step, args, estimate, own)
        estimate = with_possible_nans(op, step, args, estimate)
        if node in compositions:
            estimate = _by_torch(compositions[node], node, estimate, estimates, tape)
        estimates[node] = estimate
        if node in tape.nodes:
            tape.record(node, estimate.value)
        for spent in [t for t in {node, *operands} if last_use.get(t, t) is node]:
            if probes:
                probes.errors.pop(spent, None)
            if spent not in kept:
                del estimates[spent]
    return estimates


def _estimated(op: Op, node: Node, args: Sequence[Estimate | Scalar], unpredictable: bool) -> Estimate:
    """With `unpredictable`, a cast's rounding counts as an error even where its operand is exact.

    That is so inside a composition, since torch's value for the whole skips the cast.
    """
    source = args[0]
    if unpredictable and node.op == "cast" and isinstance(source, Estimate):
        exact = is_lossless(node.operands[0].dtype, node.dtype) or not is_inexact(node.dtype)
        args = args if exact else [source._replace(value=widened(source), sigma=sigma_of(source))]
    return _split_into_terms(node, op.estimate(op, node, args))


def _own_rounding(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    exact = [Estimate(arg.value) if isinstance(arg, Estimate) else arg for arg in args]
    return _estimated(op, node, exact, True)


def _needs(fusion: Graph, compositions: Mapping[Node, Call]) -> dict[Node, list[Node]]:
    """Each node to evaluate, in order → those that it reads. A gradient needs its output, even a dead one."""
    wanted = {*fusion.outputs, *fusion.inputs}
    needs = {}
    for node in reversed(fusion.nodes):
        if node in wanted:
            arguments = compositions[node].operands if node in compositions else []
            needs[node] = [*node.operands, *as_step(node)[1].operands, *arguments]
            wanted.update(needs[node])
    return dict(reversed(needs.items()))


def _by_torch(
    call: Call, node: Node, estimate: Estimate, estimates: Mapping[Node, Estimate], tape: Tape
) -> Estimate:
    """The error estimate of our own nodes, around torch's value."""
    if call.op == "grad":
        results = tape.gradients(call)
    else:
        results = composed(call, lambda t: estimates[t].value if estimate.moved else widened(estimates[t]))
    ours = estimate.value
    value = results[call.results.index(node)].detach().resolve_conj().to(ours.dtype)
    if estimate.sigma is None:
        # Formulas that are equal may differ in the sign of a zero.
        return estimate._replace(value=value, moved=estimate.moved and call.op != "grad")
    # At a pole, whether a formula gives an infinity, a NaN or a limit depends on how it is written.
    singular = ~(value.isfinite() & ours.isfinite()) & (value != ours) & ~(value.isnan() & ours.isnan())
    if not singular.any():
        return estimate._replace(value=value)
    may_be_nan = singular if estimate.may_be_nan is None else singular | estimate.may_be_nan
    sigma = estimate.sigma.masked_fill(singular, torch.inf)
    return estimate._replace(value=value, sigma=sigma, may_be_nan=may_be_nan)


def _split_into_terms(node: Node, estimate: Estimate) -> Estimate:
    """A tensor that is held as a partial sum is rounded once for each term, and again as they are added."""
    axes = node.sharding.partial
    if not axes:
        return estimate
    terms = prod([node.sharding.mesh.axis_size(axis) for axis in axes])
    if "max" in axes.values() or not is_inexact(node.dtype):
        return estimate._replace(moved=False)
    value = widened(estimate)
    sigma = rounded(value, estimate.sigma, node.dtype, value.abs() * (1 + terms / 2) ** 0.5)
    return Estimate(value, sigma, coherent=estimate.coherent)
