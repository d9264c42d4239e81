"""Every program passes as it is, and with its bug fails at the right tensor, for the right reason."""

import pytest

from harness.errors import ValidationError
from tests.training.programs import PROGRAMS

pytestmark = pytest.mark.mpi(min_size=4)
EACH = pytest.mark.parametrize("name", PROGRAMS)


@EACH
def test_a_right_program_passes(spmd, name):
    spmd.validate_training(*PROGRAMS[name](spmd, steps=2))


@EACH
def test_a_planted_bug_is_named(spmd, name):
    program = PROGRAMS[name]
    needs_an_update = program.kind in ("weights", "update")
    with pytest.raises(ValidationError) as raised:
        spmd.validate_training(*program(spmd, bug=True, steps=1 + needs_an_update))
    assert program.is_located_by(raised.value), raised.value
    assert program.cause in (None, raised.value.cause), raised.value
