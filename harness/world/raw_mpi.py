"""This module keeps the messages that a failed test left in MPI from reaching a later test.

MPI can't take back a message or cancel a collective. So after a failure every mpi4py communicator that the
program still holds is pointed at a new one with the same members, and the old one is never used again.
"""

import ctypes
import gc
import json
from collections import Counter, defaultdict
from typing import Any

from harness.world.protocol import World

#: The name of the harness's own communicators, which it replaces itself.
OWN_NAME = "fusion-harness"


def renew_communicators_after_failures(world: World) -> None:
    """Arrange that for the rest of the run. Every rank calls this, after MPI has started."""
    from mpi4py import MPI

    # No test can reach this one, so it stays clean enough to make others from.
    parent = MPI.COMM_WORLD.Dup()
    parent.Set_name(OWN_NAME)
    world.on_failure(lambda: None if MPI.Is_finalized() else _renew(world, parent))


def _renew(world: World, parent: Any) -> None:
    everyone = parent.Get_group()
    held: dict[str, list[list[Any]]] = defaultdict(list)
    # Communicators with the same members are paired across ranks in the order that they were made.
    for _, handles in sorted(_live_communicators().items()):
        group = handles[0].Get_group()
        held[json.dumps(group.Translate_ranks(None, everyone))].append(handles)
        group.Free()
    own = json.dumps({members: len(found) for members, found in held.items()}).encode()
    counts = [Counter(json.loads(one)) for one in world.allgather("renew MPI's communicators", own)]
    for members in sorted(held):
        ranks = json.loads(members)
        if min(ranks) < 0:  # some members belong to another MPI job
            continue
        group = everyone.Incl(ranks)
        for handles in held[members][: min(counts[rank][members] for rank in ranks)]:
            _replace(handles, parent.Create_group(group))
        group.Free()
    everyone.Free()


def _live_communicators() -> dict[int, list[Any]]:
    """Return MPI's number for each intracommunicator that Python can reach → its Python objects."""
    from mpi4py import MPI

    gc.unfreeze()
    found = {id(one): one for one in (MPI.COMM_WORLD, MPI.COMM_SELF)}
    # The collector lists neither communicators nor the tuples and dicts that hold only such objects.
    containers = gc.get_objects()
    while containers:
        referents, containers = gc.get_referents(*containers), []
        for one in referents:
            if (kind := type(one)) is tuple or kind is dict:
                if not gc.is_tracked(one):
                    containers.append(one)
            elif issubclass(kind, MPI.Intracomm):
                found[id(one)] = one
    by_number = defaultdict(list)
    for one in found.values():
        if one != MPI.COMM_NULL and one.Get_name() != OWN_NAME:
            by_number[one.py2f()].append(one)
    return by_number


def _replace(handles: list[Any], new: Any) -> None:
    from mpi4py import MPI

    old, plain = handles[0], new
    if old.topology == MPI.CART:
        new = plain.Create_cart(*old.Get_topo()[:2], reorder=False)
    elif old.topology == MPI.GRAPH:
        new = plain.Create_graph(*old.Get_topo(), reorder=False)
    elif old.topology == MPI.DIST_GRAPH:
        sources, targets, weights = old.Get_dist_neighbors()
        new = plain.Create_dist_graph_adjacent(sources, targets, *(weights or ()), reorder=False)
    if new is not plain:
        plain.Free()
    new.Set_name(old.Get_name())
    new.Set_errhandler(old.Get_errhandler())
    # MPICH would wait for these to be received before it lets the process exit.
    while message := old.Improbe(status=(status := MPI.Status())):
        message.Recv(bytearray(status.Get_count(MPI.BYTE)))
    # The program keeps its objects, so the handle inside each is overwritten.
    for one in handles:
        ctypes.memmove(MPI._addressof(one), MPI._addressof(new), MPI._sizeof(MPI.Comm))
