"""A whole backend in one file. It sends each buffer to the whole team over the harness's own sockets.

pip install examples/backend
mpirun -np 4 pytest tests/multidevice/test_backends.py --harness-backend sockets
"""

import torch

from harness.backends.teams import TeamBackend


class SocketBackend(TeamBackend):
    name = "sockets"

    def __init__(self, world):
        super().__init__(world, torch.device("cpu"))

    @classmethod
    def why_unavailable(cls, world):
        return None  # or "the cause; its remedy"

    def _make_team(self, team):
        return team  # a library's communicator goes here

    def _release_team(self, handle, failed):
        pass

    def _communicate(self, handle, part, send, receive):
        # A library's own call would be started here, and awaited with `self.world.wait`.
        data = send.view(torch.uint8).numpy().tobytes() if len(send) else b""
        sizes = self.world.allgather(part.call, torch.tensor(part.sends).numpy().tobytes(), handle)
        sent = [as_tensor(one, send.dtype) for one in self.world.allgather(part.call, data, handle)]
        if not len(receive):
            return
        if part.kind in ("scatter", "alltoall", "reduce_scatter"):
            counts = [as_tensor(one, torch.int64).tolist() for one in sizes]
            sent = [whole.split(its)[part.index] for whole, its in zip(sent, counts, strict=True)]
        if part.op is None:
            torch.cat(sent, out=receive)
        else:
            receive.copy_(torch.stack(sent).amax(0) if part.op == "max" else torch.stack(sent).sum(0))


def as_tensor(data, dtype):
    return torch.frombuffer(bytearray(data), dtype=dtype) if data else torch.empty(0, dtype=dtype)
