"""Writing a case file, with one line for each call that built the fusion."""

import json
import os
import secrets
from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any

import torch
import yaml

from harness.errors import CaseFileError
from harness.fusion.builder.core import RECIPES
from harness.fusion.cases.document import FLOAT
from harness.fusion.cases.load import VERSION
from harness.fusion.dtypes import dtype_name
from harness.fusion.graph import Call, Graph, Node
from harness.layout.mesh import DeviceMesh


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    """Also quotes the text that the reader would take for a number."""


_Dumper.add_implicit_resolver("tag:yaml.org,2002:float", FLOAT, list("-+.0123456789IN"))


def save_case(fusion: Graph, path: str | os.PathLike[str]) -> None:
    """Write a case file, from which `load_case` gives an equal fusion with the same seed.

    A path that ends in .json gets JSON.
    """
    write_whole(Path(path), case_text(fusion, as_json=Path(path).suffix == ".json"))


def case_text(fusion: Graph, as_json: bool = False) -> str:
    """Return the text of a case file, as YAML or as JSON."""
    if not fusion.outputs:
        raise CaseFileError("the fusion has no outputs, so its case would check nothing: call output()")
    meshes: dict[DeviceMesh, str] = {}
    tensors = {call.name: _entry(call, meshes) for call in fusion.calls}
    case: dict[str, Any] = {"version": VERSION, "seed": fusion.seed}
    case["meshes"] = {
        name: {"devices": mesh.tolist(), "axes": list(mesh.axes)} for mesh, name in meshes.items()
    }
    case |= {"tensors": tensors, "outputs": [node.name for node in fusion.outputs]}
    if as_json:
        return json.dumps(case, indent=1, ensure_ascii=False) + "\n"
    lines = []
    for key, value in case.items():
        is_section = isinstance(value, dict)
        lines += (
            [f"{key}:", *[f"  {_line(*item)}" for item in value.items()]]
            if is_section
            else [_line(key, value)]
        )
    return "\n".join(lines) + "\n"


def write_whole(path: Path, content: str | bytes) -> None:
    """Write a file in one step, so that an earlier one stays until then and ranks that write it don't
    clash.
    """
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CaseFileError(f"can't write {path}: {error.strerror}") from None


def _line(key: str, value: Any) -> str:
    text: str = yaml.dump(
        {key: value}, Dumper=_Dumper, default_flow_style=True, sort_keys=False, width=1 << 30
    )
    return text.strip()[1:-1]


def _entry(call: Call, meshes: dict[DeviceMesh, str]) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        if isinstance(value, tuple | list):
            return [plain(item) for item in value]
        if isinstance(value, Mapping):
            return {key: plain(item) for key, item in value.items()}
        if isinstance(value, DeviceMesh):
            return meshes.setdefault(value, f"m{len(meshes)}")
        if isinstance(value, complex):
            return {"real": value.real, "imag": value.imag}
        if isinstance(value, Node | torch.dtype):
            return value.name if isinstance(value, Node) else dtype_name(value)
        if value is None or type(value) in (bool, int, float, str):
            return value
        raise CaseFileError(f"tensor {call.name}: a case file can't hold the argument {value!r}")

    recipe, arguments = RECIPES[call.op], dict(call.arguments)
    parameters = list(recipe.signature.parameters)[1:]
    leading = takewhile(lambda key: key in recipe.tensors and key in arguments, parameters)
    args = [arguments.pop(key) for key in list(leading)]
    entry: dict[str, Any] = plain(
        {"op": call.op, **({"args": args} if args else {}), **arguments, **call.annotations}
    )
    return entry
