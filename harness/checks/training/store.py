"""The store keeps recorded tensors in a temporary file, so that memory does not grow with the steps."""

import fcntl
import hashlib
import json
import mmap
import os
import struct
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from math import prod
from typing import Any, NamedTuple

import numpy as np
import torch

from harness.errors import UnavailableError
from harness.world.protocol import World

__tracebackhide__ = True

#: A digest and a length, padded so that the data after it is aligned for any dtype.
_HEADER = struct.Struct("32sQ24x")
_MAPPED_BYTES = 1 << 20
_MESSAGE_BYTES = 1 << 23


class Blob(NamedTuple):
    """A blob names a stored tensor. Two blobs are equal exactly if their tensors have the same bits."""

    digest: bytes
    dtype: torch.dtype
    shape: tuple[int, ...]

    @property
    def nbytes(self) -> int:
        return prod(self.shape) * self.dtype.itemsize


class Store:
    """The store is a file without a name, which the ranks of one host share. Equal tensors are kept once."""

    def __init__(self, world: World, call: str) -> None:
        self._world, self._call = world, call
        name = world.broadcast(call, f"fusion-harness-{uuid.uuid4().hex}".encode()).decode()
        path = os.path.join(tempfile.gettempdir(), name)
        self._file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
        try:
            world.agree(call)
        except BaseException:
            self.close()
            raise
        finally:
            with suppress(FileNotFoundError):
                os.unlink(path)
        self._offsets: dict[bytes, int] = {}
        self._end = 0

    def close(self) -> None:
        os.close(self._file)

    def put(self, tensor: torch.Tensor) -> Blob:
        """Keep the values of `tensor`."""
        flat = tensor.detach().resolve_conj().resolve_neg().reshape(-1).cpu()
        if flat.stride(0) != 1:
            flat = flat.clone(memory_format=torch.contiguous_format).as_strided(flat.shape, (1,))
        # `Tensor.numpy` would pin the storage's size for good, and FSDP frees its own by resizing it.
        data = np.from_dlpack(flat.view(torch.uint8)).data
        blob = Blob(hashlib.sha256(data).digest(), tensor.dtype, tuple(tensor.shape))
        if (offset := self._reserve(blob.digest, len(data))) is not None:
            self._write(data, offset)
        return blob

    def load(self, blob: Blob) -> torch.Tensor:
        """Return a stored tensor. While the others `serve`, rank 0 may also load those of other hosts."""
        if not blob.nbytes:
            return torch.empty(blob.shape, dtype=blob.dtype)
        if not self._has(blob.digest):
            self._fetch(blob)
        offset = self._offsets[blob.digest]
        if blob.nbytes < _MAPPED_BYTES:
            data, skipped = bytearray(os.pread(self._file, blob.nbytes, offset)), 0
        else:
            skipped = offset % mmap.ALLOCATIONGRANULARITY
            data = mmap.mmap(  # type: ignore[assignment]
                self._file, skipped + blob.nbytes, access=mmap.ACCESS_COPY, offset=offset - skipped
            )
        return torch.frombuffer(data, dtype=blob.dtype, offset=skipped).view(blob.shape)

    def share(self, blobs: Sequence[Blob]) -> None:
        """Copy these tensors of rank 0 to every host that lacks them. All ranks call this."""
        lacking = [number for number, blob in enumerate(blobs) if not self._has(blob.digest)]
        lists = self._world.allgather(self._call, json.dumps(lacking).encode())
        if numbers := sorted({number for one in lists for number in json.loads(one)}):
            for blob in [blobs[number] for number in numbers]:
                offset = self._reserve(blob.digest, blob.nbytes)
                for start, count in _spans(blob.nbytes):
                    mine = b"" if self._world.rank else self._read(blob.digest, start, count)
                    data = self._world.broadcast(self._call, mine)
                    if offset is not None:
                        self._write(data, offset + start)
            self._world.agree(self._call)

    def serve(self) -> Any:
        """On the other ranks: send rank 0 the tensors that it asks for, and return its `answer`."""
        while "answer" not in (order := json.loads(self._world.broadcast(self._call))):
            digest = bytes.fromhex(order["digest"])
            holders = self._world.allgather(self._call, b"1" * self._has(digest))
            if holders.index(b"1") == self._world.rank:
                for start, count in _spans(order["bytes"]):
                    self._world.allgather(self._call, self._read(digest, start, count), (0, self._world.rank))
        return order["answer"]

    def answer(self, answer: Any) -> None:
        """On rank 0: end the other ranks' `serve` with a JSON-able value."""
        self._world.broadcast(self._call, json.dumps({"answer": answer}).encode())

    def _fetch(self, blob: Blob) -> None:
        order = {"digest": blob.digest.hex(), "bytes": blob.nbytes}
        offset = self._reserve(blob.digest, blob.nbytes)
        assert offset is not None
        self._world.broadcast(self._call, json.dumps(order).encode())
        holder = self._world.allgather(self._call, b"").index(b"1")
        for start, _ in _spans(blob.nbytes):
            self._write(self._world.allgather(self._call, b"", (0, holder))[1], offset + start)

    def _has(self, digest: bytes) -> bool:
        if digest not in self._offsets:
            with self._up_to_date():
                pass
        return digest in self._offsets

    def _reserve(self, digest: bytes, size: int) -> int | None:
        """Return where to write, or None if a rank of this host has done so, or is doing so."""
        if digest in self._offsets:
            return None
        with self._up_to_date():
            if digest in self._offsets:
                return None
            self._write(_HEADER.pack(digest, size), self._end)
            self._note(digest, size)
        return self._offsets[digest]

    @contextmanager
    def _up_to_date(self) -> Iterator[None]:
        fcntl.flock(self._file, fcntl.LOCK_EX)
        try:
            while header := os.pread(self._file, _HEADER.size, self._end):
                self._note(*_HEADER.unpack(header))
            yield
        finally:
            fcntl.flock(self._file, fcntl.LOCK_UN)

    def _note(self, digest: bytes, size: int) -> None:
        self._offsets[digest] = self._end + _HEADER.size
        self._end += _HEADER.size + size + -size % _HEADER.size

    def _read(self, digest: bytes, start: int, count: int) -> bytes:
        return os.pread(self._file, count, self._offsets[digest] + start)

    def _write(self, data: bytes | memoryview, offset: int) -> None:
        rest = memoryview(data)
        try:
            while rest:
                written = os.pwrite(self._file, rest, offset)
                rest, offset = rest[written:], offset + written
        except OSError as error:
            raise UnavailableError(
                f"the record of the run reached {offset / 2**30:.1f} GiB in {tempfile.gettempdir()}, and "
                f"can't grow: {error.strerror}. Take fewer steps, or set TMPDIR to a folder with more room"
            ) from None


def _spans(size: int) -> list[tuple[int, int]]:
    return [(start, min(_MESSAGE_BYTES, size - start)) for start in range(0, size, _MESSAGE_BYTES)]
