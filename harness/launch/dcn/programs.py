"""This module runs the system's network tools. A missing or failing one is an error that says what to do."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence

from harness.errors import UnavailableError

SECONDS = 60.0

_PACKAGES = {"tc": "iproute2", "ip": "iproute2", "unshare": "util-linux", "nsenter": "util-linux"}


def find_tool(name: str) -> str:
    """Return a tool's path, or raise an error that names its package."""
    if sys.platform != "linux":
        raise UnavailableError("network namespaces and throttling need Linux; use a Linux container or VM")
    # An ordinary user's PATH often leaves out sbin, where Debian keeps tc.
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin:/sbin" if _has_system_path() else "")
    if found is None:
        package = _PACKAGES[name]
        raise UnavailableError(f"there is no `{name}` on PATH: install {package} (apt-get install {package})")
    return found


def _has_system_path() -> bool:
    return "/usr/bin" in os.get_exec_path()


def run_tool(argv: Sequence[str], *, remedy: str, stdin: str = "") -> str:
    """Run a tool under a deadline and return its output. If it fails, the error ends with `remedy`."""
    try:
        done = subprocess.run(argv, input=stdin, capture_output=True, text=True, timeout=SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UnavailableError(f"`{shlex.join(argv)}` failed: {error}") from error
    if done.returncode:
        said = " ".join(done.stderr.split()) or f"status {done.returncode}"
        raise UnavailableError(f"`{shlex.join(argv)}` failed: {said}\n{remedy}")
    return done.stdout
