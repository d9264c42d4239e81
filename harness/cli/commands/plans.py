"""`fusion-harness plans record` and `plans check`: a regression suite for the passes, with no run."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli import options
from harness.errors import ExecutorError, UsageError

if TYPE_CHECKING:
    from harness.plans.snapshot import Snapshot

DEFAULT_FOLDER = Path("tests/plans")
Folder = Annotated[Path, typer.Argument(metavar="[DIR]", help="Where the snapshots are.")]
CaseFiles = Annotated[
    list[Path] | None, typer.Argument(metavar="[CASES]...", help="Case files, or folders of them.")
]


def register(app: typer.Typer) -> None:
    """Add the `plans` commands to the command line."""
    plans = typer.Typer(
        help="Store plans, and see what changed.", no_args_is_help=True, rich_markup_mode=None
    )
    plans.command("record")(record)
    plans.command("check")(check)
    app.add_typer(plans, name="plans")


def record(
    folder: Folder = DEFAULT_FOLDER,
    cases: CaseFiles = None,
    suite: Annotated[
        str | None, typer.Option(help="Suites, with commas. Default: all, unless CASES.")
    ] = None,
    executor: options.Executor = None,
    reorder: options.Reorder = True,
    passes: options.Passes = None,
    as_json: options.AsJson = False,
) -> None:
    """Store the plans of the catalogue, or of your case files, replacing the executor's earlier ones."""
    from harness.checks.outcomes import CRASHED
    from harness.plans.planning import relative_to
    from harness.plans.snapshot import write_snapshot
    from harness.runner.opening import split_names
    from harness.suites.catalogue import SUITES

    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is not a folder; the folder for the snapshot comes before the case files")
    suites = split_names(suite, "--suite") or ([] if cases else list(SUITES))
    snapshot = _take(
        folder, suites, [relative_to(folder, path) for path in cases or ()], executor, reorder, passes
    )
    path, counts = write_snapshot(folder, snapshot), _counts(snapshot)
    crashes = [f"{name}: {one.reason}" for name, one in snapshot.cases.items() if one.unplanned == CRASHED]
    text = "\n".join([*crashes, f"recorded {len(snapshot.cases)} cases in {path}: {_in_words(counts)}"])
    data = {"file": str(path), "cases": len(snapshot.cases), "counts": counts}
    raise options.report(text, data, as_json, 1 if crashes else 0)


def check(
    folder: Folder = DEFAULT_FOLDER,
    cases: CaseFiles = None,
    suite: Annotated[str | None, typer.Option(help="Suites, with commas. Default: those recorded.")] = None,
    executor: options.Executor = None,
    reorder: options.Reorder = True,
    passes: options.Passes = None,
    as_json: options.AsJson = False,
) -> None:
    """Plan the recorded cases again, or some of them. Fails if a plan is worse or was never recorded."""
    from harness.plans.comparing import BETTER, FAILING, UNRECORDED, changes, from_version_1
    from harness.plans.planning import relative_to
    from harness.plans.snapshot import read_snapshot
    from harness.runner.opening import split_names

    old = read_snapshot(_find(folder, executor))
    suites, files = split_names(suite, "--suite") or [], [relative_to(folder, path) for path in cases or ()]
    if is_whole := not suites and not files:
        suites, files = old.suites, old.files
    now = _take(folder, suites, files, executor or old.executor, reorder, passes)
    recorded = {
        name: one
        for name, one in old.cases.items()
        if is_whole or name in now.cases or name.partition("/")[0] in suites
    }
    if old.version == 1:
        recorded = {name: from_version_1(one, now.cases.get(name)) for name, one in recorded.items()}
    found = sorted(changes(recorded, now.cases), key=lambda change: change.verdict in FAILING)
    has_failed = any(change.verdict in FAILING for change in found)
    counts = Counter([change.verdict for change in found])
    counts["unchanged"] = len(now.cases.keys() - {change.case for change in found})
    lines = [
        *map(str, found),
        f"{len(now.cases)} plans checked, not run ({_title(now)}): {_in_words(counts)}",
    ]
    lines += [f"recorded with {_title(old)}"] if _title(old) != _title(now) else []
    lines += [f"{still} cases have findings"] if (still := _counts(now)["with findings"]) else []
    lines += ["record again to keep the gains"] if counts[BETTER] and not has_failed else []
    lines += ["add the new cases with `fusion-harness plans record`"] if counts[UNRECORDED] else []
    data = {
        "passed": not has_failed,
        "cases": len(now.cases),
        "counts": counts,
        "changes": list(map(asdict, found)),
    }
    raise options.report("\n".join(lines), data, as_json, 1 if has_failed else 0)


def _take(
    folder: Path,
    suites: list[str],
    files: list[str],
    executor: str | None,
    reorder: bool,
    passes: list[str] | None,
) -> "Snapshot":
    from harness.checks.outcomes import NOT_AUDITED, NOT_EXPRESSIBLE
    from harness.executors.registry import find_executor
    from harness.plans.planning import cases_of, plan_all
    from harness.plans.snapshot import Entry, Snapshot
    from harness.runner.jobs import do

    name = executor or "native"
    if "," in name:
        raise UsageError(f"plans takes one executor at a time, not {name}")
    # Only an executor that plans on real ranks needs to be told how many.
    sizes = (
        []
        if "sim" in find_executor(name).backends
        else [c.build().world_size for c in cases_of(folder, suites, files)]
    )
    job = options.job_of(
        name, reorder, passes, needed_ranks=max(sizes, default=1), only_plans=True, timeout=3600
    )
    with options.stdout_kept_clean():
        answer = do(job, plan_all, folder=str(folder), suites=suites, files=files)[-1]
    if answer.failure:
        raise ExecutorError(f"{name} could not plan the cases: {answer.message}")
    entries = {case: Entry(**entry) for case, entry in answer.data["cases"].items()}
    if all(entry.unplanned in (NOT_EXPRESSIBLE, NOT_AUDITED) for entry in entries.values()):
        raise UsageError(
            f"{name} can express and audit none of the {len(entries)} cases, so nothing would be checked"
        )
    switches = [*([] if reorder else ["--no-reorder"]), *[f"--pass {path}" for path in passes or ()]]
    return Snapshot(name, answer.data["release"], switches, suites, files, entries)


def _find(folder: Path, executor: str | None) -> Path:
    """With no executor named: native's snapshot, or else the only one."""
    from harness.plans.snapshot import SUFFIX, snapshot_path

    path, others = snapshot_path(folder, executor or "native"), list(folder.glob(f"*{SUFFIX}"))
    if path.exists() or (executor is None and len(others) == 1):
        return path if path.exists() else others[0]
    raise UsageError(f"there is no {path}; make it with `fusion-harness plans record`")


def _counts(snapshot: "Snapshot") -> Counter[str]:
    entries = snapshot.cases.values()
    return Counter([one.unplanned or ("with findings" if one.findings else "clean") for one in entries])


def _in_words(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {word}" for word, count in counts.items() if count)


def _title(snapshot: "Snapshot") -> str:
    return " ".join([snapshot.executor, snapshot.release, *snapshot.switches])
