"""The ways in which a text's rows of cards can be read, and which of them is meant."""

from collections.abc import Hashable, Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from sheepshead.cards import in_order
from sheepshead.errors import Malformed, Refusal
from sheepshead.hand.decide import act, unjudged
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.state import new_hand
from sheepshead.records.notation.said import Draft, Move, Said, at_line
from sheepshead.records.record import Record
from sheepshead.records.referee import judging_order, walk, with_implied_declines

_MAY_GO_UNNOTICED: Final = (
    "must_follow_suit",
    "called_card_duty",
    "hold_card_duty",
    "cannot_call",
    "bad_bury",
    "cannot_crack",
    "cannot_recrack",
)
_NONSENSE: Final = 10

_BY_PLAYER: Final = "Each player's row has their cards in the order in which they were played."
_BY_SEAT: Final = "Each trick's cards are in the order of the seats, and not as they were played."
_WHICH: Final = (
    "Are these cards in the order of play, or of the seats? Write each trick as "
    "`Di leads ...`, or put a row of the players' names above the columns."
)
_HANDS_OR_PLAY: Final = (
    "Are these rows the hands, or the cards in the order played? Write `Ann has ...` for a hand, "
    "or put `Trick 1 2 3 4 5 6` above the rows."
)


class Reading(NamedTuple):
    said: list[Said]  # with hands as `holds`, and each `run` a trick or part of one
    assumed: str = ""
    margin: int = 2  # by how many offences it must beat a rival
    question: Malformed | None = None  # for when it does not
    most: int = 1000  # offences, past which something else was meant


def readings(said: list[Said], draft: Draft) -> list[Reading]:
    """The usual one comes first."""
    size = len(draft.order)
    written, said = said, list(_with_hands(said, draft))
    runs = [each for each in said if each.kind == "run"]
    hands = [each for each in written if each.kind == "run"]
    picked = any(each.kind in ("move", "noted") and each.value["type"] == "pick" for each in said)
    if hands and picked and not any(map(_is_played, said)) and not runs:
        draft.doubt(hands[0].line, _HANDS_OR_PLAY, "wrong_result")
    gridded = any(each.kind == "section" and each.value == "grid" for each in said)
    rows = [each for each in runs if each.who and each.value.after != "leads"]
    seats = [each.who[0] for each in rows]
    by_player = rows == runs and sorted(map(str, seats)) == sorted(map(str, draft.order))
    longest = max((len(each.value.plays) for each in runs), default=0)
    if draft.exact or not runs:
        return [Reading(said)]
    if by_player and gridded:
        return [Reading(_transposed(said, rows))]
    if by_player and longest > size:
        question = at_line(rows[0].line, _HANDS_OR_PLAY)
        if all(_cards(each) == in_order(_cards(each)) for each in rows):
            raise question
        return [Reading(_transposed(said, rows), _BY_PLAYER, question=question, most=2)]
    which = at_line(runs[0].line, _WHICH)
    found = [Reading(said, "", 2 if runs[0].value.after == "tabs" else 1, which)]
    if by_player and longest > 1:
        found.append(Reading(_transposed(said, rows), _BY_PLAYER, question=which))
    elif all(not each.who and len(each.value.plays) == size for each in runs):
        for columns in dict.fromkeys([tuple(sorted(draft.order)), draft.order]):
            grid = [_as_row(each, columns) if each in runs else each for each in said]
            found.append(Reading(grid, _BY_SEAT, question=which))
    elif longest == 1 and rows == runs and {*seats[:size]} == {*draft.order}:
        same_order = seats == seats[:size] * (len(runs) // size)
        if same_order and len(runs) >= 3 * size:
            found.append(Reading(list(_gathered(said, size)), _BY_SEAT, question=which))
    return found


def choose(tried: list[tuple[Reading, Record]]) -> int:
    """Which reading has clearly the fewest offences. Raises `Malformed` if none has."""
    if len(tried) == 1 and tried[0][0].most > _NONSENSE and not tried[0][0].assumed:
        return 0
    counts = [_offences(record) for _, record in tried]
    best = counts.index(min(counts))
    reading, record = tried[best]
    close = [
        other
        for (_, other), count in zip(tried, counts, strict=True)
        if count - counts[best] < reading.margin and other is not record
    ]
    too_many = counts[best] > (min(reading.most, 2) if reading.assumed else reading.most)
    if reading.question and (too_many or any(outcome(each) != outcome(record) for each in close)):
        raise reading.question
    return best


def outcome(record: Record) -> Hashable:
    """What a verdict comes to, apart from anything that the record states."""
    _, end, fault = walk(record)
    if fault:
        return fault.code, fault.seat, fault.step
    return settlement_of(end) if end.phase == "done" else "unfinished"


def _offences(record: Record) -> int:
    """How many actions break a rule, if the hand went on after each as it would at a table."""
    hand, count = new_hand(record.rules, record.deal), 0
    for written in (record.actions[index] for index in judging_order(record.actions)):
        if written.type == "claim":
            break
        hand, seat = with_implied_declines(hand, written), written.seat
        if (
            written.type == "play"
            and hand.phase == "play"
            and not hand.trick
            and seat in hand.order
        ):
            count, hand = count + (seat != hand.turn), replace(hand, turn=seat)
        try:
            hand = act(hand, seat, written.action)
        except Refusal as refusal:
            if refusal.code not in _MAY_GO_UNNOTICED:
                return count + _NONSENSE
            count, hand = count + 1, unjudged(hand, seat, written.action)
    return count


def _with_hands(said: list[Said], draft: Draft) -> Iterator[Said]:
    """`Ann: cards` is a hand above the first action, or if it is long and tricks are given too."""
    size = len(draft.order)
    moves = [at for at, each in enumerate(said) if each.kind == "move"]
    # A grid has a row for each player and no more, though some may lack their last cards.
    runs = [each for each in said if each.kind == "run"]
    tricks = any(map(_is_played, said)) or (
        len(runs) > size and any(len(each.value.plays) <= size for each in runs)
    )
    noted = any(
        each.kind in ("noted", "none") or (each.kind == "rule" and each.who) for each in said
    )
    begun, section, dealt = False, "", set()
    for at, each in enumerate(said):
        if each.kind in ("section", "trick"):
            section = each.value if each.kind == "section" else "tricks"
        if each.kind == "run" and each.who and each.value.after in ("colon", "name"):
            long, colon = len(each.value.plays) > size, each.value.after == "colon"
            above = not begun and section not in ("grid", "tricks")
            if draft.exact or (moves and at < moves[0]):
                is_hand = above and (colon or long)
            else:
                twice = len(runs) == 2 * size and not begun
                is_hand = long and (tricks or twice or section == "hands" or (above and not noted))
            if is_hand and section != "grid" and (tricks or draft.exact or each.who not in dealt):
                dealt.add(each.who)
                yield each._replace(kind="holds", value=_cards(each))
                continue
        begun = begun or each.kind in ("move", "run", "row")
        yield each


def _is_played(said: Said) -> bool:
    if said.kind == "run":
        return said.value.after == "leads" or len(said.value.plays) == 1 or not said.who
    return said.kind == "row" or (said.kind == "move" and said.value["type"] == "claim")


def _cards(run: Said) -> tuple[str, ...]:
    return tuple(play["card"] for play in run.value.plays)


def _as_row(run: Said, columns: tuple[int, ...]) -> Said:
    return run._replace(kind="row", value=(list(columns), run.value.plays))


def _transposed(said: list[Said], rows: list[Said]) -> list[Said]:
    tricks = []
    for number in range(max(len(row.value.plays) for row in rows)):
        had = [row for row in rows if number < len(row.value.plays)]
        plays = [row.value.plays[number] | {"line": row.line} for row in had]
        tricks.append(Said("row", ([row.who[0] for row in had], plays), line=rows[0].line))
    at = said.index(rows[0])
    return said[:at] + tricks + [each for each in said[at:] if each not in rows]


def _gathered(said: list[Said], size: int) -> Iterator[Said]:
    seats: list[object] = []
    plays: list[Move] = []
    for each in said:
        if each.kind != "run":
            yield each
            continue
        seats, plays = [*seats, *each.who], plays + each.value.plays
        if len(plays) == size:
            yield Said("row", (seats, plays), line=each.line)
            seats, plays = [], []
