"""`fusion-harness init`: a first test and a CI workflow for a user's project."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from harness.cli import options
from harness.errors import UsageError

_TEMPLATES = {
    "tests/multidevice/test_sharding.py": "test_sharding.py.txt",
    ".github/workflows/multidevice.yml": "workflow.yml.txt",
}


def register(app: typer.Typer) -> None:
    app.command("init")(init_project)


def init_project(
    project: Annotated[Path, typer.Argument(metavar="[DIR]", help="The project's root.")] = Path(),
    as_json: options.AsJson = False,
) -> None:
    """Write a first test and a CI workflow. A file that exists is left as it is."""
    outcomes: dict[str, list[str]] = {"written": [], "kept": []}
    for name, template in _TEMPLATES.items():
        is_new = _create(project / name, (files("harness.cli") / "templates" / template).read_text())
        outcomes["written" if is_new else "kept"].append(str(project / name))
    lines = [f"wrote {path}" for path in outcomes["written"]]
    lines += [f"kept {path}, which already exists" for path in outcomes["kept"]]
    lines += ["run the test with: fusion-harness test -n 4 tests/multidevice"]
    lines += ["the workflow installs from the repository variable FUSION_HARNESS_SOURCE"]
    raise options.report("\n".join(lines), dict(outcomes), as_json)


def _create(path: Path, text: str) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_symlink() or path.exists():
            return False
        with path.open("x") as file:
            file.write(text)
    except OSError as error:
        raise UsageError(f"can't write {path}: {error.strerror}") from None
    return True
