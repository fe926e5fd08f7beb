"""Hands as club members write them, and what must be asked before one is judged."""

from itertools import count

import msgspec
import pytest
from msgspec.structs import replace

from sheepshead import Malformed, read_record, referee, write_notation
from sheepshead.records.limits import MAX_PROBLEMS
from tests.records.test_verify import verify, words
from tests.support.records import refusal
from tests.support.typist import any_hand

TABLE = "Players: Rose, Stan, Tom, Una, Vic\nDealer: Vic\n"
RULES = "Rules: called ace\n"
BIDDING = "Rose passes, Stan passes, Tom picks\nTom calls AS, buries TC KC\n"
TRICKS = """\
Rose leads AC 7C TD 9C 8C
Tom leads QC 7D JD 8D 9D
Tom leads QS JH JC KD 7H
Tom leads 7S AS 8S 9S KS
Una leads AH 8H 9H TH QD
Tom leads QH AD JS TS KH
"""
FIRST, LATER = TRICKS.split("\n", 1)
HAND = TABLE + RULES + BIDDING + TRICKS
PAID = (-3, -3, 6, 3, -3)
ROWS = """\
Rose AC 8D KD 9S 9H TS
Stan 7C 9D 7H KS TH KH
Tom TD QC QS 7S QD QH
Una 9C 7D JH AS AH AD
Vic 8C JD JC 8S 8H JS
"""
COLUMNS = [" ".join(column) for column in zip(*map(str.split, ROWS.splitlines()), strict=True)]
SCORED = "Name 1 2 3 4 5 6 Score\n" + "".join(map("{} {}\n".format, ROWS.splitlines(), PAID))
UNLED = "".join(line.split(" ", 2)[2] for line in TRICKS.splitlines(keepends=True))


def edited(old, new, text=HAND):
    assert old in text
    return text.replace(old, new)


def verdict_on(text):
    record = read_record(text)
    assert read_record(write_notation(record)) == record
    assert read_record(msgspec.json.encode(record)) == record
    return referee(record)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (TABLE, "players rose stan tom una vic\ndealer vic\n"),
        (TABLE, "Seating - Rose / Stan / Tom / Una / Vic (dealer)\n"),
        (TABLE, "**Players:** Rose, Stan, Tom, Una and Vic. Vic's deal.\n"),
        (TABLE, "Players:\n1. Rose\n2. Stan\n3. Tom\n4. Una\n5. Vic\nDealt by Vic\n"),
        (TABLE, '"Players: Rose, Stan, Tom, Una, Vic",,\nDealer,Vic,\n,,\n'),
        (RULES, "We play call an ace, five-handed, no blitzing.\n"),
        (RULES, "Game: called ace\nDoubler: no\nNobody cracked\n"),
        ("Tom picks", "Tom picked up the blind (TC KC)"),
        ("Tom calls AS, buries TC KC", "He called spades and put the 10 and K of clubs down."),
        ("Tom calls AS, buries TC KC", "Buried: ♣10 ♣K\nCalled ace: spades\nPartner: Una (AS)"),
        ("Tom calls AS, buries TC KC", "Called;AS;;\n| Buried | 10C | KC |"),
        (FIRST, "First trick - Rose led the ace of clubs, 7 of C, D10, club nine and 8-C"),
        (FIRST, "T1: Rose-AC Stan-7C Tom trumps with 10D Una throws 9C, Vic follows with 8C"),
        (FIRST, "Trick 1\nRose AC\nStan: 7C\nTom takes it with TD\nUna 9C\nVic 8C\nWinner: Tom"),
        (FIRST, "AC (Rose) 7C (Stan) TD (Tom) 9C (Una) 8C (Vic)"),
        (FIRST, "Rose leads clubs: AC (11) 7C (0) TD* (10) 9C (0) 8C (0) (21 points to Tom)"),
        (FIRST, f"1) {FIRST} -> Tom (21)"),
        (TRICKS, "Player 1 2 3 4 5 6\n" + ROWS + "Winner Tom Tom Tom Una Tom Tom\n"),
        (TRICKS, "\n".join(COLUMNS).replace(" ", "\t") + "\nScore\t-3\t-3\t6\t3\t-3"),
        (TRICKS, "\n".join(" | ".join(reversed(row.split())) for row in COLUMNS)),
        (TRICKS, SCORED),
        (TRICKS, TRICKS + "PS Rose didn't win. Winners: Tom, Una"),
        (TRICKS, TRICKS + "Result: Tom and Una won 120-0, schwarz"),
        (TRICKS, TRICKS + "Tom wins 6, Una gets 3, everyone else pays 3.\nIs that right?"),
        (TRICKS, TRICKS + "A dime a point\nRose -30¢, Stan -$0.30, Tom +60 cents"),
    ],
    ids=lambda text: text[-30:],
)
def test_ordinary_words_and_layouts_give_the_same_payments(old, new):
    verdict = verdict_on(edited(old, new))
    assert (verdict.fault, verdict.result.payments) == (None, PAID)


@pytest.mark.parametrize(
    ("old", "new", "assumed"),
    [
        ("Rose passes, Stan passes, ", "", "Rose and Stan passed."),
        (", buries TC KC", "", "Tom buried TC and KC, the cards that were never played."),
        (RULES, "", "The game is called ace, since AS was called."),
        (TRICKS, UNLED, "whoever took a trick led the next"),
        (TRICKS, ROWS, "Each player's row has their cards in the order"),
        (TABLE, "Vic dealt.\n", "The players, clockwise, are Rose, Stan, Tom, Una, Vic."),
        ("Tom ", "I ", '"I" is Tom'),
        (BIDDING + TRICKS, TRICKS + BIDDING, "The bidding came in its usual order"),
    ],
    ids=lambda text: text[-20:],
)
def test_what_is_left_out_is_filled_in_and_listed(old, new, assumed):
    verdict = verdict_on(edited(old, new))
    assert (verdict.fault, verdict.result.payments) == (None, PAID)
    assert assumed in " ".join(verdict.assumed)


def test_a_grid_gives_the_seats_only_where_their_order_is_safe_to_take():
    text = "Vic dealt\nTom picks, calls AS\n" + "\n".join(COLUMNS)
    assert verdict_on(text).result.payments == PAID
    assert (
        "Who led first?" in refusal(text.replace("7C TD", "7H TC").replace("KD 7H", "KD 7C")).detail
    )


def test_a_hand_that_leaves_nothing_out_stays_in_the_first_format():
    assert (read_record(HAND).format, verdict_on(HAND).assumed) == (1, [])


@pytest.mark.parametrize("left_out", [slice(0, 2), slice(3, 4), slice(4, 5)])
def test_json_and_exported_text_have_nothing_filled_in(left_out):
    record = read_record(HAND)
    actions = list(record.actions)
    del actions[left_out]
    record = replace(record, actions=tuple(actions))
    for written in (msgspec.json.encode(record), write_notation(record)):
        verdict = verdict_on(written)
        assert (verdict.legal, verdict.assumed) == (False, [])


@pytest.mark.parametrize(
    ("top", "times"),
    [("Doubler", 2), ("Two doublers", 4), ("Stakes 2/4/6", 2), ("Vic cracked", 2)],
)
def test_a_line_above_the_headings_counts(top, times):
    assert verdict_on(f"{top}\n{HAND}").result.payments[2] == 6 * times


@pytest.mark.parametrize(
    "top",
    [
        *("Tom wins", "Tournament, round 2", "The queen of clubs", "Double check this, please"),
        *("Tom's birthday", "Rose says Stan reneged", "Is the jack trump?", "2026-03-14, 7-9 pm"),
        *("Rose vs Tom", "Schneider Memorial, table 1, hand 2", "Vic and Una's first trick"),
    ],
)
def test_a_title_that_adds_nothing_stays_a_title(top):
    assert read_record(f"{top}\n{HAND}") == replace(read_record(HAND), title=top)


@pytest.mark.parametrize(
    "line",
    [
        "Last hand, so everything counted twice",
        "Doubler x2",
        "x2",
        "Dubler",
        "I think Vic craked, or cracked",
        "How Tom lost it",
        "Settled up at Rose -1 and so on",
        "Was the stake 2?",
        "Note: no-tricker pays 4",
        "Vic rapped on the table",
        "Vic knocked",
        "Tom eats the whole thing",
        "Note: clubs were trump",
        "Blind goes to the first trick",
        "Hand 12 (x 2)",
        "5-10-15 game",
        "Tom 61, them 59",
    ],
)
def test_a_line_that_may_bear_on_the_score_is_asked_about(line):
    assert refusal(f"{line}\n{HAND}").line == 1
    assert refusal(HAND + line).line == HAND.count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("Stan passes, ", "", "Line 4: Did Stan pass?"),
        ("calls AS, ", "", "Line 4: What did Tom call?"),
        (
            TRICKS,
            "\n".join(COLUMNS[1:]).replace(" ", "\t"),
            "in the order of play, or of the seats?",
        ),
        (RULES + BIDDING, "Tom picks\nPartner: Una\n", "Line 3: What did Tom call?"),
        ("buries TC KC", "laid down TC KC", "Line 5: Is this the bury?"),
        (BIDDING, "", "Line 4: Say who picked"),
        ("TC KC\n", "TC KC\nTom recracks\n", "Line 6: Who cracked?"),
        ("QC 7D JD", "QC JD", "Line 7: This trick has 4 of its 5 cards."),
        (FIRST, "Rose AC, Tom TD, Una 9C, Vic 8C", "Line 6: This trick has 4 of its 5"),
        ("Tom leads QC", "I lead QC", "Line 7: Who is 'I'?"),
        ("Rose leads AC", "Rose leads trump, AC", "Line 6: AC leads clubs, and not trump."),
        (TRICKS, TRICKS + "Tom +$1.50", "Line 12: What is a unit worth?"),
    ],
    ids=lambda text: str(text)[-20:],
)
def test_nobody_is_blamed_for_an_omission(old, new, question):
    assert question in refusal(edited(old, new)).detail


def test_a_trick_left_out_of_a_hand_whose_cards_are_given_is_asked_for():
    whole = write_notation(read_record(HAND))
    assert "One trick is missing" in refusal(edited("Tom leads 7S AS 8S 9S KS\n", "", whole)).detail


def test_a_call_that_needs_an_under_card_asks_which_it_was():
    record = next(r for r, _ in map(any_hand, count()) if any(each.under for each in r.actions))
    plain = tuple(replace(each, at=None, by=None, under="") for each in record.actions)
    text = write_notation(replace(record, actions=plain, proof=None, result=None))
    assert "Which card went under?" in refusal(text.replace("Format: 1\n", "")).detail


def test_alone_said_after_the_play_does_not_take_away_the_partner():
    text = edited(RULES, "", edited("calls AS, ", ""))
    assert verdict_on(text).result.partner == 4
    assert "Vic had JD" in refusal(text + "Tom was alone").detail


def test_an_aside_that_is_passed_over_is_listed():
    assert verdict_on(HAND + "Date: Friday").assumed == ["Nothing on line 12 bears on the hand."]


@pytest.mark.parametrize(
    ("old", "new", "detail"),
    [
        (FIRST, f"{FIRST} (Rose wins)", "trick 1 went to seat 0, but trick 1 went to seat 2"),
        (FIRST, f"{FIRST} (22)", "trick 1 had 22 points, but trick 1 had 21"),
        ("AC 7C", "AC (10) 7C", "AC had 10 points, but AC had 11"),
        (TRICKS, TRICKS + "Result: picker lost", "the picker lost, but the picker won"),
        (TRICKS, TRICKS + "Vic had the AS", "AS was held by seat 4, but AS was held by seat 3"),
        (TRICKS, TRICKS + "Tom won with 95", "had 95 points"),
        (
            TRICKS,
            SCORED.replace("QH 6", "QH 7"),
            "seat 2 had 7, but seat 2 had 120 points and scored +6",
        ),
        (TRICKS, TRICKS + "Tom +12, Una +6", "right with `Doublers: 1`"),
        (TRICKS, TRICKS + "Score: -4 -4 8 4 -4", "right with `stakes 1 2 4`"),
    ],
    ids=lambda text: text[-20:],
)
def test_what_is_said_in_passing_is_checked(old, new, detail):
    fault = verdict_on(edited(old, new)).fault
    assert (fault.code, detail in fault.detail) == ("wrong_result", True), fault.detail


def test_payments_that_fit_another_option_say_which():
    text = edited("calls AS", "goes alone") + "Payments: -4 -4 16 -4 -4"
    detail = verdict_on(text).fault.detail
    assert "would be right with `solo doubles on` or `Doublers: 1`" in detail


SLIPS = (
    edited("Vic\nRules", "Vick\nRules").replace("9C 8C", "9C 8X").replace("Una leads", "Una leeds")
)


def test_every_problem_is_reported_at_once():
    error = refusal(SLIPS.replace("TS KH", "TS QC"))
    assert [each.line for each in error.problems] == [2, 6, 10, 11]
    assert all(each.detail in error.detail for each in error.problems)
    assert len(refusal(HAND + "what\n" * 300).problems) == MAX_PROBLEMS


def test_verify_shows_every_problem_and_every_assumption():
    shown = verify("-", "--json", stdin=SLIPS)
    assert [line.split(":")[1] for line in shown.stderr.splitlines()] == [
        f" Line {number}" for number in (2, 6, 10)
    ]
    assert msgspec.json.decode(shown.stdout)["error"]["path"] == ["dealer"]
    text = edited(", buries TC KC", "")
    assert "Assumed Tom buried 10♣ and K♣" in words(verify("-", stdin=text).stdout)
    [assumed] = msgspec.json.decode(verify("-", "--json", stdin=text).stdout)["assumed"]
    assert assumed.startswith("Tom buried")


def test_only_a_few_rules_in_asides_are_tried_against_the_hand():
    rules = "leaster or moster or schwanzer or no blitz or no cracking or call up"
    assert verdict_on(HAND + "Was it leaster or moster?\n" * 5).legal
    assert refusal(f"{HAND}Was it {rules}?").line == 12


@pytest.mark.slow
@pytest.mark.parametrize(
    "word", ["a", "Rose", "(", "1", "AC", "Rose wins", "x.", "Rose passes,", '"']
)
@pytest.mark.parametrize("table", ["", TABLE])
def test_the_longest_nonsense_is_refused(word, table):
    line = f"{word} " * (390 // (word.count(" ") + 2)) + "\n"
    with pytest.raises(Malformed):
        read_record(table + line * min(390, 130_000 // len(line)))
