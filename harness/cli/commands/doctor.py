"""`fusion-harness doctor` says what works on this machine, and how to mend what doesn't."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from harness.backends.names import backend_names
from harness.cli.options import AsJson, report
from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.cli.doctor.checkup import Checkup


def register(app: typer.Typer) -> None:
    app.command("doctor")(doctor)


def doctor(
    ranks: Annotated[int, typer.Option("-n", "--ranks", help="Ranks on which to try the backends.")] = 2,
    backend: Annotated[str | None, typer.Option(help="Only these backends, which must then work.")] = None,
    executor: Annotated[str | None, typer.Option(help="Only these executors, which must be there.")] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that each probe may take.")] = 30,
    as_json: AsJson = False,
) -> None:
    """List launchers, backends, executors, GPUs and versions, and try each backend."""
    from harness.cli.doctor.checkup import examine
    from harness.executors.registry import executor_paths
    from harness.world.identity import refuse_nested_launch

    refuse_nested_launch("doctor", "give it -n")
    if not 0 < timeout <= 86400:
        raise UsageError(f"--timeout must be more than 0 seconds and at most a day, not {timeout:g}")
    backends = _choose("backend", backend, backend_names())
    checkup = examine(backends, _choose("executor", executor, list(executor_paths())), ranks, timeout)
    everything = [*checkup.launchers, *checkup.backends, *checkup.executors, checkup.cuda]
    required = [*(checkup.backends if backend else ()), *(checkup.executors if executor else ())]
    failed = [
        one.name
        for one in everything
        if one.status == "broken" or (one.status == "missing" and one in required)
    ]
    verdict = f"not working: {', '.join(failed)}" if failed else "nothing that is installed is broken"
    data = {"ok": not failed, **asdict(checkup), "gpus": checkup.gpus}
    raise report("\n".join([*_describe(checkup), "", verdict]), data, as_json, 1 if failed else 0)


def _choose(kind: str, given: str | None, known: Sequence[str]) -> list[str]:
    if given is None:
        return list(known)
    names = list(dict.fromkeys(name.strip() for name in given.split(",")))
    for name in names:
        if name not in known and not (kind == "executor" and ":" in name):
            raise UsageError(f"unknown {kind} {name!r}; choose from {', '.join(known)}")
    return names


def _describe(checkup: "Checkup") -> Iterator[str]:
    yield "versions"
    for package, version in checkup.versions.items():
        yield f"  {package:<16} {version or 'not installed'}"
    sections = {
        "launchers": checkup.launchers,
        "backends": checkup.backends,
        "executors": checkup.executors,
        "GPUs": [checkup.cuda],
    }
    for title, findings in sections.items():
        yield f"\n{title}"
        for finding in findings:
            text = ": ".join(filter(None, (finding.version, finding.detail)))
            lines = [*text.splitlines(), *([f"remedy: {finding.remedy}"] if finding.remedy else [])]
            yield f"  {finding.name:<16} {finding.status:<8} " + f"\n{'':28}".join(lines)
