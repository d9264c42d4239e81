"""Scenarios in which real systems have gone wrong. Each names the public report that it restates."""

from collections.abc import Callable, Iterator

from harness.fusion.builder import Fusion
from harness.fusion.graph import Node
from harness.layout.mesh import DeviceMesh
from harness.suites.case import Case

_PAIR, _TRIPLE, _FOUR = DeviceMesh([0, 1]), DeviceMesh([0, 1, 2]), DeviceMesh([0, 1, 2, 3])
_GRID = DeviceMesh([[0, 1], [2, 3]])
SCENARIOS: dict[str, Case] = {}


def _scenario(output: Callable[[Fusion], Node]) -> Case:
    def build() -> Fusion:
        f = Fusion()
        f.output(output(f))
        return f

    return SCENARIOS.setdefault(output.__name__, Case(output.__name__, build))


def cases() -> Iterator[Case]:
    """Return the scenarios, each named after its function."""
    return iter(SCENARIOS.values())


@_scenario
def output_allocation(f: Fusion) -> Node:
    """NVIDIA/Fuser#4453: the output's allocation was ignored."""
    return f.set(f.input((2, 5), mesh=_PAIR), allocation=(1, 0))


@_scenario
def inner_axis_gather(f: Fusion) -> Node:
    """NVIDIA/Fuser#3900: an inner axis was gathered as if it were outermost."""
    return f.set(f.input((5, 12), mesh=_FOUR, spec=(None, "x"), allocation=(1, 0)), spec=(), allocation="any")


@_scenario
def send_against_rank_order(f: Fusion) -> Node:
    """NVIDIA/Fuser 082600c9b: a world rank was used as an index in the team."""
    return f.set(f.input((3, 4), mesh=DeviceMesh([1])), mesh=DeviceMesh([0]))


@_scenario
def last_of_three_dims(f: Fusion) -> Node:
    """NVIDIA/Fuser 94ec5b36e: the inverse permutation was used, which dims 0 and 1 hide."""
    return f.set(f.input((3, 5, 8), mesh=_FOUR, spec=(None, None, "x")), spec=())


@_scenario
def merged_dims(f: Fusion) -> Node:
    """NVIDIA/Fuser e62e1f44a: a stride counted the device axis."""
    return f.reshape(f.input((8, 6, 4), mesh=_PAIR, spec=(None, "x")), (8, 24))


@_scenario
def sharded_unit_dim(f: Fusion) -> Node:
    """NVIDIA/Fuser 5bc8d3e55: a size-1 dim took the mesh's size."""
    return f.set(f.input((1, 8), mesh=_FOUR, spec=("x",)), spec=())


@_scenario
def mean_over_sharded_dim(f: Fusion) -> Node:
    """NVIDIA/Fuser#2758 divided by the local extent; pytorch/pytorch#110762 assumed an even split."""
    return f.mean(f.input((10, 3), mesh=_FOUR, spec=("x",)), 0)


@_scenario
def row_parallel_linear(f: Fusion) -> Node:
    """NVIDIA/Fuser 870e29e0c added the bias before the reduction, and 5d8efce2b reduced twice."""
    x, w = f.input((3, 8), mesh=_FOUR, spec=(None, "x")), f.input((8, 5), mesh=_FOUR, spec=("x",))
    return f.add(f.matmul(x, w), f.input((5,), mesh=_FOUR))


@_scenario
def one_mesh_axis_changes(f: Fusion) -> Node:
    """NVIDIA/Fuser b5207d5f3: the mesh axis that didn't change communicated too."""
    return f.set(f.input((4, 6), mesh=_GRID, spec=("y", "x")), spec=("y",))


@_scenario
def permuted_column_parallel(f: Fusion) -> Node:
    """NVIDIA/Fuser#2721: a pass dropped a mesh."""
    x, w = f.input((3, 2, 5), mesh=_FOUR), f.input((5, 8), mesh=_FOUR, spec=(None, "x"))
    return f.permute(f.matmul(f.permute(x, (1, 0, 2)), w), (1, 0, 2))


@_scenario
def overlapping_teams(f: Fusion) -> Node:
    """NVIDIA/Fuser 469eeec6b: ranks closed their teams in different orders, and hung at exit."""
    t = f.input((6, 4), mesh=_TRIPLE, spec=("x",))
    for ranks in ([3, 1], [2, 0, 3], [1, 2]):
        t = f.set(f.set(t, spec=()), mesh=DeviceMesh(ranks), spec=("x",))
    return t


@_scenario
def negative_maximum(f: Fusion) -> Node:
    """In nvFuser's source, a root outside the mesh joins a max with the smallest positive float."""
    return f.amax(f.sub(f.input((4, 5), mesh=_PAIR, spec=("x",)), 2), 0, mesh=DeviceMesh([2]))


@_scenario
def short_shard_strides(f: Fusion) -> Node:
    """pytorch/pytorch#118836: a short shard kept a full shard's stride."""
    return f.set(f.input((3, 9), mesh=_PAIR), spec=(None, "x"))


@_scenario
def rows_to_columns(f: Fusion) -> Node:
    """pytorch/pytorch#141835: the declared strides weren't the real ones."""
    return f.set(f.input((4, 4), mesh=_PAIR, spec=("x",)), spec=(None, "x"))


@_scenario
def transposed_send(f: Fusion) -> Node:
    """pytorch/pytorch#62283: the sender and the receiver disagreed on the order."""
    return f.set(f.permute(f.input((4, 4), mesh=DeviceMesh([0])), (1, 0)), mesh=DeviceMesh([1]))


@_scenario
def column_with_gaps(f: Fusion) -> Node:
    """pytorch/pytorch#158903: the gaps in a buffer were sent as data."""
    return f.set(f.input((8,), mesh=_FOUR, spec=("x",), dense=False), spec=())


@_scenario
def uneven_round_trip(f: Fusion) -> Node:
    """pytorch/pytorch#103306: padding was kept."""
    return f.set(f.set(f.input((5, 10), mesh=_FOUR), spec=("x",)), spec=())


@_scenario
def ten_rows_on_four(f: Fusion) -> Node:
    """pytorch/pytorch#110762: the whole extent was worked out from one shard's."""
    return f.neg(f.input((10, 3), mesh=_FOUR, spec=("x",)))


@_scenario
def nested_uneven_split(f: Fusion) -> Node:
    """pytorch/pytorch#115310: gathering a nested uneven split hung."""
    return f.set(f.input((5, 3), mesh=_GRID, spec=(("y", "x"),)), spec=())


@_scenario
def reshape_across_shards(f: Fusion) -> Node:
    """pytorch/pytorch#179502: a reshape skipped the reshard that it needed."""
    return f.reshape(f.input((12, 8), mesh=_FOUR, spec=(None, "x")), (16, 6))


@_scenario
def scalar_after_sum(f: Fusion) -> Node:
    """pytorch/pytorch#170030: a scalar was added once for each rank."""
    return f.add(f.sum(f.input((8, 3), mesh=_FOUR, spec=("x",)), 0), 2)


@_scenario
def relu_after_sum(f: Fusion) -> Node:
    """As `scalar_after_sum`, with an op that isn't linear: it must not run on each rank's term."""
    return f.relu(f.sum(f.input((8, 5), mesh=_FOUR, spec=("x",)), 0))


@_scenario
def sum_of_averages(f: Fusion) -> Node:
    """pytorch/pytorch#172041: a mean was taken where a sum was asked for."""
    return f.sum(f.mean(f.input((4, 6, 3), mesh=_GRID, spec=("y", "x")), 0), 0)


@_scenario
def replicas_of_a_sum(f: Fusion) -> Node:
    """pytorch/pytorch#171916: replicas differed in their last bits."""
    return f.set(f.input((16, 9), mesh=_GRID, partial={"y": "sum", "x": "sum"}), mesh=_GRID)


@_scenario
def reversed_mesh(f: Fusion) -> Node:
    """pytorch/pytorch#193224: a group sorted its ranks."""
    return f.set(f.input((8, 3), mesh=DeviceMesh([3, 2, 1, 0]), spec=("x",)), spec=())


@_scenario
def unit_mesh_axis(f: Fusion) -> Node:
    """jax-ml/jax#39309: a reshape dropped a size-1 mesh axis from the spec."""
    return f.reshape(f.input((4, 8, 6), mesh=DeviceMesh([[0, 1, 2, 3]]), spec=("y", "x")), (4, 48))


@_scenario
def weight_gradient(f: Fusion) -> Node:
    """NVIDIA/TransformerEngine#2016: both operands of a GEMM were gathered."""
    x, dy = f.input((8, 3), mesh=_FOUR, spec=("x",)), f.input((8, 5), mesh=_FOUR, spec=("x",))
    return f.matmul(f.permute(x, (1, 0)), dy)


@_scenario
def axis_on_both_operands(f: Fusion) -> Node:
    """NVIDIA/TransformerEngine#2023: one mesh axis came out on two dims."""
    return f.matmul(
        f.input((8, 3, 5), mesh=_GRID, spec=(("y", "x"),)), f.input((5, 6), mesh=_GRID, spec=(None, "x"))
    )


@_scenario
def average_on_three(f: Fusion) -> Node:
    """openucx/ucc#585: an average was wrong on teams of odd size."""
    return f.set(f.input((4, 5), mesh=_TRIPLE, partial={"x": "avg"}), mesh=_TRIPLE)


@_scenario
def pencil_transpose(f: Fusion) -> Node:
    """jaxDecomp#11: mesh axes were swapped in a pencil transpose, which square meshes hide."""
    t = f.input((4, 8, 12), mesh=DeviceMesh([[0], [1], [2], [3]]), spec=("y", "x"))
    return f.set(f.set(t, spec=("y", None, "x")), spec=(None, "y", "x"))


#: Scenario → the kind and the team of each collective that it needs. These are worked out by hand.
COLLECTIVES: dict[Case, list[tuple[str, tuple[int, ...]]]] = {
    row_parallel_linear: [("allreduce", (0, 1, 2, 3))],
    weight_gradient: [("allreduce", (0, 1, 2, 3))],
    one_mesh_axis_changes: [("allgather", (0, 1)), ("allgather", (2, 3))],
    reversed_mesh: [("allgather", (3, 2, 1, 0))],
    send_against_rank_order: [("broadcast", (0, 1))],
    permuted_column_parallel: [],
    merged_dims: [],
}
#: Scenario → how many layout copies it needs.
COPIES = {inner_axis_gather: 0}
