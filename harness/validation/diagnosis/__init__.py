"""Naming the cause of a failure. Nothing here runs, or is imported, until a check has failed.

Each hypothesis predicts what the wrong ranks hold, and stands only if all sampled elements agree. Precise
hypotheses are tried before vague ones. If two of one rank name different causes, none is given.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from harness.errors import ClusterError
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Actual, Expected
from harness.validation.diagnosis import arithmetic, blocks, buffers, causes, filling, form
from harness.validation.diagnosis.causes import Explanation
from harness.validation.diagnosis.holdings import describe_moves, picture
from harness.validation.diagnosis.lineage import Lineage, cuts_of
from harness.validation.diagnosis.sample import Sample
from harness.validation.verdict import Failure


@dataclass
class Diagnosis:
    """A Diagnosis is what was learned about one wrong tensor."""

    wanted: Expected
    wrong_ranks: Sequence[int]
    #: The ranks that have a shard.
    present: set[int]
    explanation: Explanation | None = None
    #: Only where values are wrong.
    sample: Sample | None = None
    cuts: list[Sharding] = field(default_factory=list)

    def holdings(self) -> dict[int, str]:
        """Return what each rank holds, in words, where that is known."""
        shape, moves = self.wanted.shape, self.explanation.moves if self.explanation else {}
        blocks = self.wanted.sharding.blocks(shape)
        return {rank: describe_moves(row, blocks[rank], shape) for rank, row in moves.items() if row}

    def annotate(self, failure: Failure) -> None:
        """Add to `failure` what each rank holds, and the cause."""
        moves = self.explanation.moves if self.explanation else {}
        failure.picture = picture(self.wanted, self.wrong_ranks, self.present, moves, self.sample, self.cuts)
        for rank, text in self.holdings().items():
            start = f"rank {rank}  "
            # A shape says more than the block does, and so does an example where there is no block.
            adds = failure.kind != "values" or not any(source for _, source in moves[rank])
            failure.lines = [
                (f"{line}; it {text}" if adds else start + text) if line.startswith(start) else line
                for line in failure.lines
            ]
        if self.explanation:
            failure.cause, failure.detail = self.explanation.cause, self.explanation.detail


def diagnose(
    wanted: Expected,
    seen: Mapping[int, Actual],
    failure: Failure,
    lineage: Lineage | None = None,
    earlier: Sample | None = None,
) -> Diagnosis:
    """Try every hypothesis on a wrong tensor. `earlier` is from the run before this one, on other inputs."""
    found = Diagnosis(wanted, failure.ranks, set(seen), cuts=cuts_of(wanted, lineage))
    if failure.kind == "shape":
        found.explanation = form.explain_shapes(wanted, seen, lineage)
    elif failure.kind == "strides":
        found.explanation = form.explain_strides(wanted, seen, failure.ranks, lineage)
    elif failure.kind == "values" and failure.cause is None:
        found.sample = Sample(wanted, seen, failure.ranks)
        for rivals in (
            _hypotheses(found.sample, found.cuts, lineage, earlier) if found.sample.mismatches else ()
        ):
            if standing := [one for one in rivals if one]:
                found.explanation = standing[0] if len({one.cause for one in standing}) == 1 else None
                break
    return found


def explain(wanted: Expected, seen: Mapping[int, Actual], failure: Failure) -> None:
    """Add a diagnosis to the failure of a tensor whose history is unknown."""
    with never_hiding(failure):
        diagnose(wanted, seen, failure).annotate(failure)


@contextmanager
def never_hiding(failure: Failure) -> Iterator[None]:
    """Turn an error in a diagnosis into a note, so that it doesn't take the place of the failure."""
    try:
        yield
    except ClusterError:
        raise
    except Exception as error:
        failure.notes.append(f"the diagnosis broke off with {type(error).__name__}: {error}")


def _hypotheses(
    sample: Sample, cuts: list[Sharding], lineage: Lineage | None, earlier: Sample | None
) -> Iterator[list[Explanation | None]]:
    unwritten = filling.never_written(sample, cuts, lineage)
    traced = [
        hypothesis(sample, cuts, lineage)
        for hypothesis in (buffers.misread_order, buffers.misordered_parts, buffers.misread_padding)
        if sample.is_traceable
    ]
    if gaps := buffers.misread_gaps(sample, lineage):
        yield [gaps]
    if sample.is_traceable:
        yield [buffers.skipped_reshard(sample, lineage)]
    yield [
        blocks.misplaced_blocks(sample, cuts) if sample.is_traceable else None,
        *traced,
        *arithmetic.miscombined(sample, lineage),
        unwritten,
        filling.left_over(earlier, sample) if earlier else None,
    ]
    yield [arithmetic.misheld_terms(sample), arithmetic.unreduced_replicas(sample)]
    yield [
        blocks.wrong_offset(sample, cuts, lineage) if sample.is_traceable else None,
        arithmetic.rescaled(sample, lineage),
        filling.one_constant(sample, cuts),
        filling.lost_precision(sample),
    ]
    yield [filling.differing_replicas(sample)]
    yield [filling.nan_at_poles(sample)]


__all__ = ["Diagnosis", "Lineage", "causes", "diagnose", "explain", "never_hiding"]
