"""The rule daemon is a process that owns the rule on one interface, and removes it after its last user.

All ranks of a host can so share one rule, and it goes even if they are killed. They find the daemon at
an abstract Unix socket. Such a name belongs to the network namespace, as the interface's does.
"""

import json
import os
import select
import signal
import socket
import struct
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import Any

from harness.errors import UnavailableError
from harness.launch.dcn import qdisc
from harness.launch.dcn.programs import SECONDS
from harness.launch.dcn.qdisc import Rule
from harness.process.processes import SPARED_VARIABLE

_CREDENTIALS = struct.Struct("3i")  # pid, uid, gid
_MESSAGE_BYTES = 1 << 16


@contextmanager
def hold(rule: Rule) -> Iterator[None]:
    """Keep `rule` in force for the block."""
    with _join(rule) as daemon:
        try:
            yield
        finally:
            _leave(daemon, rule)


def _join(rule: Rule) -> socket.socket:
    name = f"\0fusion-harness-throttle-{rule.interface}"
    deadline = time.monotonic() + SECONDS
    while time.monotonic() < deadline:
        _start_unless_running(name, rule)
        daemon = _new_socket()
        greeting = None
        with suppress(OSError):  # one that was just leaving
            daemon.connect(name)
            greeting = _receive(daemon) if _is_same_user(daemon) else {"rule": None}
        if greeting and greeting["rule"] == asdict(rule) and not greeting["error"]:
            return daemon
        daemon.close()
        if greeting and greeting["rule"] == asdict(rule):
            raise UnavailableError(greeting["error"])
        if greeting:
            held = f"at {Rule(**greeting['rule'])}" if greeting["rule"] else "by another user"
            raise UnavailableError(f"can't limit to {rule}: the interface is already being shaped {held}")
        time.sleep(0.01)
    raise UnavailableError(f"the process that shapes {rule.interface} gave no answer in {SECONDS:g} s")


def _start_unless_running(name: str, rule: Rule) -> None:
    with _new_socket() as listener:
        try:
            listener.bind(name)
        except OSError:
            return
        listener.listen(socket.SOMAXCONN)
        started = subprocess.run(
            [sys.executable, "-m", __name__, str(listener.fileno()), json.dumps(asdict(rule))],
            env={**os.environ, SPARED_VARIABLE: "1"},
            pass_fds=[listener.fileno()],
            start_new_session=True,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=SECONDS,
        )
    if started.returncode:
        raise UnavailableError(f"could not start the process that shapes {rule.interface}: {started.stderr}")


def _leave(daemon: socket.socket, rule: Rule) -> None:
    farewell = None
    with suppress(OSError):
        daemon.send(b"leave")
        farewell = _receive(daemon)
    if farewell is None:  # It was killed.
        qdisc.remove(rule.interface)
    elif farewell["error"]:
        raise UnavailableError(f"the limit of {rule} was no longer in place at the end: {farewell['error']}")


def _guard(listener: socket.socket, rule: Rule) -> None:
    users = [_admit(listener)]
    try:
        qdisc.install(rule)
    except UnavailableError as error:
        listener.close()
        _send(users[0], rule, str(error))
        return
    _send(users[0], rule)
    last, problem = None, ""
    try:
        while users:
            for ready in select.select([listener, *users], [], [])[0]:
                if ready is listener:
                    with suppress(OSError):
                        users.append(_admit(listener))
                        _send(users[-1], rule)
                    continue
                users.remove(ready)
                with suppress(OSError):
                    ready.recv(_MESSAGE_BYTES)
                if users:
                    _send(ready, rule)
                last = ready
    finally:
        try:
            qdisc.remove(rule.interface)
        except UnavailableError as error:
            problem = str(error).partition("\n")[0]
        listener.close()
    if last:
        _send(last, rule, problem)


def _admit(listener: socket.socket) -> socket.socket:
    user, _ = listener.accept()
    if not _is_same_user(user):
        user.close()
        raise PermissionError("another user's process")
    return user


def _new_socket() -> socket.socket:
    made = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    made.settimeout(SECONDS)
    return made


def _is_same_user(peer: socket.socket) -> bool:
    credentials = peer.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size)
    return bool(_CREDENTIALS.unpack(credentials)[1] == os.geteuid())


def _send(user: socket.socket, rule: Rule, error: str = "") -> None:
    with suppress(OSError):
        user.send(json.dumps({"rule": asdict(rule), "error": error}).encode())


def _receive(daemon: socket.socket) -> Any:
    return json.loads(daemon.recv(_MESSAGE_BYTES) or "null")


def _main(descriptor: str, rule: str) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    if os.fork():
        return
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        os.dup2(nowhere.fileno(), 2)
    listener = socket.socket(fileno=int(descriptor))
    listener.settimeout(SECONDS)
    _guard(listener, Rule(**json.loads(rule)))


if __name__ == "__main__":
    _main(*sys.argv[1:])
