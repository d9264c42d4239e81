"""The audit can fail: nvFuser's real dumps, edited as a faulty pass or a new release would print them."""

import re

import pytest

from harness import ExecutorError
from harness.errors import NotAuditedError
from tests.unit.executors.stored_dumps import audited, replacing

UNREADABLE = "can't read the plan of nvFuser"


def layouts(old, new):
    return audited("allgather", replacing(old, new))


def test_the_dumps_as_printed_are_clean():
    layouts, teams = audited("allgather"), audited("gathers")
    assert (layouts.copies, list(layouts.findings)) == (1, [])
    assert layouts.buffers[0] == "allgather sends (1, 0, 2) receives (1, 0, 2)"
    assert [(one.team, one.root) for one in teams.collectives] == [((1, 0, 2, 3), 3), ((1, 0, 2), 0)]
    assert not teams.findings


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("(iS8{5}, iS7{6}, iS6{4})", "(iS6{4}, iS7{6}, iS8{5})", "output 0 has allocation"),
        ("(iS4{6}, iS3{4}, iS5{5})", "(iS3{4}, iS4{6}, iS5{5})", "receive buffer doesn't comply"),
        ("(iS4{6}, iS3{4}, iS5{5})", "(iS4{6}, iS5{5}, iS3{4})", "different orders"),
        ("= Set(", "= relu(", "doesn't communicate"),
        ("contiguity: t t t t", "contiguity: t t f f", "send buffer has gaps"),
        ("contiguity: t t t\n", "contiguity: t f t\n", "output 0 is not dense"),
        ("iS8{5}] (DeviceMesh{1 0 2})", "iS8{5}] (DeviceMesh{1})", "output 0 is planned on mesh [1]"),
        ("iS8{5}] (DeviceMesh{1 0 2})", "iS8{5}] (DeviceMesh{3 1})", "doesn't communicate"),
    ],
)
def test_a_faulty_layout_is_found(old, new, finding):
    assert finding in "\n".join(layouts(old, new).findings)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("TransformPrinter", "Transforms"),
        ("allocation domain", "memory order"),
        ("logical domain", "shape"),
        ("contiguity", "packing"),
        ("Outer split", "Cut"),
        ("DeviceMesh{", "Mesh<"),
        ("deviceIdx", "meshDim"),
        ("   = ", "   := "),
        ("} // %kernel", ""),
    ],
)
def test_a_dump_in_another_form_is_never_a_pass(old, new):
    with pytest.raises(ExecutorError, match=UNREADABLE):
        layouts(old, new)


def swapping_its_collectives(text):
    lines = text.splitlines()
    first, second = (place for place, line in enumerate(lines) if "type=Gather" in line)
    lines[first : first + 2], lines[second : second + 2] = (
        lines[second : second + 2],
        lines[first : first + 2],
    )
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("edit", "only", "finding"),
    [
        (replacing("root=3", "root=0"), None, "no collective brings anything to rank 3"),
        (replacing("type=Gather", "type=Reduce"), None, "brings the wrong blocks"),
        (replacing("team=(1 0 2 3)", "team=(0 1 2 3)"), "rank 0", "wrong blocks to rank 3"),
        (lambda text: re.sub(r".*Communication.*\n", "", text), "rank 2", "never joined by rank 2"),
        (
            lambda text: re.sub(r".*Wait.*\n", "", text),
            "rank 3",
            "with no wait for the work that produces it",
        ),
        (swapping_its_collectives, "rank 0", "in different orders"),
    ],
)
def test_a_faulty_lowering_is_found(edit, only, finding):
    assert finding in "\n".join(audited("gathers", edit, only).findings)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("%HostIrContainer", "Host"),
        ("type=Gather", "type=Collect"),
        ("team=(", "ranks=("),
        ("root=3", "root=9"),
        ("Wait(", "Await("),
    ],
)
def test_a_host_program_in_another_form_is_never_a_pass(old, new):
    with pytest.raises(ExecutorError, match=UNREADABLE):
        audited("gathers", replacing(old, new))


@pytest.mark.parametrize("name", ["gather", "sdpfa_bwd", "topk"])
def test_ops_that_are_printed_in_forms_of_their_own_are_read(name):
    assert not audited(name).findings


def test_a_scan_along_a_sharded_dim_is_found():
    assert [one.key for one in audited("cumsum").findings] == [("missing-communication", "operand 0 of scan")]
    assert not audited("cumsum", replacing("dim=1", "dim=0")).findings


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("cumsum", "scan(", "fft("),
        ("cumsum", "scan(", "T0 @ ("),
        ("gather", "torchGather(", "roll("),
    ],
)
def test_an_op_with_no_rule_is_no_pass(name, old, new):
    with pytest.raises(NotAuditedError, match="no rule for this"):
        audited(name, replacing(old, new))


def test_an_op_with_no_rule_hides_no_finding():
    def edit(text):
        return text.replace("= Set( T3", "= fft( T3").replace("t t t\n", "t f t\n")

    assert "not-dense" in [one.kind for one in audited("allgather", edit).findings]


def test_a_sharded_product_with_block_scales_is_no_pass():
    with pytest.raises(NotAuditedError, match="no rule for this ScaledMmaOp"):
        audited("scaled_mm")
