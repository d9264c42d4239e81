"""Records as the tests of the rules write them."""

from harness.torch_dist.calls.operators import OPERATORS
from harness.torch_dist.calls.record import Buffer, Call, Site

KINDS = dict(OPERATORS.values())


def buffer(*shape, dtype="float32", order=()):
    return Buffer(dtype, 4, shape, order)


FOUR = (buffer(4),)


def call(name="all_reduce", inputs=FOUR, outputs=None, ranks=(0, 1, 2), group="0", line=1, **fields):
    outputs = inputs if outputs is None else outputs
    return Call(name, KINDS[name], group, ranks, inputs, outputs, site=Site("a.py", line, "f()"), **fields)


def send(to, sent=FOUR[0], **fields):
    return call("send", (sent,), (), root=to, **fields)


def recv(source, expected=FOUR[0], **fields):
    return call("recv", (), (expected,), root=source, **fields)
