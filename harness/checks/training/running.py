"""This module runs a job on all ranks, and gives every rank the same verdict."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

from harness import errors
from harness.checks.context import CheckContext
from harness.checks.outcomes import Outcome
from harness.checks.training.comparison import GRADIENT, OUTPUT
from harness.checks.training.copies import Copies
from harness.checks.training.default_device import on_cpu
from harness.checks.training.job import Job, Progress, Session
from harness.checks.training.judging import Passed, judge
from harness.checks.training.recording import Recorder
from harness.checks.training.records import Record, pack, unpack
from harness.checks.training.seeding import ranks_with_other_data
from harness.checks.training.store import Store
from harness.errors import ClusterError, HarnessError, PeerFailedError, UsageError, ValidationError
from harness.layout.naming import name_ranks

__tracebackhide__ = True


@on_cpu
def run_job(context: CheckContext, outcome: Outcome, call: str, make_job: Callable[[Store], Job]) -> Passed:
    """Return what was compared, or raise the same error on every rank."""
    world = context.world
    with closing(Store(world, call)) as store:
        job, progress = make_job(store), Progress(context, call)
        copies = Copies(world, store, call, job.module)
        messages = world.gather(call, pack(_record(context, job, copies, store, progress)))
        session = Session(job, context.device, copies, store, [*map(unpack, messages)], progress)
        answer, error = (store.serve(), None) if world.rank else _judged(session)
        outcome.notes += answer["notes"]
        if "passed" in answer:
            passed = Passed(*answer["passed"])
            outcome.unchecked, outcome.moved_data = passed.unchecked, passed.is_parallel
            if world.size > 1 and not passed.is_parallel and job.is_training:
                outcome.notes.append(
                    "every rank had the whole model and the same data, so a missing reduction can't show"
                )
            return passed
        error = error or _error_from(answer)
        if _may_be_the_data(job, answer) and (ranks := ranks_with_other_data(world, session)):
            raise UsageError(
                f"single gets other data on {name_ranks(ranks)} than on rank 0, so the ranks' parts don't "
                "make up one batch. Seed every rank alike before the data is made: torch.manual_seed(0)"
            ) from error
        raise error


def _may_be_the_data(job: Job, answer: dict[str, Any]) -> bool:
    first = answer["picture"]["first"] if answer["picture"] else {}
    return job.is_training and first.get("step") == 1 and first["kind"] in (OUTPUT, GRADIENT)


def _record(context: CheckContext, job: Job, copies: Copies, store: Store, progress: Progress) -> Record:
    recorder = Recorder(context, copies.make(), copies.seed, store, job.layouts, progress)
    try:
        return recorder.record(job.parallel)
    except Exception as error:
        if not isinstance(error, HarnessError):
            error.add_note(f"This was raised in the parallel run of {job.call}, on rank {context.rank}.")
        raise


def _judged(session: Session) -> tuple[dict[str, Any], Exception | None]:
    answer: dict[str, Any] = {"notes": session.notes}
    error = None
    try:
        answer["passed"] = judge(session)
    except ClusterError:
        raise
    except Exception as raised:
        error = raised
        answer |= {
            name: getattr(error, name, None) if isinstance(error, HarnessError) else None
            for name in ("kind", "cause", "picture")
        }
        answer |= {
            "type": type(error).__name__,
            "is_ours": isinstance(error, HarnessError),
            "text": str(error),
        }
    session.store.answer(answer)
    return answer, error


def _error_from(answer: dict[str, Any]) -> Exception:
    if not answer["is_ours"]:
        return PeerFailedError(f"single raised on rank 0: {answer['type']}: {answer['text']}")
    error: HarnessError = getattr(errors, answer["type"], HarnessError)(answer["text"])
    error.picture = answer["picture"]
    if isinstance(error, ValidationError):
        error.kind, error.cause = answer["kind"], answer["cause"]
    return error
