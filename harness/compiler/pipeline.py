"""Fusion → passes → lowering → verifier, behind a cache."""

from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import replace

from harness.compiler.guard import Options, current_options
from harness.compiler.lowering import lower
from harness.compiler.plan import Plan
from harness.compiler.program import Program
from harness.compiler.verifier import verify
from harness.errors import LoweringError, ValidationError
from harness.fusion.graph import Graph
from harness.garbage import collector_paused

_CACHE_SIZE = 256
_cache: OrderedDict[tuple[str, Options], Plan] = OrderedDict()


def plan(fusion: Graph) -> Plan:
    """Return the native plan, or raise `ValidationError` if the verifier finds it wrong."""
    audited = audited_plan(fusion)
    if audited.findings:
        raise ValidationError.of_plan(audited.findings)
    return audited


def audited_plan(fusion: Graph) -> Plan:
    """Return the native plan with its findings. Equal fusions under equal options share one."""
    key = fusion.digest(), current_options()
    if key not in _cache:
        with collector_paused():
            *_, (_, program) = stages(fusion)
            lowered = lower(program)
            _cache[key] = replace(lowered, findings=tuple(verify(fusion, lowered)))
        if len(_cache) > _CACHE_SIZE:
            _cache.popitem(last=False)
    _cache.move_to_end(key)
    return _cache[key]


def clear_plan_cache() -> None:
    """Forget every plan that has been made."""
    _cache.clear()


def stages(fusion: Graph) -> Iterator[tuple[str, Program]]:
    """Yield the program as it was built, and after each pass that is on."""
    options = current_options()
    program = Program.of(fusion, options.slices)
    yield "as built", program
    for place, optimization in enumerate(options.passes):
        if place not in options.disabled:
            program = optimization().run(program)
            if not isinstance(program, Program):
                raise LoweringError(f"{optimization.__name__}.run must return a Program, not {program!r}")
            yield f"after {optimization.__name__}", program
