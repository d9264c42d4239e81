"""The key is what a process must hold to join a run: a token that the user set, or else a private file."""

import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from harness.errors import UsageError

#: A secret that all ranks share. It takes the place of the key file.
TOKEN_VARIABLE = "FUSION_HARNESS_TOKEN"
REMEDY = f"set {TOKEN_VARIABLE} to one secret on all ranks, such as the output of `openssl rand -hex 32`"

_KEY_FILE = "~/.config/fusion-harness/key"
_KEY_BYTES = 32
KEYS_DIFFER = f"the ranks hold different keys, as when their hosts don't share {_KEY_FILE}: {REMEDY}"


def user_key() -> bytes:
    """Return the token, or else the content of the key file, which the first rank to need it makes."""
    if token := os.environ.get(TOKEN_VARIABLE, "").strip():
        return os.fsencode(token)
    try:
        path = Path(_KEY_FILE).expanduser()
        if not path.exists():
            _create(path)
        with path.open("rb") as file:
            status, key = os.fstat(file.fileno()), file.read().strip()
    except (OSError, RuntimeError) as error:
        raise UsageError(f"can't use the key file {_KEY_FILE} ({error}): {REMEDY}") from error
    if status.st_uid != os.geteuid() or status.st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        raise UsageError(f"other users can read or change the key file {path}: delete it, or {REMEDY}")
    if len(key) < _KEY_BYTES:
        raise UsageError(
            f"the key file {path} has fewer than {_KEY_BYTES} characters: delete it, or {REMEDY}"
        )
    return key


def _create(path: Path) -> None:
    """Linking is atomic, on NFS too, so ranks that race all read the winner's whole key."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        print(os.urandom(_KEY_BYTES).hex(), file=draft, flush=True)
        os.link(draft.name, path)
