"""This package is the fuzzer. One process generates, groups and shrinks cases, and others run them."""
