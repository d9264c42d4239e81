"""The fixtures come from the installed plugin. A checkout that isn't installed loads it from here."""

from importlib.metadata import entry_points

_is_installed = bool(entry_points(group="pytest11", name="fusion_harness"))
pytest_plugins = ["pytester"] if _is_installed else ["pytester", "harness.plugin"]
