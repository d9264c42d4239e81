"""From a fusion to the audit of nvFuser's plan for it, through one worker that sees no GPU."""

from collections import OrderedDict
from dataclasses import replace
from functools import partial
from typing import Any

from harness.compiler.guard import OptimizationPassGuard
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.compiler.pipeline import audited_plan
from harness.executors.nvfuser import probe, symbols
from harness.executors.nvfuser.as_defined import definition_dump
from harness.executors.nvfuser.audit.boundary import Expected
from harness.executors.nvfuser.audit.report import Boundary, audit_host_ir, audit_layouts, audit_teams
from harness.executors.nvfuser.host import swapping
from harness.executors.nvfuser.install import installed_version
from harness.executors.nvfuser.style import Style
from harness.executors.nvfuser.translate import Request, define, stand_in
from harness.executors.nvfuser.worker import Worker
from harness.executors.protocol import PlanReport
from harness.fusion.graph import Graph, Node

worker = Worker(probe.planning_environment)
_CACHE_SIZE = 512
_cache: OrderedDict[tuple[str, Style, bool], PlanReport] = OrderedDict()


def audited(fusion: Graph, style: Style, reorder: bool) -> PlanReport:
    """Return the audit of nvFuser's plan for `fusion`, with or without ReorderShardedAxisPass."""
    key = fusion.digest(), style, reorder
    if key not in _cache:
        _cache[key] = _audit(fusion, Request.of(fusion, style, reorder))
        if len(_cache) > _CACHE_SIZE:
            _cache.popitem(last=False)
    return _cache[key]


def lower_alone(fusion: Graph) -> PlanReport:
    """Return the audit of the path that prints collectives, for a fusion of one resharding."""
    return audited(fusion, Style(), reorder=False)


def _audit(fusion: Graph, request: Request) -> PlanReport:
    boundary = Boundary(
        [*map(_wanted, request.inputs)], [replace(_wanted(node), dense=True) for node in request.outputs]
    )
    details: dict[str, object] = {"version": installed_version()}
    if request.reorder:
        dump, lowers = worker.call(_after_passes, request), _options(request).lowers_to_host_ir
        if lowers and symbols.are_usable():
            report = audit_host_ir(dump, worker.call(_host_ir_programs, request), boundary)
        else:
            report = audit_layouts(dump, boundary, lower_alone, lowers)
        with OptimizationPassGuard(ReorderShardedAxisPass, enabled=True):
            details["fewest_copies"] = fewest = audited_plan(fusion).copies
        totals = f"copies: {report.copies}  fewest possible: {fewest}"
    else:
        report = audit_teams(*worker.call(_host_programs, request), boundary)
        totals = f"collectives: {len(report.collectives or ())}  (without the pass, it prints no layouts)"
    text = "\n".join([report.text, totals, *[f"finding: {finding}" for finding in report.findings]])
    return replace(report, text=text, details={**report.details, **details})


def _wanted(node: Node) -> Expected:
    return Expected(node.shape, node.sharding, node.boundary_allocation, node.dense)


def _options(request: Request) -> probe.Options:
    return probe.Options(("host_ir_lowering",) * request.style.host_ir_lowering)


def _inputs(request: Request) -> list[Any]:
    return [stand_in(node, "meta") for node in request.inputs]


def _as_rank(rank: int, request: Request) -> Any:
    """A host program leaves out whatever its own rank takes no part in, so every rank's is read."""
    return define(replace(request, relabel=swapping(rank)))


def _after_passes(request: Request) -> str:
    return probe.passes_dump(define(request), _inputs(request), _options(request))


def _host_ir_programs(request: Request) -> dict[int, str]:
    def dump(rank: int) -> str:
        return probe.host_ir_dump(_as_rank(rank, request), _inputs(request), _options(request))

    return {rank: probe.in_planning_fork(partial(dump, rank)) for rank in request.ranks}


def _host_programs(request: Request) -> tuple[str, dict[int, str]]:
    programs = {rank: probe.executor_dump(_as_rank(rank, request)) for rank in request.ranks}
    return definition_dump(define(request), _inputs(request)), programs
