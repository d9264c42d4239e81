"""These are the rules for the buffers of one rank's call. All are pure functions."""

from collections.abc import Sequence

from harness.torch_dist.calls.record import Call
from harness.torch_dist.calls.regions import (
    CONTIGUOUS,
    EXPANDED,
    GAPS,
    OVERLAPPING,
    PERMUTED,
    Region,
    overlap,
    overlapping_pair,
)

#: gloo takes these calls' tensors as flat memory. It copies those of the others element by element.
FLAT = frozenset(
    ["all_reduce", "broadcast", "reduce", "scatter", "reduce_scatter", "all_to_all_single", "send", "recv"]
)
_ROW_MAJOR_ONLY = frozenset(["all_to_all_single", "send", "recv"])
_IN_PLACE = ("allreduce", "reduce", "broadcast")
_DESCRIPTIONS = {
    GAPS: "a view with gaps",
    EXPANDED: "an expanded tensor",
    OVERLAPPING: "a view that overlaps itself",
    PERMUTED: "a permuted tensor",
}
_FLAT_ADVICE = "The library takes it as one flat block of memory. Pass a contiguous tensor."
_WRITTEN_ADVICE = "Several of its elements share one address. Pass a tensor of its own, such as a clone."
_ALIAS_ADVICE = "An input may lie in the output only as this rank's own block of a gather or a scatter."


def why_misread(
    call: Call, rank: int, read: Sequence[Region], written: Sequence[Region]
) -> tuple[str, str] | None:
    """Return what is wrong with a call's buffers, and the remedy. In-place tensors are `written`."""
    for is_written, regions in ((False, read), (True, written)):
        for region in regions:
            if region.form != CONTIGUOUS and (advice := _form_advice(call, region.form, is_written)):
                strides = f"shape {list(region.shape)}, strides {list(region.strides)}"
                return f"gives {call.name} {_DESCRIPTIONS[region.form]} ({strides})", advice
    if len(written) > 1 and (pair := overlapping_pair(written)):
        advice = "Each output needs memory of its own. `[tensor] * n` holds one tensor n times."
        return f"gives {call.name} outputs that overlap (numbers {pair[0]} and {pair[1]})", advice
    if call.kind not in _IN_PLACE and _has_stray_alias(call, call.ranks.index(rank), read, written):
        return f"gives {call.name} an input that overlaps its output", _ALIAS_ADVICE
    return None


def _form_advice(call: Call, form: str, is_written: bool) -> str | None:
    if is_written and form in (EXPANDED, OVERLAPPING):
        return _WRITTEN_ADVICE
    if form == PERMUTED:
        return _FLAT_ADVICE if call.name in _ROW_MAJOR_ONLY else None
    is_cloned = call.name == "reduce_scatter" and not is_written
    return _FLAT_ADVICE if call.name in FLAT and not is_cloned else None


def _has_stray_alias(call: Call, index: int, read: Sequence[Region], written: Sequence[Region]) -> bool:
    parts, wholes = (read, written) if call.kind in ("allgather", "gather") else (written, read)
    is_listed = call.name in ("all_gather", "gather", "scatter", "reduce_scatter", "all_gather_coalesced")
    for part in parts:
        for position, whole in enumerate(wholes):
            if overlap(part, whole):
                offset = 0 if is_listed else index * (part.end - part.start)
                is_own = part.start == whole.start + offset and (
                    not is_listed or position // len(parts) == index
                )
                if call.kind == "alltoall" or not is_own:
                    return True
    return False
