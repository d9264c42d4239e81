"""The reproducers that run in one process. Those that need ranks are in tests/launch."""

import subprocess
import sys
from pathlib import Path

import pytest

from harness.known_faults.reading import known_faults

FINDINGS = Path(__file__).parents[2] / "docs" / "findings"
SCRIPTS = [path for path in sorted(FINDINGS.glob("*.py")) if not path.read_text().startswith("# torchrun")]


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_it_shows_its_fault(script, tmp_path):
    result = subprocess.run(
        [sys.executable, script], capture_output=True, text=True, timeout=600, cwd=tmp_path
    )
    assert result.returncode, "it passes; if the fault is fixed, end its range of versions"
    crashes = [fault for fault in known_faults() if fault.id == script.stem and fault.kinds == ("crashed",)]
    if crashes:
        assert crashes[0].message.search(result.stderr), result.stderr
    else:  # its own last assertion, and no error on the way there
        assert "AssertionError" in result.stderr.partition(f'File "{script}"')[2], result.stderr
