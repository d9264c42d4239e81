"""examples/executor, installed as a user would, and found through its entry point."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "executor"


def python(*arguments, **options):
    result = subprocess.run(
        [sys.executable, "-m", *arguments], capture_output=True, text=True, timeout=900, **options
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_it_is_under_60_lines():
    assert len((EXAMPLE / "gather_all.py").read_text().splitlines()) < 60


def test_it_installs_and_passes_the_whole_matrix(tmp_path):
    source, site = shutil.copytree(EXAMPLE, tmp_path / "source"), tmp_path / "site"
    python("pip", "install", "--no-index", "--no-deps", "--no-build-isolation", f"--target={site}", source)
    matrix = ROOT / "tests" / "multidevice" / "test_pipeline.py"
    options = ["--harness-executor=gather-all", "-q", "--color=no", "-pno:cacheprovider"]
    output = python("pytest", matrix, *options, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})
    assert re.search(r"^gather-all +568 +0 +0 +0$", output, re.MULTILINE), output
    assert re.search(r"^568 passed in ", output, re.MULTILINE), output
