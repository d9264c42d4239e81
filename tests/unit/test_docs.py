"""The manual stays true: its examples run, its links lead somewhere, and it names every public thing."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import harness
from harness.cli import build_app
from harness.fusion.builder.core import RECIPES

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)


def blocks(language):
    for page in PAGES:
        found = re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)
        yield from ((f"{page.stem.replace('-', '_')}_{number}", text) for number, text in enumerate(found))


def test_the_examples_run(tmp_path):
    """A `python` block is a test file or a script, and a `yaml` block with tensors is a case file."""
    for name, text in blocks("python"):
        is_tests = re.search(r"^def test_", text, re.MULTILINE)
        script = (
            f"def test_script():\n    exec(compile({text!r}, {name!r}, 'exec'), {{'__name__': '__main__'}})\n"
        )
        (tmp_path / f"test_{name}.py").write_text(text if is_tests else script)
    for name, text in blocks("yaml"):
        if "\ntensors:" in text:
            (tmp_path / f"{name}.case.yaml").write_text(text)
    command = [sys.executable, "-m", "pytest", "-q", "-W", "error::pytest.PytestUnknownMarkWarning"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=600)
    assert ran.returncode == 0, ran.stdout + ran.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], (
                target
            )


def flags(command):
    for parameter in command.params:
        yield from (name for name in (*parameter.opts, *parameter.secondary_opts) if name.startswith("--"))
    for name, child in getattr(command, "commands", {}).items():
        yield name
        yield from flags(child)


def test_every_public_name_op_command_and_flag_is_in_the_manual():
    names = {*harness.__all__, *RECIPES, *flags(typer.main.get_command(build_app()))}
    assert sorted(name for name in names if not re.search(rf"(?<![\w-]){name}(?![\w-])", MANUAL)) == []
