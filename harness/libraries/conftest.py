"""This file gives the suites their option."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--family", action="append", default=[], help="a model type to check. Default: all")
