import sys

import pytest

from harness.cli import main


@pytest.fixture
def command(tmp_path, monkeypatch, capfd):
    """Runs `fusion-harness` in this process, in an empty folder. Gives its status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["fusion-harness", *map(str, args)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capfd.readouterr()

    return run
