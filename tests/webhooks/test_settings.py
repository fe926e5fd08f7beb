"""Nothing here makes a connection: the settings are only read."""

import pytest

from sheepshead_service.config import BadSetting, Config
from tests.support.club import key_of, secret_of
from tests.support.servers import environment
from tests.support.stored import command

SECRET = secret_of("club")
GOOD = {
    "app_keys": f"club:{key_of('club')},other:{key_of('other')}",
    "app_webhooks": "club:https://club.example/hook?token=hush",
    "app_webhook_secrets": f"club:{SECRET}",
}


def test_an_app_has_one_url_and_any_number_of_secrets():
    secrets = f"club:{SECRET}, other:{secret_of('other')}, club:{secret_of('new').rstrip('=')}"
    config = Config.from_env(environment(**GOOD | {"app_webhook_secrets": secrets}))
    assert config.app_webhooks == (("club", "https://club.example/hook?token=hush"),)
    assert config.secrets_of("club") == [SECRET, secret_of("new").rstrip("=")]


@pytest.mark.parametrize(
    ("setting", "text", "cause"),
    [
        ("app_webhooks", "https://club.example/hush", "list name:url pairs"),
        ("app_webhooks", "club:https://club.example/a,hush", "which entry 2 is not"),
        ("app_webhooks", "club:ftp://club.example/hush", "must start with https://"),
        ("app_webhooks", "club:club.example/hush", "must start with https://"),
        ("app_webhooks", "club:https:///hush", "needs a host"),
        ("app_webhooks", "club:https://club.example:99999/hush", "a port from 1"),
        ("app_webhooks", "club:https://club.example:hush/", "cannot be read"),
        ("app_webhooks", "club:https://club.example/a hush", "no space"),
        ("app_webhooks", "club:https://ann:hush@club.example/", "no user or password"),
        ("app_webhooks", "hush:https://club.example/", "entry 1 names no app"),
        ("app_webhooks", "other:https://club.example/hush", "the app other has no secret"),
        ("app_webhooks", "club:https://a.example,club:https://b.example", "more than one URL"),
        ("app_webhook_secrets", SECRET, "list name:whsec_… pairs"),
        ("app_webhook_secrets", f"{SECRET}:club", "a secret is whsec_"),
        ("app_webhook_secrets", f"club:{SECRET[6:]}", "a secret is whsec_"),
        ("app_webhook_secrets", "club:whsec_hush", "24 to 64 bytes"),
        ("app_webhook_secrets", "club:whsec_" + "hush" * 30, "24 to 64 bytes"),
        ("app_webhook_secrets", "club:whsec_" + "hushé!" * 8, "in base64"),
        ("app_webhook_secrets", f"club:{SECRET},hush:{SECRET}", "entry 2 names no app"),
    ],
)
def test_a_bad_setting_is_named_with_its_cause_and_never_quoted(setting, text, cause):
    with pytest.raises(BadSetting) as raised:
        Config.from_env(environment(**GOOD | {setting: text}))
    message = str(raised.value)
    assert message.startswith(f"SHEEPSHEAD_{setting.upper()} is not valid: ")
    assert cause in message
    assert "hush" not in message
    assert SECRET[6:20] not in message


@pytest.mark.parametrize("name", ["serve", "api", "worker"])
def test_it_stops_each_server_at_the_start(name, redis_server, inbox, tmp_path):
    settings = {"app_keys": GOOD["app_keys"], "app_webhooks": f"club:{inbox.url}"}
    done = command(name, cwd=tmp_path, redis_url=redis_server.url, **settings)
    assert done.returncode != 0
    assert "the app club has no secret" in done.complaint
