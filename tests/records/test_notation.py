import pytest

from sheepshead.options import make_rules
from sheepshead.records.notation import write_notation
from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from tests.support.records import played_record, refusal, sample

KITCHEN, EXPORTED = sample("kitchen-table.txt"), sample("exported.txt")
TRICK = "Ann leads K♦ 9♦ 10♦ Q♥ 10♣"
PAYMENTS = "Ann -8, Bob -16, Cy +8, Di +8, Ed +8"


def edited(text, old, new):
    assert old in text
    return text.replace(old, new)


def test_the_exported_samples_are_one_record():
    assert write_notation(read_record(sample("exported.json"))) == EXPORTED


def test_an_exported_record_stands_without_its_last_paragraph():
    assert referee(read_record(EXPORTED.rpartition("\n\n")[0])).legal


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (TRICK, "Ann K♦, Bob 9♦, Cy 10♦, Di Q♥, Ed 10♣"),
        (TRICK, "Ann K♦ Bob 9♦ Cy 10♦ Di Q♥ Ed 10♣"),
        (TRICK, "1. Ann: kd, 9d, td, qh, tc."),
        (TRICK, "Trick 1: Ann led K♦9♦10♦Q♥10♣   # Di was quick"),
        (TRICK, "- Ann leads KD-9D-TD\nDi plays the QH; seat 4 played TC"),
        (TRICK, "Ann: KD, Bob: 9D, Cy: TD, Di: QH, Ed: TC"),
        (TRICK, f"# the first trick\n#1 {TRICK}"),
        ("Ann passes, Bob picks", "ann: pass\nBOB picked up"),
        ("Bob calls A♣, buries 10♥ 8♥", "Bob called the A♣ and buried 10♥ and 8♥"),
        ("Di cracks, Bob recracks", "Di cracked! Bob re-cracked."),
        ("Ann, Bob, Cy, Di, Ed", "Ann Bob Cy Di Ed"),
        ("Ann, Bob, Cy, Di, Ed", "Ann Smith, Bob (host), Cy, Di and Ed"),
        ("called ace", "Called-Ace, crack = in turn; stakes 1, 2, 3  # as ever"),
        (PAYMENTS, "−8 –16 8 8.0 +8"),
        (PAYMENTS, "Ed: 8, Di: 8, Cy: 8, Bob: -16, Ann: -8"),
    ],
)
def test_there_are_many_ways_to_type_one_hand(old, new):
    assert referee(read_record(edited(KITCHEN, old, new))) == referee(read_record(KITCHEN))


@pytest.mark.parametrize(
    "name", ["Mary Jo", "Player 1", "7", "O'Neil", "李", "Jo & Al", '"Smith, Jr."', "Al"]
)
def test_a_player_may_have_any_name(name):
    record = read_record(KITCHEN.replace("Ann", name))
    assert (record.names[0], referee(record).legal) == (name.strip('"'), True)


def test_a_name_like_a_card_is_read_where_no_card_could_stand():
    assert referee(read_record(KITCHEN.replace("Bob", "JD"))).legal


def test_several_players_may_pass_at_once():
    deal = EXPORTED.partition("Di picks")[0]
    together = read_record(deal + "Di, Ed and Ann pass; Bob & Cy passed")
    assert together == read_record(deal + "All pass")
    assert [action.seat for action in together.actions] == [3, 4, 0, 1, 2]


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("tournament, moster", {"preset": "tournament", "no_pick": "moster"}),
        ("no blitz, no cracks, call up", {"blitz": False, "crack": "off", "call_up": True}),
        ("no_pick: doubler, doublers queue", {"no_pick": "doubler", "doublers": "queue"}),
        ("partner called ace, blitz off", {"partner": "called_ace", "blitz": False}),
        ("blitz recrack partner only", {"blitz_recrack": "partner_only"}),
        ("stakes 5/10/15, max multiplier 8", {"stakes": [5, 10, 15], "max_multiplier": 8}),
    ],
)
def test_rules_are_typed_in_words(line, options):
    text = edited(edited(KITCHEN, "called ace", line), "calls A♣, ", "goes alone, ")
    assert read_record(text).rules == make_rules(**options)


@pytest.mark.parametrize("players", [3, 4, 6, 7])
def test_the_names_give_the_number_of_players(players):
    record = played_record(make_rules(players=players), 1)
    lines = write_notation(record).splitlines()
    assert read_record("\n".join(x for x in lines if not x.startswith("Rules:"))) == record


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Dealer: Ed\n", "", "Say who dealt"),
        ("Dealer: Ed", "Dealer: Edd", "Line 3: 'Edd' is not a player. Did you mean 'Ed'?"),
        ("Dealer: Ed", "Dealer: Ed\nDealer: Di", "Line 4: `Dealer:` is already on line 3"),
        ("Dealer: Ed", "Dealer: seat 5", "Line 3: Expected a seat's number from 0 to 4"),
        ("Rules:", "Rulez:", "Line 4: 'Rulez:' is not a heading. Did you mean `Rules:`?"),
        ("called ace", "caled ace", "Did you mean 'called ace'?"),
        ("called ace", "called ace, blitz, no blitz", "Line 4: The rules give blitz twice"),
        ("called ace", "three handed", "Line 4: These rules are for 3 players, but 5 are named"),
        ("called ace", "stakes 3 2 1", "Line 4: None of the stakes may be below"),
        ("Friday night, last hand", "Dublers: 2", "Line 1: 'Dublers:' is not a heading"),
        ("Friday night, last hand", "Format: 3", "Line 1: This record is in format 3"),
        ("Friday night, last hand", "Doublers: 11", "Line 1: Expected a whole number from 0 to"),
        ("Cy, Di, Ed", "Cy, Ann, Ed", "Line 6: 'Ann' is more than one player's name"),
        ("Ann passes", "Ann pases", "Line 6: 'pases' is not an action. Did you mean 'passes'?"),
        ("Ann passes, Bob", "Ann, Bob", "Line 6: Only a pass or a decline"),
        ("Ann passes", "Ann passes (sadly)", "Line 6: 'sadly' is not a note"),
        ("Bob picks", "picks", "Line 6: 'picks' is not a player"),
        ("Bob picks", "Bob picks with J♣ J♠ J♦", "Line 6: Write `showing` before a blitz"),
        ("Bob picks", "Bob picks up J♦ 10♥", "The blind goes on a `Blind:` line"),
        ("buries 10♥ 8♥", "buries", "Line 7: Expected a card, but the line ends"),
        ("calls A♣", "calls A♣ with 9♦", "Line 7: Expected `under`"),
        ("K♦ 9♦", "K♦ 6♦", "Line 9: '6♦' is not a card"),
        ("K♦ 9♦", "K? 9?", "lost in saving"),
        (TRICK, "K♦ 9♦ 10♦ Q♥ 10♣\nFormat: 1", "Line 9: Who led?"),
        (TRICK, TRICK + " 7♥", "Line 9: A trick has 5 cards, not 6"),
        ("Cy +8, ", "", "Line 16: There is no number for 'Cy'"),
        ("Cy +8", "Di +8", "Line 16: There are two numbers for 'Di'"),
        (TRICK, "All pass, " * 21, "Line 9: A record has at most 100 actions"),
        (TRICK, "," * 401, "Line 9: A line has at most 400 words"),
        (TRICK, TRICK + " 7♥" * 12, "Line 9: There are more than 16 cards"),
        (TRICK, "and then", "Line 9: Expected a hand or an action"),
        (TRICK, "x" * 4097, "Line 9: the notation takes at most 400 lines, of 4,096"),
        (TRICK, "Why: x\n" * 400, "the notation takes at most 400 lines"),
    ],
    ids=lambda value: value[:24],
)
def test_a_slip_gets_its_line_and_its_cause(old, new, message):
    assert message in refusal(edited(KITCHEN, old, new)).detail


@pytest.mark.parametrize(
    ("old", "new", "message", "path"),
    [
        ("Bob: QH AC", "Bob: QH", "Line 5: There are 5 cards in the hand of 'Bob'", ("hands", 1)),
        ("Bob: QH", "Bob: JC", "Line 5: JC is dealt twice: in the hand of 'Ann'", ("hands", 1)),
        ("Bob: QH", "Ann: QH", "Line 5: The hand of 'Ann' is already on line 4", ("hands", 0)),
        ("Blind: AS 8S", "Blind: AS 8X", "Line 9: '8X' is not a card", ("blind",)),
        ("Link: 3", "Link: 4097", "Line 43: Expected a whole number from 1", ("proof", "link")),
        ("Link: 3", "", "Line 42: A proof needs its link", ("proof", "link")),
        ("+0.9 +3.3", "+3.3", "Line 41: there are 35 times for 36 actions", ()),
        ("Dealt: 2026-03-14T19:30:00Z", "", "Line 39: '+4.9' has no time to count from", ()),
        ("Dealt: 2026-03-14T19:30", "Dealt: 9999-12-31T23:59", "end of the calendar", ()),
        ("Bots: Bob", "Bots: Ann", "'Ann' is both a person and a bot", ()),
        ("cheese curds", "\\ud800", "Line 45: '\\\\ud800' has an escape", ("proof", "entropy")),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_impossible_export_gets_its_line_and_its_field(old, new, message, path):
    error = refusal(edited(EXPORTED, old, new))
    assert message in error.detail
    assert error.path == path


@pytest.mark.parametrize("top", ["Called ace", "Rules called ace", "Game: called ace"])
def test_rules_without_their_heading_do_not_pass_for_a_title(top):
    text = edited(sample("renege.txt"), "Rules: called ace\n", "")
    record = read_record(f"{top}\n{text}")
    assert (record.rules, record.title) == (make_rules("called_ace"), None)


def test_a_name_that_could_be_a_buried_card_is_not_guessed_at():
    text = edited(KITCHEN, "8♥\nDi cracks", "8♥, Di cracks").replace("Di", "JD")
    assert "'JD' could be the card or the player" in refusal(text).detail
