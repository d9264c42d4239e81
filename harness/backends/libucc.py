"""The part of `ucc/api/ucc.h` that we use, in ctypes, under the header's own names."""

import ctypes
import os
import sys
from ctypes import CFUNCTYPE, POINTER, Structure, Union, c_char_p, c_double, c_int, c_size_t, c_uint, c_void_p
from ctypes import c_int64 as i64
from ctypes import c_uint16 as u16
from ctypes import c_uint32 as u32
from ctypes import c_uint64 as u64
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any

from harness.errors import BackendError, UnavailableError

#: The API version of the structs below. UCC 1 only ever appends fields, which a mask must select.
API_VERSION = (1, 3)
LIBRARY_VARIABLE = "FUSION_HARNESS_LIBUCC"
_REMEDY = f"run `conda install -c conda-forge ucc`, or set {LIBRARY_VARIABLE} to the path of libucc.so"


class UCC(IntEnum):
    """The constants of the header: `UCC.X` is its `UCC_X`."""

    OK = 0
    INPROGRESS = 1
    ERR_NO_MESSAGE = -6
    THREAD_MULTIPLE = 2
    LIB_PARAM_FIELD_THREAD_MODE = 1
    CONTEXT_PARAM_FIELD_OOB = 1 << 2
    TEAM_PARAM_FIELD_EP = 1 << 2
    TEAM_PARAM_FIELD_EP_RANGE = 1 << 4
    TEAM_PARAM_FIELD_TEAM_SIZE = 1 << 5
    TEAM_PARAM_FIELD_EP_MAP = 1 << 10
    TEAM_PARAM_FIELD_ID = 1 << 11
    COLLECTIVE_EP_RANGE_CONTIG = 0
    EP_MAP_ARRAY = 3
    COLL_TYPE_ALLGATHER = 1 << 0
    COLL_TYPE_ALLGATHERV = 1 << 1
    COLL_TYPE_ALLREDUCE = 1 << 2
    COLL_TYPE_ALLTOALL = 1 << 3
    COLL_TYPE_ALLTOALLV = 1 << 4
    COLL_TYPE_BCAST = 1 << 6
    COLL_TYPE_GATHERV = 1 << 10
    COLL_TYPE_REDUCE = 1 << 11
    COLL_TYPE_REDUCE_SCATTER = 1 << 12
    COLL_TYPE_REDUCE_SCATTERV = 1 << 13
    COLL_TYPE_SCATTERV = 1 << 15
    COLL_ARGS_FIELD_FLAGS = 1
    COLL_ARGS_FLAG_COUNT_64BIT = 1 << 2
    COLL_ARGS_FLAG_DISPLACEMENTS_64BIT = 1 << 3
    COLL_ARGS_FLAG_CONTIG_SRC_BUFFER = 1 << 4
    COLL_ARGS_FLAG_CONTIG_DST_BUFFER = 1 << 5
    MEMORY_TYPE_HOST = 0
    MEMORY_TYPE_CUDA = 1
    OP_SUM = 0
    OP_MAX = 2
    DT_INT32 = 2 << 3
    DT_INT64 = 3 << 3
    DT_UINT8 = 5 << 3
    DT_FLOAT32 = 11 << 3
    DT_FLOAT64 = 12 << 3


def _fields(**fields: Any) -> list[tuple[str, Any]]:
    return list(fields.items())


OobAllgather = CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t, c_void_p, POINTER(c_void_p))
OobRequestCall = CFUNCTYPE(c_int, c_void_p)


class ucc_lib_params_t(Structure):
    _fields_ = _fields(mask=u64, thread_mode=c_int, coll_types=u64, reduction_types=u64, sync_type=c_int)


class ucc_oob_coll_t(Structure):
    _fields_ = _fields(
        allgather=OobAllgather,
        req_test=OobRequestCall,
        req_free=OobRequestCall,
        coll_info=c_void_p,
        n_oob_eps=u32,
        oob_ep=u32,
    )


class ucc_context_params_t(Structure):
    _fields_ = _fields(
        mask=u64, type=c_int, sync_type=c_int, oob=ucc_oob_coll_t, ctx_id=u64, mem_params=u64 * 2
    )


class _EpArray(Structure):
    _fields_ = _fields(map=c_void_p, elem_size=c_size_t)


class ucc_ep_map_t(Structure):
    _fields_ = _fields(type=c_int, ep_num=u64, array=_EpArray)


class ucc_team_params_t(Structure):
    _fields_ = _fields(
        mask=u64,
        flags=u64,
        ordering=c_int,
        outstanding_colls=u64,
        ep=u64,
        ep_list=c_void_p,
        ep_range=c_int,
        team_size=u64,
        sync_type=c_int,
        oob=ucc_oob_coll_t,
        p2p_conn=c_void_p * 5,
        mem_params=u64 * 2,
        ep_map=ucc_ep_map_t,
        id=u64,
    )


class ucc_coll_buffer_info_t(Structure):
    _fields_ = _fields(buffer=c_void_p, count=u64, datatype=u64, mem_type=c_int)


class ucc_coll_buffer_info_v_t(Structure):
    _fields_ = _fields(
        buffer=c_void_p, counts=POINTER(u64), displacements=POINTER(u64), datatype=u64, mem_type=c_int
    )


class BufferInfo(Union):
    """The header's unnamed union of a buffer with one count and a buffer with a count for each rank."""

    _fields_ = _fields(info=ucc_coll_buffer_info_t, info_v=ucc_coll_buffer_info_v_t)


class ucc_coll_args_t(Structure):
    _fields_ = _fields(
        mask=u64,
        coll_type=c_int,
        src=BufferInfo,
        dst=BufferInfo,
        op=c_int,
        flags=u64,
        root=u64,
        error_type=c_int,
        tag=u16,
        global_work_buffer=c_void_p,
        cb=c_void_p * 2,
        timeout=c_double,
        active_set=i64 * 3,
        src_memh=c_void_p,
        dst_memh=c_void_p,
    )


_OUT = POINTER(c_void_p)
_STATUS_FUNCTIONS: dict[str, list[Any]] = {
    "ucc_lib_config_read": [c_char_p, c_char_p, _OUT],
    "ucc_init_version": [c_uint, c_uint, POINTER(ucc_lib_params_t), c_void_p, _OUT],
    "ucc_context_config_read": [c_void_p, c_char_p, _OUT],
    "ucc_context_create": [c_void_p, POINTER(ucc_context_params_t), c_void_p, _OUT],
    "ucc_context_progress": [c_void_p],
    "ucc_team_create_post": [_OUT, u32, POINTER(ucc_team_params_t), _OUT],
    "ucc_team_create_test": [c_void_p],
    "ucc_team_destroy": [c_void_p],
    "ucc_collective_init": [POINTER(ucc_coll_args_t), _OUT, c_void_p],
    "ucc_collective_post": [c_void_p],
    "ucc_collective_finalize": [c_void_p],
}


def _candidates() -> list[str]:
    if named := os.environ.get(LIBRARY_VARIABLE):
        return [named]
    prefixes = (sys.prefix, sys.base_prefix, os.environ.get("UCC_HOME"), os.environ.get("HPCX_UCC_DIR"))
    paths = [Path(prefix, "lib", "libucc.so.1") for prefix in prefixes if prefix]
    return [*(str(path) for path in paths if path.exists()), "libucc.so.1"]


@cache
def load() -> ctypes.CDLL:
    """Load libucc, with each function raising BackendError on a failing status."""
    path = _candidates()[0]
    try:
        library = ctypes.CDLL(path)
        found = version(library)
    except (OSError, AttributeError) as error:
        raise UnavailableError(f"libucc can't be loaded ({error}); {_REMEDY}") from error
    if found[0] != API_VERSION[0] or found < API_VERSION:
        wanted, have = (".".join(map(str, numbers)) for numbers in (API_VERSION, found))
        raise UnavailableError(f"{path} is UCC {have}, and we need 1.x from {wanted}; {_REMEDY}")
    library.ucc_status_string.restype = c_char_p
    for name, arguments in _STATUS_FUNCTIONS.items():
        function = getattr(library, name)
        function.argtypes = arguments
        function.errcheck = lambda status, function, _: check(status, function.__name__)
    return library


def version(library: ctypes.CDLL) -> tuple[int, ...]:
    """Return the major, minor and release numbers of a loaded libucc."""
    numbers = (c_uint(), c_uint(), c_uint())
    library.ucc_get_version(*map(ctypes.byref, numbers))
    return tuple(number.value for number in numbers)


def check(status: int, doing: str) -> int:
    """Return a UCC status, or raise BackendError if it is a failure."""
    if status < 0:
        raise BackendError(f"{doing}: UCC failed: {load().ucc_status_string(status).decode()}")
    return status
