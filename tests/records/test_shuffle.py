import hashlib
import hmac
import itertools
import re
from collections import Counter
from random import Random

import pytest

from sheepshead import shuffle
from sheepshead.cards import DECK, TRUMP, of_suit
from sheepshead.options import make_rules
from sheepshead.records.proof import check_proof
from sheepshead.records.record import Record
from sheepshead.shuffle import CHAIN_LENGTH, Entropy, Proof
from tests.support.records import ROOT

PAGE = (ROOT / "docs" / "shuffle.md").read_text(encoding="utf-8")


def block(label):
    return re.search(rf"```{label}\n(.*?)```", PAGE, re.DOTALL)[1]


START = block("deck").split()
VECTOR = {
    name: value.strip()
    for name, value in (line.split(":") for line in block("vector").splitlines())
}
SEED = bytes.fromhex(VECTOR["seed"])
TEXTS = {3: VECTOR["entropy 3"], 0: VECTOR["entropy 0"]}


# A second checker. It follows the page step by step, and uses nothing of the engine's.


def page_chain(seed, link):
    for _ in range(link):
        seed = hashlib.sha256(seed).digest()
    return seed.hex()


def page_entropy(texts):
    joined = b""
    for seat in sorted(texts):
        text = texts[seat].encode("utf-8")
        joined += seat.to_bytes(1, "big") + len(text).to_bytes(2, "big") + text
    return hashlib.sha256(joined).digest()


def page_block(seed, texts, purpose, i):
    message = purpose.encode("ascii") + page_entropy(texts) + i.to_bytes(4, "big")
    return hmac.new(seed, message, hashlib.sha256).digest()


def page_deck(seed, texts, purpose):
    stream = (b for i in itertools.count() for b in page_block(seed, texts, purpose, i))
    deck = START.copy()
    for size in range(32, 1, -1):
        b = next(stream)
        while b >= 256 - (256 % size):
            b = next(stream)
        deck[size - 1], deck[b % size] = deck[b % size], deck[size - 1]
    return deck


def page_draw(seed, texts, players):
    ranking = START[:14] + [rank + suit for rank in "ATK987" for suit in "CSH"]
    drawn = page_deck(seed, texts, "draw")[:players]
    return drawn, drawn.index(min(drawn, key=ranking.index))


def page_deal(seed, texts, players, dealer):
    first, blind_size, second = {3: (5, 2, 5), 4: (4, 4, 3)}.get(players, (3, 2, 3))
    deck = iter(page_deck(seed, texts, "deal"))
    playing = [(dealer + step) % players for step in range(1, min(players, 5) + 1)]
    hands = [set() for _ in range(players)]
    for seat in playing:
        hands[seat].update(itertools.islice(deck, first))
    blind = set(itertools.islice(deck, blind_size))
    for seat in playing:
        hands[seat].update(itertools.islice(deck, second))
    return hands, blind


def test_a_checker_that_follows_the_page_gets_its_vector():
    assert page_chain(SEED, int(VECTOR["link"])) == VECTOR["commitment"]
    assert page_entropy(TEXTS).hex() == VECTOR["E"]
    for i in (0, 1):
        assert page_block(SEED, TEXTS, "deal", i).hex() == VECTOR[f"deal block {i}"]
    assert page_deck(SEED, TEXTS, "deal") == VECTOR["deal deck"].split()
    assert page_deck(SEED, {}, "deal") == VECTOR["no entropy"].split()
    drawn, dealer = page_draw(SEED, TEXTS, 5)
    assert (drawn, dealer) == (VECTOR["draw"].split(), int(VECTOR["dealer"]))
    hands, blind = page_deal(SEED, TEXTS, 5, dealer)
    assert hands == [set(VECTOR[f"seat {seat}"].split()) for seat in range(5)]
    assert blind == set(VECTOR["blind"].split())


@pytest.mark.parametrize(("shift", "status"), [(0, "holds"), (1, "fails")])
def test_the_referee_accepts_the_vector_only_with_the_dealer_who_won_the_draw(shift, status):
    def turned(seat):
        return tuple(VECTOR[f"seat {(seat - shift) % 5}"].split())

    entropy = tuple(itertools.starmap(Entropy, TEXTS.items()))
    record = Record(
        rules=make_rules(),
        dealer=(int(VECTOR["dealer"]) + shift) % 5,
        hands=tuple(map(turned, range(5))),
        blind=tuple(VECTOR["blind"].split()),
        actions=(),
        proof=Proof(VECTOR["commitment"], 1, VECTOR["seed"], entropy),
    )
    check = check_proof(record)
    assert (check.status, check.entropy_seats) == (status, (0, 3))
    assert ("high-card draw" in check.detail) == (status == "fails")


@pytest.mark.parametrize("players", range(3, 8))
def test_the_engine_draws_and_deals_as_the_page_says(players):
    rng, rules, won_by_fail = Random(players), make_rules(players=players), 0
    for _ in range(300):
        seed, dealer = rng.randbytes(32), rng.randrange(players)
        seats = rng.sample(range(players), rng.randint(0, players))
        texts = {seat: rng.choice(["a", " ä ", "🐑"]) * rng.randint(1, 85) for seat in seats}
        entropy = list(itertools.starmap(Entropy, texts.items()))
        deal = shuffle.shuffled_deal(seed.hex(), entropy, rules, dealer)
        dealt = list(map(set, deal.hands)), set(deal.blind)
        assert dealt == page_deal(seed, texts, players, dealer)
        drawn, winner = shuffle.draw_for_deal(seed.hex(), entropy, players)
        assert (list(drawn), winner) == page_draw(seed, texts, players)
        won_by_fail += drawn[winner] not in START[:14]
    assert won_by_fail


@pytest.mark.parametrize(
    ("drawn", "winner"),
    [("AC 7D AS", 1), ("JC QD AD", 1), ("KC TH 9C", 1), ("AH AS AC", 2), ("7H 7S 7C", 2)],
)
def test_the_draw_goes_by_trump_then_rank_then_suit(monkeypatch, drawn, winner):
    monkeypatch.setattr(shuffle, "shuffled_deck", lambda *_: tuple(drawn.split()))
    assert shuffle.draw_for_deal("", (), 3)[1] == winner


@pytest.mark.parametrize("link", [1, 2, 64, 65, 66, 1000, CHAIN_LENGTH])
def test_every_seed_hashes_to_the_commitment_and_none_is_the_secret(link):
    seed = shuffle.chain_link(SEED.hex(), link)
    assert page_chain(bytes.fromhex(seed), link) == shuffle.chain_link(SEED.hex(), 0)
    assert seed == page_chain(SEED, 4097 - link)


def chi_squared(counts, expected):
    return sum((counts[key] - due) ** 2 / due for key, due in expected.items())


def seeds(count):
    rng = Random(32)
    return [rng.randbytes(32).hex() for _ in range(count)]


def test_trump_fall_in_every_seat_as_they_do_in_a_fair_deal():
    ways, rules = (18_564, 119_952, 278_460, 297_024, 153_153, 36_036, 3_003), make_rules()
    deals = [shuffle.shuffled_deal(seed, (), rules, 0) for seed in seeds(12_000)]
    expected = {trump: len(deals) * way / sum(ways) for trump, way in enumerate(ways)}
    for seat in range(5):
        counts = Counter(len(of_suit(deal.hands[seat], TRUMP)) for deal in deals)
        assert chi_squared(counts, expected) < 22.46  # 6 degrees of freedom, p = 0.001


def test_every_card_reaches_every_place_equally_often():
    decks = [shuffle.shuffled_deck(seed, (), b"deal") for seed in seeds(12_000)]
    counts = Counter(placed for deck in decks for placed in enumerate(deck))
    expected = dict.fromkeys(itertools.product(range(32), DECK), len(decks) / 32)
    # For permutations, 31/32 of the sum has 961 degrees of freedom. p = 0.001.
    assert chi_squared(counts, expected) * 31 / 32 < 1102
