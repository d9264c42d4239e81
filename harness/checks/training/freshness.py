"""This module checks that a forward uses the updated weights, where the optimizer works on a copy."""

from collections.abc import Mapping

import numpy as np
import torch

from harness.checks.training.comparison import Cause
from harness.checks.training.distance import coarsest, unit_of
from harness.checks.training.job import Session
from harness.checks.training.recording import WEIGHT_SAMPLE
from harness.checks.training.records import Weights
from harness.checks.training.watching import spread
from harness.layout.naming import name_ranks
from harness.validation.bits import as_bits

#: A few elements may stay as they were because two roundings differ.
_STALE_SHARE = 0.02


class Freshness:
    """This follows samples of the weights that each rank's forwards used, such as FSDP's gathered ones."""

    def __init__(self, session: Session) -> None:
        self._store = session.store
        later = [one.weights for record in session.records for one in record.passes[1:]]
        self._followed = {
            name for seen in [*later, *[r.final_weights for r in session.records]] for name in seen
        }
        #: The last sample of each rank and parameter, or None if the first was not the parameter's values.
        self._last: dict[tuple[int, str], Weights | None] = {}

    def check(
        self, name: str, weight: torch.Tensor, seen: Mapping[int, Weights], is_exact: bool
    ) -> Cause | None:
        """Return what is wrong with the ranks' samples, given the single process's `weight`."""
        if name not in self._followed or not weight.is_floating_point():
            return None
        weight, stale, other = weight.detach().cpu(), [], []
        verdicts = self._mismatches(weight, set(seen.values()))
        for rank, weights in seen.items():
            differs, is_far = verdicts[weights]
            if (rank, name) not in self._last:
                self._last[rank, name] = None if differs.any() else weights
            elif (last := self._last[rank, name]) and last.sample[1:] == weights.sample[1:]:
                is_old = self._store.load(last.sample) == self._store.load(weights.sample)
                if (differs & is_old).float().mean() >= _STALE_SHARE:
                    stale.append(rank)
                elif is_far and is_exact:
                    other.append(rank)
                self._last[rank, name] = weights
        if stale:
            text = f"on {name_ranks(stale)} the model still has values from before the last step"
            return Cause("stale weights", f"{text}; the optimizer's were not gathered or copied back")
        if other:
            return Cause(
                "stale weights", f"on {name_ranks(other)} the model has other values than the optimizer"
            )
        return None

    def _mismatches(
        self, weight: torch.Tensor, samples: set[Weights]
    ) -> dict[Weights, tuple[torch.Tensor, bool]]:
        found = {}
        for weights in samples:
            values = self._store.load(weights.sample)
            dtype = coarsest(values.dtype, weight.dtype)
            values = values.to(dtype)
            if weights.shape == tuple(weight.shape):
                expected = spread(weight.reshape(-1), WEIGHT_SAMPLE).to(dtype)
                allowance = 4 * unit_of(dtype) * (expected.abs() + expected.abs().mean())
                found[weights] = values != expected, bool(((values - expected).abs() > allowance).any())
            else:
                found[weights] = ~_is_among(values, weight.to(dtype)), False
        return found


def _is_among(values: torch.Tensor, whole: torch.Tensor) -> torch.Tensor:
    """`torch.isin` would sort the whole tensor. A table of 16 bits of each value leaves little to sort."""
    ours, theirs = (as_bits(one.contiguous()).numpy().reshape(-1) for one in (values, whole))
    table = np.zeros(1 << 16, dtype=bool)
    table[ours.astype(np.uint16)] = True
    return torch.from_numpy(np.isin(ours, theirs[table[theirs.astype(np.uint16)]]))
