"""This module does one task with each executor and backend that a command names, here or on new ranks."""

import sys
import traceback
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from harness.backends.names import backend_names, check_backend_names
from harness.checks import outcomes
from harness.errors import ClusterError, HarnessError, UsageError, ValidationError
from harness.executors.registry import backends_of, working_executor
from harness.launch.pool import RankPool
from harness.runner.opening import compiling_with, open_multidevice, select, user_passes
from harness.world.blame import end_round_with
from harness.world.connect import current_world
from harness.world.identity import detect_identity

#: `task(multidevice, **arguments)` gives JSON-able data. It must be a module's own function.
Task = Callable[..., Any]
_SECONDS_TO_CHOOSE = 300.0


@dataclass(frozen=True)
class Job:
    """What a command was asked to run on."""

    executors: list[str] | None = None
    backends: list[str] | None = None
    #: As the user gave it. With no backend named, it asks for real ranks.
    ranks: int | None = None
    needed_ranks: int = 1
    reorder: bool = True
    passes: list[str] = field(default_factory=list)
    #: Seconds for each executor and backend, on ranks that are started. 0 is no limit.
    timeout: float = 600
    #: Whether the task only plans, so that one backend is as good as all.
    only_plans: bool = False


@dataclass(frozen=True)
class Answer:
    """What a task gave with one executor and one backend."""

    executor: str
    backend: str
    ranks: int
    data: Any = None
    #: Where the task raised: the result as in `outcomes`, the message, and as in `ValidationError`.
    failure: str | None = None
    message: str = ""
    kind: str | None = None
    cause: str | None = None


def do(job: Job, task: Task, **arguments: Any) -> list[Answer]:
    """Return the task's answer for each pair. Under a launcher every rank calls this, and gets the same."""
    user_passes(job.passes)
    identity = detect_identity()
    if identity.size > 1:
        if job.ranks not in (None, identity.size):
            raise UsageError(
                f"-n {job.ranks} was given, but {identity.launcher} has started {identity.size} ranks"
            )
        return _here(job, task, arguments)
    simulated, real = _split(job)
    answers = _here(simulated, task, arguments) if simulated else []
    return answers + (_on_new_ranks(real, task, arguments) if real else [])


def _split(job: Job) -> tuple[Job | None, Job | None]:
    """Return the part of a job that runs on sim, and the part that needs real ranks."""
    check_backend_names(job.backends or ())
    real_backends = [name for name in job.backends or backend_names() if name != "sim"]
    on_sim, on_ranks = [], []
    for name in job.executors or ["native"]:
        partners = backends_of(working_executor(name))
        can_be_real = not set(real_backends).isdisjoint(partners)
        wants_sim = "sim" in job.backends if job.backends else job.ranks is None or not can_be_real
        if is_simulated := wants_sim and "sim" in partners:
            on_sim.append(name)
        if can_be_real and (job.backends or not is_simulated):
            on_ranks.append(name)
        elif not is_simulated:
            raise UsageError(f"executor {name} goes only with {', '.join(partners)}")
    if job.backends and (("sim" in job.backends and not on_sim) or (real_backends and not on_ranks)):
        raise UsageError(f"not all of {', '.join(job.backends)} go with an executor that was named")
    return (
        replace(job, executors=on_sim, backends=["sim"]) if on_sim else None,
        replace(job, executors=on_ranks, backends=job.backends and real_backends) if on_ranks else None,
    )


def _pairs(job: Job, sim_ranks: int | None, is_real: bool) -> list[tuple[str, str]]:
    pairs = select(current_world(), job.backends, job.executors, sim_ranks, is_real).pairs
    return list(dict(reversed(pairs)).items() if job.only_plans else pairs)


def _here(job: Job, task: Task, arguments: dict[str, Any]) -> list[Answer]:
    sim_ranks = None if current_world().size > 1 else job.ranks or job.needed_ranks
    return [_answer(job, task, arguments, *pair, sim_ranks) for pair in _pairs(job, sim_ranks, False)]


def _answer(
    job: Job, task: Task, arguments: dict[str, Any], executor: str, backend: str, sim_ranks: int | None = None
) -> Answer:
    """Return rank 0's answer, unless a rank failed. Then it is the guilty rank's."""
    multidevice, raised = open_multidevice(backend, executor, sim_ranks), None
    answer = Answer(multidevice.executor, multidevice.backend, multidevice.size)
    try:
        with compiling_with(job.passes, job.reorder):
            answer = replace(answer, data=task(multidevice, **arguments))
    except UsageError:
        raise
    except Exception as error:
        text = (
            f"{type(error).__name__}: {error}" if isinstance(error, HarnessError) else traceback.format_exc()
        )
        answer, raised = replace(answer, failure=outcomes.result_of(error), message=text.rstrip()), error
        if isinstance(error, ValidationError):
            answer = replace(answer, kind=error.kind, cause=error.cause)
    if (world := multidevice.world).size == 1:
        return answer
    has_crashed = answer.failure == outcomes.CRASHED
    return Answer(**end_round_with(world, "(has done its task)", asdict(answer), raised, failed=has_crashed))


def _on_new_ranks(job: Job, task: Task, arguments: dict[str, Any]) -> list[Answer]:
    size, answers = job.ranks or job.needed_ranks, []
    with closing(RankPool(size)) as pool:
        for executor, backend in pool.call(_pairs, job, None, True, seconds=_SECONDS_TO_CHOOSE):
            try:
                answers.append(
                    pool.call(_answer, job, task, arguments, executor, backend, seconds=job.timeout)
                )
                sys.stderr.write(pool.output())
            except ClusterError as error:
                answers.append(Answer(executor, backend, size, failure=outcomes.CRASHED, message=str(error)))
    return answers
