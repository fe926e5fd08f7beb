"""Running a tournament through the HTTP API, and recounting it from its tables' logs."""

from collections import Counter

from tests.support.players import ok


def at(tournament, *parts):
    return "/".join(["/v1/tournaments", tournament["id"], *map(str, parts)])


def make(host, *, bots=0, bot="club", **terms):
    terms = {"rounds": 1, "hand_count": 1, "pace_ms": 0, **terms}
    tournament = ok(host.post("/v1/tournaments", terms), 201)
    for _ in range(bots):
        enter(host, tournament, bot=bot)
    return tournament


def enter(player, tournament, **body):
    return ok(player.post(at(tournament, "entrants"), body), 201)


def enter_all(host, tournament, names, **more):
    return ok(host.post(at(tournament, "entrants", "batch"), {"names": names}, **more), 201)


def start(host, tournament):
    ok(host.post(at(tournament, "start")))
    return when(host, tournament, lambda view: view["rounds"])


def read(viewer, tournament, **query):
    return ok(viewer.get(at(tournament), **query))


def when(viewer, tournament, condition):
    """The first view that meets the condition."""
    view = read(viewer, tournament)
    while not condition(view):
        later = read(viewer, tournament, after=view["version"], wait=30)
        assert later["version"] > view["version"], f"the tournament stopped at {later}"
        view = later
    return view


def over(viewer, tournament):
    view = read(viewer, tournament)
    while view["status"] != "finished":
        later = read(viewer, tournament, until="finished", wait=30)
        assert later["version"] > view["version"], f"the tournament stopped at {later}"
        view = later
    return view


def tables_of(view):
    return [table for each in view["rounds"] for table in each["tables"]]


def figures(view):
    return {
        row["player_id"]: (row["score"], row["picks_won"], row["hands_played"])
        for row in view["standings"]
    }


def recount(table_log, view):
    """Each entrant's score, picks won and hands, from the stored events of the tables alone."""
    scores, picks, hands = Counter(), Counter(), Counter()
    for table in tables_of(view):
        opened, *events = [entry.event for entry, _ in table_log.scan(table["id"])]
        dealt, results, paid = {}, {}, {}
        for event in events:
            match event.__struct_config__.tag:
                case "hand_dealt":
                    dealt[event.number] = event.deal.hands
                case "hand_settled" if event.result.outcome.kind != "doubler":
                    results[event.number], paid[event.number] = (
                        event.result.outcome,
                        event.result.payments,
                    )
                case "dispute_ruled":
                    paid[event.hand] = event.payments
        for number, result in results.items():
            for seat, holder in enumerate(opened.seats):
                scores[holder.player_id] += paid[number][seat]
                picks[holder.player_id] += result.picker == seat and paid[number][seat] > 0
                hands[holder.player_id] += bool(dealt[number][seat])
    return {id: (scores[id], picks[id], hands[id]) for id in scores if id}
