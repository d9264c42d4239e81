"""Runs a suite from `suites/` on real ranks, as a user would, and reads its report."""

import os
import pty
import select
import shutil
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

SUITES = Path(__file__).parent / "suites"
PATIENCE = 180
#: The two ways in which every fault must be shown.
WAYS = ("mpirun", "fusion-harness test")
#: With plain pytest, which starts ranks only for tests that use a fixture.
#: For a costly test, in which the ways differ little.
WAYS_ONE_LONG = ("mpirun", pytest.param("fusion-harness test", marks=pytest.mark.long))
ALL_WAYS = (*WAYS, "pytest")
MPICH = Path(os.environ.get("MPICH_PREFIX", Path(__file__).parents[2] / ".envs/mpich"))
WITH_MPICH = {"MPI4PY_LIBMPI": str(MPICH / "lib/libmpi.so.12")}
#: Where ci/plugins installs what must stay out of the environment, since it changes every pytest run.
EXTRAS = Path(os.environ.get("PYTEST_EXTRAS", Path(__file__).parents[2] / ".envs/pytest"))
#: Only conda-forge packages it, so an environment that pip made has none.
HAS_UCC = Path(os.environ.get("FUSION_HARNESS_LIBUCC") or Path(sys.prefix, "lib/libucc.so.1")).exists()
PYTEST = (sys.executable, "-m", "pytest")
HARNESS = (sys.executable, "-m", "harness")
#: Other packages' plugins would double what each rank costs.
ARGS = ("--color=no", "--junitxml=junit.xml", "-pno:hypothesispytest", "-pno:anyio", "-pno:huggingface_hub")


@dataclass
class Case:
    outcome: str
    text: str
    seconds: float


@dataclass
class Run:
    status: int
    output: str
    #: By test name, from the JUnit file.
    cases: dict[str, Case]

    @property
    def outcomes(self):
        return {name: case.outcome for name, case in self.cases.items()}

    def __repr__(self):
        return f"status {self.status}\n{self.output}"


def command(way, ranks=3):
    if way == "mpirun":
        return ["mpirun", "-np", str(ranks), *PYTEST, *ARGS]
    if way == "mpich":
        if not (MPICH / "bin/mpirun").exists():
            pytest.skip(f"needs MPICH: micromamba create -p {MPICH} -c conda-forge mpich")
        return [MPICH / "bin/mpirun", "-np", str(ranks), *PYTEST, *ARGS]
    if way == "pytest":
        return [*PYTEST, *ARGS, f"--harness-ranks={ranks}"]
    return [*HARNESS, "test", "-n", str(ranks), *ARGS]


def with_path(*folders):
    """The variables that put these folders first on Python's path."""
    return {
        "PYTHONPATH": os.pathsep.join([*map(str, folders), *filter(None, [os.environ.get("PYTHONPATH")])])
    }


def with_extra(name):
    if not (EXTRAS / name).is_dir():
        pytest.skip(f"needs {name}: run ci/plugins")
    return with_path(EXTRAS / name)


def write_tests(folder, way, body):
    """Tests for all ranks, which know RANK. Under a launcher they need no torch, which is cheaper."""
    mark = 'usefixtures("spmd")' if way == "pytest" else "mpi"
    head = "import os, time, pytest\nfrom harness.world.connect import current_world\n"
    head += "from harness.world.identity import detect_identity\nRANK = detect_identity().rank\n"
    (folder / "test_it.py").write_text(f"{head}pytestmark = pytest.mark.{mark}\n{body}")
    return folder


def copy_suite(name, folder):
    shutil.copy(SUITES / f"{name}.py", folder / f"test_{name}.py")
    return folder


def wait_until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return result


class Started:
    def __init__(self, argv, folder, env, terminal=None):
        self.folder, self._marker = folder, f"RUN_{uuid.uuid4().hex}"
        (folder / "junit.xml").unlink(missing_ok=True)
        clean = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        self.process = subprocess.Popen(
            list(map(str, argv)),
            cwd=folder,
            env=clean | {self._marker: "1", "COLUMNS": "200", "TMPDIR": "/tmp"} | (env or {}),
            stdin=terminal or subprocess.DEVNULL,
            stdout=terminal or subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def processes(self):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if self._marker in process.environ():
                    found.append(process)
        return found

    def wait_for_file(self, name):
        wait_until(lambda: (self.folder / name).exists() or self.process.poll() is not None)
        assert (self.folder / name).exists(), self.finish()

    def finish(self):
        output = self.process.communicate(timeout=PATIENCE)[0]
        assert wait_until(lambda: not self.processes(), 10), f"left behind: {self.processes()}"
        return Run(self.process.returncode, output, read_junit(self.folder / "junit.xml"))


@contextmanager
def started(argv, folder, env=None, terminal=None):
    job = Started(argv, folder, env, terminal)
    try:
        yield job
    finally:
        for process in job.processes():
            with suppress(psutil.Error):
                process.kill()
        job.process.wait()
        if job.process.stdout:
            job.process.stdout.close()


class Terminal:
    """The user's end of a pseudo-terminal."""

    def __init__(self, descriptor):
        self._descriptor, self._unread = descriptor, ""

    def type(self, line):
        os.write(self._descriptor, f"{line}\n".encode())

    def until(self, words):
        """What has appeared, up to and with these words."""
        deadline = time.monotonic() + PATIENCE
        while words not in self._unread:
            assert select.select([self._descriptor], [], [], max(deadline - time.monotonic(), 0))[0], (
                self._unread
            )
            try:
                self._unread += os.read(self._descriptor, 1 << 16).decode(errors="replace")
            except OSError:
                pytest.fail(f"the run ended before {words!r}:\n{self._unread}")
        before, _, self._unread = self._unread.partition(words)
        return before + words


@contextmanager
def on_terminal(argv, folder):
    ours, theirs = pty.openpty()
    try:
        with started(argv, folder, terminal=theirs) as job:
            os.close(theirs)
            yield job, Terminal(ours)
    finally:
        os.close(ours)


def run(argv, folder, env=None):
    """Fails if a process is left behind."""
    with started(argv, folder, env) as job:
        return job.finish()


def read_junit(path):
    cases = {}
    for element in ElementTree.parse(path).iter("testcase") if path.exists() else ():
        verdicts = [child for child in element if child.tag in ("failure", "error", "skipped")]
        outcome = "+".join("xfail" if v.get("type") == "pytest.xfail" else v.tag for v in verdicts)
        text = "\n".join(f"{verdict.get('message')}\n{verdict.text}" for verdict in verdicts)
        assert element.get("name") not in cases, "a test is in the JUnit file twice"
        cases[element.get("name")] = Case(outcome or "passed", text, float(element.get("time", 0)))
    return cases
