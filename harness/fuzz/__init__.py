"""The fuzzer. One process draws, groups and shrinks; the system under test runs in others."""
