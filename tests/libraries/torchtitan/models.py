"""This module makes torchtitan's debug models smaller still, and leaves their shardings as they are."""

import dataclasses
from functools import cache
from importlib import import_module
from inspect import isfunction
from typing import NamedTuple

import torch

VOCABULARY, TOKENS = 96, 32

#: The flavours take no arguments for their sizes, so each key is replaced where their code has it.
_SIZES = {
    "llama3": {256: 32, 16: 4},
    "qwen3": {256: 32, 128: 8, 16: 4, 8: 2, 3072: 48, 768: 16, 64: 4},
    "deepseek_v3": {256: 32, 16: 4, 1024: 48, 64: 8, 512: 16, 128: 8},
    "deepseek_v4": {256: 32, 16: 4, 32: 8, 128: 16, 64: 16, 20: 2},
    "gpt_oss": {256: 32, 2880: 16, 64: 8, 8: 4, 4: 2, 128: 6},
    "kimi_k2_7": {256: 32, 16: 4, 1024: 48, 64: 8, 512: 16, 128: 8, 14: 2},
    "muse_glimmer": {256: 64, 64: 16, 128: 8},
    "muse_spark": {256: 32, 128: 16, 32: 8, 64: 16, 14: 2},
    "qwen3_5": {256: 32, 64: 16, 512: 48, 128: 8, 1024: 16, 248320: VOCABULARY},
}
#: These replace the field of that name, in whichever part of a model has it.
_SETTINGS = {"block_size": 4, "num_layers": 1, "branch_dtype": torch.float32}


class Family(NamedTuple):
    """This is one flavour of one of torchtitan's models, with the layers that are kept."""

    package: str
    flavour: str = "debugmodel"
    layers: tuple[int, ...] = (0, 1)
    predicts_ahead: bool = False


FAMILIES = {
    "llama3": Family("llama3"),
    "qwen3": Family("qwen3"),
    "qwen3_moe": Family("qwen3", "debugmodel_moe", layers=(0,)),
    "deepseek_v3": Family("deepseek_v3"),
    "deepseek_v3_mtp": Family("deepseek_v3", layers=(0,), predicts_ahead=True),
    "deepseek_v4": Family("deepseek_v4", layers=(0, 2)),
    "gpt_oss": Family("gpt_oss"),
    "kimi_k2_7": Family("kimi_k2_7"),
    "muse_glimmer": Family("muse_glimmer", "debugmodel_mm", layers=(0, 3)),
    "muse_spark": Family("muse_spark", "debugmodel_mm", layers=(0,)),
    "qwen3_5": Family("qwen3_5", layers=(0, 3)),
    "qwen3_5_moe": Family("qwen3_5", "debugmodel_moe", layers=(0,)),
}


def configuration(name, parallelism):
    family = FAMILIES[name]
    options = {} if family.package == "deepseek_v4" else {"attn_backend": "flex"}
    if family.predicts_ahead:
        options["num_mtp_layers"] = 1
    build = _shrunk(family.package).build_model_config
    config = build(family.flavour, parallelism=parallelism, seq_len=TOKENS, **options)
    config.local_compile_regions = []
    config.layers = [config.layers[index] for index in family.layers]
    if hasattr(config, "n_layers"):
        config.n_layers = len(config.layers)
    for part in parts(config):
        for key, value in _SETTINGS.items():
            if hasattr(part, key):
                setattr(part, key, value)
    return config


def parts(config):
    """Yield the configuration and all that it holds."""
    if isinstance(config, list):
        for one in config:
            yield from parts(one)
    elif dataclasses.is_dataclass(config) and hasattr(config, "build"):
        yield config
        for field in dataclasses.fields(config):
            yield from parts(getattr(config, field.name))


@cache
def _shrunk(package):
    module, sizes = (
        import_module(f"torchtitan.models.{package}.flavors"),
        _SIZES[package] | {2048: VOCABULARY},
    )

    def smaller(value):
        if isinstance(value, tuple):
            return tuple(map(smaller, value))
        return sizes.get(value, value) if type(value) is int else value

    for name, value in list(vars(module).items()):
        if type(value) is int:
            setattr(module, name, smaller(value))
        elif isfunction(value) and value.__module__ == module.__name__:
            value.__code__ = value.__code__.replace(co_consts=smaller(value.__code__.co_consts))
            value.__defaults__ = smaller(value.__defaults__)
            value.__kwdefaults__ = {key: smaller(one) for key, one in (value.__kwdefaults__ or {}).items()}
    return module
