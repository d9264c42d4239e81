"""`validate_training` checks every optimizer step of a parallel training loop against one process."""

from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch import nn

from harness.checks.context import CheckContext
from harness.checks.training.copies import require_whole_module
from harness.checks.training.default_device import on_device
from harness.checks.training.job import Job
from harness.checks.training.running import run_job
from harness.checks.training.values import layouts_by_name, leaves
from harness.errors import UsageError
from harness.validation.layouts import Layout

__tracebackhide__ = True

_CALL = "validate_training"


def validate_training(
    context: CheckContext,
    module: nn.Module,
    single: Callable[[Any], Any],
    parallel: Callable[[Any], Any],
    *,
    layouts: Mapping[str, Layout] | None = None,
) -> None:
    """Raise `ValidationError` on every rank unless `parallel` trains `module` as `single` does."""
    with context.recording(_CALL) as outcome:
        require_whole_module(module, _CALL)
        for name, function in (("single", single), ("parallel", parallel)):
            if not callable(function) or isinstance(function, nn.Module):
                raise UsageError(
                    f"{name} must be a function that trains a module, not a {type(function).__name__}"
                )
        names = [name for name, _ in (*module.named_parameters(), *module.named_buffers())]
        single, parallel = (on_device(torch.get_default_device(), one) for one in (single, parallel))
        job = Job(
            _CALL,
            module,
            lambda copy, _: dict(leaves(single(copy), "returned value")),
            lambda copy: dict(leaves(parallel(copy), "returned value")),
            layouts_by_name(layouts, names, "layouts"),
        )
        run_job(context, outcome, _CALL, lambda _: job)
