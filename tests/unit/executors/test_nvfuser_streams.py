"""The audit of stream loops: nvFuser's real programs pass, and each wrong plan planted in them is found."""

import re

import pytest

from harness.errors import NotAuditedError
from tests.unit.executors.stored_dumps import audited, replacing

CHUNKS, BROADCASTS, RING, CUDA_RING = (
    f"allgather-matmul{way}" for way in ("", "-broadcasts", "-ring", "-ring-cuda")
)
SCATTER, SCATTER_RING = "matmul-reduce-scatter", "matmul-reduce-scatter-ring"
ALLREDUCE, GATHERED = "host-ir-matmul-allreduce", "host-ir-allgather-matmul"
#: On 3 ranks and in 4 chunks. A ring has a send for each pair of ranks.
POSTED = {
    CHUNKS: ["allgather"] * 4,
    BROADCASTS: ["broadcast"] * 3,
    RING: ["sendrecv"] * 6,
    CUDA_RING: ["sendrecv"] * 6,
    SCATTER: ["reduce_scatter"] * 4,
    SCATTER_RING: ["sendrecv"] * 6,
    ALLREDUCE: ["allreduce"] * 4,
    GATHERED: ["allgather"],
}


def sub(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text)


def without(statement):
    return sub(rf"(?m)^ *{statement}.*\n", "")


def slicing(tensor, index):
    """Every slice of `tensor` is taken at `index`, in which `\\2` is the right one."""
    return sub(rf"((?:Select\( |ByStream\(){tensor}_.*index ?= ?)(\w+)", rf"\g<1>{index}")


backwards = sub(r"(index = |root=)streamIdx", r"\1( 2 - streamIdx )")
joining_streams = r"Synchronize\(Stream (\( streamIdx|i\d)"

#: What is wrong → the plan, the edit, the kind of finding, and the one rank that has it if not all do.
PLANTED = {
    **{f"{name}: no wait": (name, without("Wait"), "read-early") for name in POSTED},
    **{
        f"{name}: streams don't wait for the inputs": (name, without(r"Synchronize\(Stream 0x"), "read-early")
        for name in POSTED
        if name != CUDA_RING
    },
    **{f"{name}: streams aren't joined": (name, without(joining_streams), "read-early") for name in POSTED},
    **{
        f"{name}: the caller's stream isn't restored": (
            name,
            without(r"SetCurrentStream\(Stream 0x"),
            "stream-not-restored",
        )
        for name in POSTED
    },
    "the last chunk is left out": (CHUNKS, sub(r"(FOR .*)\{4\}", r"\1{3}"), "not-produced"),
    "the first chunk is left out": (ALLREDUCE, replacing("from 0 to", "from 1 to"), "not-produced"),
    "one chunk too many": (GATHERED, replacing("to 4:", "to 5:"), "wrong-slice"),
    "every iteration writes chunk 0": (CHUNKS, slicing("T2", "0"), "produced-twice"),
    "every iteration gathers chunk 0": (CHUNKS, slicing("T0", "0"), "wrong-blocks"),
    "every iteration multiplies chunk 0": (SCATTER, slicing("T0", "0"), "wrong-slice"),
    "the next chunk is multiplied": (GATHERED, slicing("T2", r"( ( \2 + 1 ) % 4 )"), "wrong-slice"),
    "chunks are stored one place on": (ALLREDUCE, slicing("T2", r"( ( \2 + 1 ) % 4 )"), "wrong-blocks"),
    "chunks are scattered one place on": (SCATTER, slicing("T3", r"( ( \2 + 1 ) % 4 )"), "wrong-blocks"),
    "one rank takes the chunks backwards": (
        CHUNKS,
        sub("index = streamIdx", "index = ( 3 - streamIdx )"),
        "wrong-blocks",
        "rank 1",
    ),
    "one rank stops early": (SCATTER, sub(r"(FOR .*)\{4\}", r"\1{3}"), "never-joined", "rank 2"),
    "a sum in place of a reduce-scatter": (SCATTER, replacing("ReduceScatter", "Allreduce"), "wrong-blocks"),
    "a team of two": (ALLREDUCE, sub(r"team=\((\d \d) \d\)", r"team=(\1)"), "wrong-blocks"),
    "the product reads the shard, ungathered": (
        GATHERED,
        replacing("linear(T4_", "linear(T0_"),
        "wrong-slice",
    ),
    "every broadcast has root 0": (BROADCASTS, replacing("root=streamIdx", "root=0"), "wrong-blocks"),
    "one rank takes the roots backwards": (BROADCASTS, backwards, "posting-order", "rank 1"),
    "the ring sends the wrong way": (RING, replacing("peer=i100", "peer=i88"), "posting-order"),
    "the ring stores a block as the next one": (RING, slicing("T3", "i100"), "wrong-slice"),
    "the ring never copies its own block": (RING, sub(r" +T5_.*\n +(= Set.*\n)", ""), "not-produced"),
    "the ring never sends": (RING, without(r"P2PCommunication \d+ \(type=send"), "never-joined"),
    "the ring sends to itself": (RING, replacing("peer=i100", "peer=rank"), "never-joined"),
    "the ring receives first, uncoalesced": (
        RING,
        lambda text: re.sub(
            r"( *)EndCoalescing.*\n.*",
            r"\1Wait(Communication 42)\n\1Wait(Communication 43)",
            without("StartCoalescing")(text),
        ),
        "posting-order",
    ),
    "the ring's sends are never waited for": (CUDA_RING, without(r"Wait\(Communication 43"), "never-waited"),
    "the ring sends terms to the wrong rank": (
        SCATTER_RING,
        lambda text: re.sub(r"peer=i13([17])", lambda m: f"peer=i13{8 - int(m[1])}", text),
        "wrong-slice",
    ),
    "a buffer is freed while streams read it": (
        GATHERED,
        sub(
            r"(?m)^(  SetCurrentStream\(Stream 0x1\)\n)",
            r"\1  Deallocate {\n    T2_g_float[iS0{1}] (DeviceMesh{0 1 2})\n  }\n",
        ),
        "freed-early",
    ),
    "the output is allocated anew in each iteration": (
        ALLREDUCE,
        sub(r"(?s)(  T2_[^\n]*ALLOCATE[^\n]*\n)(.*?FOR[^\n]*\n)", r"\2  \1"),
        "not-produced",
    ),
}


@pytest.mark.parametrize("name", POSTED)
def test_a_real_plan_passes(name):
    report = audited(name)
    assert [one.kind for one in report.collectives] == POSTED[name]
    assert not report.findings


@pytest.mark.parametrize("wrong", PLANTED)
def test_a_planted_wrong_plan_is_found(wrong):
    name, edit, kind, *only = PLANTED[wrong]
    assert kind in [one.kind for one in audited(name, edit, *only).findings]


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        (BROADCASTS, backwards),
        (ALLREDUCE, sub(r"stream_index=(\w+)", r"stream_index=\1 + 0")),
        (CHUNKS, replacing("streamIdx % numberOfStreams", "streamIdx % 2")),
        (RING, lambda text: re.sub(r"(?m)^i(88|100) =", lambda m: f"i{188 - int(m[1])} =", text)),
    ],
    ids=["roots backwards on all ranks", "another spelling", "two streams", "the ring the other way round"],
)
def test_another_right_schedule_passes(name, edit):
    assert not audited(name, edit).findings


@pytest.mark.parametrize(
    ("name", "edit", "reason"),
    [
        (RING, without(r"i\d+ = "), "a peer that nvFuser doesn't print"),
        (ALLREDUCE, replacing("to 4:", "to 100000:"), "over 512 long"),
        (ALLREDUCE, sub(r"(T4_l_float\[istreamIdx\d+)\{4\}", r"\1{3}"), "uneven"),
    ],
)
def test_a_loop_that_cannot_be_followed_is_no_pass(name, edit, reason):
    with pytest.raises(NotAuditedError, match=reason):
        audited(name, edit)
