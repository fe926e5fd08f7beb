"""The grammar of a line: clauses that tell who did what, with or without headings."""

from contextlib import suppress
from difflib import get_close_matches
from typing import Final

from sheepshead.errors import Malformed, quoted, unknown
from sheepshead.records.limits import MAX_PROBLEMS
from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.card_words import (
    not_a_card,
    not_a_note,
    read_run,
    sees_cards,
    some_cards,
    spelled_at,
)
from sheepshead.records.notation.deeds import partners_card, read_deed, read_role
from sheepshead.records.notation.house_rules import read_rule
from sheepshead.records.notation.results import read_outcome, read_result, trick_number
from sheepshead.records.notation.said import Clauses, Comment, Problems, Run, Said, Who
from sheepshead.records.notation.words import Words

_OWN_ROLES: Final = ("dealer", "picker", "partner")
_PICKERS_VERBS: Final = (*v.VERBS["call"], *v.VERBS["bury"], *v.VERBS["go_alone"], *v.DISCARDS)
_ROLE_WORDS: Final = {phrase: role for role, phrases in v.ROLES.items() for phrase in phrases}
_LINKS: Final = (":", "-", "=")


class Sentences(Clauses):
    who: tuple[Who, ...] = ()  # in `Bob calls AH and buries AS TS`, both verbs are his

    def read(self, *, headed: bool = False) -> list[Said]:
        """With `headed`, the first word is a heading even if it is also somebody's name."""
        if headed and not self._heading():
            raise self._puzzled()
        words, errors = self.words, list[Malformed]()
        while words.more() and len(errors) < MAX_PROBLEMS:
            start = words.at
            try:
                self.clause()
            except Malformed as error:
                errors.append(error)
                words.at, self.who = max(words.at, start + 1), ()
                while words.next and not words.stopped:  # the next sentence may be wrong too
                    words.at += 1
        if errors:
            raise Problems(errors)
        return self.said

    def clause(self) -> None:
        words, named = self.words, self.seats.sees(self.words)
        if named and not sees_cards(self):
            return self._about(self._subjects())
        start = words.at
        readers = (self._marker, self._heading, self._cards, self._goes_on, self._unnamed)
        for reader in readers:
            if reader():
                return None
            words.at = start
        if not words.take(*v.FILLER):
            raise self._puzzled()
        return None

    def _marker(self) -> bool:
        """`Trick 2`, `second trick`, or a number that counts the lines."""
        words, first = self.words, not self.said or self.words.stopped
        if (number := trick_number(words)) is not None:
            self.who = ()
            return self.say("trick", number)
        if first and words.sees("hand", "round", "game", "table", "deal", "no"):
            words.at += 1
            return bool(words.match(r"#?[0-9]{1,3}"))
        numbering = r"#?[0-9]{1,2}(?:st|nd|rd|th)?|" + "|".join(v.ORDINALS)
        if spelled_at(words)[0] or not words.match(numbering):
            return False
        counts = words.sees(":", ")", "-", "|", ",", ";") or words.stopped
        follows = self.seats.sees(words) or spelled_at(words)[0]
        lone = words.next is None and len(words.words) == 1 and words.stopped
        return bool(lone or (follows and words.stopped) or (first and (counts or follows)))

    def _heading(self) -> bool:
        words, start = self.words, self.words.at
        if words.take(*v.BLIND):
            while words.take(*v.IS, ",", ";", "|", "had", "held", "("):
                pass
            self.say("holds", tuple(some_cards(self)))
            return not words.take("( assumed )") or self.say("field", (("blind_assumed",), True))
        for kind, phrases in (("section", v.HANDS), ("trick", v.TRICKS)):
            if words.take(*phrases) and not start and (words.take(":") or words.next is None):
                return self.say("section", "hands") if kind == "section" else self.say("trick")
            words.at = start
        if words.take(*v.RULES) and words.take(*v.IS, ","):
            return True
        words.at = start
        if read_role(self):
            self.who = self.said[-1].who if self.said else ()
            return True
        words.at = start
        return read_rule(self, mid_sentence=bool(self.who) and not words.stopped)

    def _cards(self) -> bool:
        if not sees_cards(self):
            return False
        self.who = ()
        tabs = any(mark in self.words.line.strip() for mark in "\t|")
        return self.say("run", Run(read_run(self), "tabs" if tabs else "nothing"))

    def _goes_on(self) -> bool:
        """A verb with no name keeps the name before it."""
        picker = self.words.sees(*_PICKERS_VERBS, ahead=1) and self.words.take(*v.HE_OR_SHE)
        if self.words.sees(*_PICKERS_VERBS) and (picker or not self.who):
            self.who = ("picker",) * bool(picker)
            return read_deed(self, ("picker",), noted=not picker)
        return bool(self.who) and self._predicate(self.who, again=True)

    def _unnamed(self) -> bool:
        words = self.words
        if self.seats.me is not None and words.take(*v.WE):
            self.who = (self.seats.me,)
            return read_outcome(self, self.who)
        nobody = words.take(*v.NOBODY)
        for kind, phrases in v.DID_NOT_HAPPEN.items():
            if words.take(*(v.VERBS[kind] if nobody else phrases)):
                return self.say("none", kind)
        if nobody:
            return False
        if words.sees(*_ROLE_WORDS) or (words.sees("the") and words.sees(*_ROLE_WORDS, ahead=1)):
            self._about(self._subjects())
            return True
        return read_result(self)

    def _subjects(self) -> tuple[Who, ...]:
        words, who = self.words, [self._subject()]
        while len(who) < self.seats.players:
            end = words.at
            joined = words.sees(",", "and", "&", "+", "/") and (
                words.take("+", "/") or words.more()
            )
            self.take("his", "her", "my")
            if not (joined and (self.seats.sees(words) or words.sees("partner"))):
                words.at = end
                break
            who.append(self._subject())
        return tuple(who)

    def _subject(self) -> Who:
        words = self.words
        if not self.seats.sees(words):
            if not words.sees(*_ROLE_WORDS):
                words.take("the")
            length = words.sees(*_ROLE_WORDS)
            words.at += length
            return _ROLE_WORDS[" ".join(map(str, words.keys[words.at - length : words.at]))]
        seat = self.seats.take(words)
        words.take(*v.OWN_SIDE)
        for role in _OWN_ROLES:
            if words.take(f"( {role} )", f"( the {role} )"):
                self.role(role, seat)
        return seat

    def _about(self, who: tuple[Who, ...]) -> None:
        noted = self.words.keys[self.words.at - 1] == ")"
        if self._predicate(who) or noted:
            return
        # A name alone after a trick is its winner.
        after_a_trick = any(e.kind == "run" and len(e.value.plays) > 2 for e in self.said[-2:])
        ends = self.words.next is None or self.words.stopped or self.words.sees(")", "]")
        if after_a_trick and ends and len(who) == 1 and isinstance(who[0], int):
            self.say("remark", Comment("winner", who[0], "trick"))
        else:
            self.words.take(*_LINKS)
            raise self._no_verb(who)

    def _predicate(self, who: tuple[Who, ...], *, again: bool = False) -> bool:
        words, start = self.words, self.words.at
        linked = not again and words.take(*_LINKS)
        while not again and self.take(*_LINKS, "then", "also", "'s", "|", ";", ","):
            linked = linked or words.keys[words.at - 1] == ":"
        if again and words.sees(*v.WINNER):
            return False
        if again and ((words.next and words.next.key.isdigit()) or words.sees("(")):
            return False  # in `Di wins, 27 points`, they are the trick's
        self.who, after = who, words.at
        for reader in (Sentences._has, Sentences._is, read_deed, read_outcome):
            if reader(self, who):
                if (
                    self.said[-1:]
                    and self.said[-1].kind == "move"
                    and self.said[-1].value["type"] == "pass"
                ):
                    self.who = ()  # in `Ann passes, pass`, the second is somebody else's
                return True
            words.at = after
        if len(who) == 1 and not again and spelled_at(words)[0]:
            self.who = () if linked else who
            plays = read_run(self, names_first=not linked)
            return self.say("run", Run(plays, "colon" if linked else "name"), who)
        if linked and words.next is None and isinstance(who[0], int):
            return self.say("holds", (), who)
        words.at = start
        return False

    def _has(self, who: tuple[Who, ...]) -> bool:
        words = self.words
        if words.sees(*v.VERBS["claim"]):
            return False
        if words.take(*v.SITS_OUT):
            return all(self.say("holds", (), (each,)) for each in who)
        if len(who) > 1 or not words.take(*v.HOLDS):
            return False
        words.take(*v.IS)
        if words.next is None or spelled_at(words)[0]:
            return self.say("holds", tuple(some_cards(self) if words.next else ()), who)
        return False

    def _is(self, who: tuple[Who, ...]) -> bool:
        """`Ed dealt`, or `Bob was the picker`."""
        words, [seat, *others] = self.words, who
        if others or not isinstance(seat, int):
            return False
        if words.take(*v.DEALS):
            return self.role("dealer", seat)
        words.take("is", "was", "am", "as")
        words.take("the", "his", "her", "my")
        role = next((role for role in _OWN_ROLES if words.take(role)), None)
        if role is None:
            return False
        return self.role(role, seat) and (role != "partner" or partners_card(self, seat))

    def _no_verb(self, who: tuple[Who, ...]) -> Malformed:
        word = self.words.next
        if len(who) > 1 and (word is None or self.words.sees(*v.ALL_VERBS)):
            return Malformed("Only a pass or a decline can be written for several players at once.")
        if word is None:
            return self.words.lacks("what the player did")
        if _meant_for_a_card(self.words):
            return not_a_card(self.words)
        verbs = [v.LEADS[0], *(verbs[0] for verbs in v.VERBS.values())]
        return Malformed(unknown("an action", word.text, verbs))

    def _puzzled(self) -> Malformed:
        words = self.words
        if (word := words.next) is None:
            return words.lacks("something more")
        before = words.keys[: words.at]
        if _meant_for_a_card(words) or (word.key in v.RANKS and words.sees("of", ahead=1)):
            return not_a_card(words)
        if sum(map(before.count, "([")) > sum(map(before.count, ")]")):
            return not_a_note(word.text)
        with suppress(IndexError):
            names = [name.key for name in self.seats.names]
            acts = words.sees(*v.ALL_VERBS, *v.DEALS, *v.WINS, ahead=1) or words.sees(*v.ALL_VERBS)
            near = get_close_matches(word.key[:40], names, cutoff=0.75)
            if acts or near or word.key in v.ME or words.words[words.at + 1].cards:
                return self.seats.stranger(words)
        return Malformed(
            f"{quoted(word.text)} is not a word that the referee knows here. Reword it or, if it "
            "has no bearing on the hand, put `#` and a space before it."
        )


def _meant_for_a_card(words: Words) -> bool:
    key = words.words[words.at].key
    beside = any(word.cards for word in words.words[max(words.at - 1, 0) : words.at + 2])
    lettered = beside and len(key) == 2 and key[0] in "tjqka" and key not in ("to", "at", "an")
    numbered = key[:1].isdigit() and len(key) <= 3 and (beside or not key.isdigit())
    return lettered or numbered or any(symbol in key for symbol in "♣♠♥♦")
