"""Until a hand is settled, nothing that a viewer gets depends on what they cannot know."""

from collections import Counter
from typing import get_args

import pytest
from msgspec.structs import replace

from sheepshead.actions import PASS
from sheepshead.errors import Refusal
from sheepshead.event import Entry
from sheepshead.hand import cracking, decide
from sheepshead.hand import events as hand_events
from sheepshead.hand.state import Phase
from sheepshead.table import events as ev
from sheepshead.table import receipts, session, turns, view, visibility
from sheepshead.table.fold import fold
from sheepshead.table.notices import may_be_news, notices
from sheepshead.table.settings import Settings, player
from tests.support.lively import conceivable_actions
from tests.support.twins import SECRETS, VARIANTS, make_twins


@pytest.fixture(scope="module")
def twins():
    return make_twins(games=700)


def table_after(script, host, crack_window_ms):
    """The table and its log. Each move takes a second."""
    log, table = [], None

    def commit(events, at):
        nonlocal table
        for event in events:
            table = fold(table, event, at)
            log.append(Entry(table.version, at, event))

    settings = Settings(
        script.rules,
        clock_seconds=60,
        crack_window_ms=crack_window_ms,
        coach=True,
        deals=(script.deal,),
    )
    seats = [player(f"seat {seat}", "Ann") for seat in range(script.rules.players)]
    commit(session.open_table("t", host, settings, seats, join_code="J", secret="", bot_seed=""), 0)
    for second, (seat, action) in enumerate(script.moves, 1):
        if table.lead_held and action.type == "play":
            commit([ev.LeadReleased()], second * 1000)
        commit(turns.act(table, seat, action), second * 1000)
    return table, log


def answer(command, *arguments, **more):
    try:
        command(*arguments, **more)
    except Refusal as refusal:
        return refusal.code, refusal.detail
    return "accepted"


def receipts_of(table, log, who):
    """For each of their moves, and for entropy sent now."""
    seat, since_the_deal = table.seat_of(who), log[table.dealt_seq - 1 :]
    for place, (_, _, event) in enumerate(since_the_deal, 1):
        if isinstance(event, hand_events.Move) and event.seat == seat:
            yield receipts.move_receipt(table, since_the_deal[:place], who, PASS)
    if seat is not None:
        added = Entry(table.version + 1, 0, ev.EntropyAdded(seat, "rye"))
        yield receipts.entropy_receipt(table, [*since_the_deal, added], who, "rye")


def all_that_is_got(table, log, who):
    seat = table.seat_of(who)
    held = () if seat is None else table.hand.cards[seat]
    tried = [] if seat is None else conceivable_actions(held, table.hand.rules.blind_size)
    return {
        "version": table.version,
        "view": (view.table_view(table, who), view.table_summary(table, who)),
        "events": visibility.visible_entries(table, log, who),
        "notices": [notice for notice in notices(log, table) if notice.player_id == who],
        "receipts": list(receipts_of(table, log, who)),
        "wake-ups": [may_be_news(entry.event, table) for entry in log],
        "refusals": [
            *[answer(turns.act, table, seat, action) for action in tried],
            answer(turns.ask_coach, table, who),
            answer(session.end, table, who, 10**9, cut_short=True),
        ],
    }


def leaks(twins):
    """Each part in which a viewer could tell two twins apart, with what they got in each."""
    for number, pair in enumerate(twins):
        seated = f"seat {pair.viewer}"
        host = seated if pair.viewer is not None and number % 3 == 0 else "the host"
        games = [table_after(script, host, 500 * (number % 2)) for script in (pair.one, pair.other)]
        for who in ["the host", "a stranger", None] if pair.viewer is None else [seated]:
            one, other = (all_that_is_got(*game, who) for game in games)
            yield from ((part, one[part], other[part]) for part in one if one[part] != other[part])


def test_no_viewer_can_tell_twins_apart(twins):
    for part, one, other in leaks(twins):
        assert one == other, part


def test_every_secret_was_tried_on_everyone_from_whom_it_is_kept(twins):
    tried = Counter((secret, pair.role) for pair in twins for secret in pair.secrets)
    kept_from = dict.fromkeys(SECRETS, ("defender", "sitting out", "onlooker"))
    also = {
        "picker": ["other hands", "who the partner is", "who recracked", "an answer still sealed"],
        "partner": ["other hands", "the blind", "the bury", "the under card", "a void recrack"],
        "no side": ["other hands", "the blind"],
    }
    due = [(secret, role) for secret, roles in kept_from.items() for role in roles]
    due += [(secret, role) for role, secrets in also.items() for secret in secrets]
    assert [each for each in due if not tried[each]] == []


def test_every_variant_phase_and_seat_was_tried(twins):
    assert {pair.variant for pair in twins if "the bury" in pair.secrets} == set(VARIANTS)
    assert {pair.viewer for pair in twins} == {*range(7), None}
    ends = [pair.one.hands()[-1] for pair in twins]
    assert {end.phase for end in ends} == set(get_args(Phase))
    assert {end.no_pick for end in ends} == {None, "leaster", "moster", "schwanzer", "doubler"}
    assert {"JD", "JH", "AH", "TH"} <= {end.called for end in ends}
    assert any(end.window and end.cracker is not None for end in ends)


def first_leak(twins, secret):
    """The part that first gives a secret away."""
    return next(leaks([pair for pair in twins if secret in pair.secrets]), ["nothing"])[0]


@pytest.mark.parametrize(
    ("field", "secret"),
    [
        ("hands", "other hands"),
        ("blind", "the blind"),
        ("bury", "the bury"),
        ("under_card", "the under card"),
        ("trick", "the under card in the trick"),
        ("points", "the under card"),
        ("partner", "who the partner is"),
        ("partner_status", "whether there is a partner"),
        ("recracker", "who recracked"),
    ],
)
def test_a_leak_planted_in_the_view_is_caught(twins, monkeypatch, field, secret):
    honest = view.hand_view

    def leaky(hand, viewer, **more):
        told = getattr(honest(hand, viewer, all_open=True), field)
        return replace(honest(hand, viewer, **more), **{field: told})

    monkeypatch.setattr(view, "hand_view", leaky)
    assert first_leak(twins, secret) == "view"


@pytest.mark.parametrize(
    ("event", "secret"),
    [
        (ev.TableOpened, "other hands"),
        (ev.HandDealt, "other hands"),
        (hand_events.Picked, "the blind"),
        (hand_events.Called, "the under card"),
        (hand_events.Buried, "who the partner is"),
        (hand_events.AnsweredInSecret, "an answer still sealed"),
        (hand_events.AnsweredInSecret, "a void recrack"),
        (hand_events.SealsBroken, "who recracked"),
        (hand_events.CardPlayed, "the under card"),
        (hand_events.TrickWon, "the under card"),
    ],
)
def test_an_event_sent_as_it_is_stored_is_caught(twins, monkeypatch, event, secret):
    monkeypatch.setattr(visibility, "PublicEvent", visibility.PublicEvent | event)
    assert first_leak(twins, secret) == "events"


@pytest.mark.parametrize("favoured", ["the host", "a stranger", "sitting out"])
def test_a_leak_to_one_kind_of_onlooker_is_caught(twins, monkeypatch, favoured):
    honest = view.table_view

    def leaky(table, who):
        sits_out = table.seat_of(who) not in (None, *table.hand.order)
        is_favoured = favoured == ("sitting out" if sits_out else who)
        return honest(table, who), is_favoured and table.hand.bury

    monkeypatch.setattr(view, "table_view", leaky)
    assert first_leak(twins, "the bury") == "view"


def test_a_refusal_that_names_the_partner_is_caught(twins, monkeypatch):
    def leaky(hand, seat):
        return Refusal("not_your_turn", "Wait for the partner." * (hand.turn == hand.partner))

    monkeypatch.setattr(decide, "_not_your_turn", leaky)
    assert first_leak(twins, "who the partner is") == "refusals"


def test_a_refusal_that_turns_on_a_sealed_answer_is_caught(twins, monkeypatch):
    honest = cracking._why_no_recrack

    def leaky(hand, seat, name):
        too_late = any(answer.recrack for answer in hand.sealed_answers)
        return (why := honest(hand, seat, name)) and ("There is one recrack." if too_late else why)

    monkeypatch.setattr(cracking, "_why_no_recrack", leaky)
    assert first_leak(twins, "an answer still sealed") == "refusals"


def test_an_event_that_happens_only_in_a_secret_solo_is_caught(twins, monkeypatch):
    honest = turns.act

    def leaky(table, seat, action):
        events = honest(table, seat, action)
        solo = isinstance(events[0], hand_events.Buried) and events[0].partner is None
        return events + [ev.CoachAsked(seat)] * solo

    monkeypatch.setattr(turns, "act", leaky)
    assert first_leak(twins, "whether there is a partner") == "version"


def test_a_leak_planted_in_a_receipt_is_caught(twins, monkeypatch):
    honest = receipts.entropy_receipt
    monkeypatch.setattr(
        receipts,
        "entropy_receipt",
        lambda table, *more: replace(honest(table, *more), others=str(table.hand.bury)),
    )
    assert first_leak(twins, "the bury") == "receipts"
