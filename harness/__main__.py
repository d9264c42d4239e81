"""`python -m harness` is the `fusion-harness` command."""

from harness.cli import main

main()
