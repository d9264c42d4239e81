"""This module finds out whether the parallel run began from rounded weights, or from ones with no nudge."""

import math
from collections.abc import Iterable, Mapping

import torch

from harness.checks.training.holdings import Holdings, Whole
from harness.checks.training.job import Session
from harness.fusion.dtypes import dtype_name


def follow_initial_weights(
    session: Session, holdings: Holdings, wholes: Mapping[Whole, torch.Tensor]
) -> bool:
    """Make later copies begin as the parallel run did, and return whether that changes them."""
    return _follow_rounding(session, holdings, wholes) or _follow_loading(session, holdings, wholes)


def _follow_rounding(session: Session, holdings: Holdings, wholes: Mapping[Whole, torch.Tensor]) -> bool:
    """A run that casts the model to 16 bits may make its master weights from the rounded values."""
    copies, before = session.copies, _located_counts(holdings, wholes)
    lacking = {
        whole.name: like
        for whole, like in wholes.items()
        if like.requires_grad and like.dtype in (torch.float32, torch.float64)
        if before[whole.name] < like.numel() and whole.name not in copies.rounded
    }
    for dtype in (torch.bfloat16, torch.half):
        if not lacking or not any(dtype in record.dtypes for record in session.records):
            continue
        rounded = {name: like.detach().to(dtype).to(like.dtype) for name, like in lacking.items()}
        after = _located_counts(*_locate_again(session, wholes, rounded))
        if found := [name for name in lacking if after[name] > before[name]]:
            copies.rounded |= dict.fromkeys(found, dtype)
            session.note(f"both runs start from weights that were rounded to {dtype_name(dtype)}")
            return True
    return False


def _follow_loading(session: Session, holdings: Holdings, wholes: Mapping[Whole, torch.Tensor]) -> bool:
    """The parallel run may have loaded parameters from elsewhere, as they were before the nudge."""
    copies = session.copies
    originals = {
        whole.name: copies.original(whole.name, like)
        for whole, like in wholes.items()
        if holdings.is_lost(whole) and whole.name in copies.nudged
    }
    if not originals:
        return False
    again, located = _locate_again(session, wholes, originals)
    found = {whole.name for whole in located if not again.is_lost(whole)} & set(originals)
    copies.nudged -= found
    return bool(found)


def _locate_again(
    session: Session, wholes: Mapping[Whole, torch.Tensor], instead: Mapping[str, torch.Tensor]
) -> tuple[Holdings, list[Whole]]:
    """Return what would have been found if some parameters had begun with other values."""
    holdings, tensors = Holdings(session.records, session.store), {}
    for whole, like in wholes.items():
        if like.numel():
            values = instead.get(whole.name, like).detach().requires_grad_(like.requires_grad)
            tensors[Whole(whole.name, whole.shape)] = values
    holdings.locate(tensors)
    return holdings, list(tensors)


def _located_counts(holdings: Holdings, wholes: Iterable[Whole]) -> dict[str, int]:
    """Return how many elements of each parameter some rank was found to begin with."""
    return {
        whole.name: 0
        if holdings.is_lost(whole)
        else math.prod(whole.shape) - (0 if whole.missing is None else int(whole.missing.sum()))
        for whole in wholes
    }
