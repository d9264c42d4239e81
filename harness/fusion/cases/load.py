"""Reading a case file: each entry of `tensors` is one call of a builder method."""

import heapq
import inspect
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from harness.errors import CaseFileError, CaseShardingError, ShardingError
from harness.fusion.builder import Fusion
from harness.fusion.builder.core import ANNOTATIONS, RECIPES, Recipe
from harness.fusion.cases import limits
from harness.fusion.cases.document import Table, read_document, unknown
from harness.fusion.dtypes import describe
from harness.fusion.graph import Node
from harness.layout.arguments import as_integer, as_integers
from harness.layout.mesh import DeviceMesh

VERSION = 1
_KEYS = ("version", "description", "seed", "meshes", "tensors", "outputs")
_FLAG_WORDS = {"yes": True, "on": True, "no": False, "off": False}
_UNCUT = ("None", "none", "-", "_")


def load_case(path: str | os.PathLike[str]) -> Fusion:
    """Return the fusion in a YAML or JSON file. A mistake raises a `CaseFileError` that names its line."""
    __tracebackhide__ = True
    return _Loader(Path(path)).load()


class _Loader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._fusion = Fusion()
        self._meshes: dict[str, DeviceMesh] = {}
        self._by_shape: dict[tuple[tuple[int, ...], str], DeviceMesh] = {}
        self._axes: set[str] = set()
        self._budget = limits.Budget()
        self._tensors: dict[str, Node] = {}

    def load(self) -> Fusion:
        case = read_document(self._path)
        with self._at(1):
            if not isinstance(case, Table):
                raise CaseFileError("a case file is a mapping with version, meshes, tensors and outputs")
        with self._at(case.lines.get("version", 1)):
            if case.get("version", VERSION) not in (VERSION, str(VERSION)) or case.get("version") is True:
                raise CaseFileError(
                    f"version {case['version']!r} is not known; this release reads version {VERSION}"
                )
        self._check_keys(case, _KEYS, required=("version", "tensors", "outputs"))
        with self._at(case.lines.get("seed", 1)):
            self._fusion.seed = as_integer(case.get("seed", 0), "seed")
        meshes, entries = self._section(case, "meshes"), self._section(case, "tensors")
        # A few bytes can ask for a large mesh, so all are counted before any is made.
        for name, mesh in meshes.items():
            if isinstance(mesh, Table) and "shape" in mesh:
                with self._at(meshes.lines[name], f"mesh {name}: "):
                    self._budget.add_mesh(as_integers(mesh["shape"], "shape"))
        for name, mesh in meshes.items():
            with self._at(meshes.lines[name], f"mesh {name}: "):
                self._meshes[name] = self._mesh(mesh, is_counted=True)
                self._axes.update(self._meshes[name].axes)
        self._fusion.on_append = self._budget.add_node
        for name in self._in_order(entries):
            with self._at(entries.lines[name]):
                self._call(name, entries[name])
        with self._at(case.lines["outputs"], "outputs: "):
            for name in _as_list(case["outputs"]):
                self._budget.add_shards(self._fusion.output(self._tensor(name)))
            if not self._fusion.outputs:
                raise CaseFileError("there are none, so the case would check nothing")
        self._fusion.on_append = None
        return self._fusion

    def _in_order(self, entries: Table) -> Iterator[str]:
        """Each name after those that it uses, and otherwise as in the file, which so orders the inputs."""
        names, users = list(entries), {name: list[int]() for name in entries}
        waiting = {}
        for place, name in enumerate(names):
            with self._at(entries.lines[name], f"tensor {name}: "):
                recipe, arguments = self._arguments(entries[name])
            used = [one for key in recipe.tensors for one in _names_in(arguments.get(key))]
            waiting[place] = {
                one if one in entries else one.rpartition(".")[0] for one in used
            } & users.keys()
            for one in waiting[place]:
                users[one].append(place)
        ready = [place for place, needs in waiting.items() if not needs]
        while ready:
            yield (name := names[heapq.heappop(ready)])
            for place in users[name]:
                waiting[place].remove(name)
                if not waiting[place]:
                    heapq.heappush(ready, place)
        if stuck := [names[place] for place, needs in waiting.items() if needs]:
            with self._at(entries.lines[stuck[0]]):
                raise CaseFileError(f"tensors {', '.join(stuck[:10])} depend on a cycle of tensors")

    def _arguments(self, entry: Any) -> tuple[Recipe, dict[str, Any]]:
        """An entry's arguments by parameter name, still as the file has them."""
        if not isinstance(entry, Table):
            raise CaseFileError("a tensor is a mapping, as in {op: set, args: [a]}")
        if "op" not in entry:
            self._check_keys(entry, ["op", "args", *_parameters(RECIPES["input"])], required=("op",))
        if not isinstance(entry["op"], str) or entry["op"].lower() not in RECIPES:
            raise CaseFileError(unknown("op", entry["op"], RECIPES))
        recipe = RECIPES[entry["op"].lower()]
        parameters = _parameters(recipe)
        self._check_keys(entry, ["op", "args", *parameters, *ANNOTATIONS])
        args = _as_list(entry.get("args"))
        if len(recipe.tensors) == 1 and "Sequence" in str(parameters[recipe.tensors[0]].annotation):
            args = args if not args or isinstance(args[0], list) else [args]
        positional = [key for key, one in parameters.items() if one.kind is one.POSITIONAL_OR_KEYWORD]
        if len(args) > len(positional) or not entry.keys().isdisjoint(positional[: len(args)]):
            raise CaseFileError(
                f"{entry['op']} takes {', '.join(positional)}, each once, but args has {len(args)}"
            )
        arguments = dict(zip(positional, args, strict=False))
        arguments |= {key: value for key, value in entry.items() if key not in ("op", "args")}
        if missing := [
            key for key, one in parameters.items() if one.default is one.empty and key not in arguments
        ]:
            raise CaseFileError(f"{entry['op']} needs {' and '.join(missing)}")
        return recipe, arguments

    def _call(self, name: str, entry: Table) -> None:
        recipe, arguments = self._arguments(entry)
        parameters, first = _parameters(recipe), len(self._fusion.nodes)
        with self._at(entry.line, f"tensor {name}: "):
            for key, value in arguments.items():
                if key in recipe.tensors:
                    arguments[key] = self._operand(value)
                elif key == "mesh" and value is not None:
                    arguments[key] = self._mesh(value)
                elif key == "spec" and isinstance(value, list):
                    limits.check_dims(len(value))
                    arguments[key] = [
                        None if one in _UNCUT and one not in self._axes else one for one in value
                    ]
                elif key in parameters and parameters[key].annotation is bool and isinstance(value, str):
                    arguments[key] = _FLAG_WORDS.get(value.lower(), value)
                elif key == "shape":
                    limits.check_tensor(as_integers(value, "shape"), 1)
            if recipe is RECIPES["grad"]:
                self._budget.add_gradient(len(self._fusion.nodes))
        try:
            result = getattr(self._fusion, entry["op"].lower())(**arguments, name=name)
        except (ShardingError, CaseFileError):
            raise
        except (TypeError, ValueError, IndexError, KeyError, AttributeError, OverflowError) as error:
            raise CaseFileError(
                f"tensor {name}: {entry['op']} can't take these arguments: {error}"
            ) from error
        for node in self._fusion.nodes[first:]:
            with self._at(entry.line, f"tensor {name} is {describe(node.dtype, node.shape)}: "):
                limits.check_tensor(node.shape, node.dtype.itemsize)
        self._tensors.update({node.name: node for node in ([result] if isinstance(result, Node) else result)})

    def _operand(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._operand(item) for item in value]
        if isinstance(value, Table):
            self._check_keys(value, ("real", "imag"))
            if not all(isinstance(part, int | float) for part in value.values()):
                raise CaseFileError("a complex number is written {real: 1, imag: 2}")
            return complex(value.get("real", 0), value.get("imag", 0))
        return self._tensor(value) if isinstance(value, str) else value

    def _tensor(self, name: Any) -> Node:
        if str(name) not in self._tensors:
            raise CaseFileError(unknown("tensor", name, self._tensors))
        return self._tensors[str(name)]

    def _mesh(self, value: Any, is_counted: bool = False) -> DeviceMesh:
        """A name, a list of ranks, or a mapping with `devices` or `shape`."""
        if not isinstance(value, list | Table):
            if str(value) not in self._meshes:
                raise CaseFileError(unknown("mesh", value, self._meshes))
            return self._meshes[str(value)]
        if isinstance(value, Table):
            self._check_keys(value, ("devices", "shape", "axes"))
            if ("devices" in value) == ("shape" in value):
                raise CaseFileError("a mesh has either devices, or a shape that ranks 0 and up fill")
        given = value if isinstance(value, Table) else {"devices": value}
        if "devices" in given:
            mesh = DeviceMesh(given["devices"], given.get("axes"))
            limits.check_mesh(mesh.shape, max(mesh.ranks))
            return mesh
        key = (shape := as_integers(given["shape"], "shape"), repr(given.get("axes")))
        if key not in self._by_shape:
            if not is_counted:
                self._budget.add_mesh(shape)
            self._by_shape[key] = DeviceMesh.of_shape(shape, given.get("axes"))
        return self._by_shape[key]

    def _section(self, case: Table, key: str) -> Table:
        section = Table(1) if case.get(key) is None else case[key]
        with self._at(case.lines.get(key, 1)):
            if not isinstance(section, Table):
                raise CaseFileError(f"{key} must map names to {key}")
        return section

    def _check_keys(self, table: Table, known: Collection[str], required: Collection[str] = ()) -> None:
        for key in table:
            if key not in known:
                with self._at(table.lines[key]):
                    raise CaseFileError(unknown("key", key, dict.fromkeys(known)))
        for key in required:
            if key not in table:
                with self._at(table.line):
                    raise CaseFileError(f"the key {key!r} is missing")

    @contextmanager
    def _at(self, line: int, subject: str = "") -> Iterator[None]:
        """Errors get their place. Where one has a place already, that is the closer one."""
        try:
            yield
        except (CaseFileError, ShardingError) as error:
            text, prefix = str(error), f"{self._path}:"
            if text.startswith(prefix):
                number, _, text = text.removeprefix(prefix).partition(": ")
                line = int(number)
            kind = CaseShardingError if isinstance(error, ShardingError) else CaseFileError
            raise kind(f"{prefix}{line}: {subject}{text}") from None


def _parameters(recipe: Recipe) -> dict[str, inspect.Parameter]:
    parameters = list(recipe.signature.parameters.values())[1:]
    return {one.name: one for one in parameters if one.kind is not one.VAR_KEYWORD and one.name != "name"}


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _names_in(value: Any) -> list[str]:
    if isinstance(value, list):
        return [name for item in value for name in _names_in(item)]
    return [value] if isinstance(value, str) else []
