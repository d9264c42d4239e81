"""This module tells whether a thread of this rank could still make a call by itself."""

import os
import time
from types import FrameType

from harness.torch_dist.calls.sites import API, TORCH, USER, owner_of

#: (file, function) in which a thread sleeps until another wakes it, unless it gave a timeout.
_SLEEPS = {
    ("threading.py", "wait"),
    ("threading.py", "join"),
    ("threading.py", "_wait_for_tstate_lock"),
    ("threading.py", "_shutdown"),
    ("thread.py", "_worker"),
    ("thread.py", "_serve"),
    ("patches.py", "wait_for_future"),
    ("__init__.py", "wait_all"),
}


def is_asleep(frame: FrameType) -> bool:
    """Return whether a thread, given its innermost frame, sleeps until another thread wakes it."""
    code = frame.f_code
    if (os.path.basename(code.co_filename), code.co_name) not in _SLEEPS:
        return False
    return "timeout" not in code.co_varnames or frame.f_locals.get("timeout") in (None, -1)


def is_in_backward(frame: FrameType) -> bool:
    """Return whether a thread is in autograd's C++, where DDP waits for its buckets."""
    return frame.f_code.co_name == "_engine_run_backward"


def may_call(frame: FrameType | None) -> bool:
    """Return whether a thread runs the user's code or torch.distributed's, unlike a progress bar's."""
    while frame is not None:
        owner, part = owner_of(frame.f_code.co_filename)
        if owner in (USER, API) or (owner == TORCH and part) or frame.f_code.co_name == "_complete":
            return True
        frame = frame.f_back
    return False


def cpu_time(thread: int) -> float:
    """Return a value that stays the same only while the thread sleeps."""
    if not hasattr(time, "pthread_getcpuclockid"):
        return time.monotonic()
    return time.clock_gettime(time.pthread_getcpuclockid(thread))
