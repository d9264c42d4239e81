"""Misuses of torch.distributed, each with a right twin, for three ranks.

A case is called with its rank and whether to commit the misuse. It asserts the values that the right twin
gives. `versus_detail.py` makes a table of them, and the tests run them under the pytest plugin.
"""

import time

import torch
import torch.distributed as dist
from torch import nn

RANKS = 3
#: A name → (the function, the kind of misuse, words that the message must hold).
CASES = {}


def case(kind, *words):
    def register(function):
        CASES[function.__name__] = (function, kind, words)
        return function

    return register


def data(rank, *shape):
    return torch.arange(1.0, torch.Size(shape).numel() + 1).view(shape) + 100 * rank


def total(*shape):
    return sum(data(rank, *shape) for rank in range(RANKS))


def same(actual, expected):
    assert torch.equal(actual, expected), "wrong values"


# Ranks that disagree


@case("disagreement", "on the collective; rank 1 is the odd one out")
def another_collective(rank, wrong):
    x = data(rank, 4)
    if wrong and rank == 1:
        dist.broadcast(x, 0)
    else:
        dist.all_reduce(x)
    same(x, total(4))


@case("disagreement", "on the reduction; rank 2 is the odd one out", "all_reduce(max)")
def another_reduction(rank, wrong):
    x = data(rank, 64)
    dist.all_reduce(x, dist.ReduceOp.MAX if wrong and rank == 2 else dist.ReduceOp.SUM)
    same(x, total(64))


@case("disagreement", "on the root; rank 1 is the odd one out")
def another_root(rank, wrong):
    x = data(rank, 4)
    dist.broadcast(x, 1 if wrong and rank == 1 else 0)
    same(x, data(0, 4))


@case("disagreement", "on the dtype; rank 0 is the odd one out", "int32[4]")
def another_dtype_of_the_same_width(rank, wrong):
    x = data(rank, 4).to(torch.int32 if wrong and rank == 0 else torch.float32)
    dist.all_reduce(x)
    same(x.float(), total(4))


@case("disagreement", "on the shape; rank 2 is the odd one out")
def another_size(rank, wrong):
    x = data(rank, 6 if wrong and rank == 2 else 4)
    dist.all_reduce(x)
    same(x[:4], total(4))


@case("disagreement", "on the shape; rank 1 is the odd one out")
def another_shape_of_the_same_size(rank, wrong):
    x = data(rank, 2, 3)
    y = x.t().contiguous() if wrong and rank == 1 else x
    dist.all_reduce(y)
    same(y if y is x else y.t(), total(2, 3))


@case("disagreement", "on the memory order; rank 1 is the odd one out")
def other_strides_on_one_rank(rank, wrong):
    x = data(rank, 2, 3)
    if rank == 1 or not wrong:
        x = x.t().contiguous().t()
    dist.all_reduce(x)
    same(x, total(2, 3))


@case("disagreement", "on the split sizes", "Rank 0 sends float32[2] to rank 1, which expects float32[1]")
def splits_that_do_not_match(rank, wrong):
    sends = [1, 2, 1] if rank == 0 else [1, 1, 1]
    receives = [2, 1, 1] if rank == 1 and not wrong else [1, 1, 1]
    out = torch.zeros(sum(receives))
    dist.all_to_all_single(out, torch.full((sum(sends),), rank + 1.0), receives, sends)
    same(out, torch.tensor([1.0, 2.0, 3.0]).repeat_interleave(torch.tensor(receives)))


@case("disagreement", "on the shape; rank 2 is the odd one out")
def an_uneven_allgather(rank, wrong):
    x = data(rank, 3 if wrong and rank == 2 else 4)
    parts = [torch.empty_like(x) for _ in range(RANKS)]
    dist.all_gather(parts, x)
    same(parts[0], data(0, 4))


@case("disagreement", "in opposite orders; rank 1 is the odd one out", "with weight")
def two_like_calls_in_swapped_order(rank, wrong):
    weight, bias = data(rank, 4), -data(rank, 4)
    for tensor in (bias, weight) if wrong and rank == 1 else (weight, bias):
        dist.all_reduce(tensor)
    same(weight, total(4))


@case("disagreement", "in opposite orders; rank 2 is the odd one out", "name='bias'")
def a_dict_walked_in_another_order(rank, wrong):
    sums = {"weight": data(rank, 4), "bias": -data(rank, 4)}
    for name in sorted(sums, reverse=wrong and rank == 2):
        dist.all_reduce(sums[name])
    same(sums["weight"], total(4))


@case("disagreement", "rank 0's send and rank 1's receive disagree on the dtype")
def send_and_receive_of_different_dtypes(rank, wrong):
    if rank == 0:
        dist.send(data(0, 4).to(torch.int32 if wrong else torch.float32), 1)
    elif rank == 1:
        dist.recv(x := torch.empty(4), 0)
        same(x, data(0, 4))


@case("disagreement", "rank 0's send and rank 1's receive disagree on the shape")
def a_send_shorter_than_its_receive(rank, wrong):
    if rank == 0:
        dist.send(data(0, 3 if wrong else 4), 1)
    elif rank == 1:
        dist.recv(x := torch.zeros(4), 0)
        same(x, data(0, 4))


@case("disagreement", "on which group to make; rank 1 is the odd one out", "new_group(ranks=[1, 2])")
def groups_made_in_different_orders(rank, wrong):
    teams = [(0, 1), (1, 2)]
    groups = {team: dist.new_group(team) for team in (teams[::-1] if wrong and rank == 1 else teams)}
    for team in teams:
        if rank in team:
            dist.all_reduce(x := data(rank, 4), group=groups[team])
            same(x, data(team[0], 4) + data(team[1], 4))


@case("disagreement", "disagree on the tag", "NCCL ignores tags")
def receives_sorted_by_their_tags(rank, wrong):
    if rank == 0:
        for work in [dist.isend(data(tag, 4), 1, tag=tag) for tag in (1, 2)]:
            work.wait()
    elif rank == 1:
        for tag in (2, 1) if wrong else (1, 2):
            dist.recv(x := torch.empty(4), 0, tag=tag)
            same(x, data(tag, 4))


# Buffers that the library would misread


@case("buffer", "gives all_reduce a view with gaps")
def allreduce_of_a_view_with_gaps(rank, wrong):
    x = data(rank, 4, 2)
    column = x[:, 0] if wrong else x[:, 0].contiguous()
    dist.all_reduce(column)
    same(column, total(4, 2)[:, 0])


@case("buffer", "gives all_reduce an expanded tensor")
def allreduce_of_an_expanded_tensor(rank, wrong):
    x = data(rank, 8)
    wide = x[:1].expand(4)
    dist.all_reduce(wide if wrong else wide.clone())
    same(x[1:], data(rank, 8)[1:])


@case("buffer", "gives all_gather outputs that overlap")
def one_tensor_for_every_output(rank, wrong):
    parts = [torch.empty(4)] * RANKS if wrong else list(torch.empty(4, RANKS).unbind(1))
    dist.all_gather(parts, data(rank, 4))
    same(parts[0], data(0, 4))


@case("buffer", "gives all_to_all_single an input that overlaps its output")
def alltoall_in_place(rank, wrong):
    x = data(rank, RANKS, 1 << 16)
    out = x if wrong else torch.empty_like(x)
    dist.all_to_all_single(out, x)
    same(out, torch.stack([data(peer, RANKS, 1 << 16)[rank] for peer in range(RANKS)]))


@case("buffer", "rank 0 gives scatter a view with gaps")
def scatter_of_columns(rank, wrong):
    columns = [one if wrong else one.contiguous() for one in data(0, 4, RANKS).unbind(1)]
    dist.scatter(x := torch.empty(4), columns if rank == 0 else None, 0)
    same(x, data(0, 4, RANKS)[:, rank])


# Memory in flight. The naps let the library finish first, as other work would.


@case("in flight", "reads an output of all_reduce before wait()", "reads it in mul")
def a_result_read_before_wait(rank, wrong):
    work = dist.all_reduce(x := data(rank, 4), async_op=True)
    time.sleep(0.05)
    if not wrong:
        work.wait()
    y = x * 2
    work.wait()
    same(y, 2 * total(4))


@case("in flight", "reads an output of all_reduce before wait()", "reads it in tolist")
def a_result_read_through_an_earlier_view(rank, wrong):
    x = data(rank, 2, 4)
    rows = x.unbind()
    work = dist.all_reduce(x[0], async_op=True)
    time.sleep(0.05)
    values = rows[0 if wrong else 1].tolist()
    work.wait()
    same(torch.tensor(values), x[0 if wrong else 1])


@case("in flight", "rank 0 writes an input of send before wait()", "writes it in zero_")
def an_input_written_before_wait(rank, wrong):
    if rank == 0:
        work = dist.isend(x := data(0, 4), 1)
        time.sleep(0.05)
        if wrong:
            x.zero_()
        work.wait()
    elif rank == 1:
        dist.recv(x := torch.empty(4), 0)
        same(x, data(0, 4))


@case("in flight", "writes an input of all_gather before wait()", "finds it changed")
def an_input_written_through_numpy(rank, wrong):
    x, parts = data(rank, 4), [torch.empty(4) for _ in range(RANKS)]
    array = x.numpy()
    work = dist.all_gather(parts, x, async_op=True)
    time.sleep(0.05)
    if not wrong:
        work.wait()
    array[0] = 0
    work.wait()
    same(parts[0], data(0, 4))


@case("in flight", "resizes or frees an input of all_gather before wait()")
def an_input_freed_before_wait(rank, wrong):
    x, parts = data(rank, 4), [torch.empty(4) for _ in range(RANKS)]
    work = dist.all_gather(parts, x, async_op=True)
    time.sleep(0.05)
    if not wrong:
        work.wait()
    x.untyped_storage().resize_(0)
    work.wait()
    same(parts[0], data(0, 4))


@case("in flight", "writes an output of all_reduce before wait()", "writes it in broadcast")
def one_buffer_in_two_calls(rank, wrong):
    first = dist.all_reduce(x := data(rank, 4), async_op=True)
    time.sleep(0.05)
    if not (wrong and rank == 1):
        first.wait()
    dist.broadcast(x, 0)
    first.wait()
    same(x, total(4))


@case("in flight", "never waits for all_reduce")
def work_never_waited_for(rank, wrong):
    work = dist.all_reduce(data(rank, 4), async_op=True)
    time.sleep(0.05)
    if not wrong:
        work.wait()


@case("in flight", "reads an output of all_reduce before wait()", "reads it in sub_")
def a_step_before_the_gradients_arrive(rank, wrong):
    weight, works = torch.zeros(4, requires_grad=True), []
    weight.register_post_accumulate_grad_hook(lambda p: works.append(dist.all_reduce(p.grad, async_op=True)))
    (weight * data(rank, 4)).sum().backward()
    time.sleep(0.05)
    if not wrong:
        works[0].wait()
    weight.data.sub_(weight.grad)
    works[0].wait()
    same(weight.data, -total(4))


# Deadlocks


@case("deadlock", "rank 0 waits for rank 1, which waits for rank 0")
def two_groups_in_opposite_orders(rank, wrong):
    groups = [dist.new_group([0, 1]), dist.new_group([0, 1])]
    if rank < 2:
        for group in groups[::-1] if wrong and rank == 1 else groups:
            dist.all_reduce(x := data(rank, 4), group=group)
            same(x, data(0, 4) + data(1, 4))


@case("deadlock", "rank 0 waits for rank 2, which waits for rank 1, which waits for rank 0")
def a_ring_that_receives_first(rank, wrong):
    x = torch.empty(4)
    steps = [lambda: dist.recv(x, (rank - 1) % RANKS), lambda: dist.send(data(rank, 4), (rank + 1) % RANKS)]
    for step in steps if wrong or rank else steps[::-1]:
        step()
    same(x, data((rank - 1) % RANKS, 4))


@case("deadlock", "rank 0 waits for rank 1, which waits for rank 0")
def two_ranks_that_both_send_first(rank, wrong):
    if rank < 2:
        x = torch.empty(4)
        steps = [lambda: dist.send(data(rank, 4), 1 - rank), lambda: dist.recv(x, 1 - rank)]
        for step in steps if wrong or rank else steps[::-1]:
            step()
        same(x, data(1 - rank, 4))


@case("deadlock", "rank 0 waits for rank 1, which waits for rank 0", "which holds back send", "NCCL")
def crossed_receives_outside_a_batch(rank, wrong):
    if rank < 2:
        x = torch.empty(4)
        ops = [dist.P2POp(dist.irecv, x, 1 - rank), dist.P2POp(dist.isend, data(rank, 4), 1 - rank)]
        for work in [op.op(op.tensor, op.peer) for op in ops] if wrong else dist.batch_isend_irecv(ops):
            work.wait()
        same(x, data(1 - rank, 4))


@case("deadlock", "which holds back all_reduce", "NCCL")
def a_batch_and_a_collective_in_opposite_orders(rank, wrong):
    x, y, works = torch.empty(4), data(rank, 4), []
    if rank == 0 and wrong:
        works = dist.batch_isend_irecv([dist.P2POp(dist.irecv, x, 1)])
    dist.all_reduce(y)
    if rank < 2 and not works:
        works = dist.batch_isend_irecv(
            [dist.P2POp(dist.isend, y, 0) if rank else dist.P2POp(dist.irecv, x, 1)]
        )
    for work in works:
        work.wait()
    same(y if rank else x, total(4))


@case("deadlock", "rank 2, which ended without making that call")
def a_rank_that_leaves_early(rank, wrong):
    for _ in range(1 if wrong and rank == 2 else 2):
        dist.barrier()


@case("deadlock", "rank 1, which ended without making that call", "all_reduce")
def a_backward_skipped_under_ddp(rank, wrong):
    model = nn.parallel.DistributedDataParallel(nn.Linear(4, 1, bias=False))
    loss = model(data(rank, 1, 4)).sum()
    if not (wrong and rank == 1):
        loss.backward()
        torch.testing.assert_close(model.module.weight.grad, total(1, 4) / RANKS, msg="wrong values")


class _SumGradient(torch.autograd.Function):
    @staticmethod
    def forward(_, x):
        return x.clone()

    @staticmethod
    def backward(_, gradient):
        dist.all_reduce(gradient := gradient.contiguous().clone())
        return gradient


@case("deadlock", "rank 0, which ended without making that call")
def a_branch_that_one_rank_leaves_out_of_its_loss(rank, wrong):
    weight = torch.ones(4, requires_grad=True)
    shared = _SumGradient.apply(weight)
    ((weight if wrong and rank == 0 else shared) * data(rank, 4)).sum().backward()
    if rank:
        same(weight.grad, total(4))


# Collectives that cut the autograd graph


class _Sum(_SumGradient):
    @staticmethod
    def forward(_, x):
        dist.all_reduce(x := x.clone())
        return x


@case("autograd", "sends a gradient through all_reduce")
def a_raw_allreduce_inside_autograd(rank, wrong):
    weight = torch.ones(4, requires_grad=True)
    hidden = weight * 2
    if wrong:
        dist.all_reduce(hidden)
    else:
        hidden = _Sum.apply(hidden)
    (hidden * data(rank, 4)).sum().backward()
    same(weight.grad, 2 * total(4))


@case("autograd", "sends a gradient through all_gather")
def a_raw_allgather_inside_autograd(rank, wrong):
    weight, scale = torch.ones(4, requires_grad=True), torch.ones(4, requires_grad=True)
    if wrong:
        dist.all_gather(parts := [torch.empty(4) for _ in range(RANKS)], weight * 2)
        hidden = torch.stack(parts).sum(0)
    else:
        hidden = _Sum.apply(weight * 2)
    (hidden * scale * data(rank, 4)).sum().backward()
    same(torch.zeros(4) if weight.grad is None else weight.grad, 2 * total(4))
