"""Who is ahead, over all the rounds."""

from collections import Counter
from typing import Annotated

from msgspec import Struct

from sheepshead.table.scores import ranks
from sheepshead.tournament.names import shown_names
from sheepshead.tournament.state import Penalty, Tournament


class Standing(Struct, frozen=True):
    """One entrant's place. Filler bots have none."""

    rank: Annotated[int, "By score, then picks won. Equals share one. The withdrawn come last."]
    player_id: Annotated[str, "An entered bot has one too, which its seats carry."]
    name: Annotated[str, "No two are alike: a later namesake's ends with their number, as `#7`."]
    score: Annotated[int, "The sum of `round_scores`, less any penalties."]
    picks_won: int
    hands_played: Annotated[int, "Without thrown-in deals, and hands that they sat out."]
    round_scores: Annotated[list[int | None], "Null for a round that they were not drawn in."]
    entrant: Annotated[int, "Their number, from 1 in order of entry."]
    bot: Annotated[str | None, "Which house bot this is. Null for a person."]
    guest: Annotated[bool, "Whether the host entered them by name, and so has had their link."]
    withdrawn: bool
    penalties: tuple[Penalty, ...]


def standings(tournament: Tournament) -> list[Standing]:
    """An entrant has the score of each seat that they were drawn to."""
    by_round: list[dict[int | None, int]] = []
    scores, picks, hands = (Counter[int | None]() for _ in range(3))
    for each in tournament.rounds[: tournament.rounds_begun]:
        by_round.append({})
        for table in each.tables:
            for seat, number in enumerate(table.seats):
                by_round[-1][number] = table.tally.scores[seat]
                scores[number] += table.tally.scores[seat]
                picks[number] += table.tally.picks_won[seat]
                hands[number] += table.tally.hands[seat]

    scores.subtract({each.number: each.units_off for each in tournament.listed})
    names, left = shown_names(tournament), [each for each in tournament.listed if each.withdrawn]
    rows: list[Standing] = []
    for group in (tournament.field, left):
        places, ahead = ranks([(scores[e.number], picks[e.number]) for e in group]), len(rows)
        rows += [
            Standing(
                rank=ahead + place,
                player_id=entrant.player_id,
                name=names[entrant.number],
                score=scores[entrant.number],
                picks_won=picks[entrant.number],
                hands_played=hands[entrant.number],
                round_scores=[played.get(entrant.number) for played in by_round],
                entrant=entrant.number,
                bot=entrant.bot,
                guest=entrant.guest,
                withdrawn=entrant.withdrawn,
                penalties=entrant.penalties,
            )
            for entrant, place in zip(group, places, strict=True)
        ]
    return sorted(rows, key=lambda row: row.rank)
