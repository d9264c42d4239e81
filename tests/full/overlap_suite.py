"""The overlapped products on as many ranks as there are. On GPUs their values must be exact.

pytest --harness-nvfuser tests/full/overlap_suite.py
"""

import nvfuser_direct as nv
import pytest
import torch

from tests.full.overlap_patterns import HOST_IR, PATTERNS


@pytest.mark.parametrize("name", PATTERNS)
def test_overlap(multidevice_test, name):
    d, rank = multidevice_test.size, multidevice_test.rank
    # With more chunks than the executor's 4 streams, some iterations share a stream.
    pattern = PATTERNS[name](list(range(d)), 6)
    generator = torch.Generator().manual_seed(0)
    # Sums of products of small integers are exact in any order, so one misplaced element shows.
    whole = [torch.randint(-4, 5, shape, generator=generator).float() for shape in pattern.shapes]
    torch.cuda.set_device(multidevice_test.local_rank)
    shards = [pattern.shard(tensor, index, d, rank).cuda() for index, tensor in enumerate(whole)]
    if pattern.params is None:
        (result,) = pattern.fd.execute(shards, **HOST_IR)
    else:
        (result,) = nv.multidevice.MultiDeviceExecutor(pattern.fd.fusion, pattern.params).run(shards)
    expected = pattern.shard(pattern.reference(*whole), -1, d, rank)
    torch.testing.assert_close(result.cpu(), expected, rtol=0, atol=0)
