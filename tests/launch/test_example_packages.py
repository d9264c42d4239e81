"""The example executor and backend, installed as a user would, and found through their entry points."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def python(*arguments, **options):
    result = subprocess.run(
        [sys.executable, "-m", *arguments], capture_output=True, text=True, timeout=900, **options
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def installed(example, folder):
    """The variables of a process that has the example installed."""
    source, site = shutil.copytree(ROOT / "examples" / example, folder / "source"), folder / "site"
    python("pip", "install", "--no-index", "--no-deps", "--no-build-isolation", f"--target={site}", source)
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(site), str(ROOT)])}


def test_the_backend_passes_the_conformance_suite(tmp_path):
    suite, options = ROOT / "tests/multidevice/test_backends.py", ["-q", "--color=no", "-pno:cacheprovider"]
    env = installed("backend", tmp_path)
    output = python(
        "harness", "test", "--launcher=local", "--backend=sockets", suite, *options, cwd=tmp_path, env=env
    )
    assert re.search(r"^\d\d+ passed in ", output, re.MULTILINE), output


@pytest.mark.long
def test_the_executor_passes_the_whole_matrix(tmp_path):
    matrix = ROOT / "tests" / "multidevice" / "test_pipeline.py"
    options = ["--harness-executor=gather-all", "-q", "--color=no", "-pno:cacheprovider"]
    output = python("pytest", matrix, *options, cwd=tmp_path, env=installed("executor", tmp_path))
    assert re.search(r"^gather-all +568 +0 +0 +0$", output, re.MULTILINE), output
    assert re.search(r"^568 passed in ", output, re.MULTILINE), output
