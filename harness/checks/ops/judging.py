"""This module decides from what the ranks hold whether a case is right, wrong, refused or crashed."""

from collections.abc import Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

import torch

from harness.checks.ops.calls import Call
from harness.checks.ops.cases import Case, listed
from harness.checks.ops.lockstep import Standstill
from harness.checks.ops.placements import assemble, local_shapes
from harness.checks.ops.reference import AFTERWARDS, GRADIENT_OF, Reference, distance, widened
from harness.checks.ops.running import Seen

RIGHT, WRONG, REFUSED, CRASHED, UNCHECKED = "right", "wrong", "refused", "crashed", "not checked"
ILL_CONDITIONED = "it is ill-conditioned: a change in the last bit of an input moves the result as far"
NO_ELEMENTS = "its tensors have no elements"
#: An element may be off by this many times the distance that rounding the inputs moves it.
_SPREADS = 8
#: Sums in another order lose more bits than one rounding does. In 16 bits they are accumulated in 32.
_SLACK_FROM_32_BITS = 16


class Verdict(NamedTuple):
    """A verdict says what became of one case."""

    status: str
    detail: str = ""
    #: Of a wrong case, the tensor, such as "gradient of weight". Of a crash, the function that raised.
    label: str = ""
    #: Of a wrong case: "missing", "shape", "dtype", "values" or "strides".
    kind: str = ""
    #: Of wrong values, how far the worst element is off, and how far it may be.
    error: float = 0.0
    allowed: float = 0.0
    #: Whether the case killed a process, or never ended.
    is_fatal: bool = False

    @property
    def subject(self) -> str:
        """Return whether a result, a gradient or an argument is wrong. It is empty for a crash."""
        if self.status != WRONG:
            return ""
        if self.label.startswith(GRADIENT_OF):
            return "gradient"
        return "argument" if self.label.endswith(AFTERWARDS) else "result"


def judge(
    call: Call, case: Case, reference: Reference, seen: Sequence[Seen], stuck: Standstill | None, moved: bool
) -> Verdict:
    """Return the verdict on a case. `moved` says whether the ranks made a collective."""
    raised = {rank: one.raised for rank, one in enumerate(seen) if one.raised}
    if raised:
        first = next((one for one in raised.values() if not one.is_refusal), next(iter(raised.values())))
        if len(raised) == len(seen):
            return Verdict(REFUSED if first.is_refusal else CRASHED, first.text, first.place)
        return Verdict(CRASHED, f"{first.text} (only on ranks {list(raised)})", first.place)
    if stuck:
        return Verdict(UNCHECKED if stuck.is_off_mesh else CRASHED, stuck.reason, "a collective")
    extra = [label for label in seen[0].forms if label not in reference.values]
    try:
        verdicts = [
            _judge_tensor(call, case, reference, label, seen, moved) for label in [*reference.values, *extra]
        ]
    except (NotImplementedError, TypeError) as error:  # as for a dtype that torch can't add or convert
        return Verdict(UNCHECKED, f"its results can't be compared: {error}")
    wrong = [one for one in verdicts if one.status == WRONG]
    if wrong:
        return min(wrong, key=lambda one: one.kind == "strides")
    has_elements = any(one.numel() for one in reference.values.values())
    passed = Verdict(RIGHT) if has_elements else Verdict(RIGHT, NO_ELEMENTS)
    return next((one for one in verdicts if one.status == UNCHECKED), passed)


def _judge_tensor(
    call: Call, case: Case, reference: Reference, label: str, seen: Sequence[Seen], moved: bool
) -> Verdict:
    def wrong(kind: str, detail: str) -> Verdict:
        return Verdict(WRONG, detail, label, kind)

    plain, is_gradient = reference.values.get(label), label.startswith(GRADIENT_OF)
    if any(label not in one.forms for one in seen):
        if is_gradient and (plain is None or not plain.any()):  # None stands for zeros
            return Verdict(RIGHT)
        return wrong("missing", "DTensor gives none, and the plain call does")
    form, pieces = seen[0].forms[label], [one.locals[label] for one in seen]
    if plain is None:
        if not is_gradient:
            return wrong("missing", "DTensor gives one, and the plain call doesn't")
        plain = torch.zeros(form.shape, dtype=pieces[0].dtype)
    for rank, one in enumerate(seen):
        if (its := one.forms[label]).shape != plain.shape:
            return wrong(
                "shape", f"rank {rank} says {list(its.shape)}; the plain call gives {list(plain.shape)}"
            )
        if its.placements != form.placements:
            both = f"{listed(form.placements)}, and rank {rank} says {listed(its.placements)}"
            return wrong("shape", f"rank 0 says that it is {both}")
    if any(one.kind == "shard" and not 0 <= one.dim < plain.ndim for one in form.placements):
        return wrong("shape", f"it is {listed(form.placements)}, but has {plain.ndim} dims")
    for rank, due in enumerate(local_shapes(plain.shape, form.placements, case.mesh)):
        if pieces[rank].shape != due:
            whole = f"{listed(form.placements)} of {list(plain.shape)} gives it {list(due)}"
            return wrong("shape", f"rank {rank} holds {list(pieces[rank].shape)}, but {whole}")
    if {form.dtype, *(str(piece.dtype) for piece in pieces)} != {str(plain.dtype)}:
        held = next((piece.dtype for piece in pieces if piece.dtype != plain.dtype), plain.dtype)
        return wrong("dtype", f"it says {form.dtype} and holds {held}; the plain call gives {plain.dtype}")
    values = Verdict(UNCHECKED, reference.undetermined) if reference.undetermined else Verdict(RIGHT)
    for whole_tensor in assemble(pieces, plain.shape, form.placements, case.mesh):
        if values.status == RIGHT:
            values = _judge_values(call, case, reference, label, whole_tensor, plain.cpu())
    if values.status == WRONG:
        return values._replace(detail=f"{values.detail}; it is {listed(form.placements)}")
    if is_gradient or not plain.numel():  # autograd promises no strides
        return values
    if not _same_order(plain.shape, form.strides, plain.stride()):
        return wrong("strides", f"it says {form.strides}; the plain call gives {plain.stride()}")
    # A redistribution leaves its result row-major whatever the DTensor says, which is no fault of the op's.
    is_row_major = not case.rearranged and all(tensor.is_contiguous() for tensor in call.tensors)
    if is_row_major or (len(call.tensors) == 1 and not moved):
        for rank, piece in enumerate(pieces):
            is_like_whole = all(
                (held > 1) == (size > 1) for held, size in zip(piece.shape, plain.shape, strict=True)
            )
            strides = seen[rank].local_strides[label]
            if is_like_whole and piece.numel() and not _same_order(piece.shape, strides, form.strides):
                return wrong("strides", f"it says {form.strides}, but rank {rank} holds {strides}")
    return values


def _same_order(shape: Sequence[int], strides: Sequence[int], others: Sequence[int]) -> bool:
    dims = [dim for dim, size in enumerate(shape) if size > 1 and strides[dim] and others[dim]]
    return all((strides[a] - strides[b]) * (others[a] - others[b]) >= 0 for a, b in combinations(dims, 2))


def _judge_values(
    call: Call, case: Case, reference: Reference, label: str, got: torch.Tensor, plain: torch.Tensor
) -> Verdict:
    if got.dtype == plain.dtype and torch.equal(got, plain):
        return Verdict(RIGHT)
    gap, wide = distance(got, plain), widened(plain)
    sizes, eps = wide.abs().nan_to_num(0, 0), _eps(call, plain)
    slack = _SLACK_FROM_32_BITS if eps < 1e-6 else 1
    allowed = eps * slack * (8 * sizes + 2 * sizes.max()) if plain.numel() else sizes
    if (gap <= allowed).all():
        return Verdict(RIGHT)
    has_terms = any(one.kind in ("sum", "avg") for placements in case.placements for one in placements)
    spread = (reference.spreads_of_sums if has_terms else reference.spreads).get(label, torch.zeros(()))
    largest = [float(widened(one).abs().nan_to_num(0, 0).max()) for one in call.tensors if one.numel()]
    rounding = eps * slack * max([*largest, float(label.startswith(GRADIENT_OF))])
    if sizes.max() <= min(rounding, 4 * float(spread.max())):
        # The terms cancel, and all that is left is their rounding, which another order changes.
        allowed = allowed + rounding
    measured = allowed + _SPREADS * spread * torch.where(spread < 1e3 * eps * sizes.max(), slack, 1)
    if has_terms:
        # Terms of both signs, divided by 0, sum to NaN where the whole gives an infinity.
        measured = measured.masked_fill(~wide.isfinite(), torch.inf)
    is_wrong = gap > measured
    if not is_wrong.any():
        is_close = (gap <= allowed) | (gap <= eps**0.5 * sizes.max())
        return Verdict(RIGHT) if is_close.all() else Verdict(UNCHECKED, ILL_CONDITIONED)
    worst = int(torch.where(is_wrong, gap, -1).argmax())
    index = [worst // prod(plain.shape[dim + 1 :]) % size for dim, size in enumerate(plain.shape)]
    at = tuple(index)
    which = f"{int(is_wrong.sum())} of {plain.numel()} elements are wrong; {index}" if index else "its value"
    detail = f"{which} is {_number(got[at])} where the plain call gives {_number(plain[at])}"
    return Verdict(WRONG, detail, label, "values", float(gap[at]), float(measured[at]))


def _eps(call: Call, plain: torch.Tensor) -> float:
    """Return the precision of the coarsest float that went in or came out, or 0 for integers."""
    floats = [one for one in (plain, *call.tensors) if one.is_floating_point() or one.is_complex()]
    return max(torch.finfo(one.dtype).eps for one in floats) if floats and floats[0] is plain else 0.0


def _number(element: torch.Tensor) -> str:
    value = element.item()
    return f"{value:.7g}" if isinstance(value, float | complex) else str(value)
