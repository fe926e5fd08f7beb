"""Release 1.0.0 has no `tavern`, so it must leave alone any log that names one."""

import pytest

from tests.support.stored import Api


@pytest.mark.parametrize(("bot", "format"), [("expert", 1), ("tavern", 2)])
def test_a_log_that_names_a_later_bot_is_in_a_later_format(service, bot, format):
    ann = Api.on(service).sign_up("Ann")

    def last_format(log, made):
        [(_, fields)] = service.redis.xrevrange(log.key(made["id"], "log"), count=1)
        return int(fields[b"format"])

    seats = [{"kind": "me"}, {"kind": "bot", "bot": bot}]
    tables = [
        ann.post("/v1/tables", **terms) for terms in ({"fill_with": bot}, {"seats": seats}, {})
    ]
    ann.post(f"/v1/tables/{tables[2]['id']}/seats", bot=bot)
    assert [last_format(service.table_log, each) for each in tables] == [format] * 3

    terms = {"rounds": 1, "hand_count": 5}
    nights = [ann.post("/v1/tournaments", **terms, **more) for more in ({"fill_with": bot}, {})]
    ann.post(f"/v1/tournaments/{nights[1]['id']}/entrants", bot=bot)
    assert [last_format(service.tournament_log, each) for each in nights] == [format] * 2
