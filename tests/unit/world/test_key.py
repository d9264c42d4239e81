"""By default only the same user's processes may join a run, and ranks that share no key stop at once."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from torch.distributed import TCPStore

from harness.errors import ClusterError, UsageError
from harness.launch.launchers import reserved_port
from harness.world import connections, handshake, rendezvous
from harness.world.identity import Identity
from harness.world.key import TOKEN_VARIABLE, user_key


@pytest.fixture(autouse=True)
def key_file(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv(TOKEN_VARIABLE, raising=False)
    return tmp_path / ".config/fusion-harness/key"


def test_racing_ranks_make_one_key_that_only_the_user_can_read(key_file):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(lambda _: user_key(), range(32)))
    assert (len(key), key_file.stat().st_mode & 0o777) == (64, 0o600)
    assert list(key_file.parent.iterdir()) == [key_file]


@pytest.mark.parametrize("spoil", [lambda path: path.chmod(0o640), lambda path: path.write_text("")])
def test_a_key_that_is_no_secret_is_refused(key_file, spoil):
    user_key()
    spoil(key_file)
    with pytest.raises(UsageError, match=TOKEN_VARIABLE):
        user_key()


def test_a_token_needs_no_home(monkeypatch):
    monkeypatch.setenv("HOME", "/dev/null")
    with pytest.raises(UsageError, match=TOKEN_VARIABLE):
        user_key()
    monkeypatch.setenv(TOKEN_VARIABLE, "secret")
    assert user_key() == b"secret"


@pytest.fixture(params=["env", "torchrun"])
def join(request, monkeypatch):
    """Joins two ranks as under that launcher, and gives each one's error."""

    def one(rank):
        own.rank = rank
        try:
            for sockets in connections.connect_all(Identity(rank, 2, launcher=request.param), 60):
                for end in sockets.values():
                    end.close()
        except ClusterError as error:
            return str(error)

    def both(key_of=None):
        if key_of:
            monkeypatch.setattr(rendezvous, "user_key", lambda: key_of(own.rank))
        with ThreadPoolExecutor(2) as pool:
            return list(pool.map(one, (0, 1)))

    own = threading.local()
    # In one process the ranks would share this count.
    monkeypatch.setattr(rendezvous, "_store_keys", iter([0, 0, 1, 1]))
    with reserved_port() as port:
        monkeypatch.setenv("MASTER_ADDR", handshake.LOOPBACK)
        monkeypatch.setenv("MASTER_PORT", str(port))
        if request.param == "torchrun":
            monkeypatch.setenv("TORCHELASTIC_USE_AGENT_STORE", "True")
            listener = socket.create_server((handshake.LOOPBACK, port)).detach()
            both.store = TCPStore(handshake.LOOPBACK, port, is_master=True, master_listen_fd=listener)
        yield both


def test_ranks_that_share_the_key_file_join(join, key_file):
    assert join() == [None, None]
    assert key_file.exists()


def test_ranks_with_different_keys_all_stop_and_say_what_to_set(join, monkeypatch):
    monkeypatch.setattr(handshake, "_SECONDS_AFTER_REFUSAL", 0.1)
    for error in join(lambda rank: b"the key of host %d" % rank):
        assert f"set {TOKEN_VARIABLE}" in error
