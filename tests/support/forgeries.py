"""Edits to a stored table that leave every hand legal, as someone with Redis but no key could.

Each takes an honest table and a hand's number, and gives the forged log, or None if that hand
offers no such edit. A forger who knows the rules also mends all that follows from the change.
"""

from copy import copy

from msgspec.structs import replace

from sheepshead.hand.events import CardPlayed, Move
from sheepshead.table import disputes, session, turns
from sheepshead.table import events as ev
from sheepshead.table.recording import record_of
from tests.support.evidence import OTHER_KEY


def _upto(honest, seq, key=None):
    """The table as it was before that event, to be played on from there."""
    forged = copy(honest)
    forged.entries, forged.table, forged.key = [], None, None
    forged.write([each.event for each in honest.entries[: seq - 1]])
    forged.key = key
    return forged


def _span(honest, number):
    dealt = honest.first(ev.HandDealt, number)
    return honest.between(dealt.seq, honest.first(ev.HandSettled, number).seq)


def _edited(honest, entry, **changes):
    forged = copy(honest)
    forged.entries = list(honest.entries)
    return forged.forge(entry, **changes)


def _played_otherwise(honest, number, rng, wanted, key=None):
    """From one choice on. The true signature is put on the hand, unless the forger has a key."""
    span = _span(honest, number)
    moves = [each for each in span if isinstance(each.event, Move)]
    choices = list(zip(moves, record_of(honest.table, span).actions, strict=True))
    rng.shuffle(choices)
    for entry, written in (pair for pair in choices if wanted(pair[0].event)):
        forged = _upto(honest, entry.seq, key)
        others = [a for a in turns.legal_actions(forged.table, written.seat) if a != written.action]
        if others:
            forged.write(turns.act(forged.table, written.seat, rng.choice(others), written.by))
            forged.until(lambda table: table.last_closed == number)
            settled = forged.first(ev.HandSettled, number)
            return forged if key else forged.forge(settled, signature=span[-1].event.signature)
    return None


def another_card(honest, number, rng):
    return _played_otherwise(honest, number, rng, lambda move: isinstance(move, CardPlayed))


def another_choice(honest, number, rng):
    return _played_otherwise(honest, number, rng, lambda move: not isinstance(move, CardPlayed))


def another_card_signed_with_another_key(honest, number, rng):
    return _played_otherwise(honest, number, rng, lambda move: True, OTHER_KEY)


def another_chooser(honest, number, rng):
    entry = rng.choice([each for each in _span(honest, number) if isinstance(each.event, Move)])
    by = "bot" if entry.event.by == "person" else "person"
    return _edited(honest, entry, by=by)


def another_player(honest, number, rng):
    opened = honest.entries[0]
    seats = list(opened.event.seats)
    seats[1] = replace(seats[1], player_id="someoneelse")
    return _edited(honest, opened, seats=tuple(seats))


def higher_payments(honest, number, rng):
    """The stakes are raised to match, so that the payments are right."""
    opened, times = honest.entries[0], rng.randint(2, 9)
    settings = opened.event.settings
    rules = replace(settings.rules, stakes=tuple(times * n for n in settings.rules.stakes))
    forged = _edited(honest, opened, settings=replace(settings, rules=rules))
    forged = _upto(forged, _span(honest, 1)[-1].seq)
    forged.write(session.settle(forged.table, forged.table.hand))
    settled, true = forged.first(ev.HandSettled), honest.first(ev.HandSettled).event
    if number > 1 or settled.event.result.payments == true.result.payments:
        return None
    return forged.forge(settled, signature=true.signature)


def two_hands_swapped(honest, number, rng):
    """The host fixed the deals, and those are swapped too, so that no shuffle gives it away."""
    deals = list(honest.entries[0].event.settings.deals or ())
    if number >= len(deals):
        return None
    one, other = _span(honest, number), _span(honest, number + 1)
    deals[number - 1], deals[number] = deals[number], deals[number - 1]
    settings = replace(honest.entries[0].event.settings, deals=tuple(deals))
    forged = _upto(_edited(honest, honest.entries[0], settings=settings), one[0].seq)
    for span, new in ((other, number), (one, number + 1)):
        events = [each.event for each in span]
        forged.write([replace(e, number=new) if hasattr(e, "number") else e for e in events])
    return forged


def a_signature_removed(honest, number, rng):
    signed = [_span(honest, number)[-1], *_rulings(honest, number)]
    return _edited(honest, rng.choice(signed), signature=None)


def _rulings(honest, number):
    ruled = (each for each in honest.entries if isinstance(each.event, ev.DisputeRuled))
    return [each for each in ruled if each.event.hand == number]


def _ruled_again(forged, number, ruling, payments, signature):
    table = forged.table
    dispute = next(each for each in table.disputes if each.hand == number)
    hand = forged.closed(number)
    [event] = disputes.rule(table, table.host_id, dispute, hand, ruling, payments)
    return forged.write([replace(event, signature=signature)])


def another_ruling(honest, number, rng):
    last = _rulings(honest, number)[-1]
    payments = [rng.randint(100, 200), *[0] * (len(last.event.payments) - 2)]
    forged = _upto(honest, last.seq)
    return _ruled_again(forged, number, "adjust", [*payments, -payments[0]], last.event.signature)


def a_ruling_added(honest, number, rng):
    """With no signature, or with a copy of a true one."""
    true = rng.choice(_rulings(honest, number)).event
    forged = _upto(honest, len(honest.entries) + 1)
    signature = rng.choice([None, true.signature])
    return _ruled_again(forged, number, true.ruling, true.payments, signature)


def an_earlier_ruling_dropped(honest, number, rng):
    first, second = _rulings(honest, number)
    terms = second.event.ruling, second.event.payments, second.event.signature
    return _ruled_again(_upto(honest, first.seq), number, *terms)


EDITS = (
    another_card,
    another_choice,
    another_card_signed_with_another_key,
    another_chooser,
    another_player,
    higher_payments,
    two_hands_swapped,
    a_signature_removed,
    another_ruling,
    a_ruling_added,
    an_earlier_ruling_dropped,
)
