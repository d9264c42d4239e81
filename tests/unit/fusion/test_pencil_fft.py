import random
from math import pi

import numpy as np
import pytest
import torch

from harness import (
    DeviceMesh,
    Fusion,
    Sharding,
    ShardingError,
    ValidationError,
    assert_shards,
    plan,
    simulate,
)
from harness.runner.opening import open_multidevice

FIELD, SPECTRUM = ("p", "q", None), (None, "p", "q")


def grid(p, q):
    return DeviceMesh.of_shape((p, q), ("p", "q"))


def validate(f, *inputs, **options):
    open_multidevice(ranks=8).execute_and_validate(f, inputs or None, **options)


@pytest.mark.parametrize(
    ("shape", "forward"),
    [
        ((2, 3), [(0, 1, 2), (3, 4, 5), (0, 3), (1, 4), (2, 5)]),
        ((4, 1), [(0, 1, 2, 3)]),
        ((1, 4), [(0, 1, 2, 3)]),
        ((1, 1), []),
    ],
)
def test_pencils_take_two_alltoalls_and_slabs_one(shape, forward):
    f = Fusion()
    spectrum = f.output(f.fft3d(f.input((8, 12, 24), mesh=grid(*shape), spec=FIELD)))
    there = plan(f)
    assert [(c.kind, c.team) for c in there.collectives] == [("alltoall", team) for team in forward]
    assert (spectrum.sharding.spec, there.outputs[0].allocation) == (((), ("p",), ("q",)), (1, 2, 0))
    assert there.copies == sum(size > 1 for size in shape)

    field = f.output(f.ifft3d(spectrum))
    back = plan(f)
    assert sorted(c.team for c in back.collectives) == sorted(2 * forward)
    assert (field.sharding.spec, back.outputs[1].allocation) == ((("p",), ("q",), ()), (0, 1, 2))
    assert back.copies == 2 * there.copies


def test_a_plane_wave_lands_in_one_bin_of_one_rank():
    x, y, z = torch.meshgrid(*[torch.arange(n, dtype=torch.float64) / n for n in (4, 6, 9)], indexing="ij")
    f = Fusion()
    mesh = DeviceMesh([[5, 0, 2], [1, 4, 3]], ("p", "q"))
    f.output(f.fft3d(f.input((4, 6, 9), mesh=mesh, spec=FIELD, dtype=torch.complex128), norm="forward"))
    shards = simulate(f, [torch.exp(2j * pi * (3 * x + 4 * y + 2 * z))])
    peaks = {rank: (shard.abs() > 1e-9).nonzero().tolist() for rank, (shard,) in shards.items()}
    assert peaks == {0: [], 1: [[3, 1, 2]], 2: [], 3: [], 4: [], 5: []}
    assert shards[1][0][3, 1, 2].item() == pytest.approx(1)
    assert shards[1][0].stride() == (1, 12, 4)


@pytest.mark.parametrize("seed", range(40))
def test_any_shape_mesh_and_norm_gives_what_numpy_does(seed):
    draw = random.Random(seed)
    mesh_shape = draw.choice([(3,), (1, 4), (4, 1), (2, 3), (3, 2), (2, 2, 2), (1, 1)])
    axes = ("a", "b", "c")[: len(mesh_shape)]
    mesh = DeviceMesh.of_shape(mesh_shape, axes, draw.sample(range(8), int(np.prod(mesh_shape))))
    p, q, _ = entries = [], [], []
    for axis in draw.sample(axes, len(axes)):
        draw.choices(entries, (3, 3, 1))[0].append(axis)
    name = ("fft", "ifft", "rfft", "irfft")[seed % 4]
    shape = [draw.choice([1, 2, 3, 5, 8, 13, 37]) for _ in range(3)]
    real = name == "rfft" or (name != "irfft" and draw.random() < 0.3)
    dtype = draw.choice([torch.float32, torch.float64] if real else [torch.complex64, torch.complex128])
    norm, n = draw.choice([None, "backward", "ortho", "forward"]), 2 * shape[2] - draw.choice([1, 2]) or 1

    f = Fusion(seed)
    spec, order = (None, p, q) if name[0] == "i" else (p, q, None), draw.sample(range(3), 3)
    x = f.input(shape, mesh=mesh, spec=spec, dtype=dtype, allocation=order, dense=draw.random() < 0.8)
    f.output(f.irfft3d(x, n, norm) if name == "irfft" else getattr(f, f"{name}3d")(x, norm))
    whole = torch.randn(shape, dtype=dtype, generator=torch.Generator().manual_seed(seed))
    size = {"s": (*shape[:2], n), "axes": (0, 1, 2)} if name == "irfft" else {}
    wanted = getattr(np.fft, f"{name}n")(whole.numpy().astype("d" if real else "D"), norm=norm, **size)
    validate(f, whole, expected=[torch.from_numpy(wanted).to(f.outputs[0].dtype)])
    assert {collective.kind for collective in plan(f).collectives} <= {"alltoall"}


def test_the_result_can_be_asked_for_elsewhere_and_the_field_can_be_partial():
    f = Fusion()
    x = f.input((5, 6, 7), mesh=grid(2, 2), spec="p", partial={"q": "sum"})
    f.output(f.fft3d(x, mesh=DeviceMesh([4, 1]), spec="x", allocation=(2, 1, 0)))
    f.output(f.rfft3d(x, spec=FIELD, allocation="any"))
    validate(f)


def structured_fields(shape):
    x, y, z = torch.meshgrid(*[torch.arange(n) / n for n in shape], indexing="ij")
    noise = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    return {
        "wave": torch.cos(2 * pi * (3 * x + y + 5 * z)),
        "layers": noise[:1, :1].expand(shape).clone(),
        "offset": noise + 1000,
        "point": (x + y + z == 0).float(),
        "blob": torch.exp(-40 * ((x - 0.5) ** 2 + (y - 0.5) ** 2 + (z - 0.5) ** 2)),
    }


@pytest.mark.parametrize("shape", [(16, 32, 64), (17, 10, 101)], ids=str)
@pytest.mark.parametrize("name", ["wave", "layers", "offset", "point", "blob"])
def test_rounding_in_structured_fields_is_no_alarm(name, shape):
    f = Fusion()
    x = f.mul(f.input(shape, mesh=grid(2, 2), spec=FIELD), 0.1)
    f.output(f.ifft3d(f.output(f.fft3d(x))))
    f.output(f.irfft3d(f.output(f.rfft3d(x)), shape[2]))
    validate(f, structured_fields(shape)[name])


@pytest.mark.parametrize(("dtype", "error"), [(torch.complex64, 1e-5), (torch.complex128, 1e-13)])
def test_a_small_error_in_one_bin_is_an_alarm(dtype, error):
    f = Fusion()
    f.output(f.fft3d(f.input((8, 12, 20), mesh=grid(2, 2), spec=FIELD, dtype=dtype), norm="ortho"))
    whole = torch.randn(8, 12, 20, dtype=dtype, generator=torch.Generator().manual_seed(0))
    wanted = torch.fft.fftn(whole, norm="ortho")
    wanted[3, 4, 5] += error
    with pytest.raises(ValidationError, match="wrong values"):
        validate(f, whole, expected=[wanted])


def test_frequencies_are_sharded_like_the_spectrum():
    f = Fusion()
    spectrum = f.input((4, 5, 4), mesh=grid(2, 2), spec=SPECTRUM, dtype=torch.complex128)
    grids = (*f.fftfreq3d(spectrum), f.rfftfreq3d(spectrum, d=0.5)[2], f.rfftfreq3d(spectrum, 7)[2])
    wanted = [
        ((4, 1, 1), (), [0, 1 / 4, -1 / 2, -1 / 4]),
        ((1, 5, 1), (None, "p"), [0, 1 / 5, 2 / 5, -2 / 5, -1 / 5]),
        ((1, 1, 4), (None, None, "q"), [0, 1 / 4, -1 / 2, -1 / 4]),
        ((1, 1, 4), (None, None, "q"), [0, 1 / 3, 2 / 3, 1]),
        ((1, 1, 4), (None, None, "q"), [0, 1 / 7, 2 / 7, 3 / 7]),
    ]
    for k in grids:
        f.output(k)
    shards = simulate(f)
    for index, (shape, spec, cycles) in enumerate(wanted):
        values = 2 * pi * torch.tensor(cycles, dtype=torch.float64).view(shape)
        assert_shards(
            {r: row[index] for r, row in shards.items()}, values, Sharding(grid(2, 2), spec), atol=1e-14
        )
    assert plan(f).collectives == []


@pytest.mark.parametrize(
    ("call", "given", "message"),
    [
        (lambda f, x: f.fft3d(x), {"shape": (4, 6)}, r"must be 3-D, but complex64\[4, 6\] has 2 dims"),
        (lambda f, x: f.fftfreq3d(x), {"shape": (4, 6, 2, 2)}, "must be 3-D.* 4 dims"),
        (lambda f, x: f.fft3d(x), {"spec": SPECTRUM}, r"dim 2, the last, is sharded .* must be whole"),
        (lambda f, x: f.ifft3d(x), {}, r"dim 0, the first, is sharded .* \(-, p, q\)"),
        (lambda f, x: f.fft3d(x), {"shape": (4, 0, 5)}, "dim 1 is empty.* at least 1 point"),
        (lambda f, x: f.fft3d(x), {"dtype": "bfloat16"}, "must be complex64 or .* not bfloat16"),
        (lambda f, x: f.rfft3d(x), {}, "must be float32 or float64, not complex64"),
        (lambda f, x: f.irfft3d(x, 11), {"spec": SPECTRUM}, "dim 2 holds 5 bins.* 8 or 9, not 11"),
        (lambda f, x: f.irfft3d(x), {"spec": SPECTRUM, "shape": (4, 6, 1)}, "must be 1, not 0"),
        (lambda f, x: f.fft3d(x, "unit"), {}, "norm is one of backward, ortho, forward, not 'unit'"),
        (lambda f, x: f.fftfreq3d(x, (1, 0, 1)), {}, "dim 1, must be above 0"),
        (lambda f, x: f.fftfreq3d(x, (1, 1)), {}, "one for each of dims 0 to 2"),
    ],
)
def test_bad_input_names_the_dim_and_the_limit(call, given, message):
    f = Fusion()
    x = f.input(**{"shape": (4, 6, 5), "mesh": grid(2, 2), "spec": ("p", "q"), "dtype": "complex64", **given})
    with pytest.raises(ShardingError, match=message):
        call(f, x)
    assert f.nodes == [x]


def test_shapes_and_layouts_on_which_torchs_own_transforms_corrupt_the_heap():
    f = Fusion()
    f.output(f.irfft3d(f.input((3, 1000, 3), mesh=grid(1, 1), spec=SPECTRUM, dtype=torch.complex128)))
    x = f.input((3, 3, 1000), mesh=grid(1, 1), spec=FIELD, dtype=torch.complex128, allocation=(1, 2, 0))
    f.output(f.fft3d(x))
    f.output(f.ifft3d(f.input((3, 1000, 6), mesh=grid(1, 2), spec=SPECTRUM, dtype=torch.complex128)))
    validate(f)
