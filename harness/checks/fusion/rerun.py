"""This module makes the command line that runs a failed fusion again."""

import os
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from harness.checks.fusion.run import FusionRun
from harness.compiler.guard import PASSES, current_options
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.executors.registry import executor_paths

#: Settings that change what an executor is given.
_VARIABLES = ("FUSION_HARNESS_NVFUSER",)


def rerun_command(run: FusionRun, case: Path, tensors: Path | None) -> list[str]:
    """Return the words of the command, with the same executor, backend, passes and tolerances."""
    options, executor, backend = current_options(), run.executor, run.executor.backend
    settings = [f"{name}={os.environ[name]}" for name in _VARIABLES if os.environ.get(name)]
    words = [*(["env", *settings] if settings else []), "fusion-harness", "run", str(case)]
    path = _import_path(type(executor))[0]
    name = next((name for name, known in executor_paths().items() if known == path), path)
    words += [] if name == "native" else ["--executor", name]
    words += ["--backend", backend.name, "-n", str(max(backend.size, run.fusion.world_size))]
    for place, (ours, used) in enumerate(zip(PASSES, options.passes, strict=True)):
        words += [] if used is ours else ["--pass", _import_path(used)[0]]
        if place in options.disabled:
            words += ["--no-reorder"] if ours is ReorderShardedAxisPass else ["--without", ours.__name__]
    if options.slices:
        words += ["--slice-of-rank", ",".join(map(str, options.slices))]
    if run.tolerance:
        words += ["--rtol", repr(float(run.tolerance.rtol)), "--atol", repr(float(run.tolerance.atol))]
    words += ["--bitwise-replicas"] * run.bitwise_replicas
    words += ["--tensors", str(tensors)] if tensors else []
    for folder in dict.fromkeys([_import_path(own)[1] for own in _classes(run)]):
        words += ["--python-path", str(folder)] if folder else []
    return words


def why_not_importable(run: FusionRun) -> Iterator[str]:
    """Yield a remedy for each of the user's classes that the command could not import."""
    for own in _classes(run):
        if own.__qualname__ != own.__name__:
            yield f"to rerun, first move {own.__name__} to the top level of its module"


def _classes(run: FusionRun) -> list[type]:
    return [type(run.executor), *current_options().passes]


def _import_path(own: type) -> tuple[str, Path | None]:
    """`module:Class`, and the folder to import it from if a new process wouldn't look there."""
    module, file = own.__module__, getattr(sys.modules.get(own.__module__), "__file__", None)
    if file is None or module.partition(".")[0] == "harness":
        return f"{module}:{own.__name__}", None
    source = Path(file).resolve()
    source = source.parent if source.stem == "__init__" else source.with_suffix("")
    parts = tuple(module.split("."))
    if source.parts[-len(parts) :] != parts:  # a script, or a name that pytest made up
        parts = (source.name,)
    root = source.parents[len(parts) - 1]
    searched = [Path(folder).resolve() for folder in (".", *map(sysconfig.get_path, ("purelib", "platlib")))]
    return f"{'.'.join(parts)}:{own.__name__}", None if root in searched else root
