"""This module orders tensors by the layers that they belong to, and draws their errors by layer and step."""

import math
from collections.abc import Sequence
from typing import Any

from harness.checks.training.comparison import BUFFER, GRADIENT, OUTPUT, RETURNED, UPDATE, WEIGHTS, Key

#: Within a step, each of these can make the later ones wrong.
KINDS = (WEIGHTS, OUTPUT, RETURNED, GRADIENT, UPDATE, BUFFER)
_MOST_STEPS_DRAWN = 12
#: A bar spans these powers of ten of error over tolerance.
_LOWEST, _HIGHEST = -2, 3


def is_gradient(key: Key) -> bool:
    """Return whether a tensor is the gradient of a parameter or of a module's input."""
    return key.kind == GRADIENT or (key.kind == RETURNED and key.name.startswith("gradient of "))


def layer_of(key: Key) -> str:
    """Return the name of the submodule that a tensor belongs to, or its own if there is none."""
    return key.name if key.kind in (OUTPUT, RETURNED) else key.name.rpartition(".")[0] or key.name


class Layers:
    """This knows the order in which the forwards of the submodules ended."""

    def __init__(self, order: Sequence[str]) -> None:
        self._ends = {name: number for number, name in enumerate(order)}
        self._starts: dict[str, int] = {}
        for name, number in self._ends.items():
            parts = name.split(".")
            for depth in range(len(parts) + 1):
                self._starts.setdefault(".".join(parts[:depth]), number)

    def position(self, key: Key) -> int:
        """Return where in the forward a tensor is used. A container's own parameters count as its first."""
        if key.kind == RETURNED:
            return -1 if is_gradient(key) else len(self._ends)
        if key.kind == OUTPUT:
            return self._ends[key.name]
        layer = key.name.rpartition(".")[0]
        while layer and layer not in self._starts:
            layer = layer.rpartition(".")[0]
        return self._starts.get(layer, 0)

    def picture(self, ratios: Sequence[tuple[Key, float]], first: Key, steps: int) -> dict[str, Any]:
        """Return what the report draws: each layer's worst error over its tolerance, by step and kind."""
        start = max(first.step - _MOST_STEPS_DRAWN // 2, 1)
        cells: dict[str, dict[tuple[int, str], float]] = {}
        places: dict[str, int] = {}
        for key, ratio in ratios:
            if start <= key.step < start + _MOST_STEPS_DRAWN:
                row = cells.setdefault(layer := layer_of(key), {})
                row[key.step, key.kind] = max(ratio, row.get((key.step, key.kind), 0.0))
                places[layer] = max(self.position(key), places.get(layer, -1))
        used = {column for row in cells.values() for column in row}
        columns = sorted(used, key=lambda column: (column[0], KINDS.index(column[1])))
        return {
            "kind": "training",
            "first": {"step": first.step, "kind": first.kind, "name": first.name, "layer": layer_of(first)},
            "columns": [
                {"step": step, "kind": kind, "title": f"step {step}" if step <= steps else "at the end"}
                for step, kind in columns
            ],
            "rows": [
                {"layer": layer, "cells": [_cell(cells[layer].get(column)) for column in columns]}
                for layer in sorted(cells, key=places.__getitem__)
            ],
        }


def _cell(ratio: float | None) -> dict[str, Any] | None:
    if ratio is None:
        return None
    power = min(max(math.log10(ratio) if ratio else _LOWEST, _LOWEST), _HIGHEST)
    text = "wrong" if math.isinf(ratio) else f"{ratio:.0f}" if 10 <= ratio < 1e4 else f"{ratio:.2g}"
    percent = round(100 * (power - _LOWEST) / (_HIGHEST - _LOWEST))
    return {"percent": percent, "text": text, "is_wrong": ratio > 1}
