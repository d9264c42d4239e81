"""`fusion-harness init`: first tests and a CI workflow for a user's project."""

import json
import os
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from harness.cli import options
from harness.errors import UsageError

_TESTS = {f"tests/multidevice/{name}": f"{name}.txt" for name in ("test_training.py", "test_sharding.py")}
_WORKFLOW = ".github/workflows/multidevice.yml"
_SOURCE_HELP = (
    "What the workflow gives pip to install the harness. Default: the harness that is installed here."
)


def register(app: typer.Typer) -> None:
    """Add the `init` command to the command line."""
    app.command("init")(init_project)


def init_project(
    project: Annotated[Path, typer.Argument(metavar="[DIR]", help="The project's root.")] = Path(),
    source: Annotated[str | None, typer.Option(metavar="REQUIREMENT", help=_SOURCE_HELP)] = None,
    as_json: options.AsJson = False,
) -> None:
    """Write first tests and a CI workflow. A file that exists is left as it is."""
    if source is not None and (not source.strip() or not source.isprintable() or "${{" in source):
        raise UsageError(f"--source takes an address or a path that pip can install, not {source!r}")
    contents = {name: _template(template).encode() for name, template in _TESTS.items()}
    contents |= {_WORKFLOW: b""} if os.path.lexists(project / _WORKFLOW) else _workflow(source)
    outcomes: dict[str, list[str]] = {"written": [], "kept": []}
    for name, content in contents.items():
        outcomes["written" if _create(project / name, content) else "kept"].append(str(project / name))
    lines = [f"wrote {path}" for path in outcomes["written"]]
    lines += [f"kept {path}, which already exists" for path in outcomes["kept"]]
    if any(name.endswith(".whl") for name in contents):
        lines += ["commit the wheel too, since the workflow installs the harness from it; or see --source"]
    lines += ["run the tests with: pytest tests/multidevice"]
    raise options.report("\n".join(lines), dict(outcomes), as_json)


def _workflow(source: str | None) -> dict[str, bytes]:
    """The workflow and, where no address serves the installed harness, a wheel of it."""
    from harness.cli.installed import as_wheel, public_address

    wheel = {}
    if not (source := source or public_address()):
        name, content = as_wheel()
        source, wheel = f"./.github/{name}", {f".github/{name}": content}
    text = _template("workflow.yml.txt").replace("HARNESS_SOURCE", json.dumps(source, ensure_ascii=False))
    return {**wheel, _WORKFLOW: text.encode()}


def _template(name: str) -> str:
    return (files("harness.cli") / "templates" / name).read_text(encoding="utf-8")


def _create(path: Path, content: bytes) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(path):
            return False
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise UsageError(f"can't write {path}: {error.strerror}") from None
    return True
