"""The pytest entry point. Each module in `features` is a plugin of its own."""

import pkgutil

from harness.plugin import features

pytest_plugins = [f"{features.__name__}.{module.name}" for module in pkgutil.iter_modules(features.__path__)]
