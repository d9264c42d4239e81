"""Doing one task with each executor and backend that a command names: here, or on ranks that it starts."""

import importlib
import json
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from harness.backends.names import BACKENDS, check_backend_names
from harness.checks import outcomes
from harness.errors import HarnessError, PeerFailedError, UsageError, ValidationError
from harness.executors.registry import working_executor
from harness.fixtures.multidevice import Multidevice
from harness.launch.run import launch
from harness.runner.opening import compiling_with, open_multidevice, select, user_passes
from harness.world.connect import current_world
from harness.world.identity import detect_identity

#: `task(multidevice, **arguments)` gives JSON-able data. It must be a module's own function.
Task = Callable[..., Any]
_LAST_LINES = 40


@dataclass(frozen=True)
class Job:
    executors: list[str] | None = None
    backends: list[str] | None = None
    #: As the user gave it. With no backend named, it asks for real ranks.
    ranks: int | None = None
    needed_ranks: int = 1
    reorder: bool = True
    passes: list[str] = field(default_factory=list)
    #: Seconds for the ranks that are started. 0 is no limit.
    timeout: float = 600
    #: Whether the task only plans, so that one backend is as good as all.
    only_plans: bool = False


@dataclass(frozen=True)
class Answer:
    executor: str
    backend: str
    ranks: int
    data: Any = None
    #: Where the task raised: the word of `tally` for it, the message, and as in `ValidationError`.
    failure: str | None = None
    message: str = ""
    kind: str | None = None
    cause: str | None = None


def do(job: Job, task: Task, **arguments: Any) -> list[Answer]:
    """Under a launcher every rank calls this, and all get the same answers."""
    user_passes(job.passes)
    identity = detect_identity()
    if identity.size > 1:
        if job.ranks not in (None, identity.size):
            raise UsageError(
                f"-n {job.ranks} was given, but {identity.launcher} has started {identity.size} ranks"
            )
        return list(_here(job, task, arguments))
    simulated, real = _split(job)
    answers = list(_here(simulated, task, arguments)) if simulated else []
    return answers + (_on_new_ranks(real, task, arguments) if real else [])


def _split(job: Job) -> tuple[Job | None, Job | None]:
    """The part of a job that runs on sim, and the part that needs real ranks."""
    check_backend_names(job.backends or ())
    real_backends = [name for name in job.backends or BACKENDS if name != "sim"]
    on_sim, on_ranks = [], []
    for name in job.executors or ["native"]:
        executor = working_executor(name)
        can_be_real = not set(real_backends).isdisjoint(executor.backends)
        wants_sim = "sim" in job.backends if job.backends else job.ranks is None or not can_be_real
        if is_simulated := wants_sim and "sim" in executor.backends:
            on_sim.append(name)
        if can_be_real and (job.backends or not is_simulated):
            on_ranks.append(name)
        elif not is_simulated:
            raise UsageError(f"executor {name} goes only with {', '.join(executor.backends)}")
    if job.backends and (("sim" in job.backends and not on_sim) or (real_backends and not on_ranks)):
        raise UsageError(f"not all of {', '.join(job.backends)} go with an executor that was named")
    return (
        replace(job, executors=on_sim, backends=["sim"]) if on_sim else None,
        replace(job, executors=on_ranks, backends=job.backends and real_backends) if on_ranks else None,
    )


def _here(job: Job, task: Task, arguments: dict[str, Any], is_real: bool = False) -> Iterator[Answer]:
    world = current_world()
    sim_ranks = None if is_real or world.size > 1 else job.ranks or job.needed_ranks
    pairs = select(world, job.backends, job.executors, sim_ranks, is_real).pairs
    for executor, backend in dict(reversed(pairs)).items() if job.only_plans else pairs:
        multidevice = open_multidevice(backend, executor, sim_ranks)
        with compiling_with(job.passes, job.reorder):
            yield _shared_answer(multidevice, task, arguments)


def _shared_answer(multidevice: Multidevice, task: Task, arguments: dict[str, Any]) -> Answer:
    """Rank 0's, unless a rank failed. Then it is that of the first one to blame."""
    world = current_world()
    answer, blame = Answer(multidevice.executor, multidevice.backend, multidevice.size), 0
    try:
        answer = replace(answer, data=task(multidevice, **arguments))
    except UsageError:
        raise
    except Exception as error:
        text = (
            f"{type(error).__name__}: {error}" if isinstance(error, HarnessError) else traceback.format_exc()
        )
        answer = replace(answer, failure=outcomes.result_of(error), message=text.rstrip())
        if isinstance(error, ValidationError):
            answer = replace(answer, kind=error.kind, cause=error.cause)
        blame = 1 if isinstance(error, PeerFailedError) else 2
    if world.size == 1:
        return answer

    def choose(entries: list[tuple[str, bytes]]) -> bytes:
        return max([payload for _, payload in entries], key=lambda payload: payload[0])[1:]

    if is_fault := answer.failure == outcomes.CRASHED:
        world.announce_failure()
    payload = bytes([blame]) + json.dumps(asdict(answer)).encode()
    return Answer(**json.loads(world.end_round("(has done its task)", payload, choose, failed=is_fault)))


def _on_new_ranks(job: Job, task: Task, arguments: dict[str, Any]) -> list[Answer]:
    size = job.ranks or job.needed_ranks
    with tempfile.TemporaryDirectory() as folder:
        orders, results = Path(folder, "orders.json"), Path(folder, "answers.jsonl")
        orders.write_text(json.dumps([asdict(job), task.__module__, task.__name__, arguments, str(results)]))
        results.touch()
        ended = launch([sys.executable, "-m", "harness.runner.jobs", str(orders)], size, timeout=job.timeout)
        lines = [json.loads(line) for line in results.read_text().splitlines()]
    if lines and isinstance(lines[-1], str):
        raise UsageError(lines[-1])
    answers, said = [Answer(**line) for line in lines], ended.stdout + ended.stderr
    if not ended.status:
        sys.stderr.write(said)
        return answers
    how = f"were stopped after {job.timeout:g} s" if ended.timed_out else f"exited with status {ended.status}"
    message = "\n".join([f"the ranks {how}", *said.splitlines()[-_LAST_LINES:]])
    names = [",".join(names or ["default"]) for names in (job.executors, job.backends)]
    return [*answers, Answer(names[0], names[1], size, failure=outcomes.CRASHED, message=message)]


def _serve(orders: str) -> None:
    """What each rank that was started runs. Rank 0 writes a line for each answer, or for bad usage."""
    fields, module, name, arguments, results = json.loads(Path(orders).read_text())

    def tell(line: object) -> None:
        if current_world().rank == 0:
            with open(results, "a") as file:
                print(json.dumps(line), file=file)

    try:
        for answer in _here(Job(**fields), getattr(importlib.import_module(module), name), arguments, True):
            tell(asdict(answer))
    except UsageError as error:
        tell(str(error))


if __name__ == "__main__":
    _serve(sys.argv[1])
