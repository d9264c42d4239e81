"""This is the `fusion-harness` command. Each module in `commands` adds its own through `register(app)`."""

import importlib
import pkgutil
import sys

import typer

from harness.cli import commands
from harness.errors import HarnessError, print_error
from harness.garbage import skip_last_collection


def build_app(wanted: str | None = None) -> typer.Typer:
    """Return the app, with only the command `wanted` if there is one of that name, which starts sooner."""
    app = typer.Typer(
        help="Test code that shards tensors over devices. Exit status: 0 passed, 1 failed, 2 bad input.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(lambda: None)  # keeps commands as subcommands however few there are
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        importlib.import_module(f"{commands.__name__}.{name}").register(app)
    return app


def main() -> None:
    """Run the command that `sys.argv` names, and exit with its status."""
    skip_last_collection()
    try:
        build_app(next(iter(sys.argv[1:]), None))(prog_name="fusion-harness")
    except HarnessError as error:
        sys.exit(print_error(error))
