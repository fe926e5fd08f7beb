"""The Compose file and the Kubernetes manifests, as far as they go with no container engine."""

import re
import shutil
import subprocess
from contextlib import ExitStack
from dataclasses import fields
from os import environ
from pathlib import Path

import pytest
import yaml

from sheepshead_cli.main import main
from sheepshead_cli.running.own_redis import server_binary
from sheepshead_service.config import PREFIX, Config
from sheepshead_service.redis import health
from sheepshead_service.redis.connection import connect
from tests.support.evidence import key_file
from tests.support.players import Player, client, finished, path
from tests.support.servers import SHEEPSHEAD, Process, environment, eventually, free_port

ROOT = Path(__file__).parents[2]
COMPOSE = ROOT / "deploy/compose.yaml"
KUBERNETES = ROOT / "deploy/kubernetes"

KUSTOMIZATION = yaml.safe_load((KUBERNETES / "kustomization.yaml").read_text())
MANIFESTS = [
    manifest
    for name in KUSTOMIZATION["resources"]
    for manifest in yaml.safe_load_all((KUBERNETES / name).read_text())
]
PODS = {
    each["metadata"]["name"]: each["spec"]["template"]
    for each in MANIFESTS
    if "template" in each["spec"]
}


def compose_file():
    return yaml.safe_load(re.sub(r"\$\{\w+:-([^}]*)\}", r"\1", COMPOSE.read_text()))


def compose_programs():
    """Each service's command and environment, with the file's defaults."""
    services = compose_file()["services"].items()
    return {name: (each["command"], each.get("environment", {})) for name, each in services}


def kubernetes_programs():
    settings = dict(each.split("=") for each in KUSTOMIZATION["configMapGenerator"][0]["literals"])

    def filled(text):
        return re.sub(r"\$\(REDIS\w+\)", "secret", text)

    programs = {}
    for name, pod in PODS.items():
        [container] = pod["spec"]["containers"]
        env = {each["name"]: filled(each["value"]) for each in container["env"] if "value" in each}
        inherited = settings if "envFrom" in container else {}
        programs[name] = [*map(filled, container["args"])], inherited | env
    return programs


EITHER = pytest.mark.parametrize("programs", [compose_programs, kubernetes_programs])


@EITHER
def test_every_setting_is_one_that_the_service_reads(programs):
    known = {PREFIX + field.name.upper() for field in fields(Config)}
    for name in ("api", "worker"):
        known |= {flag.envvar for flag in main.get_command(None, name).params}
    for name in ("api", "worker"):
        assert {PREFIX + "REDIS_URL"} <= programs()[name][1].keys() <= known


@pytest.mark.parametrize("name", ["api", "worker"])
def test_the_api_and_the_workers_both_get_the_keys(name):
    service = compose_file()["services"][name]
    named = [value for key, value in service["environment"].items() if key.endswith("_FILE")]
    assert named == [f"/run/secrets/{secret}" for secret in compose_file()["secrets"]]
    assert service["secrets"] == list(compose_file()["secrets"])
    pod = PODS[name]["spec"]
    [volume] = [each["name"] for each in pod["volumes"] if each.get("secret", {}).get("optional")]
    assert {"name": volume, "mountPath": "/keys", "readOnly": True} in pod["containers"][0][
        "volumeMounts"
    ]


@pytest.mark.parametrize("name", ["api", "worker"])
def test_both_get_the_apps_settings_and_have_a_way_out_to_webhooks(name):
    file = compose_file()
    service = file["services"][name]
    assert {PREFIX + "APP_KEYS", PREFIX + "APP_WEBHOOKS"} < service["environment"].keys()
    assert any(not file["networks"].get(each, {}).get("internal") for each in service["networks"])
    sources = PODS[name]["spec"]["containers"][0]["envFrom"]
    assert {"secretRef": {"name": "apps", "optional": True}} in sources
    assert not any("Egress" in each["spec"].get("policyTypes", ()) for each in MANIFESTS)


def test_every_manifest_is_applied():
    files = {each.name for each in KUBERNETES.iterdir()}
    assert files == {"kustomization.yaml", *KUSTOMIZATION["resources"]}


def test_every_selector_port_and_scaler_finds_its_pod():
    for manifest in MANIFESTS:
        spec, name = manifest["spec"], manifest["metadata"]["name"]
        if selector := spec.get("selector"):
            assert selector.get("matchLabels", selector) == PODS[name]["metadata"]["labels"]
        if manifest["kind"] == "Service":
            ports = PODS[name]["spec"]["containers"][0]["ports"]
            assert spec["ports"][0]["targetPort"] in [port["name"] for port in ports]
        if manifest["kind"] == "HorizontalPodAutoscaler":
            [container] = PODS[spec["scaleTargetRef"]["name"]]["spec"]["containers"]
            assert "cpu" in container["resources"]["requests"]


@pytest.mark.slow
@pytest.mark.parametrize("version", ["1.28", "1.37"])
def test_the_manifests_fit_the_schemas_of_kubernetes(version):
    from kubernetes_validate import ValidationError, validate

    for manifest in MANIFESTS:
        validate(manifest, version, strict=True)
    misspelt = MANIFESTS[0] | {"spec": MANIFESTS[0]["spec"] | {"replica": 2}}
    with pytest.raises(ValidationError):
        validate(misspelt, version, strict=True)


@pytest.mark.slow
def test_compose_accepts_its_file():
    command = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    if not shutil.which(command[0]) or subprocess.run([*command, "version"]).returncode:
        assert "CI" not in environ, "CI must have docker-compose"
        pytest.skip("Compose is not installed")
    done = subprocess.run([*command, "-f", COMPOSE, "config"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    services = yaml.safe_load(done.stdout)["services"]
    assert Path(services["worker"]["build"]["context"]) == ROOT.resolve()
    assert [name for name, service in services.items() if "ports" in service] == ["api"]
    assert "/data" in str(services["redis"]["volumes"])
    assert yaml.safe_load(done.stdout).get("name", "sheepshead") == "sheepshead"  # 1.29 shows none


def test_the_compose_project_is_named_and_keeps_the_volume_of_release_1_0():
    assert "COMPOSE_PROJECT_NAME=sheepshead" in COMPOSE.with_name(".env").read_text().splitlines()
    assert yaml.safe_load(COMPOSE.read_text())["volumes"] == {"data": {"name": "sheepshead-data"}}


@pytest.mark.slow
@EITHER
@pytest.mark.parametrize("signed", [False, True])
def test_the_commands_and_settings_make_a_durable_service(programs, signed, tmp_path):
    programs, ports = programs(), {name: free_port() for name in ("redis", "queue", "api")}

    def local(value):
        if secret := re.fullmatch("/run/secrets/(.*)", str(value)):
            return compose_file()["secrets"][secret[1]]["file"]
        return re.sub(r"(redis|queue):6379", lambda host: f"127.0.0.1:{ports[host[1]]}", str(value))

    with ExitStack() as stack:

        def start(name, command, sign, env=None):
            process = stack.enter_context(Process(command, tmp_path / f"{name}.log", env))
            eventually(lambda: process._up() and sign in process.output)

        for name in ("redis", "queue"):
            place = ["--bind", "127.0.0.1", "--port", ports[name], "--dir", tmp_path]
            start(name, [server_binary(), *programs[name][0][1:], *place], "Ready to accept")
        for name, sign in (("worker", "running"), ("api", "listening")):
            words, settings = programs[name]
            env = environment(port=ports["api"]) | {key: local(settings[key]) for key in settings}
            env |= {"SHEEPSHEAD_SIGNING_KEY_FILE": key_file(tmp_path)} if signed else {}
            start(name, [*SHEEPSHEAD, *words], sign, env)

        assert health.warnings(connect(env["SHEEPSHEAD_REDIS_URL"])) == []
        url, container = f"http://127.0.0.1:{ports['api']}", PODS["api"]["spec"]["containers"][0]
        for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
            assert client(url).get(container[probe]["httpGet"]["path"]).status_code == 200
        ann = Player(url)
        assert ann.play_out(table := ann.open(fill_with="club", hand_count=1))
        assert finished(ann, table)["hands_played"] == 1
        assert ("signature" in ann.get(path(table, "hands", 1)).json()) == signed
