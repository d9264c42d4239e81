"""Each reproducer of a fault in a library must still fail, at its last assertion.

`ci/libraries` names this file, once for each library that it has installed.
"""

import os
import re
import sys
from pathlib import Path

import pytest

from harness.launch.launchers import LocalLauncher
from harness.launch.run import launch

FOLDER = Path(__file__).parents[2] / "docs" / "findings" / os.environ["LIBRARY"]


@pytest.mark.parametrize("script", sorted(FOLDER.rglob("*.py")), ids=lambda path: path.stem)
def test_reproducer(script, tmp_path):
    text = script.read_text()
    ranks = re.match(rf"# torchrun --nproc-per-node (\d) {re.escape(script.name)}\n", text)[1]
    code = [line.partition("#")[0] for line in text.splitlines()]
    last = max(number for number, line in enumerate(code, 1) if "assert" in line)
    result = launch(
        [sys.executable, str(script)], int(ranks), launcher=LocalLauncher(), cwd=tmp_path, timeout=300
    )
    output = result.stdout + result.stderr
    assert f'{script.name}", line {last}, in <module>' in output and "AssertionError" in output, output
    assert "harness" not in text
