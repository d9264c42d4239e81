"""This process's UCC context. It is set up over the World, so UCC needs no MPI."""

import atexit
import ctypes
import threading
from ctypes import byref, c_void_p
from functools import cache
from typing import Any

import torch

from harness.backends import libucc
from harness.backends.libucc import UCC
from harness.world.protocol import World

_IDLE_PROGRESS_SECONDS = 0.005


@cache
def _initialize() -> c_void_p:
    ucc = libucc.load()
    config, handle = c_void_p(), c_void_p()
    parameters = libucc.ucc_lib_params_t(UCC.LIB_PARAM_FIELD_THREAD_MODE, UCC.THREAD_MULTIPLE)
    ucc.ucc_lib_config_read(None, None, byref(config))
    ucc.ucc_init_version(*libucc.API_VERSION, byref(parameters), config, byref(handle))
    ucc.ucc_lib_config_release(config)
    return handle


def supports_cuda() -> bool:
    """Tell whether this libucc was built for CUDA memory, and that part of it loaded."""
    _initialize()
    available = getattr(libucc.load(), "ucc_mc_available", None)
    return available is not None and available(UCC.MEMORY_TYPE_CUDA) == UCC.OK


class Context:
    """A UCC context with its progress thread. All ranks make it together, and keep it until they end.

    It is never destroyed, because that waits without a deadline for calls that a fault left half done.
    """

    def __init__(self, world: World, device: torch.device) -> None:
        self._ucc = libucc.load()
        self._world = world
        self._failure: BaseException | None = None
        #: Held by whoever is calling into UCC.
        self.lock = threading.Lock()
        self.handle = c_void_p()
        finished = libucc.OobRequestCall(lambda _: UCC.OK)
        self._parameters = libucc.ucc_context_params_t(
            mask=UCC.CONTEXT_PARAM_FIELD_OOB,
            oob=libucc.ucc_oob_coll_t(
                libucc.OobAllgather(self._allgather), finished, finished, None, world.size, world.rank
            ),
        )
        config = c_void_p()
        self._ucc.ucc_context_config_read(_initialize(), None, byref(config))
        try:
            self._ucc.ucc_context_create(_initialize(), byref(self._parameters), config, byref(self.handle))
        finally:
            self._ucc.ucc_context_config_release(config)
            if self._failure:
                raise self._failure
        self._stopping = threading.Event()
        self._thread = threading.Thread(
            target=self._progress_while_idle, args=(device,), name="ucc-progress", daemon=True
        )
        self._thread.start()
        atexit.register(self.stop)

    def progress(self) -> None:
        """Let UCC advance its pending calls. The caller holds `lock`."""
        self._ucc.ucc_context_progress(self.handle)

    def stop(self) -> None:
        """End the progress thread."""
        self._stopping.set()
        self._thread.join(timeout=1)

    def _allgather(self, source: int, target: int, size: int, _info: int, _request: Any) -> int:
        try:
            everyone = b"".join(
                self._world.allgather("exchange UCC addresses", ctypes.string_at(source, size))
            )
        except BaseException as error:  # It can't travel through C, so it is raised after the call.
            self._failure = error
            return UCC.ERR_NO_MESSAGE
        ctypes.memmove(target, everyone, len(everyone))
        return UCC.OK

    def _progress_while_idle(self, device: torch.device) -> None:
        """A call can end here while UCX still queues bytes or an acknowledgement that a peer waits for."""
        if device.type == "cuda":
            torch.cuda.set_device(device)
        while not self._stopping.wait(_IDLE_PROGRESS_SECONDS):
            with self.lock:
                self.progress()
