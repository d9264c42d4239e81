"""The audit can fail: nvFuser's real dumps, edited as a faulty pass or a new release would print them."""

import re

import pytest

from harness import DeviceMesh, ExecutorError, Fusion
from harness.executors.nvfuser import planner
from harness.executors.nvfuser.audit.report import Boundary, audit_layouts, audit_teams
from harness.executors.nvfuser.style import Style
from harness.executors.nvfuser.translate import Request


def dumped(job, reorder, shape, spec):
    f = Fusion()
    x = f.input(shape, mesh=DeviceMesh([1, 0, 2]), spec=spec)
    f.output(f.neg(f.set(x, mesh=DeviceMesh([3, 0])), allocation=(2, 1, 0)))
    boundary = Boundary([planner._wanted(x)], [planner._wanted(f.outputs[0])])
    return planner.worker.call(job, Request.of(f, Style(), reorder)), boundary


def edited(text, old, new):
    assert old in text, text
    return text.replace(old, new)


@pytest.fixture(scope="module")
def layouts():
    dump, boundary = dumped(planner._after_passes, True, (4, 6, 5), (None, "x"))
    return lambda old="", new="": audit_layouts(edited(dump, old, new), boundary, planner.lower_alone)


@pytest.fixture(scope="module")
def teams():
    (definition, programs), boundary = dumped(planner._host_programs, False, (3, 6, 5), "x")

    def audit(edit):
        return audit_teams(definition, programs | edit(dict(programs)), boundary)

    return audit


def test_the_dumps_as_printed_are_clean(layouts, teams):
    assert (layouts().copies, list(layouts().findings)) == (1, [])
    assert ([one.root for one in teams(dict).collectives], list(teams(dict).findings)) == ([3, 0], [])


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("(iS8{5}, iS7{6}, iS6{4})", "(iS6{4}, iS7{6}, iS8{5})", "output 0 has allocation"),
        ("(iS4{6}, iS3{4}, iS5{5})", "(iS3{4}, iS4{6}, iS5{5})", "receive buffer doesn't comply"),
        ("(iS4{6}, iS3{4}, iS5{5})", "(iS4{6}, iS5{5}, iS3{4})", "different orders"),
        ("= Set(", "= Copy(", "doesn't communicate"),
        ("contiguity: t t t t", "contiguity: t t f f", "send buffer has gaps"),
        ("contiguity: t t t\n", "contiguity: t f t\n", "output 0 is not dense"),
        ("iS8{5}] (DeviceMesh{3 0})", "iS8{5}] (DeviceMesh{3})", "output 0 is planned on mesh [3]"),
        ("iS8{5}] (DeviceMesh{3 0})", "iS8{5}] (DeviceMesh{3 1})", "doesn't communicate"),
    ],
)
def test_a_faulty_layout_is_found(layouts, old, new, finding):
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
def test_a_dump_in_another_form_is_never_a_pass(layouts, old, new):
    with pytest.raises(ExecutorError, match=r"can't read the plan of nvFuser 0\.2\.\d+"):
        layouts(old, new)


def everywhere(old, new):
    return lambda programs: {rank: text.replace(old, new) for rank, text in programs.items()}


def swapping_its_collectives(programs):
    lines = programs[0].splitlines()
    first, second = (place for place, line in enumerate(lines) if "type=Gather" in line)
    lines[first], lines[second] = lines[second], lines[first]
    return {0: "\n".join(lines)}


@pytest.mark.parametrize(
    ("edit", "finding"),
    [
        (everywhere("root=3", "root=0"), "no collective brings anything to rank 3"),
        (everywhere("type=Gather", "type=Reduce"), "brings the wrong blocks"),
        (
            lambda programs: {0: edited(programs[0], "team=(1 0 2 3)", "team=(0 1 2 3)")},
            "wrong blocks to rank 3",
        ),
        (lambda programs: {2: re.sub(r".*Communication.*\n", "", programs[2])}, "never joined by rank 2"),
        (swapping_its_collectives, "in different orders"),
    ],
)
def test_a_faulty_lowering_is_found(teams, edit, finding):
    assert finding in "\n".join(teams(edit).findings)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("%HostIrContainer", "Host"),
        ("type=Gather", "type=Collect"),
        ("team=(", "ranks=("),
        ("root=3", "root=9"),
    ],
)
def test_a_host_program_in_another_form_is_never_a_pass(teams, old, new):
    with pytest.raises(ExecutorError, match=r"can't read the plan of nvFuser 0\.2\.\d+"):
        teams(everywhere(old, new))
