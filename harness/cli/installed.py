"""How another machine can install the very harness that is installed here."""

import base64
import hashlib
import io
import json
import zipfile
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit

import harness
from harness.errors import UsageError

_WHEEL = "Wheel-Version: 1.0\nGenerator: fusion-harness init\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def public_address() -> str | None:
    """Return the https address that pip installed the harness from, unless it needs a login."""
    origin = json.loads(_installed().read_text("direct_url.json") or "{}")
    parts = urlsplit(url := origin.get("url", ""))
    if parts.scheme != "https" or "@" in parts.netloc or parts.query:
        return None
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return f"{url}#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else str(url)


def as_wheel() -> tuple[str, bytes]:
    """Return the name and the content of a wheel that holds the installed harness."""
    installed, package = _installed(), Path(harness.__file__).parent
    stem = f"fusion_harness-{installed.version}"
    files = {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.is_file()
        and not any(part[0] == "." or part == "__pycache__" for part in _inside(package, path))
    }
    for name in ("METADATA", "entry_points.txt"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = _WHEEL.encode()
    rows = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{stem}.dist-info/RECORD"] = "".join([*rows, f"{stem}.dist-info/RECORD,,\n"]).encode()
    with zipfile.ZipFile(content := io.BytesIO(), "w") as wheel:
        for name, data in files.items():
            wheel.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", content.getvalue()


def _installed() -> Distribution:
    try:
        return distribution("fusion-harness")
    except PackageNotFoundError:
        raise UsageError(
            "fusion-harness is not installed, so say with --source where CI can get it"
        ) from None


def _inside(folder: Path, path: Path) -> tuple[str, ...]:
    return path.relative_to(folder).parts


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
