import json

import pytest
import torch

from harness import DeviceMesh, UsageError, ValidationError, autotune, time_grids
from harness.backends.sim import SimBackend
from harness.bench import autotune as module
from harness.runner import jobs

SIM = {"backends": "sim", "rounds": 1}


def test_every_grid_is_timed_and_the_fastest_wins(monkeypatch, capsys):
    seconds = iter([4.0, 3.0, 1.0, 2.0])
    monkeypatch.setattr(module, "time_together", lambda *_: next(seconds))
    assert autotune((6, 5, 4), ranks=6, **SIM) == DeviceMesh([[0, 1], [2, 3], [4, 5]], ("p", "q"))
    table = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [(row[0], row[-1]) for row in table[2:6]] == [
        ("3×2", "1.00×"),
        ("6×1", "2.00×"),
        ("2×3", "3.00×"),
        ("1×6", "4.00×"),
    ]
    assert table[6][:4] == ["best:", "3×2", "on", "sim,"]


def test_the_command_prints_json_for_a_real_field(command):
    arguments = "autotune --shape 5,3,7 -n 2 --backend sim --dtype float64 --rounds 1 --json"
    status, out, _ = command(*arguments.split())
    data = json.loads(out)
    assert (status, data["version"], data["dtype"]) == (0, 1, "float64")
    assert sorted(row["grid"] for row in data["timings"]) == [[1, 2], [2, 1]]
    assert 0 < data["best"]["seconds"] == min(row["seconds"] for row in data["timings"])
    assert list(DeviceMesh(data["best"]["mesh"], data["best"]["axes"]).shape) == data["best"]["grid"]


def test_a_backend_that_moves_nothing_does_not_win(monkeypatch):
    monkeypatch.setattr(SimBackend, "run", lambda _, transfers: [one.receive.zero_() for one in transfers])
    with pytest.raises(ValidationError, match="didn't restore the field, with grid 1×4 on sim"):
        time_grids((4, 6, 8), **SIM)


@pytest.mark.parametrize(
    ("shape", "options", "message"),
    [
        ((8, 8), {}, "must be 3-D"),
        ((), {"dtype": "float32"}, "must be 3-D"),
        ((8, 0, 8), {}, "dim 1 is empty"),
        ((8, 8, 8), {"ranks": 0}, "ranks must be from 1"),
        ((8, 8, 8), {"rounds": 0}, "rounds must be at least 1"),
        ((8, 8, 8), {"dtype": torch.int32}, "must be float32 or float64"),
        ((8, 8, 8), {"backends": "mpii"}, "unknown backend 'mpii'"),
        ((8, 8, 8), {"backends": "sim,gloo"}, "sim alone, or real backends"),
        ((10**5, 10**5, 10**5), {}, "needs .* on a host that has .* free"),
    ],
)
def test_bad_input_is_refused_before_any_rank_starts(monkeypatch, shape, options, message):
    monkeypatch.setattr(jobs, "RankPool", None)
    with pytest.raises(UsageError, match=message):
        time_grids(shape, **{"ranks": 4, **options})


@pytest.mark.parametrize("shape", ["8,8", "8,8,x", "8,0,8", "8x8x8", ""])
def test_the_command_refuses_a_bad_shape(command, shape):
    status, out, err = command("autotune", "--shape", shape)
    assert (status, out) == (2, "")
    assert "--shape takes the 3 extents" in err
