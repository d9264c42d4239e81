"""A checkpoint keeps an unfinished sweep's results, so that the same command goes on from there."""

import fcntl
import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import torch

from harness.errors import UsageError
from harness.sweep.results import OpResult, Settings

_VERSION = 1


class Checkpoint:
    """A checkpoint has a line of JSON for each finished op. Each sweep and each torch gets its own file."""

    def __init__(self, folder: Path, names: Sequence[str], settings: Settings, restart: bool = False) -> None:
        versions = [_VERSION, version("fusion-harness"), torch.__version__, torch.version.git_version]
        digest = hashlib.sha256(json.dumps([versions, sorted(names), asdict(settings)]).encode())
        self._path = folder / f"unfinished-{digest.hexdigest()[:12]}.jsonl"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._file = self._path.open("a+b", buffering=0)
            fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(f"the same sweep is already running in {folder}; give another --out") from None
        except OSError as error:
            raise UsageError(
                f"--out must be a folder to write in, but {folder} is not: {error.strerror}"
            ) from None
        self.results: dict[str, OpResult] = {}
        self._file.seek(0)
        kept = 0
        for line in [] if restart else self._file.read().splitlines(keepends=True):
            try:
                result = OpResult.from_data(json.loads(line[: line.rindex(b"\n")]))
            except (ValueError, TypeError, KeyError):  # The run was killed as it wrote this line.
                break
            self.results[result.op] = result
            kept += len(line)
        self._file.truncate(kept)

    def add(self, result: OpResult) -> None:
        """Store one op's result."""
        self.results[result.op] = result
        self._file.write(json.dumps(result.to_data()).encode() + b"\n")

    def close(self, is_finished: bool) -> None:
        """Close the file, and remove it after a finished sweep, so that the next one starts afresh."""
        if is_finished or not self.results:
            self._path.unlink(missing_ok=True)
        self._file.close()
