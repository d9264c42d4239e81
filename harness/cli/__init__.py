"""The `fusion-harness` command. Each module in `commands` adds its own through `register(app)`."""

import importlib
import pkgutil
import sys

import typer

from harness.cli import commands
from harness.errors import HarnessError, UsageError


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Test code that shards tensors over devices. Exit status: 0 passed, 1 failed, 2 bad input.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(lambda: None)  # keeps commands as subcommands however few there are
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main() -> None:
    try:
        build_app()(prog_name="fusion-harness")
    except HarnessError as error:
        print(f"{type(error).__name__}: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
