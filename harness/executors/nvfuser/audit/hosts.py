"""Checking the host programs of all ranks, each by itself and then against each other."""

from collections.abc import Iterable, Mapping, Sequence

from harness.errors import NotAuditedError
from harness.executors.nvfuser.audit.remarks import Remark, Unaudited
from harness.executors.nvfuser.audit.reshards import reshards_of
from harness.executors.nvfuser.audit.teams import check_iteration, check_teams, matched
from harness.executors.nvfuser.audit.timeline import play
from harness.executors.nvfuser.host import HostProgram
from harness.executors.nvfuser.program import Program
from harness.executors.protocol import Finding
from harness.layout.collective import Collective

#: The name of a tensor → the collectives that make it.
Made = Mapping[str, Sequence[Collective]]


def check_hosts(program: Program, hosts: Sequence[HostProgram], streams: int) -> tuple[Made, list[Remark]]:
    """Return the collectives that the ranks post to carry out `program`, and what is wrong with that."""
    try:
        played = {host.rank: play(host, program, streams) for host in hosts}
    except NotAuditedError as error:
        return {}, [Unaudited(str(error))]
    exchanges, findings = matched({rank: groups for rank, (groups, _) in played.items()})
    repeated = [remark for _, remarks in played.values() for remark in remarks]
    reshards = {reshard.receiver.name: reshard for reshard in reshards_of(program)}
    made: dict[str, list[Collective]] = {}
    made_in_loops: set[str] = set()
    for exchange, posts in exchanges.items():
        # A send doesn't know which tensor it makes, and its receive may be missing.
        names = exchange.names[1:] or [post.received.tensor.name for post in posts.values() if post.received]
        for name in names:
            made.setdefault(name, []).append(exchange.collective)
        if any(post.is_in_loop for post in posts.values()):
            made_in_loops.update(names)
            repeated += check_iteration(program, reshards, exchange, posts)
    remarks: list[Remark] = [*findings]
    # With no collective, a resharding may be one that nvFuser lowers later, which `play` has noted.
    is_complete = not any(isinstance(remark, Unaudited) for remark in repeated)
    for name, reshard in reshards.items():
        if name not in made_in_loops and (name in made or is_complete):
            remarks += check_teams(reshard, made.get(name, ()))
    return made, [*remarks, *_first_of_each(repeated)]


def _first_of_each(remarks: Iterable[Remark]) -> list[Remark]:
    """A fault in a loop shows on every rank and in every iteration, and once is enough."""
    first: dict[object, Remark] = {}
    for remark in remarks:
        first.setdefault(remark.key if isinstance(remark, Finding) else remark, remark)
    return list(first.values())
