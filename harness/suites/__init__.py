"""Catalogues of fusions as data. The tests, the plan snapshots and the planted faults all use them."""
