import pytest
import torch

from harness import DeviceMesh, Fusion
from harness.layout.box import volume
from harness.validation import slabs
from harness.validation.inputs import default_sources

MESH = DeviceMesh([0, 1])
CUT = {
    "moved": lambda f, x: f.permute(f.set(x, spec=(None, "x")), (1, 0)),
    "broadcast": lambda f, x: f.mul(f.add(x, f.input((6,), mesh=MESH)), x),
    "reduced": lambda f, x: f.sub(x, f.mean(x, 1, keepdim=True)),
    "product": lambda f, x: f.matmul(x, f.input((6, 3), mesh=MESH)),
    "integers": lambda f, x: f.cast(f.mul(x, 100), torch.int64),
}
UNCUT = {
    "all reduced": lambda f, x: f.sum(x),
    "both dims mixed": lambda f, x: f.matmul(x, f.permute(x, (1, 0))),
    "reshaped": lambda f, x: f.reshape(x, (6, 41)),
}


@pytest.mark.parametrize("name", [*CUT, *UNCUT])
def test_slabs_give_what_one_evaluation_gives(name, monkeypatch):
    f, asked = Fusion(), []
    f.output({**CUT, **UNCUT}[name](f, f.input((41, 6), mesh=MESH, spec=("x",))))

    def source(node, box):
        asked.append(volume(box))
        return default_sources(f)[node].block(box)

    (whole,) = slabs.references(f, source)
    monkeypatch.setattr(slabs, "SLAB_ELEMENTS", 24)
    asked.clear()
    (cut,) = slabs.references(f, source)
    assert max(asked) == (24 if name in CUT else 41 * 6)
    torch.testing.assert_close(cut.value, whole.value, rtol=1e-14, atol=1e-15)
    assert (cut.moved, cut.sigma is None) == (whole.moved, whole.sigma is None)
    if whole.sigma is not None:
        torch.testing.assert_close(cut.sigma.double(), whole.sigma, rtol=0.01, atol=0)
