"""Test code that shards tensors over devices. Names load on first use, so importing this loads no torch."""

import functools
import importlib


@functools.cache
def _modules() -> dict[str, str]:
    """Public name → its module, as the type stub beside this file has them."""
    with open(f"{__file__}i", encoding="utf-8") as stub:
        imports = [line.split() for line in stub if line.startswith("from ")]
    return {words[3]: words[1] for words in imports}


def __getattr__(name: str) -> object:
    if name == "__all__":
        return __dir__()
    if name not in _modules():
        raise AttributeError(f"module 'harness' has no attribute {name!r}")
    return getattr(importlib.import_module(_modules()[name]), name)


def __dir__() -> list[str]:
    return sorted(_modules())
