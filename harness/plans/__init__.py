"""Plan snapshots: what an executor plans for many cases, stored so that a change shows."""
