"""The sums and the checks of `bench collectives`, and all that it refuses before a rank starts."""

from dataclasses import replace

import pytest
import torch
from typer.testing import CliRunner

from harness import UsageError
from harness.backends.protocol import Transfer
from harness.backends.sim import SimBackend
from harness.bench import payloads
from harness.bench.collectives import time_and_check
from harness.bench.plot import plot
from harness.bench.rows import Row, failures, heading
from harness.bench.sweep import bus_factor, collective_of, message_bytes, parse_kinds, parse_sizes
from harness.cli import build_app
from harness.layout.collective import KINDS
from harness.world.connect import current_world

ROW = Row("allreduce", "gloo", 8388608, 2097152, "sum", None, 0.004, 2e9, 3e9, 0, None)


def test_sizes_and_names():
    assert parse_sizes("1K:32K,8,1k") == (8, 1024, 4096, 16384, 32768)
    assert parse_kinds("all_reduce, Reduce-Scatter") == ("allreduce", "reduce_scatter")


def test_bus_bandwidth_factors_are_those_of_nccl_tests():
    factors = {kind: bus_factor(kind, 4) for kind in KINDS}
    assert factors.pop("allreduce") == 1.5
    assert [factors.pop(kind) for kind in ("broadcast", "reduce", "sendrecv")] == [1, 1, 1]
    assert set(factors.values()) == {0.75}


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_expected_is_what_the_simulator_delivers(kind):
    collective = collective_of(kind, 60_000, 3)
    assert message_bytes(collective) == 60_000
    transfers = [
        Transfer(
            collective,
            rank,
            payloads.sent(rank, 0, collective.send_size(rank)),
            torch.empty(collective.receive_size(rank)),
        )
        for rank in collective.team
    ]
    SimBackend(3).run(transfers)
    for transfer in transfers:
        assert torch.equal(transfer.receive, payloads.expected(collective, transfer.rank))


class StopsWriting(SimBackend):
    """Right on the first call only."""

    def run(self, transfers):
        super().run(transfers)
        self.run = lambda transfers: None


def test_data_that_stops_arriving_is_counted():
    collective = collective_of("allreduce", 40, 1)
    assert time_and_check(SimBackend(1), current_world(), collective, 1)[1] == 0
    assert time_and_check(StopsWriting(1), current_world(), collective, 1)[1] == 10


def test_the_gate_is_on_the_largest_size_and_wrong_data_always_fails():
    small = replace(ROW, bytes=8, busbw=1)
    assert failures([ROW, small], 3e9) == []
    assert failures([ROW, small], 4e9) == [
        "allreduce on gloo at 8 MiB: bus bandwidth is 24 Gbit/s, below --min-busbw 32 Gbit/s"
    ]
    assert failures([replace(small, wrong=2)], None) == [
        "allreduce on gloo at 8 B: 2 element(s) arrived wrong"
    ]


def test_the_table_and_the_plot(tmp_path):
    names = heading(ROW.series).splitlines()[2].split()[1:]
    assert list(zip(names, str(ROW).split(), strict=True)) == [
        *[("size", "8388608"), ("count", "2097152"), ("type", "float"), ("redop", "sum"), ("root", "-1")],
        *[("time", "4000.0"), ("algbw", "2.0000"), ("busbw", "3.0000"), ("#wrong", "0")],
    ]
    plot([replace(ROW, bytes=1024), ROW], "4 ranks", 12.5e6, tmp_path / "plot.svg")
    assert "allreduce on gloo" in (tmp_path / "plot.svg").read_text()


LIMIT = "--dcn-bandwidth-limit=100mbit"


def refusal(*args):
    error = CliRunner().invoke(build_app(), args).exception
    assert isinstance(error, UsageError), error
    return str(error)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("-n1", "at least 2 ranks"),
        ("--collective=allgatherv", "choose from gather, allgather"),
        ("--bytes=8mbit", "must be a size"),
        ("--bytes=1M:1K", "must rise"),
        ("--bytes=1T", "within 4 GiB"),
        ("--bytes=8 --collective=alltoall", "at least 16 bytes"),
        ("--backend=sim", "those that use real links"),
        ("--min-busbw=fast", "--min-busbw must be a rate"),
        ("--plot=no/such/folder.png", "can't write"),
        ("--plot=plot.txt", "ends in .png"),
        ("--dcn-bandwidth-burst=1mb", "nothing without --dcn-bandwidth-limit"),
        (f"--slices=2 {LIMIT} --dcn-bandwidth-burst=10mb --bytes=8M", "through unthrottled"),
    ],
)
def test_bad_options_of_bench(args, message):
    assert message in refusal("bench", "collectives", *args.split())


@pytest.mark.parametrize("command", ["test", "bench collectives"])
@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--slices=3", "choose from 1, 2, 4"),
        ("--slices=0", "choose from 1, 2, 4"),
        ("--launcher=k8s", "choose from mpirun, local, ray"),
        ("--address=auto", "add --launcher ray"),
        ("--slices=2 --dcn-bandwidth-limit=100", "must be a rate"),
        (LIMIT, "needs a link to shape"),
        (f"--launcher=ray --slices=2 {LIMIT}", "only if you name it"),
        (f"--slices=2 {LIMIT} --backend=gloo,mpi", "through shared memory"),
        (f"--slices=2 {LIMIT} --launcher=mpirun", "through shared memory"),
    ],
)
def test_bad_placements(command, args, message):
    assert message in refusal(*command.split(), *args.split())


def test_missing_tools_are_named_with_their_package(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "no `unshare` on PATH: install util-linux" in refusal("test", "--slices=2", LIMIT)
