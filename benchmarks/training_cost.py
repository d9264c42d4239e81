"""The time and memory that `validate_training` takes on the pretrained GPT-2 under FSDP2. For Linux.

    mpirun -np 4 python benchmarks/training_cost.py [--model NAME_OR_FOLDER] [--ddp] [TENTHS:STEPS...]

The model is downloaded from Hugging Face once. A tenth of it keeps a tenth of the vocabulary, and
one of its 12 layers. Memory is a process's peak resident size, torch included.
"""

import argparse
import copy
import ctypes
import gc
import re
import time
from pathlib import Path

import torch
import transformers
from measure import show
from torch.distributed.fsdp import fully_shard
from torch.nn.parallel import DistributedDataParallel

from harness import DeviceMesh
from harness.runner.opening import open_spmd

BATCH, LENGTH = 4, 32


def load(name, tenths):
    model = transformers.GPT2LMHeadModel.from_pretrained(name)
    if tenths < 10:
        del model.transformer.h[max(round(len(model.transformer.h) * tenths / 10), 1) :]
        model.config.n_layer = len(model.transformer.h)
        model.resize_token_embeddings(model.config.vocab_size * tenths // 10)
    # The copy is in memory, where the original only maps its file.
    return copy.deepcopy(model).train()


def train(model, batches):
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-4)
    for tokens in batches:
        model(input_ids=tokens, labels=tokens, use_cache=False).loss.backward()
        optimizer.step()
        optimizer.zero_grad()


def measured(spmd, action):
    """Return the seconds that all ranks take for `action`, and the largest peak of any."""
    gc.collect()
    ctypes.CDLL("libc.so.6").malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    spmd.world.agree("start")
    started = time.perf_counter()
    action()
    peak = int(re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())[1]) * 1024
    peaks = spmd.world.allgather("peaks", b"%d" % peak)
    return time.perf_counter() - started, list(map(int, peaks))


def run(spmd, arguments, tenths, steps):
    mesh = spmd.torch_mesh(DeviceMesh(range(spmd.size)))
    module = load(arguments.model, tenths)
    torch.manual_seed(0)
    batches = torch.randint(module.config.vocab_size, (steps, BATCH, LENGTH))

    def single(model):
        train(model, batches)

    def parallel(model):
        if arguments.ddp:
            model = DistributedDataParallel(model)
        else:
            for one in (*model.transformer.h, model):
                fully_shard(one, mesh=mesh)
        train(model, batches.chunk(spmd.size, 1)[spmd.rank])

    count = sum(one.numel() for one in module.parameters())
    seconds, peaks = measured(spmd, lambda: spmd.validate_training(module, single, parallel))
    apart, _ = measured(spmd, lambda: parallel(copy.deepcopy(module)))
    alone, (peak_alone, *_) = measured(spmd, lambda: spmd.rank == 0 and single(module))
    if spmd.rank == 0:
        work = f"{count / 1e6:.0f}M parameters, {steps} steps"
        show(f"{work}: time, against both unwatched", seconds, alone + apart, 4, "s")
        show(f"{work}: peak, against one process", max(peaks), peak_alone, 3, "MiB")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("runs", nargs="*", metavar="TENTHS:STEPS", default=["1:3", "1:10", "4:3", "10:3"])
    parser.add_argument("--model", default="openai-community/gpt2")
    parser.add_argument("--ddp", action="store_true", help="DDP in place of FSDP2")
    arguments = parser.parse_args()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    spmd = open_spmd()
    for one in arguments.runs:
        run(spmd, arguments, *map(int, one.split(":")))


main()
