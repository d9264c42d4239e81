"""This package holds suites that check the parallel training code of other libraries."""
