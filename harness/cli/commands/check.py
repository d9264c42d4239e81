"""`fusion-harness check`: run an unchanged torchrun script with its calls of torch.distributed checked."""

import json
import sys
import tempfile
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from harness.cli import options
from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.launch.run import LaunchResult


def register(app: typer.Typer) -> None:
    # All that follows the script is the script's, even `-n` and `--help`.
    app.command("check", context_settings={"allow_interspersed_args": False})(check_script)


def check_script(
    script: Annotated[Path, typer.Argument(help="A script that torchrun can run.")],
    args: Annotated[list[str] | None, typer.Argument(help="The script's own arguments.")] = None,
    ranks: Annotated[int, typer.Option("-n", "--ranks", "--nproc-per-node", help="The number of ranks.")] = 4,
    timeout: Annotated[
        str, typer.Option(metavar="SECONDS", help="For the whole script. 0 is no limit.")
    ] = "3600",
    as_json: options.AsJson = False,
) -> None:
    """Run a torchrun script on N ranks, and check every call of torch.distributed that it makes."""
    from harness.launch.launchers import LocalLauncher
    from harness.launch.run import launch
    from harness.torch_dist.calls import script as rank
    from harness.world.identity import refuse_nested_launch
    from harness.world.seconds import parse_seconds

    refuse_nested_launch("check", "run it without a launcher")
    seconds = parse_seconds(timeout, "--timeout")
    try:
        compile(script.read_bytes(), script, "exec", dont_inherit=True)
    except (OSError, SyntaxError, ValueError) as error:
        raise UsageError(f"can't run {script}: {error}") from None
    with tempfile.TemporaryDirectory() as name, redirect_stdout(sys.stderr) if as_json else nullcontext():
        command = [sys.executable, "-u", "-m", rank.__name__, name, str(script), *(args or ())]
        ended = launch(command, ranks, timeout=seconds, launcher=LocalLauncher(), echo=True)
        results = [rank.read_result(Path(name), number) for number in range(ranks)]
        last_calls = [rank.read_last_calls(Path(name), number) for number in range(ranks)]
    data = _verdict(ended, results, last_calls, seconds)
    print(json.dumps({"version": 1, "script": str(script), **data}, indent=2) if as_json else data["message"])
    raise typer.Exit(data["status"])


def _verdict(
    ended: "LaunchResult", results: list[dict[str, Any] | None], last_calls: list[list[str]], seconds: float
) -> dict[str, Any]:
    from harness.layout.naming import name_ranks
    from harness.world.wording import fold

    known = {rank: result for rank, result in enumerate(results) if result is not None}
    misuses = list(
        {one["misuse"]["message"]: one["misuse"] for one in known.values() if one["misuse"]}.values()
    )
    raised = fold({rank: result["error"] for rank, result in known.items() if result["error"]})
    errors = [{"ranks": ranks, "message": text} for text, ranks in raised.items()]
    calls = sum(result["calls"] for result in known.values())
    lines = [f"CollectiveMisuseError: {misuse['message']}" for misuse in misuses]
    lines += [f"{name_ranks(ranks)} failed: {text}" for text, ranks in raised.items()]
    lost = [rank for rank in range(len(results)) if rank not in known]
    if lost or ended.status:
        how = f"had not ended after {seconds:g} s (--timeout)" if ended.timed_out else _how_lost(ended.status)
        errors.append({"ranks": lost, "message": how})
        lines.append(f"{name_ranks(lost) if lost else 'a rank'} {how}")
        for history, ranks in fold(dict(enumerate(map(tuple, last_calls)))).items():
            lines += [
                f"  last calls of {name_ranks(ranks)}, oldest first:",
                *(f"    {one}" for one in history or ["none"]),
            ]
    if not lines and (cut_off := [rank for rank, result in known.items() if result["is_cut_off"]]):
        lines.append(f"{name_ranks(cut_off)} stopped waiting for another rank")
    status = 1 if lines else 0 if calls else 2
    passed = f"passed: {calls} calls of torch.distributed on {len(results)} ranks were checked"
    idle = "nothing was checked: the script made no call of torch.distributed"
    fields = {"passed": status == 0, "status": status, "ranks": len(results), "calls": calls}
    return fields | {
        "misuses": misuses,
        "errors": errors,
        "message": "\n".join(lines) or (passed if calls else idle),
    }


def _how_lost(status: int) -> str:
    if not status:
        return "left through os._exit, so the end of the script could not be checked"
    return f"was killed by signal {status - 128}" if status > 128 else f"exited with status {status}"
