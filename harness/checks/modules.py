"""A parallelized torch module against the unsharded one: outputs, and gradients of inputs and parameters."""

import copy
import io
import json
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import torch
from torch import nn
from torch.distributed.tensor import DTensor

from harness.checks.module_reference import ModuleReference, as_leaf, named_gradients, named_outputs
from harness.errors import UsageError, ValidationError
from harness.layout.allocation import dense_strides, row_major
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding
from harness.torch_dist.placements import placements, sharding_of

if TYPE_CHECKING:
    from harness.fixtures.spmd import Spmd


def validate_module(
    spmd: "Spmd",
    module: nn.Module,
    parallelize: Callable[[nn.Module], nn.Module | None],
    inputs: Sequence[Any] | torch.Tensor,
    *,
    shardings: Mapping[str, Sharding] | None = None,
    gradients: bool = True,
    rtol: float | None = None,
    atol: float | None = None,
) -> list[str]:
    """Check `parallelize(copy of module)` against `module`, and return the names of the tensors checked.

    Rank 0's weights and inputs are used on every rank. A DTensor is held to its own placements. A plain
    tensor is taken as replicated, unless `shardings` has it: by `input N`, `output N` or parameter name.
    """
    __tracebackhide__ = True
    given = [inputs] if isinstance(inputs, torch.Tensor) else list(inputs)
    if not isinstance(module, nn.Module):
        raise UsageError(f"validate_module takes a torch.nn.Module, not a {type(module).__name__}")
    if any(isinstance(tensor, DTensor) for tensor in (*module.parameters(), *given)):
        raise UsageError("validate_module takes the unsharded module and whole inputs, but got a DTensor")
    module, given = _as_on_rank_0(spmd, module, given)
    reference = ModuleReference(module, given, gradients)
    stated = dict(shardings or {})
    names = [f"input {index}" for index in range(len(given))]
    names += [name for name in reference.expected if name.startswith("output")]
    names += [name for name, _ in module.named_parameters()]
    if unknown := [name for name in stated if name not in names]:
        raise UsageError(f"shardings names {unknown[0]!r}, but the tensors are {', '.join(names)}")

    sharded = module.to(spmd.device)
    if (returned := parallelize(sharded)) is not None:
        sharded = returned
    mesh = _mesh_of(sharded, stated)

    def sharding_for(name: str) -> Sharding:
        return stated.get(name.removeprefix("gradient of "), Sharding(mesh))

    found: dict[str, torch.Tensor] = {}
    if spmd.rank in mesh:
        local = [
            as_leaf(_shard(spmd, one, sharding_for(name)), gradients)
            if isinstance(one, torch.Tensor)
            else one
            for name, one in zip(names, given, strict=False)
        ]
        found = named_outputs(sharded(*local))
        if roots := [name for name in reference.cotangents if name in found and found[name].requires_grad]:
            cotangents = [_cut(spmd, reference.cotangents[n], found[n], sharding_for(n)) for n in roots]
            # An output of the wrong shape is for the comparison to report.
            if all(found[name].shape == one.shape for name, one in zip(roots, cotangents, strict=True)):
                torch.autograd.backward([found[name] for name in roots], cotangents)
        found |= named_gradients(sharded, local)

    held = _shardings_of_dtensors(spmd, found)
    for name, (value, measured) in reference.expected.items():
        chosen = {"rtol": 0.0, "atol": measured} if rtol is atol is None else {"rtol": rtol, "atol": atol}
        _check(spmd, name, found.get(name), value, held.get(name) or sharding_for(name), chosen)
    return list(reference.expected)


def _as_on_rank_0(spmd: "Spmd", module: nn.Module, inputs: Sequence[Any]) -> tuple[nn.Module, list[Any]]:
    """Copies, so that a test needn't seed anything and its own module stays as it is."""
    module, inputs = copy.deepcopy(module), [_copied(one) for one in inputs]
    module.zero_grad()
    tensors = [*module.parameters(), *module.buffers(), *[t for t in inputs if isinstance(t, torch.Tensor)]]
    shapes = [(tuple(tensor.shape), tensor.dtype) for tensor in tensors]
    packed = io.BytesIO()
    if spmd.rank == 0:
        torch.save([tensor.detach().cpu() for tensor in tensors], packed)
    payload = spmd.world.broadcast(f"share the weights of a {type(module).__name__}", packed.getvalue())
    theirs = torch.load(io.BytesIO(payload), weights_only=True)
    if shapes != [(tuple(tensor.shape), tensor.dtype) for tensor in theirs]:
        raise UsageError(f"rank {spmd.rank}'s module or inputs differ from rank 0's in a shape or a dtype")
    for tensor, value in zip(tensors, theirs, strict=True):
        tensor.detach().copy_(value)
    return module, inputs


def _copied(value: Any) -> Any:
    return value.detach().clone() if isinstance(value, torch.Tensor) else value


def _mesh_of(sharded: nn.Module, stated: Mapping[str, Sharding]) -> DeviceMesh:
    """Where plain tensors live: the stated shardings' mesh, else that of the DTensor parameters."""
    shardings = [*stated.values(), *[sharding_of(p) for p in sharded.parameters() if isinstance(p, DTensor)]]
    if not shardings:
        raise UsageError(
            "no parameter became a DTensor and no shardings were given, so nothing sharded would be checked; "
            "do the plan's names match the module's?"
        )
    return shardings[0].mesh


def _shard(spmd: "Spmd", whole: torch.Tensor, sharding: Sharding) -> torch.Tensor:
    if (shard := spmd.shard(whole, sharding)) is None:
        raise UsageError(f"rank {spmd.rank} runs the module, so it must be on mesh {sharding.mesh} too")
    return shard


def _cut(spmd: "Spmd", cotangent: torch.Tensor, output: torch.Tensor, sharding: Sharding) -> torch.Tensor:
    if not isinstance(output, DTensor):
        return _shard(spmd, cotangent, sharding.reduced())
    sharding = sharding_of(output).reduced()
    return DTensor.from_local(
        _shard(spmd, cotangent, sharding),
        output.device_mesh,
        placements(sharding),
        shape=cotangent.shape,
        stride=dense_strides(cotangent.shape, row_major(cotangent.ndim)),
    )


def _shardings_of_dtensors(spmd: "Spmd", found: Mapping[str, torch.Tensor]) -> dict[str, Sharding]:
    """Ranks off the mesh hold nothing, yet must know what is being checked."""
    mine = {name: sharding_of(one).as_data() for name, one in found.items() if isinstance(one, DTensor)}
    payloads = spmd.world.allgather("share the module's placements", json.dumps(mine).encode())
    return {
        name: Sharding.from_data(data) for payload in payloads for name, data in json.loads(payload).items()
    }


def _check(
    spmd: "Spmd",
    name: str,
    found: Any,
    value: torch.Tensor,
    sharding: Sharding,
    tolerances: Mapping[str, Any],
) -> None:
    __tracebackhide__ = True
    try:
        local = None if found is None else found.detach()
        spmd.assert_shard(local, value, sharding.padded(value.ndim), "any", **tolerances)
    except ValidationError as error:
        raise ValidationError(f"{name}: {error}", error.kind, error.cause) from None
