"""Our ctypes declarations against the installed UCC header, as a C compiler reads it."""

import ctypes
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.backends import libucc
from harness.errors import UnavailableError

INCLUDE = Path(sys.prefix, "include")


def declared():
    """C expression → the value that we assume."""
    facts = {f"UCC_{name}": int(value) for name, value in libucc.UCC.__members__.items()}
    for name, struct in vars(libucc).items():
        if name.startswith("ucc_") and name.endswith("_t"):
            facts[f"sizeof({name})"] = ctypes.sizeof(struct)
            for field, _ in struct._fields_:
                facts[f"offsetof({name}, {field})"] = getattr(struct, field).offset
                facts[f"sizeof((({name} *)0)->{field})"] = getattr(struct, field).size
    facts["offsetof(ucc_coll_req_t, status)"] = 0
    facts["offsetof(struct ucc_ep_map_array, elem_size)"] = libucc._EpArray.elem_size.offset
    return facts


def test_struct_layouts_and_constants_match_the_header(tmp_path):
    if not (INCLUDE / "ucc/api/ucc.h").exists() or not shutil.which("cc"):
        pytest.skip("needs a C compiler and UCC's header in this environment")
    facts = declared()
    assert "offsetof(ucc_coll_args_t, root)" in facts
    prints = "".join(f'printf("%lld\\n", (long long)({expression}));\n' for expression in facts)
    source = tmp_path / "layout.c"
    source.write_text(f"#include <stddef.h>\n#include <ucc/api/ucc.h>\nint main(void) {{\n{prints}}}\n")
    subprocess.run(["cc", "-I", INCLUDE, source, "-o", tmp_path / "layout"], check=True, timeout=120)
    output = subprocess.check_output([tmp_path / "layout"], text=True, timeout=60)
    assert dict(zip(facts, map(int, output.split()), strict=True)) == facts


@pytest.mark.parametrize("path", ["/nowhere/libucc.so", "libm.so.6"])
def test_a_missing_or_foreign_library_comes_with_the_remedy(monkeypatch, path):
    monkeypatch.setenv(libucc.LIBRARY_VARIABLE, path)
    with pytest.raises(UnavailableError, match="conda install"):
        libucc.load.__wrapped__()


@pytest.mark.parametrize("found", [(1, 1, 0), (2, 0, 0)])
def test_a_version_whose_structs_we_do_not_know_is_refused(monkeypatch, found):
    monkeypatch.setenv(libucc.LIBRARY_VARIABLE, "libm.so.6")
    monkeypatch.setattr(libucc, "version", lambda _: found)
    with pytest.raises(UnavailableError, match=rf"is UCC {found[0]}\.{found[1]}\.0"):
        libucc.load.__wrapped__()
