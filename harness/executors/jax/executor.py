"""`jax.jit` with NamedSharding, on CPU devices. One process holds every rank, so it goes with sim."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import metadata, util

from harness.errors import ExecutorError, HarnessError, RefusedError
from harness.executors.protocol import Execution, Executor, PlanReport, Shards
from harness.executors.steps import nodes_of
from harness.fusion.graph import Graph
from harness.layout.allocation import row_major


class JaxExecutor(Executor):
    """This executor runs a fusion under `jax.jit`, with one CPU device for each rank."""

    name = "jax"
    seconds_to_hang = 60.0
    backends = ("sim",)
    takes_allocation = False
    has_strides = False

    @classmethod
    def why_unavailable(cls) -> str | None:
        return None if util.find_spec("jax") else "JAX is not installed; run `pip install jax`"

    @classmethod
    def version(cls) -> str:
        return metadata.version("jax") if util.find_spec("jax") else "unknown"

    def why_inexpressible(self, fusion: Graph) -> str | None:
        from harness.executors.jax.ops import OPS
        from harness.executors.jax.program import stages_of

        stages = stages_of(fusion)
        steps = [step for stage in stages for step in stage.steps]
        if unknown := [step.op for step in steps if step.args and step.op not in OPS]:
            return f"JAX has no {'halo exchange' if 'put_strips' in unknown else unknown[0]}"
        for node in nodes_of(fusion, steps):
            if node.op == "input" and (node.boundary_allocation != row_major(node.ndim) or not node.dense):
                return "JAX can't be given an array with gaps, or in another order than row-major"
            if node.sharding.partial:
                return "a partial value can't be stated on a mesh whose axes JAX partitions by itself"
        for node in [*fusion.inputs, *[node for stage in stages for node in stage.writes]]:
            if node.is_uneven:
                return "JAX splits an array unevenly only inside a jit"
        return None

    def compile(self, fusion: Graph) -> Callable[[Shards], Execution]:
        from harness.executors.jax.arrays import cpu_devices, declared_by, shards_of, to_array
        from harness.executors.jax.program import run_stage, stages_of

        cpu_devices(self.backend.size)
        stages = stages_of(fusion)

        def run(inputs: Shards) -> Execution:
            with _in_jax():
                values = {
                    node: to_array(node, {rank: shards[index] for rank, shards in inputs.items()})
                    for index, node in enumerate(fusion.inputs)
                }
                for stage in stages:
                    run_stage(stage, values)
                held = [shards_of(values[node]) for node in fusion.outputs]
                declared = [declared_by(values[node]) for node in fusion.outputs]
            return Execution(
                {rank: [shards.get(rank) for shards in held] for rank in inputs},
                dict.fromkeys(inputs, declared),
            )

        return run

    def plan(self, fusion: Graph) -> PlanReport:
        """Return XLA's text. That doesn't show what `device_put` moves, so no collectives are listed."""
        from harness.executors.jax.arrays import cpu_devices
        from harness.executors.jax.program import lowered, stages_of

        cpu_devices(self.backend.size)
        with _in_jax():
            texts = [
                f"device_put {stage.writes[0]}" if stage.is_transfer else lowered(stage).compile().as_text()
                for stage in stages_of(fusion)
            ]
        return PlanReport(None, None, text="\n".join(texts))


@contextmanager
def _in_jax() -> Iterator[None]:
    """64-bit types stay 64 bits wide. JAX refuses while it traces; an error from XLA is a crash."""
    import jax

    try:
        with jax.enable_x64(True):
            yield
    except HarnessError:
        raise
    except (NotImplementedError, ValueError) as error:
        raise RefusedError(f"jax refused: {error}") from error
    except Exception as error:
        headline = str(error).partition("\n")[0]
        raise ExecutorError(f"jax crashed: {type(error).__name__}: {headline}") from error
