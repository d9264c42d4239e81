"""This package checks every call of torch.distributed.

Each rank describes a call as plain data (`record`) and sends that to the other members of the group. The
library gets the call only once all their records have arrived and agree, so a misuse never reaches it.

    interception ─► operators ─► record ─► checker ─► matching ─► agreement
         │                                    └─► detector ─► deadlock
         └─► work ─► in_flight, gradients ─► watcher

`checker` and all that it imports load no torch.
"""
