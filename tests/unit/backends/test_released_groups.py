"""Released process groups don't pile up, although the models that used them wait for the collector."""

import psutil
import torch.distributed as dist

from harness.backends.default_group import ensure_default_group, release_default_group
from harness.garbage import collector_paused
from harness.world.connect import current_world


def test_groups_in_cycles_give_back_their_threads():
    threads = []
    with collector_paused():
        for _ in range(12):
            ensure_default_group(current_world())
            model = [dist.new_group() for _ in range(7)]
            model.append(model)
            del model
            release_default_group()
            threads.append(psutil.Process().num_threads())
    assert max(threads[6:]) <= max(threads[:6]), threads
