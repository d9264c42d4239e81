"""The reference is the run of `single` that each tensor of the parallel run is compared with."""

import math
from collections.abc import Mapping

import torch
from torch import nn
from torch.optim import Optimizer

from harness.checks.training.comparison import (
    BUFFER,
    GRADIENT,
    RETURNED,
    WEIGHTS,
    Cause,
    Comparison,
    Key,
)
from harness.checks.training.distance import coarsest, is_inexact, unit_of
from harness.checks.training.freshness import Freshness
from harness.checks.training.holdings import Holdings, Whole, distinct, replica_sets
from harness.checks.training.initial_weights import follow_initial_weights
from harness.checks.training.job import Session
from harness.checks.training.matching import Matcher
from harness.checks.training.records import Value, Weights
from harness.checks.training.reductions import reduce_like, reduced_in_step
from harness.checks.training.results import compare_pieces, compare_value
from harness.checks.training.single import Restart, SingleRun
from harness.checks.training.store import Blob
from harness.checks.training.updates import Updates
from harness.checks.training.values import Buffers, value_of
from harness.checks.training.watching import Stepped, first_matrix, spread
from harness.layout.naming import name_ranks

__tracebackhide__ = True


class Reference(SingleRun):
    """The reference compares each step as it comes to it, and then carries on from the parallel weights."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.comparisons: dict[Key, Comparison] = {}
        #: The parameters of the optimizers, in the order in which they were first stepped.
        self.stepped: list[Whole] = []
        #: The names of the modules, in the order in which their first forwards ended.
        self.order: dict[str, None] = {}
        self.holdings = Holdings(session.records, session.store)
        self._wholes: dict[torch.Tensor, Whole] = {}
        self._updates, self._freshness = Updates(session), Freshness(session)
        self._buffers = Buffers(session.store, {})
        self._old: dict[torch.Tensor, torch.Tensor] = {}
        self._checked_weights: set[str] = set()
        self._has_nan: dict[Blob, bool] = {}

    @property
    def wholes(self) -> list[Whole]:
        return list(dict.fromkeys(self._wholes.values()))

    def compare(self) -> None:
        """Run `single` to its end."""
        returned, records = self.call(), self.session.records
        if self.steps != self.session.steps:
            return
        self._compare_buffers()
        ours = {name: value_of(self.store, leaf) for name, leaf in returned.items()}
        for name in dict.fromkeys([*ours, *[name for record in records for name in record.returned]]):
            theirs = {rank: one.returned[name] for rank, one in enumerate(records) if name in one.returned}
            self._add(
                compare_value(self.session, Key(self.steps + 1, RETURNED, name), ours.get(name), theirs)
            )
        # After more steps the forwards have shown it, and a run may put off gathering until its next one.
        final = [record.final_weights if record.steps <= 1 else {} for record in records]
        self._checked_weights.clear()
        for module, owner in self.named_modules() if self.session.job.is_training else ():
            for name, weight in self.weights_of(module, owner):
                self._check_freshness(name, weight, final)

    def found(self, module: nn.Module, name: str | None) -> None:
        super().found(module, name)
        self._buffers.note_first(module, name)

    def computed(self, module: nn.Module, name: str) -> None:
        self.order.setdefault(name)
        for key, weight in self.weights_of(module, name):
            self.dtypes.add(weight.dtype)
            passes = [record.passes[self.steps : self.steps + 1] for record in self.session.records]
            self._check_freshness(key, weight, [one[0].weights if one else {} for one in passes])

    def returned(self, module: nn.Module, name: str | None, output: object) -> None:
        if (matrix := first_matrix(output)) is not None:
            self.dtypes.add(matrix.dtype)

    def before_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        gradients = []
        if new := [tensor for tensor in dict(tensors) if self.step_of(tensor) == 1]:
            self._locate(new)
        reduced = reduced_in_step({self._wholes[one]: self.step_of(one) for one, _ in tensors}, self.store)
        for tensor in dict(tensors):
            whole, step = self._wholes[tensor], self.step_of(tensor)
            whole.steps, gradient = step, self.gradient_of(optimizer, tensor)
            self.dtypes.add(tensor.dtype)
            self._compare_weights(whole, step, tensor.detach().cpu())
            gradients.append(self._compare_gradient(whole, step, tensor, gradient, whole in reduced))
            if self.session.job.is_training:
                self._old[tensor] = tensor.detach().to(
                    "cpu", memory_format=torch.contiguous_format, copy=True
                )
                self.feed(optimizer, tensor, self.parallel_gradient(whole, tensor))
        # A gradient that is exactly zero here may be rounding noise where another kernel computes it.
        counts = [math.prod(one.expected.shape) if one.expected else 0 for one in gradients]
        typical = math.hypot(*[one.error.size for one in gradients]) / math.sqrt(max(sum(counts), 1))
        for comparison, count in zip(gradients, counts, strict=True):
            comparison.scale = typical * math.sqrt(count)

    def after_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        for tensor, options in dict(tensors).items() if self.session.job.is_training else ():
            whole, step = self._wholes[tensor], self.step_of(tensor)
            weights = self._old.pop(tensor), tensor.detach().cpu().contiguous()
            gradient = None if tensor.grad is None else self.gradient_of(optimizer, tensor)
            self._add(self._updates.compare(whole, step, weights, gradient, options))
        self.adopt_weights(self._wholes, tensors)
        self.restore_gradients()
        if self.ends_a_step(tensors):
            self._compare_buffers()
            self._checked_weights.clear()
            self.session.progress(f"step {self.steps + 1} of {self.session.steps} has been compared")

    def _add(self, comparison: Comparison) -> Comparison:
        self.comparisons[comparison.key] = comparison
        return comparison

    def _locate(self, new: list[torch.Tensor]) -> None:
        names = self.parameter_names()
        unknown = {
            tensor: name for tensor, name in names.items() if tensor not in self._wholes and tensor.numel()
        }
        if masters := [tensor for tensor in new if tensor not in names]:
            unknown = self._with_master_copies(masters, names, unknown)
        wholes = {Whole(name, tuple(tensor.shape)): tensor for tensor, name in unknown.items()}
        wholes |= {Whole(names[t], tuple(t.shape)): t for t in new if t in names and not t.numel()}
        self._wholes |= {tensor: whole for whole, tensor in wholes.items()}
        self.stepped += [self._wholes[tensor] for tensor in new]
        self.holdings.locate({whole: tensor for whole, tensor in wholes.items() if tensor.numel()})
        self.session.progress("the ranks' shards have been located")
        if follow_initial_weights(self.session, self.holdings, wholes):
            raise Restart

    def _with_master_copies(
        self, copies: list[torch.Tensor], names: Mapping[torch.Tensor, str], unknown: dict[torch.Tensor, str]
    ) -> dict[torch.Tensor, str]:
        """Return the tensors to locate, where tensors of the optimizer stand in for the module's own."""
        matcher = Matcher(copies, [True] * len(copies), 1)
        matches = {
            tensor: matcher.add(tensor.detach().cpu(), None) for tensor in names if tensor.requires_grad
        }
        matcher.finish()
        labels = {
            tensor: f"tensor {len(self.stepped) + n} of the optimizer" for n, tensor in enumerate(copies)
        }
        for tensor, match in matches.items():
            for number, piece in match.pieces.items():
                if piece.local.size < tensor.numel():
                    continue
                unknown.pop(tensor, None)
                if copies[number].shape == tensor.shape:
                    labels[copies[number]] = names[tensor]
                    if tensor in self._wholes:
                        self._wholes[copies[number]] = self._wholes[tensor]
        return {tensor: name for tensor, name in labels.items() if tensor not in self._wholes} | unknown

    def _compare_weights(self, whole: Whole, step: int, weights: torch.Tensor) -> None:
        """The loop may have changed the weights since the last step, and must have done so on both sides."""
        held = whole.held(step, "before")
        if step > 1:
            # A replica that has drifted was judged when it did.
            last = replica_sets(whole.held(step - 1, "after"))
            drifted = {one[1:] for replicas in last for one in replicas if one.blob != replicas[0].blob}
            held = [one for one in held if one[1:] not in drifted]
        wrong = {
            one[1:]
            for one in distinct(held)
            if not _are_alike(one.values(self.store), one.piece.whole.take(weights), may_be_computed=step > 1)
        }
        if wrong:
            ranks = name_ranks({one.rank for one in held if one[1:] in wrong})
            if step == 1:
                cause = Cause(
                    "other initial weights", f"on {ranks} it does not start with the module's values"
                )
            else:
                cause = Cause(
                    "changed between steps", f"on {ranks} the loop changed it in another way than in single"
                )
            comparison = self._add(
                compare_pieces(self.session, Key(step, WEIGHTS, whole.name), weights, held)
            )
            comparison.problem = cause

    def _compare_gradient(
        self, whole: Whole, step: int, tensor: torch.Tensor, gradient: torch.Tensor, is_reduced: bool
    ) -> Comparison:
        held = whole.held(step, "gradient")
        if is_reduced:
            held = reduce_like(whole, step, gradient, self.store)
            self.session.note(
                "the optimizer reduces gradients in its step, so their sum or mean was compared"
            )
        if tensor.grad is None and not any(one.blob for one in held):
            return Comparison(Key(step, GRADIENT, whole.name))
        comparison = self._add(compare_pieces(self.session, Key(step, GRADIENT, whole.name), gradient, held))
        if not tensor.requires_grad and comparison.error.norm:
            comparison.problem = Cause("frozen parameter", "it is frozen in the single process")
        elif late := {holder.rank for holder in whole.holders if len(holder.slot.steps) < step}:
            text = f"the optimizer of {name_ranks(late)} did not take this step"
            comparison.problem, comparison.problem_kind = Cause("missing step", text), "missing"
        elif whole.missing is not None and gradient.reshape(-1)[whole.missing].any():
            comparison.problem, comparison.problem_kind = _never_updated(whole, whole.missing), "missing"
        if not gradient.sum(dtype=torch.promote_types(gradient.dtype, torch.float32)).isfinite():
            self.session.note("the single process had gradients that are not finite")
        if step == 1 and gradient.dtype.itemsize > 2 and gradient.is_floating_point():
            self._note_rounding(spread(gradient.reshape(-1), 256))
        return comparison

    def _note_rounding(self, sample: torch.Tensor) -> None:
        """A loop that rounds its gradients to 16 bits says that the parallel one may."""
        for dtype in (torch.bfloat16, torch.half):
            if len(sample.unique()) >= 64 and torch.equal(sample.to(dtype).to(sample.dtype), sample):
                self.dtypes.add(dtype)

    def _check_freshness(self, name: str, weight: torch.Tensor, seen: list[dict[str, Weights]]) -> None:
        if name in self._checked_weights:
            return
        self._checked_weights.add(name)
        samples = {rank: weights[name] for rank, weights in enumerate(seen) if name in weights}
        if cause := self._freshness.check(name, weight, samples, self._updates.are_replicas_exact):
            self._add(Comparison(Key(self.steps + 1, WEIGHTS, name), problem=cause))

    def _compare_buffers(self) -> None:
        passes = {
            r: one.passes[self.steps] for r, one in enumerate(self.session.records) if one.steps >= self.steps
        }
        for name, ours in self._buffers.values(self).items():
            theirs = {rank: one.buffers[name] for rank, one in passes.items() if name in one.buffers}
            key = Key(self.steps + 1, BUFFER, name)
            if not theirs:
                if ours.is_state:
                    self.session.note(f"no rank has a buffer named {name}, so it was not compared")
            elif any(value.is_state for value in (ours, *theirs.values())):
                self._add(compare_value(self.session, key, ours, theirs))
            elif not self._holds_nan(ours) and (
                ranks := [r for r, v in theirs.items() if self._holds_nan(v)]
            ):
                self._add(
                    Comparison(key, problem=Cause("not finite", f"it holds NaN on {name_ranks(ranks)}"))
                )

    def _holds_nan(self, value: Value) -> bool:
        if isinstance(blob := value.content, str):
            return False
        if blob not in self._has_nan:
            self._has_nan[blob] = bool(self.store.load(blob).isnan().any())
        return self._has_nan[blob]


def _never_updated(whole: Whole, is_missing: torch.Tensor) -> Cause:
    if is_missing.all():
        return Cause("never updated", "it is in no rank's optimizer")
    first = [int(index) for index in torch.unravel_index(is_missing.byte().argmax(), whole.shape)]
    count = f"{int(is_missing.sum())} of its {len(is_missing)} elements"
    return Cause("never updated", f"{count}, from {first} on, are in no rank's optimizer")


def _are_alike(theirs: torch.Tensor, ours: torch.Tensor, may_be_computed: bool) -> bool:
    if torch.equal(theirs, ours) or not is_inexact(ours.dtype):
        return torch.equal(theirs, ours)
    dtype = coarsest(theirs.dtype, ours.dtype)
    sizes = ours.abs().double().nan_to_num(0, 0, 0) + torch.finfo(dtype).smallest_normal
    allowance = unit_of(dtype) * (4 * (sizes + sizes.mean()) if may_be_computed else 2 * sizes)
    return bool(
        (((theirs - ours).abs() <= allowance) | (theirs == ours) | (theirs != theirs) & ours.isnan()).all()
    )
