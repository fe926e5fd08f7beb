"""Real Sentinels and a real Cluster on loopback. Every link has TLS and a password."""

import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote

import redis

from sheepshead_cli.running.own_redis import server_binary
from tests.support.needs import need
from tests.support.servers import Process, eventually, free_port

PASSWORD = "p@ss/w#rd+of:the-data"
SENTINEL_PASSWORD = "word-of-the-sentinels"


def certificate(folder):
    """A file with a self-signed certificate for 127.0.0.1, and its key."""
    need("openssl", "redis-server")  # the Valkey that stands in for it has no TLS
    path = Path(folder) / f"tls-{free_port()}.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    command += " -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout - -out -"
    path.write_bytes(subprocess.run(command.split(), check=True, capture_output=True).stdout)
    return path


def tls_options(pem):
    return f"ssl_ca_certs={pem}&ssl_certfile={pem}&ssl_keyfile={pem}"


def tls_terms(pem):
    """The same options, as arguments for one of redis-py's own clients."""
    return {"ssl": True, **dict.fromkeys(("ssl_ca_certs", "ssl_certfile", "ssl_keyfile"), str(pem))}


class SecureServer(Process):
    """It asks for a client's certificate too. Its file of settings keeps its role on a restart."""

    def __init__(self, folder, pem, *lines, password=PASSWORD, flags=()):
        self.port, self.pem, self.password = free_port(), str(pem), password
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"rediss://:{quote(password, safe='')}@{self.address}?{tls_options(pem)}"
        folder = Path(folder) / f"redis-{self.port}"
        folder.mkdir(parents=True)
        settings = ["bind 127.0.0.1", "port 0", f"tls-port {self.port}", f"dir {folder}"]
        settings += [f"tls-{part}-file {pem}" for part in ("cert", "key", "ca-cert")]
        settings += ["tls-replication yes", f'requirepass "{password}"', *lines]
        (folder / "redis.conf").write_text("\n".join(settings) + "\n")
        super().__init__([server_binary(), folder / "redis.conf", *flags], folder / "output.log")

    def ask(self, *command):
        terms = {"password": self.password, "protocol": 2, **tls_terms(self.pem)}
        with redis.Redis("127.0.0.1", self.port, **terms) as client:
            return client.execute_command(*command)

    def ready(self):
        return "Ready to accept connections" in self.output or "+monitor" in self.output

    @property
    def is_primary(self):
        return self.ask("ROLE")[0] == b"master"

    @property
    def is_in_step(self):
        return self.ask("INFO", "replication").get("master_link_status") == "up"


def data_server(folder, pem, *lines):
    usual = ['save ""', "appendonly yes", "repl-diskless-sync-delay 0", f'masterauth "{PASSWORD}"']
    return SecureServer(folder, pem, *usual, "shutdown-timeout 0", *lines)


def sentinel(folder, pem, primary, *lines, quorum=2):
    """It watches the primary under the name `club`."""
    watch = [f"sentinel monitor club 127.0.0.1 {primary.port} {quorum}"]
    watch += [f'sentinel auth-pass club "{PASSWORD}"', *lines]
    return SecureServer(folder, pem, *watch, password=SENTINEL_PASSWORD, flags=["--sentinel"])


def sentinel_url(sentinels, pem):
    hosts = ",".join(each.address for each in sentinels)
    url = f"rediss+sentinel://:{quote(PASSWORD, safe='')}@{hosts}/club"
    return f"{url}?sentinel_password={SENTINEL_PASSWORD}&{tls_options(pem)}"


@contextmanager
def sentinel_set(folder):
    """A primary, its replica and three Sentinels."""
    pem = certificate(folder)
    with ExitStack() as stack:
        primary = stack.enter_context(data_server(folder, pem))
        follow = f"replicaof 127.0.0.1 {primary.port}"
        replica = stack.enter_context(data_server(folder, pem, follow))
        eventually(lambda: replica.is_in_step)
        quick = ["sentinel down-after-milliseconds club 1500"]
        quick += ["sentinel failover-timeout club 4000"]
        sentinels = [stack.enter_context(sentinel(folder, pem, primary, *quick)) for _ in range(3)]
        for each in sentinels:
            eventually(lambda each=each: _knows_the_rest(each))
        url = sentinel_url(sentinels, pem)
        yield SimpleNamespace(url=url, primary=primary, replica=replica, sentinels=sentinels)


def _knows_the_rest(server):
    return "slaves=1,sentinels=3" in ",".join(
        f"{name}={value}" for name, value in server.ask("INFO", "sentinel")["master0"].items()
    )


@contextmanager
def cluster(folder, *, replicas=True):
    """Three primaries, each with a replica unless told otherwise."""
    pem = certificate(folder)
    lines = ["cluster-enabled yes", "tls-cluster yes", "cluster-node-timeout 1500"]
    lines += ["cluster-replica-validity-factor 0"]
    with ExitStack() as stack:
        buses = [free_port() for _ in range(6 if replicas else 3)]
        nodes = [
            stack.enter_context(data_server(folder, pem, *lines, f"cluster-port {bus}"))
            for bus in buses
        ]
        for number, (first, last) in enumerate([(0, 5460), (5461, 10922), (10923, 16383)]):
            nodes[number].ask("CLUSTER", "ADDSLOTSRANGE", first, last)
        for number, node in enumerate(nodes):
            node.ask("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        for number, node in enumerate(nodes):
            for other, bus in zip(nodes[:number], buses, strict=False):
                node.ask("CLUSTER", "MEET", "127.0.0.1", other.port, bus)
        for node in nodes:
            eventually(lambda node=node: b"cluster_state:ok" in node.ask("CLUSTER", "INFO"))
        for primary, replica in zip(nodes, nodes[3:], strict=False):
            replica.ask("CLUSTER", "REPLICATE", primary.ask("CLUSTER", "MYID"))
        for replica in nodes[3:]:
            eventually(lambda replica=replica: replica.is_in_step)
        for node in nodes:
            eventually(
                lambda node=node: node.ask("CLUSTER", "NODES").count(b"slave") == len(nodes[3:])
            )
        # Replicas too: a process that starts late must find one of these alive.
        hosts = ",".join(node.address for node in nodes)
        url = f"rediss+cluster://:{quote(PASSWORD, safe='')}@{hosts}?{tls_options(pem)}"
        yield SimpleNamespace(url=url, primaries=nodes[:3], replicas=nodes[3:])
