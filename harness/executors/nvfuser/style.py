"""The ways of stating one fusion to nvFuser. Imports no torch."""

import os
from dataclasses import dataclass

from harness.errors import UsageError

STYLE_VARIABLE = "FUSION_HARNESS_NVFUSER"
WORDS = ("outer_split", "symbolic", "host_ir_lowering")


@dataclass(frozen=True)
class Style:
    """A style is one way of stating a fusion to nvFuser. It never changes what the fusion computes."""

    #: Split every sharded dim. Otherwise one that is as long as its mesh axis is sharded whole.
    outer_split: bool = False
    #: Define inputs with extents of -1.
    symbolic: bool = False
    #: Enable nvFuser's option of that name, under which `fd.execute` runs one host program.
    host_ir_lowering: bool = False

    @classmethod
    def parse(cls, text: str) -> "Style":
        """Return the style that a list of words names, with commas between them."""
        words = [word.strip().lower().replace("-", "_") for word in text.split(",") if word.strip()]
        for word in words:
            if word not in WORDS:
                raise UsageError(f"unknown nvFuser style {word!r}; use any of {', '.join(WORDS)}")
        return cls(**dict.fromkeys(words, True))

    @classmethod
    def current(cls) -> "Style":
        """Return the style that `FUSION_HARNESS_NVFUSER` names."""
        return cls.parse(os.environ.get(STYLE_VARIABLE, ""))
