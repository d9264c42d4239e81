import pytest

from harness.torch_dist.calls.agreement import disagreement, swapped
from harness.torch_dist.calls.misuse import Misuse
from harness.torch_dist.calls.record import decode, encode
from tests.unit.torch_dist.calls.records import buffer, call, recv, send

USUAL = call(inputs=(buffer(2, 3),), op="sum")


@pytest.mark.parametrize("odd", range(3))
@pytest.mark.parametrize(
    ("aspect", "other"),
    [
        ("the collective", call("reduce", USUAL.inputs, op="sum")),
        ("the reduction", USUAL._replace(op="max")),
        ("the root", USUAL._replace(root=1)),
        ("the number of tensors", call(inputs=USUAL.inputs * 2, op="sum")),
        ("the dtype", call(inputs=(buffer(2, 3, dtype="int32"),), op="sum")),
        ("the shape", call(inputs=(buffer(3, 2),), op="sum")),
        ("the shape", call(inputs=(buffer(6),), op="sum")),
        ("the memory order", call(inputs=(buffer(2, 3, order=(1, 0)),), op="sum")),
    ],
)
def test_the_odd_rank_is_named(aspect, other, odd):
    found = disagreement({rank: other if rank == odd else USUAL for rank in range(3)})
    assert found.headline == f"the ranks disagree on {aspect}; rank {odd} is the odd one out"
    assert found.culprits == (odd,)


def test_the_message_is_a_table_of_lines():
    found = disagreement({0: USUAL, 1: call(inputs=USUAL.inputs, op="max", line=9), 2: USUAL})
    assert str(found).splitlines()[1:] == [
        "  ranks 0, 2  all_reduce(sum) float32[2, 3] in group 0 of ranks 0, 1, 2",
        "                at a.py:1  f()",
        "  rank 1      all_reduce(max) float32[2, 3] in group 0 of ranks 0, 1, 2",
        "                at a.py:9  f()",
    ]
    assert Misuse.from_json(found.to_json()) == found


def test_a_tie_blames_nobody():
    assert disagreement({0: USUAL, 1: USUAL._replace(op="max")}).culprits == ()


def test_lines_and_dims_of_one_element_may_differ():
    permuted, padded = buffer(2, 3, order=(1, 0)), buffer(1, 2, 1, 3, order=(3, 1))
    assert disagreement({0: call(inputs=(permuted,)), 1: call(inputs=(padded,), line=5)}) is None
    assert disagreement({0: call(inputs=(buffer(0, 3),)), 1: call(inputs=(buffer(0),))}) is None


def test_an_uneven_allgather_is_right_if_everyone_expects_it():
    parts = (buffer(1), buffer(2), buffer(3))
    calls = {rank: call("all_gather", (part,), parts) for rank, part in enumerate(parts)}
    assert disagreement(calls) is None
    found = disagreement(calls | {1: call("all_gather", (buffer(5),), parts)})
    assert (found.culprits, found.advice) == (
        (1,),
        "Rank 1 sends float32[5] to rank 0, which expects float32[2].",
    )


@pytest.mark.parametrize("name", ["gather", "scatter"])
def test_a_root_s_list_is_in_the_group_s_order(name):
    ranks, parts = (5, 3), (buffer(1), buffer(2))

    def calls(own):
        sides = {rank: ((part,), parts if rank == 3 else ()) for rank, part in zip(ranks, own, strict=True)}
        step = 1 if name == "gather" else -1
        return {rank: call(name, *both[::step], ranks=ranks, root=3) for rank, both in sides.items()}

    assert disagreement(calls(parts)) is None
    assert "the shape" in disagreement(calls(parts[::-1])).headline


@pytest.mark.parametrize(
    ("sent", "expected", "aspect"),
    [
        (buffer(2, 3), buffer(6), None),
        (buffer(), buffer(1), None),
        (buffer(2, 3), buffer(3, 2), "the shape"),
        (buffer(3), buffer(4), "the shape"),
        (buffer(4), buffer(4, dtype="int32"), "the dtype"),
    ],
)
def test_a_send_must_fit_its_receive(sent, expected, aspect):
    found = disagreement({0: recv(1, expected), 1: send(0, sent)})
    assert (found and found.headline) == (
        aspect and f"rank 1's send and rank 0's receive disagree on {aspect}"
    )


def labelled(*labels, **fields):
    return {rank: call(labels=("tensor", label), **fields) for rank, label in enumerate(labels)}


def test_swapped_calls():
    assert swapped(labelled(*"aab"), labelled(*"bba")).culprits == (2,)
    assert swapped(labelled(*"aaa"), labelled(*"bbb")) is None
    assert swapped(labelled(*"aax"), labelled(*"bby")) is None, "a rank may have names of its own"
    assert swapped(labelled(*"baa", root=0), labelled(*"aba", root=1)) is None, (
        "the root takes another branch"
    )


def test_a_record_survives_its_journey():
    made = call("all_to_all", (buffer(2, 3, order=(1, 0)),) * 3, labels=("é", "name='\n'"))
    assert decode(encode(made)) == made
