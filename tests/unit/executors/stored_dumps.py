"""What nvFuser 0.2.36 printed for a few definitions. tests/full/record_nvfuser_dumps.py writes the files."""

import re
from pathlib import Path

from harness.executors.nvfuser.audit.boundary import Expected
from harness.executors.nvfuser.audit.report import Boundary, audit_host_ir, audit_layouts, audit_teams
from harness.executors.nvfuser.dump import read_program
from harness.executors.protocol import PlanReport
from harness.layout.allocation import ANY

FOLDER = Path(__file__).parents[2] / "data" / "nvfuser"


def text_of(sections):
    return "".join(f"=== {name}\n{text.strip()}\n" for name, text in sections.items())


def sections_of(name):
    parts = re.split(r"^=== (.*)\n", (FOLDER / f"{name}.txt").read_text(), flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def audited(name, edit=None, only=None):
    """The audit of a stored plan, after `edit` has changed the section `only`, or all but the definition."""
    sections = sections_of(name)
    changed = [key for key in sections if edit and key != "definition" and only in (None, key)]
    edited = sections | {key: edit(sections[key]) for key in changed}
    assert not edit or edited != sections, "the edit changed nothing"
    boundary = _boundary(sections["definition"])
    programs = {int(key.split()[1]): text for key, text in edited.items() if key.startswith("rank")}
    if "passes" not in edited:
        return audit_teams(edited["definition"], programs, boundary)
    if programs:
        return audit_host_ir(edited["passes"], programs, boundary)
    # Lowering a resharding alone needs nvFuser, so here its teams are left out.
    return audit_layouts(edited["passes"], boundary, lambda fusion: PlanReport([], None))


def replacing(old, new):
    return lambda text: text.replace(old, new)


def _boundary(definition):
    def expected(tensor):
        order = tensor.order if tensor.has_allocation else ANY
        return Expected([dim.extent for dim in tensor.dims], tensor.sharding, order, tensor.has_allocation)

    count = len(definition.partition("Outputs:")[0].splitlines()) - 1
    program = read_program(definition, [None] * count)
    return Boundary([*map(expected, program.inputs)], [*map(expected, program.outputs)])
