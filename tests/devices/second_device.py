"""A pytest plugin that runs the suites on a second device type, which is no GPU.

Its tensors hold real values in host memory. Like a GPU's, they don't mix with the CPU's, have no NumPy view,
and have their backward run on a thread of autograd's. Load it with `-p tests.devices.second_device`, in a
process of its own: torch can't forget a device type.
"""

from functools import partial

import pytest
import torch
from torch.utils._python_dispatch import return_and_correct_aliasing
from torch.utils._pytree import tree_leaves, tree_map
from torch.utils.backend_registration import _setup_privateuseone_for_python_backend

from harness.backends.c10d import GlooBackend
from harness.backends.sim import SimBackend
from harness.runner import opening

aten = torch.ops.aten
_setup_privateuseone_for_python_backend("second")
SECOND, CPU = torch.device("second", 0), torch.device("cpu")
#: The ops that take tensors of the CPU and of a GPU together.
CROSSING = {
    aten.copy_.default,
    aten._to_copy.default,
    aten.index.Tensor,
    aten.index_put_.default,
    aten.index_put.default,
}


class SecondTensor(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    @staticmethod
    def __new__(cls, host):
        tensor = torch.Tensor._make_wrapper_subclass(
            cls, host.shape, host.stride(), host.storage_offset(), dtype=host.dtype, device=SECOND
        )
        torch._C._set_conj(tensor, host.is_conj())
        torch._C._set_neg(tensor, host.is_neg())
        tensor.host = host
        return tensor

    def __repr__(self):
        return f"second {self.host!r}"

    def untyped_storage(self):
        return self.host.untyped_storage()

    def data_ptr(self):
        return self.host.data_ptr()

    def tolist(self):
        return self.host.tolist()

    def set_(self, *args):
        return SecondTensor(self.host.set_(*args))

    @classmethod
    def __torch_dispatch__(cls, func, types, args=(), kwargs=None):
        return run_on_host(func, *args, **(kwargs or {}))


def run_on_host(func, *args, **kwargs):
    given = [one for one in tree_leaves((args, kwargs)) if isinstance(one, torch.Tensor)]
    if func not in CROSSING and any(one.is_cpu and one.ndim for one in given):
        raise RuntimeError(f"{func} expected all tensors to be on the same device, but one is on the CPU")
    host_args, host_kwargs = tree_map(on_host, (args, kwargs))
    result = func(*host_args, **host_kwargs)
    if kwargs.get("device") == CPU:
        return result
    originals = {id(on_host(one)): one for one in given}
    if torch.Tag.inplace_view in func.tags:
        return return_and_correct_aliasing(func, args, kwargs, args[0])
    if func._schema.is_mutable:
        return tree_map(lambda one: originals.get(id(one), one), result)
    return tree_map(lambda one: SecondTensor(one) if isinstance(one, torch.Tensor) else one, result)


def on_host(value):
    if isinstance(value, torch.device):
        return CPU
    return value.host if isinstance(value, SecondTensor) else value


_kernels = torch.library.Library("aten", "IMPL", "PrivateUse1")
for _factory in (
    aten.empty.memory_format,
    aten.empty_strided.default,
    *[getattr(aten.arange, name) for name in ("default", "start", "start_step")],
):
    _kernels.impl(_factory, partial(run_on_host, _factory))


@pytest.fixture(scope="session", autouse=True)
def backends_on_the_second_device():
    """sim and gloo work on it, and so does `spmd`."""

    def moved(backend):
        make = backend.__init__

        def init(self, *args):
            make(self, *args)
            self.device = SECOND

        return init

    finish = GlooBackend._finish
    with pytest.MonkeyPatch.context() as patch:
        for backend in SimBackend, GlooBackend:
            patch.setattr(backend, "__init__", moved(backend))
        patch.setattr(GlooBackend, "_finish", lambda *args: finish(*map(on_host, args)))
        patch.setattr(opening, "default_device", lambda world: SECOND)
        yield
