import pytest

from harness.errors import UsageError
from harness.layout.collective import Collective
from harness.torch_dist.calls.traffic import collectives_of
from tests.unit.torch_dist.calls.records import buffer, call, recv, send


def test_each_collective_is_counted_once_in_bytes():
    def calls(rank):
        blocks = tuple(buffer(rank + peer) for peer in range(2))
        exchange = call("all_to_all_single", blocks, blocks, ranks=(0, 1))
        transfer = send(0, buffer(3), ranks=(0, 1)) if rank else recv(1, buffer(3), ranks=(0, 1))
        return [exchange, transfer, call("barrier", (), ranks=(0, 1)), call(ranks=(0, 1), op="sum")]

    assert [collective for _, collective in collectives_of([calls(0), calls(1)])] == [
        Collective("alltoall", (0, 1), None, (0, 4, 4, 8)),
        Collective("allreduce", (0, 1), None, (16,), "sum"),
        Collective("sendrecv", (1, 0), 1, (12,)),
    ]


def test_a_call_that_only_some_ranks_recorded_is_refused():
    with pytest.raises(UsageError, match="only some ranks recorded all_reduce"):
        list(collectives_of([[call()], [call()], []]))
