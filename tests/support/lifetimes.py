"""Lifetime figures, counted afresh from stored events with none of the code that keeps them."""

from collections import Counter, defaultdict

from sheepshead_service.data.inventory import subjects

STATS = (
    *("hands", "units", "picks", "picks_won", "times_partner"),
    *("cracks", "cracks_won", "leasters", "leasters_won"),
)


def recount(service):
    """Each player's `stats`, as their profile should give them."""
    counts = defaultdict(Counter)
    for subject in subjects(service.redis):
        if subject.kind == "table":
            _add([entry.event for entry, _ in service.table_log.scan(subject.id)], counts)
    stats = {id: {name: each[name] for name in STATS} for id, each in counts.items()}
    return defaultdict(lambda: dict.fromkeys(STATS, 0), stats)


def _add(events, counts):
    if events[0].settings.deals:
        return
    seats, dealt, left, cracker = list(events[0].seats), {}, set(), None
    for event in events:
        match event.__struct_config__.tag:
            case "seat_taken":
                seats[event.seat] = event.holder
            case "seat_left":
                seats[event.seat] = event.holder
                if event.removed and event.seat not in left:
                    dealt.pop(event.seat, None)
                left.add(event.seat)
            case "hand_dealt":
                people = [n for n, each in enumerate(seats) if each.kind == "player"]
                dealt = {n: (seats[n].player_id, bool(event.deal.hands[n])) for n in people}
                left, cracker = set(), None
            case "cracked":
                cracker = event.seat
            case "hand_settled":
                outcome, payments = event.result.outcome, event.result.payments
                for seat, (player_id, played) in dealt.items():
                    mine, won = counts[player_id], payments[seat] > 0
                    mine["units"] += payments[seat]
                    if played and outcome.kind != "doubler":
                        mine["hands"] += 1
                        mine["times_partner"] += outcome.partner == seat
                        for name, so in (
                            ("picks", outcome.picker == seat),
                            ("cracks", cracker == seat),
                            ("leasters", outcome.kind == "leaster"),
                        ):
                            mine[name] += so
                            mine[f"{name}_won"] += so and won
