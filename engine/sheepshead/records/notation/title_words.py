"""Words that the grammar need not read, but which show that a title may bear on the hand."""

from typing import Final

from sheepshead.records.notation.vocabulary import RENEGES, STAKES, any_of

WEIGHTY: Final = {
    "doubling": any_of("""double, doubles, doubled, doubler, doublers, doubling, redoubled, twice,
        triple, tripled, quadruple, quadrupled, multiplier, bump, passed hand, passed out,
        thrown in, redeal, dbl, doppelt, bock, times two, times four, two for one, d.o.b,
        passed last, all passed, everyone passed, everybody passed"""),
    "crack": any_of("crack, cracks, cracked, knock, knocks, knocked, rapped, kontra, contra"),
    "recrack": any_of("recrack, recracks, recracked, re-crack, re-cracks, re-cracked"),
    "blitz": any_of("blitz, blitzes, blitzed"),
    "figure": (*STAKES, *any_of("score, scores, payments, payout, cents, cap, capped, max, limit")),
    "rule": any_of("pays, pay, paid, worth"),
    "result": any_of("victory, big win, loner, skunk, skunked, no-trick, buddy, most loses"),
    "another game": any_of("spitz, counterclockwise, anticlockwise, counter-clockwise"),
}
"""A title with one of these in it is asked about, unless the record already accounts for it."""
HARMLESS: Final = any_of("double check, double checking, double header")

OF_THE_GAME: Final = any_of("""trump, trumps, trick, tricks, blind, bury, picker, partner,
    leaster, leasters, moster, schneider, schwarz, sevens, aces, tens, kings, queens, jacks""")
LAYS_DOWN_A_RULE: Final = any_of("""is, are, were, no, not, needs, need, needed, goes, go, counts,
    count, must, wins, takes, gets, only""")
"""A title that is no question, and has a word from each of those two lists, is asked about."""

IRREGULAR: Final = any_of("got, made, hit, ate, took, went, won, lost, beat, broke, blew")
IDLE_DEEDS: Final = (
    *RENEGES,
    *any_of("""is, was, vs, versus, says, said, thinks, asks, asked, wants, claims, insists, swears,
        argues, argued, disputes, disputed, complains, complained, objects, objected, hosts, hosted,
        visits, visited, turns, turned, returns, cheats, cheated, plays, played, leads, deals,
        picks, picked, passes, passed, buries, buried, has, remembers, typed, writes"""),
)
"""What a title may say that a player does. Any other verb might be a crack, or a result."""
