"""These tests train under AutoTP, with tensors cut in two."""

import pytest
import torch
from torch import nn

pytest.importorskip("deepspeed")

from harness.errors import ValidationError
from tests.libraries.deepspeed.training import BF16, CLIPPED, WIDTH, Block, Model, check, zero

PARTS = 2


def autotp(**options):
    specs = [
        {"patterns": [r".*\.up\.weight$"], "partition_type": "column"},
        {"patterns": [r".*\.down\.weight$"], "partition_type": "row"},
    ]
    plan = {"use_default_specs": False, "layer_specs": specs}
    return {"tensor_parallel": {"autotp_size": PARTS, "partition_config": plan} | options}


class Mixing(Block):
    """This convolves along the tokens, and projects the transposed result, as a speech encoder does."""

    def __init__(self):
        super().__init__()
        self.convolution = nn.Conv1d(WIDTH, WIDTH, 3, padding=1)

    def forward(self, hidden):
        mixed = [self.down(self.up(self.convolution(row.T).T).tanh()) for row in hidden]
        return hidden + torch.stack(mixed)


def with_convolution():
    model = Model()
    model.blocks[1] = Mixing()
    return model


RIGHT = {
    "stage 0": zero(0) | autotp(),
    "stage 1 with overlap": zero(1) | autotp(tp_overlap_comm=True),
    "stage 2 in bfloat16": zero(2) | BF16 | autotp(),
    "stage 3": zero(3) | autotp(),
}


@pytest.mark.parametrize("name", RIGHT)
def test_trains_as_one_process(spmd, name):
    check(spmd, RIGHT[name] | CLIPPED, replicas=PARTS)


def test_the_gradient_of_a_transposed_input_is_never_reduced(spmd):
    with pytest.raises(ValidationError, match=r"gradient of blocks\.1\.convolution") as raised:
        check(spmd, zero(0) | autotp(), with_convolution, replicas=PARTS)
    assert raised.value.cause == "never reduced"
