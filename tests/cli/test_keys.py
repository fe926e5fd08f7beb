"""Making a signing key, keeping it, and changing it."""

import json
import stat

import pytest

from tests.support.evidence import key_file
from tests.support.players import Player, finished, ok, path
from tests.support.servers import Serve
from tests.support.stored import command


def a_hand(ann):
    table = ann.open(seats=[], fill_with="club", hand_count=1)
    return path(finished(ann, table), "hands", 1)


def status(ann, hand):
    return ok(ann.get(f"{hand}/replay"))["signature"]["status"]


def test_keygen_writes_a_private_file_prints_the_public_half_and_replaces_nothing(tmp_path):
    done = command("keygen", file := tmp_path / "key.pem")
    [public] = json.loads(done.stdout)["keys"]
    assert public.keys() == {"kty", "crv", "x", "kid", "alg", "use"}
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    private, again = file.read_bytes(), command("keygen", file)
    assert (again.returncode, "exists" in again.complaint, file.read_bytes()) == (1, True, private)
    assert "No such file" in command("keygen", tmp_path / "none/key.pem").complaint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "content", "says"),
    [
        ("signing_key_file", None, "No such file"),
        ("signing_key_file", "", "not an Ed25519 private key"),
        ("signing_key_file", '{"keys": []}', "not an Ed25519 private key"),
        ("retired_keys_file", "-----BEGIN", "not a JWK set"),
        ("retired_keys_file", '{"keys": [{"kty": "OKP", "crv": "Ed25519", "x": "AA"}]}', "32"),
    ],
)
def test_a_bad_key_file_stops_the_start_and_is_named(tmp_path, setting, content, says):
    if content is not None:
        (tmp_path / "key").write_text(content)
    done = command("serve", "--port", 0, cwd=tmp_path, **{setting: tmp_path / "key"})
    assert done.returncode == 1
    assert f"SHEEPSHEAD_{setting.upper()} is not valid" in done.complaint
    assert says in done.complaint


@pytest.mark.slow
def test_serve_keeps_its_own_key_and_a_change_of_key_leaves_old_hands_checkable(tmp_path):
    retired = tmp_path / "retired.json"
    with Serve(tmp_path) as server:
        first = a_hand(ann := Player(server.url))
        retired.write_bytes(ann.get("/v1/signing-keys").content)
        private = (tmp_path / "data/signing-key.pem").read_bytes().splitlines()[1]
        assert private not in command("export", "-", "--data-dir", tmp_path / "data").stdout
    with Serve(tmp_path) as server:
        assert status(Player(server.url), first) == "valid"
    new = {"signing_key_file": key_file(tmp_path)}
    with Serve(tmp_path, **new) as server:
        assert status(Player(server.url), first) == "unknown_key"
    with Serve(tmp_path, **new, retired_keys_file=retired) as server:
        second = a_hand(ann := Player(server.url))
        assert (status(ann, first), status(ann, second)) == ("valid", "valid")
        (tmp_path / "keys.json").write_bytes(ann.get("/v1/signing-keys").content)
    words = "audit", "--data-dir", tmp_path / "data", "--keys"
    assert command(*words, tmp_path / "keys.json").returncode == 0
    assert command(*words, retired).returncode == 1
