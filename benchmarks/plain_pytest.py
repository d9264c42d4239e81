"""One hand-written test on 4 ranks under plain pytest, against its peers, and the cost of each further test.

    ci/env python benchmarks/plain_pytest.py [--rounds 3] [--tests 1000]

The peers are one empty test that imports torch, and the same test on torch's own DTensorTestBase.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from measure import command_timer, show, take_turns

IMPORTS = "import torch\nfrom torch.distributed.tensor import Shard, distribute_tensor\n"
WHOLE = "torch.arange(64.0).view(8, 8)"
FILES = {
    "empty": "import torch\ndef test_empty(): pass\n",
    "ours": f"""{IMPORTS}
from harness import DeviceMesh

def test_double(spmd):
    whole = {WHOLE}
    rows = distribute_tensor(whole, spmd.torch_mesh(DeviceMesh(range(4))), [Shard(0)])
    spmd.assert_shard(rows * 2, whole * 2)
""",
    "theirs": f"""{IMPORTS}
from torch.testing._internal.distributed._tensor import common_dtensor

class TestDouble(common_dtensor.DTensorTestBase):
    world_size = 4

    @common_dtensor.with_comms
    def test_double(self):
        whole = {WHOLE}
        rows = distribute_tensor(whole, self.build_device_mesh(), [Shard(0)])
        self.assertEqual((rows * 2).full_tensor(), whole * 2)
""",
    "one": "import torch\ndef test_empty(spmd): pass\n",
    "many": """import pytest, torch
@pytest.mark.parametrize("n", range(COUNT + 1))
def test_empty(spmd, n): pass
""",
}

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("--rounds", type=int, default=3)
parser.add_argument("--tests", type=int, default=1000)
args = parser.parse_args()

with tempfile.TemporaryDirectory() as folder:
    timers = {}
    for name, source in FILES.items():
        Path(folder, f"test_{name}.py").write_text(source.replace("COUNT", str(args.tests)))
        peer = ["-pno:fusion_harness"] if name in ("empty", "theirs") else []
        timers[name] = command_timer(
            sys.executable, "-m", "pytest", "-q", *peer, f"test_{name}.py", cwd=folder
        )
    seconds = take_turns(timers, args.rounds)

show("a test on 4 ranks, against one that imports torch", seconds["ours"], seconds["empty"], 2, "s")
show("the same, against DTensorTestBase", seconds["ours"], seconds["theirs"], 1 / 3, "s")
show("each further empty test, against the limit", (seconds["many"] - seconds["one"]) / args.tests, 0.003, 1)
