"""These are the only patches that Megatron gets. They give it the CPU wherever it asks for a GPU."""

import functools
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from unittest import mock

import torch


class _Stream:
    """The CPU does its work in order, so there is nothing to wait for."""

    def __init__(self, *args, **kwargs):
        pass

    def _do_nothing(self, *args):
        return self

    wait_stream = record_event = synchronize = _do_nothing


def _without_cuda(factory):
    @functools.wraps(factory)
    def make(*args, **kwargs):
        return factory(*args, **kwargs | ({"device": "cpu"} if kwargs.get("device") == "cuda" else {}))

    return make


def _to_host(tensor, as_numpy=False, record_stream=False):
    """Megatron's own function converts only tensors that are on a GPU."""
    return tensor.numpy() if as_numpy and torch.is_tensor(tensor) else tensor


def _type_on_gpu(parameter):
    return torch.Tensor.type(parameter).replace("torch.", "torch.cuda.")


def _rotary_angles(rope, length, offset, *_):
    """Megatron keys its cache of these by a GPU."""
    return rope.get_emb(length, offset), 1.0


@contextmanager
def on_cpu() -> Iterator[None]:
    from megatron.core.models.common.embeddings import RotaryEmbedding
    from megatron.core.tensor_parallel import random
    from megatron.core.transformer import multi_latent_attention, multi_token_prediction
    from megatron.core.transformer.moe import token_dispatcher

    patches = [
        (torch.cuda, "current_device", lambda: "cpu"),
        (torch.cuda, "Stream", _Stream),
        (torch.cuda, "current_stream", _Stream),
        (torch.cuda, "stream", nullcontext),
        (torch.cuda.random, "get_rng_state", lambda device: None),
        (token_dispatcher, "maybe_move_tensor_to_cpu", _to_host),
        (RotaryEmbedding, "_get_cached_emb", _rotary_angles),
        # Without Transformer Engine, these two give `isinstance` something that is no class.
        (multi_latent_attention, "QuantizedTensor", ()),
        (multi_token_prediction, "is_inference_column_parallel_linear", lambda module: False),
        (torch.nn.Parameter, "type", _type_on_gpu),
        (torch.Tensor, "cuda", lambda tensor: tensor),
        *[(torch, name, _without_cuda(getattr(torch, name))) for name in ("tensor", "zeros", "ones")],
    ]
    # This tracker forks no generator, and nothing here is random.
    random.initialize_rng_tracker(inference_rng_tracker=True, force_reset=True)
    with ExitStack() as stack:
        for owner, name, replacement in patches:
            stack.enter_context(mock.patch.object(owner, name, replacement))
        # Compiling the fused functions would take most of the suite's time.
        stack.enter_context(torch.compiler.set_stance("force_eager"))
        yield
