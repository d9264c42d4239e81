"""Topologies against figures worked out by hand, and the units that flags are written in."""

import json
import subprocess
import sys

import pytest

from harness import DeviceMesh, ShardingError, Topology, UsageError
from harness.layout.units import format_rate, format_size, parse_duration, parse_rate, parse_size


@pytest.mark.parametrize(
    ("generation", "dims", "pod_type", "chips", "hosts"),
    [
        ("v2", "4x4", "v2-32", 16, 4),
        ("v3", "32x32", "v3-2048", 1024, 256),
        ("v4", "2x2x1", "v4-8", 4, 1),
        ("v4-32", "2x2x4", "v4-32", 16, 4),
        ("v4", (12, 12, 16), "v4-4608", 2304, 576),
        ("v5p", "4x4x4", "v5p-128", 64, 16),
        ("v5e", "1x1", "v5litepod-1", 1, 1),
        ("v5litepod", "2x8", "v5litepod-16", 16, 4),
        ("v6e", "2x4", "v6e-8", 8, 1),
        (" TPU-V6E ", " 4X4 ", "v6e-16", 16, 4),
        ("tpu7x", "8x16x16", "v7x-4096", 2048, 512),
        ("H100", "4x8", "h100-32", 32, 4),
        ("gpu", 8, "gpu-8", 8, 1),
    ],
)
def test_one_slice(generation, dims, pod_type, chips, hosts):
    topology = Topology(generation, dims)
    assert (topology.pod_type, topology.chips, topology.hosts) == (pod_type, chips, hosts)
    assert (topology.chips_per_host, topology.bundles) == (chips // hosts, hosts)


def test_bundles_count_over_all_slices():
    topology = Topology("v6e", "4x4", slices=3, chips_per_bundle=2)
    assert (topology.size, topology.bundles, topology.bundle) == (48, 24, {"CPU": 1, "TPU": 2})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("v9", "4x4"), "choose from v2, v3, v4, v5p, v5litepod, v6e, v7x, gpu"),
        (("v6e", "3x3"), "choose from 1x1, 2x2, 2x4"),
        (("v6e", "4x4x4"), "no topology '4x4x4'"),
        (("v4", "16x4x4"), "multiples of 4 from 4x4x4 up to 12x12x16"),
        (("v4", ""), "no topology ''"),
        (("gpu", "0x8"), "HOSTSxCHIPS"),
        (("gpu", "2x2x2"), "HOSTSxCHIPS"),
        (("v4-16", "2x2x4"), "contradicts 2x2x4, which is v4-32"),
        (("v6e", "4x4", 0), "1 or more"),
        (("v6e", "4x4", 1.5), "must be an integer"),
        (("v6e", "4x4", 10**9), "more than 4194304 ranks"),
        (("v6e", "4x4", 1, 8), "choose from 1, 2, 4$"),
        (("v6e", "2x4", 1, 3), "choose from 1, 2, 4, 8$"),
        (("v6e", "2x4", 1, 0), "choose from 1, 2, 4, 8$"),
    ],
)
def test_what_does_not_fit_is_refused_with_the_choices(arguments, message):
    with pytest.raises(UsageError, match=message):
        Topology(*arguments)


def test_the_dcn_axis_is_outermost():
    topology = Topology("v6e", "2x2", slices=2)
    assert topology.mesh() == DeviceMesh([[0, 1, 2, 3], [4, 5, 6, 7]], ("dcn", "ici"))
    assert topology.mesh(dp=-1, tp=2) == DeviceMesh([[[0, 1], [2, 3]], [[4, 5], [6, 7]]], ("dcn", "dp", "tp"))
    assert topology.slice_of_rank == (0, 0, 0, 0, 1, 1, 1, 1)


@pytest.mark.parametrize(
    "axes", [{"tp": 3}, {"tp": 0}, {"dp": -1, "tp": -1}, {"dp": -2, "tp": -2}, {"dcn": 4}]
)
def test_mesh_axes_must_fill_a_slice(axes):
    with pytest.raises(ShardingError):
        Topology("v6e", "2x2", slices=2).mesh(**axes)


def test_the_command_prints_json_and_loads_no_torch():
    argv = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "harness",
        "topology",
        "v5p",
        "4x4x4",
        "--slices=2",
        "--json",
    ]
    done = subprocess.run(argv, capture_output=True, text=True, timeout=120, check=True)
    wanted = {
        "chips": 64,
        "hosts": 16,
        "chips_per_host": 4,
        "pod_type": "v5p-128",
        "slices": 2,
        "bundles": 32,
    }
    assert json.loads(done.stdout).items() >= wanted.items()
    assert not {"torch", "numpy"} & {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.mark.parametrize(
    ("text", "rate"),
    [
        ("100mbit", 12.5e6),
        (" 1Gbit ", 125e6),
        ("100MBps", 1e8),
        ("8kbit", 1e3),
        ("2 GB/s", 2e9),
        ("1MiB/s", 2**20),
        (5e6, 5e6),
    ],
)
def test_rates_are_bits_or_bytes_as_in_tc(text, rate):
    assert parse_rate(text, "it") == rate


@pytest.mark.parametrize(
    "text", ["100", "0mbit", "-1mbit", "fast", "100mb", "1e999gbit", "nan", "1mbit; ls", True]
)
def test_bad_rates(text):
    with pytest.raises(UsageError, match="the limit must be a rate"):
        parse_rate(text, "the limit")


def test_sizes_and_durations():
    assert [parse_size(text, "it") for text in ("256kb", "8MiB", "1.5K", 7)] == [262144, 8388608, 1536, 7]
    assert [parse_duration(text, "it") for text in ("50ms", "1S", 0.5)] == [0.05, 1, 0.5]
    assert (format_rate(12.5e6), format_size(1536), format_size(0)) == ("100 Mbit/s", "1.5 KiB", "0 B")
    for parse, text in (
        (parse_size, "0"),
        (parse_size, "8mbit"),
        (parse_duration, "50"),
        (parse_duration, "0ms"),
    ):
        with pytest.raises(UsageError):
            parse(text, "it")
