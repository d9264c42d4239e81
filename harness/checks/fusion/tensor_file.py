"""This module stores a failure's own inputs and expected outputs as an .npz of raw bytes."""

import io
import json
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from harness.errors import CaseFileError
from harness.fusion.dtypes import dtype_name
from harness.validation.bits import as_bytes, from_bytes

VERSION = 1
_ROLES = ("inputs", "expected")
Tensors = Sequence[torch.Tensor] | None


def tensor_file(inputs: Tensors, expected: Tensors) -> bytes:
    """Return the content of the file. Equal tensors give equal bytes."""
    given = {role: row for role, row in zip(_ROLES, (inputs, expected), strict=True) if row is not None}
    forms = {role: [(dtype_name(t.dtype), list(t.shape)) for t in row] for role, row in given.items()}
    members = {"header": json.dumps({"version": VERSION, **forms}).encode()}
    members |= {f"{role}{at}": as_bytes(t) for role, row in given.items() for at, t in enumerate(row)}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members.items():
            # np.savez would stamp each member with the time.
            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w", force_zip64=True) as member:
                np.save(member, np.frombuffer(data, np.uint8))
    return file.getvalue()


def read_tensors(path: Path) -> dict[str, list[torch.Tensor]]:
    """Return `inputs` and `expected`, or the one of them that the file has. Nothing is evaluated."""
    try:
        with np.load(path, allow_pickle=False) as archive:
            header = json.loads(archive["header"].tobytes())
            if header["version"] != VERSION:
                raise CaseFileError(f"it has version {header['version']!r}, and this harness reads {VERSION}")
            return {
                role: [
                    from_bytes(archive[f"{role}{at}"].tobytes(), tuple(shape), _dtype(name))
                    for at, (name, shape) in enumerate(header[role])
                ]
                for role in _ROLES
                if role in header
            }
    except OSError as error:
        raise CaseFileError(f"can't read {path}: {error.strerror or error}") from None
    except (ValueError, KeyError, TypeError, EOFError, RuntimeError, zipfile.BadZipFile) as error:
        why = error if isinstance(error, CaseFileError) else "it is damaged, or no failure saved it"
        raise CaseFileError(f"can't read the tensors in {path}: {why}") from None


def _dtype(name: str) -> torch.dtype:
    if not isinstance(dtype := vars(torch).get(name), torch.dtype):
        raise CaseFileError(f"{name!r} is no dtype")
    return dtype
