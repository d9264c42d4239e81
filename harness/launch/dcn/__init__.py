"""Rehearsing a slow data-centre network: namespaces for slices, and a rate limit on a link."""
