"""fusion-harness tests code that shards tensors. Names load on first use, so importing it loads no torch."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
