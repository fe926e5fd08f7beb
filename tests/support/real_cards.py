"""A table with real cards, through the API in this process."""

from sheepshead_service.api.spec.samples import NOTATION
from tests.support.records import NAMES


def guests(count=5):
    return [{"kind": "guest", "name": name} for name in NAMES[:count]]


class RealTable:
    """Unless told otherwise Ed deals first, so Ann speaks first."""

    def __init__(self, host, players=5, **settings):
        made = host.post("/v1/tables", cards="real", seats=guests(players), **settings)
        self.host, self.id, self.path = host, made["id"], f"/v1/tables/{made['id']}"

    def enter(self, **hand):
        return self.host.post(f"{self.path}/hands", **hand)

    def win(self):
        """The first to speak picks, and wins alone."""
        return self.enter(picker=self.next["playing"][0], outcome="won")

    def correct(self, number, **hand):
        return self.host.post(f"{self.path}/hands/{number}/corrections", **hand)

    def join(self, name, **where):
        return self.host.post(f"{self.path}/seats", name=name, **where)

    def leave(self, seat):
        assert self.host.ask("DELETE", f"{self.path}/seats/{seat}").status_code == 200

    def refusal(self, part, method="POST", **body):
        """The status, code and detail. Nothing may have changed."""
        version = self.view["version"]
        reply = self.host.ask(method, f"{self.path}/{part}", body)
        assert reply.status_code >= 400, reply.text
        assert self.view["version"] == version
        return reply.status_code, reply.json["code"], reply.json["detail"]

    @property
    def view(self):
        return self.host.get(self.path)

    @property
    def next(self):
        return self.view["real_cards"]

    @property
    def sheet(self):
        return self.host.get(f"{self.path}/hands")

    @property
    def scores(self):
        return [seat["score"] for seat in self.view["seats"]]


def outcome_of(record, result):
    """What a scorekeeper would enter for a picked hand, from a record and result in JSON."""
    taken = [seat in (result["picker"], result["partner"]) for seat in result["trick_winners"]]
    said = {each["type"]: each for each in reversed(record["actions"])}
    entry = {name: result[name] for name in ("picker", "partner", "picking_points")}
    entry |= {f"{on}er": said[on]["seat"] for on in ("crack", "recrack") if on in said}
    entry["blitzes"] = [on for on in ("pick", "crack", "recrack") if said.get(on, {}).get("blitz")]
    if all(taken) or not any(taken):
        entry["outcome"] = "won_schwarz" if all(taken) else "lost_schwarz"
    return entry


def eventful_table(host):
    """It has had every event of real cards."""
    table = RealTable(host, rules={"preset": "called_ace", "crack": "off", "no_pick": "doubler"})
    table.enter(notation=NOTATION)
    table.join("Flo", left_of=1)
    table.win()
    table.leave(2)
    table.enter(picker=3, partner=4, picking_points=91, blitzes=["pick"])
    table.correct(2, kind="doubler", reason="All passed.")
    host.ask("PATCH", f"{table.path}/seats/5", {"name": "Fay"})
    host.post(f"{table.path}/scorekeeper-key")
    host.post(f"{table.path}/totals", scores=[5, -1, -1, -1, -1, -1], reason="From the card.")
    return table
