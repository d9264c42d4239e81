"""Naming the cause of a failure. Nothing here runs, or is imported, until a check has failed.

Each hypothesis predicts what the guilty ranks hold, and stands only if all sampled elements agree. Precise
hypotheses are tried before vague ones. If two of one rank name different causes, none is given.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from harness.errors import ClusterError
from harness.layout.sharding import Sharding
from harness.validation.diagnosis import arithmetic, blocks, buffers, causes, filling, form
from harness.validation.diagnosis.causes import Explanation
from harness.validation.diagnosis.holdings import describe_moves, picture
from harness.validation.diagnosis.lineage import Lineage, cuts_of
from harness.validation.diagnosis.scene import Sample
from harness.validation.evidence import Actual, Expected
from harness.validation.verdict import Failure


@dataclass
class Diagnosis:
    wanted: Expected
    guilty: Sequence[int]
    #: The ranks that have a shard.
    present: set[int]
    explanation: Explanation | None = None
    #: Only where values are wrong.
    scene: Sample | None = None
    cuts: list[Sharding] = field(default_factory=list)

    def holdings(self) -> dict[int, str]:
        """Rank → what it holds, where that is known."""
        shape, moves = self.wanted.shape, self.explanation.moves if self.explanation else {}
        blocks = self.wanted.sharding.blocks(shape)
        return {rank: describe_moves(row, blocks[rank], shape) for rank, row in moves.items() if row}

    def annotate(self, failure: Failure) -> None:
        """Say what each rank holds, and the cause."""
        moves = self.explanation.moves if self.explanation else {}
        failure.picture = picture(self.wanted, self.guilty, self.present, moves, self.scene, self.cuts)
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
    """`earlier` is from the run before this one, which had other inputs."""
    found = Diagnosis(wanted, failure.ranks, set(seen), cuts=cuts_of(wanted, lineage))
    if failure.kind == "shape":
        found.explanation = form.explain_shapes(wanted, seen, lineage)
    elif failure.kind == "strides":
        found.explanation = form.explain_strides(wanted, seen, failure.ranks, lineage)
    elif failure.kind == "values" and failure.cause is None:
        found.scene = Sample(wanted, seen, failure.ranks)
        for rivals in _hypotheses(found.scene, found.cuts, lineage, earlier) if found.scene.damage else ():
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
    """An error in a diagnosis is told, but must not take the place of the failure."""
    try:
        yield
    except ClusterError:
        raise
    except Exception as error:
        failure.notes.append(f"the diagnosis broke off with {type(error).__name__}: {error}")


def _hypotheses(
    scene: Sample, cuts: list[Sharding], lineage: Lineage | None, earlier: Sample | None
) -> Iterator[list[Explanation | None]]:
    unwritten = filling.never_written(scene, cuts, lineage)
    traced = [
        hypothesis(scene, cuts, lineage)
        for hypothesis in (buffers.misread_order, buffers.misordered_parts, buffers.misread_padding)
        if scene.is_traceable
    ]
    if gaps := buffers.misread_gaps(scene, lineage):
        yield [gaps]
    if scene.is_traceable:
        yield [buffers.skipped_reshard(scene, lineage)]
    yield [
        blocks.misplaced_blocks(scene, cuts) if scene.is_traceable else None,
        *traced,
        *arithmetic.miscombined(scene, lineage),
        unwritten,
        filling.left_over(earlier, scene) if earlier else None,
    ]
    yield [arithmetic.misheld_terms(scene), arithmetic.unreduced_replicas(scene)]
    yield [
        blocks.wrong_offset(scene, cuts, lineage) if scene.is_traceable else None,
        arithmetic.rescaled(scene, lineage),
        filling.one_constant(scene, cuts),
        filling.lost_precision(scene),
    ]
    yield [filling.differing_replicas(scene)]
    yield [filling.nan_at_poles(scene)]


__all__ = ["Diagnosis", "Lineage", "causes", "diagnose", "explain", "never_hiding"]
