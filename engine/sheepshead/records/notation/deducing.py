"""Working out the hands that a record leaves out. What the cards do not settle is asked for.

A hand that is left out is the cards that its seat played and buried. If just one hand, or the
blind, is then short, it gets the rest of the deck. The play cannot show which of the picker's cards
were the blind, so a stand-in is used, except where a blitz on the pick, a proof, a call-up or a
misdeal depends on them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheepshead.cards import DECK, Card, Cards, in_order, without
from sheepshead.errors import Malformed
from sheepshead.records.notation.said import Draft, Move, Problems
from sheepshead.rules import Rules


class Deduced(NamedTuple):
    hands: list[Cards]
    blind: Cards
    blind_assumed: bool


class _Pile(NamedTuple):
    """Cards that were dealt together: a hand, the blind, or the picker's hand with the blind."""

    what: str
    size: int
    path: tuple[str | int, ...]
    cards: list[Card]
    stated: bool


def deduce(draft: Draft, rules: Rules, stated: dict[int | None, Cards]) -> Deduced:
    """The whole deal. `stated` has the hands that were given, and the blind under None."""
    order, seats, moves = draft.order, draft.seats, draft.moves
    picker = next((m["seat"] for m in moves if m["type"] == "pick" and m["seat"] in order), None)
    whole = len(stated.get(picker, ())) == rules.hand_size + rules.blind_size and not draft.exact
    if whole and picker is not None and None in stated:
        stated = stated | {picker: without(stated[picker], stated[None])}
    merged = picker is not None and (whole or picker not in stated) and None not in stated
    piles: dict[int | None, _Pile] = {}
    for seat in (*range(rules.players), *(() if merged else (None,))):
        what, size = "the blind", rules.blind_size
        if seat is not None:
            what, size = f"the hand of {seats.name(seat)}", rules.hand_size * (seat in order)
        if merged and seat == picker:
            what, size = f"{what} with the blind", size + rules.blind_size
        path = ("blind",) if seat is None else ("hands", seat)
        piles[seat] = _Pile(what, size, path, [*stated.get(seat, ())], seat in stated or not size)

    draft.problems += _check_stated(list(piles.values()))
    # A single missing pile is the rest of the deck, so the referee can judge what came from it.
    if sum(not pile.stated for pile in piles.values()) > 1:
        draft.problems += _gather(piles, picker, moves, sure=not draft.problems)
    if draft.problems:
        raise Problems(draft.problems)
    _fill(list(piles.values()))

    dealt = {s: tuple(p.cards) if p.stated else in_order(p.cards) for s, p in piles.items()}
    if merged:
        # Which they were changes nothing, save in the cases that the record's own check refuses.
        dealt[None] = dealt[picker][rules.hand_size :]
        dealt[picker] = dealt[picker][: rules.hand_size]
    return Deduced([dealt[seat] for seat in range(rules.players)], dealt[None], merged)


def _check_stated(piles: list[_Pile]) -> Iterator[Malformed]:
    seen: dict[Card, str] = {}
    for pile in piles:
        if pile.stated and len(pile.cards) != pile.size:
            due = f"needs {pile.size}" if pile.size else "that seat sits out and gets none"
            yield Malformed(
                f"There are {len(pile.cards)} cards in {pile.what}, but {due}.", *pile.path
            )
        for card in pile.cards:
            if card in seen:
                also = "" if seen[card] == pile.what else f"in {seen[card]} and "
                yield Malformed(f"{card} is dealt twice: {also}in {pile.what}.", *pile.path)
            seen[card] = pile.what


def _gather(
    piles: dict[int | None, _Pile], picker: int | None, moves: Sequence[Move], *, sure: bool
) -> Iterator[Malformed]:
    """Put each card that was played or buried in the pile that it must have come from.

    Unless it is `sure` who played each card, only a card that is there twice is an error.
    """
    for index, move in enumerate(moves):
        sources = [piles[move["seat"]]]
        if move["seat"] == picker and None in piles:
            sources.append(piles[None])
        pile = next((source for source in sources if not source.stated), None)
        for card in [move["card"]] if move["type"] == "play" else move.get("cards", ()):
            if pile is None or any(source.stated and card in source.cards for source in sources):
                continue
            if other := next((other for other in piles.values() if card in other.cards), None):
                where = "" if other is pile else f", and also from {other.what}"
                detail = (
                    f"{card} is there twice: it comes from {pile.what}{where or ' again'}. "
                    "Correct it, or give the hands if it really was played so."
                )
                yield Malformed(detail, "actions", index)
                continue
            if sure and len(pile.cards) == pile.size:
                detail = (
                    f"{card} makes {pile.size + 1} cards from {pile.what}, which has {pile.size}."
                )
                yield Malformed(detail, "actions", index)
            pile.cards.append(card)


def _fill(piles: list[_Pile]) -> None:
    short = [pile for pile in piles if len(pile.cards) < pile.size]
    if len(short) > 1:
        first, second, *_ = short
        detail = (
            f"The cards played give {len(first.cards)} of the {first.size} in {first.what}, and "
            f"{len(second.cards)} of the {second.size} in {second.what}. Give the hands above the "
            "first action, or write out every trick."
        )
        raise Malformed(detail, *first.path)
    for pile in short:
        pile.cards.extend(without(DECK, tuple(card for each in piles for card in each.cards)))
