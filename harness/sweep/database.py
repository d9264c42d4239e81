"""This module reads torch's database of ops, and draws the sweep's cases from its samples."""

import difflib
import logging
import random
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Any, NamedTuple

import numpy
import torch

from harness.checks.ops.calls import CALL, GRADIENT, IN_PLACE, OUT, SECOND, Call, in_form
from harness.checks.ops.cases import Case, draw, meshes_for
from harness.checks.ops.internals import leaves_with_paths
from harness.errors import UnavailableError, UsageError
from harness.sweep.internals import is_elementwise, op_db

_DTYPE_WEIGHTS = {"float32": 16, "int64": 3, "bool": 1, "complex64": 1, "bfloat16": 1}
_FORM_WEIGHTS = {CALL: 5, GRADIENT: 5, IN_PLACE: 1, OUT: 1, SECOND: 2}
#: Larger samples are there for kernels' fast paths, and reach no other sharding rule.
_MOST_ELEMENTS = 8192
_MOST_TENSORS = 8
#: What a reproducer can spell out. A few samples pass a module or a function.
_WRITABLE = (
    *(torch.Tensor, torch.dtype, torch.device, torch.layout, torch.memory_format),
    *(int, float, complex, str, slice, type(None), type(...)),
)


class Sample(NamedTuple):
    """A sample names one call of an op."""

    dtype: str
    number: int
    form: str
    #: Of a second call, the number of the sample whose other arguments the first call has.
    earlier: int | None = None


class Op:
    """An op is an entry of the database. Its samples are the same in every process."""

    def __init__(self, info: Any) -> None:
        self.info, self.name = info, info.full_name
        self._samples: dict[str, list[Any]] = {}
        self._calls: dict[Sample, Call | None] = {}

    def budget(self, cases: int) -> int:
        """Return how many cases this op gets, where most get `cases`."""
        return -(-cases // 3) if is_elementwise(self.info) else cases

    def call(self, sample: Sample) -> Call | None:
        """Return the sample's call, or None if the op has no such form."""
        if sample not in self._calls:
            call = self._plain(sample.dtype, sample.number)
            if sample.earlier is None:
                self._calls[sample] = in_form(call, sample.form, self.info.inplace_variant)
            else:
                self._calls[sample] = _after(self._plain(sample.dtype, sample.earlier), call)
        return self._calls[sample]

    def sample_of(self, call: Call) -> Sample:
        """Return the name of a call that `call` gave."""
        return next(sample for sample, one in self._calls.items() if one is call)

    def draws(self, ranks: int, seed: int) -> Iterator[tuple[Sample, Case] | None]:
        """Yield cases at random, without end if the op has a sample. None is a draw that gave no case."""
        chance, meshes = random.Random(f"{seed} {self.name}"), meshes_for(ranks)
        supported = self.info.supported_dtypes("cpu")
        dtypes = {
            name: weight for name, weight in _DTYPE_WEIGHTS.items() if getattr(torch, name) in supported
        }
        has_form = {
            GRADIENT: self.info.supports_autograd,
            IN_PLACE: self.info.inplace_variant is not None,
            OUT: self.info.supports_out,
        }
        forms = {form: weight for form, weight in _FORM_WEIGHTS.items() if has_form.get(form, True)}
        turns: dict[str, list[int]] = {}
        while dtypes:
            (dtype,) = chance.choices(list(dtypes), list(dtypes.values()))
            if not (count := len(self._samples_of(dtype))):
                del dtypes[dtype]
                continue
            # Every sample has its turn before any has a second.
            turns[dtype] = turns.get(dtype) or chance.sample(range(count), count)
            (form,) = chance.choices(list(forms), list(forms.values()))
            is_exact = dtype in ("int64", "bool")
            sample = Sample(dtype, turns[dtype].pop(), CALL if form == GRADIENT and is_exact else form)
            if form == SECOND:
                sample = sample._replace(earlier=chance.randrange(count))
            call = self.call(sample)
            yield (sample, draw(call, chance.choice(meshes), chance)) if call else None

    def forget(self) -> None:
        """Free the samples."""
        self._samples.clear()
        self._calls.clear()

    def _plain(self, dtype: str, number: int) -> Call:
        if (call := self._calls.get(sample := Sample(dtype, number, CALL))) is None:
            one = self._samples_of(dtype)[number]
            call = self._calls[sample] = Call(self.info.op, (one.input, *one.args), one.kwargs)
        return call

    def _samples_of(self, dtype: str) -> list[Any]:
        if dtype not in self._samples:
            torch.manual_seed(0)
            random.seed(0)
            numpy.random.seed(0)
            found = self._samples[dtype] = []
            # The database raises for some samples that it lists, such as those for another device.
            with suppress(Exception):
                for one in self.info.sample_inputs_func(self.info, "cpu", getattr(torch, dtype), False):
                    if _is_usable(one):
                        found.append(one)
        return self._samples[dtype]


@cache
def all_ops() -> dict[str, Op]:
    """Return every op by its name, which for a variant is `name.variant`."""
    if not find_spec("expecttest"):
        raise UnavailableError("torch's op database needs expecttest: pip install expecttest")
    # Its import warns that there is no CUDA runtime, which the sweep doesn't use.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        return {op.name: op for op in map(Op, op_db())}


def select(names: Sequence[str]) -> list[str]:
    """Return the ops that `--op` means. A name covers its variants, and no name means all."""
    ops = all_ops()
    chosen = [] if names else list(ops)
    for name in names:
        matches = [full for full, op in ops.items() if name in (full, op.info.name)]
        if not matches:
            bare = name.removeprefix("torch.")
            near = [full for full in ops if full == bare or full.endswith(f".{bare}")]
            near = near or difflib.get_close_matches(bare, ops)
            hint = f"; did you mean {' or '.join(near[:3])}?" if near else "; --list shows its names"
            raise UsageError(f"torch's op database has no op {name!r}{hint}")
        chosen += matches
    return list(dict.fromkeys(chosen))


def _after(earlier: Call, call: Call) -> Call | None:
    blanks = [None] * len(call.tensors)
    if len(earlier.tensors) != len(blanks) or earlier.arguments(blanks) == call.arguments(blanks):
        return None
    return Call(call.function, call.args, call.kwargs, SECOND, call, earlier)


def _is_usable(sample: Any) -> bool:
    leaves = leaves_with_paths((sample.input, sample.args, sample.kwargs))
    tensors = [leaf for _, leaf in leaves if isinstance(leaf, torch.Tensor)]
    if not all(isinstance(leaf, _WRITABLE) for _, leaf in leaves):
        return False
    return 0 < len(tensors) <= _MOST_TENSORS and all(
        one.layout == torch.strided and one.numel() <= _MOST_ELEMENTS for one in tensors
    )
