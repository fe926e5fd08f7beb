"""Putting what was said in order: each card with its player, and each remark with its trick."""

from typing import Final

from sheepshead.cards import SUIT
from sheepshead.hand.tricks import taking_card, winning_card
from sheepshead.records.limits import MAX_ACTIONS
from sheepshead.records.notation.said import Comment, Draft, Move, Said, Who
from sheepshead.records.notation.seating import ASK_FOR_PLAYERS

ANY_PLAY: Final = (
    "not_your_turn",
    "card_not_held",
    "must_follow_suit",
    "called_card_duty",
    "hold_card_duty",
)


class Playing:
    def __init__(self, draft: Draft, said: list[Said], hand_size: int) -> None:
        self.hand_size, self.unread = hand_size, bool(draft.problems)
        self.draft, self.said, self.size = draft, said, len(draft.order)
        deeds = [each for each in said if each.kind in ("move", "noted")]
        self.call: Move = next((d.value for d in deeds if d.value["type"] == "call"), {})
        pickers = [d.who[0] for d in deeds if d.value["type"] in ("pick", "call", "bury")]
        self.picker = next((who for who in pickers if isinstance(who, int)), None)
        self.tricks: list[list[Move]] = [[]]
        self.winners: list[int] = []
        self.remarks: list[Said] = []
        self.noted: list[Move] = []
        self.unnamed: set[int] = set()  # the tricks whose leaders were worked out
        self.leader: list[int] = []  # if it was named apart from the cards
        self.announced = False  # `Trick 2` has been said, and none of its cards

    def read(self) -> None:
        for each in self.said:
            match each.kind:
                case "move" if each.value["type"] == "claim" and not self.draft.exact:
                    self._claim(each)
                case "move" | "noted":
                    moves = self.draft.moves if each.kind == "move" else self.noted
                    moves += [
                        {"seat": s, "line": each.line} | each.value for s in self._seats(each)
                    ]
                case "leader":
                    self.leader = self._seats(each)
                case "trick":
                    self._announce(each)
                case "run":
                    self._run(each)
                case "row":
                    self._row(each)
                case "remark":
                    self._remark(each)
            if len(self.draft.moves) > MAX_ACTIONS:
                self.draft.ask(each.line, f"A record has at most {MAX_ACTIONS} actions.")
                return
        for number, trick in enumerate(self.tricks, 1):
            self._brackets(number, trick)
        self._check_stars()
        self._check_leaders()

    def _seats(self, said: Said) -> list[int]:
        return [seat for who in said.who for seat in self._resolved(who, said)]

    def _resolved(self, who: Who, said: Said) -> list[int]:
        draft = self.draft
        if isinstance(who, int):
            return [who]
        if who == "picker" and self.picker is not None:
            return [self.picker]
        if who == "dealer":
            return [draft.fields["dealer"]]
        if who in ("all", "others") and said.kind == "move":
            kind = said.value["type"]
            spoke = {move["seat"] for move in draft.moves if move["type"] in (kind, "pick")}
            if who == "others" and kind == "decline":
                return []
            if who == "others" and self.picker in draft.order:  # those after the pick never spoke
                before = draft.order[: draft.order.index(self.picker)]
                return [] if self.picker in spoke else [s for s in before if s not in spoke]
            return [seat for seat in draft.order if who == "all" or seat not in spoke]
        draft.ask(said.line, f"Who is the {who}? Name the player, as in `Bob picks`.")
        return []

    def _claim(self, said: Said) -> None:
        left, moves = self.hand_size - len(self.winners), self.draft.moves
        if not left or said.value.get("tricks", left) != left:
            self.draft.ask(said.line, f"There are {left} tricks left here. Check the tricks above.")
        for seat in self._seats(said):
            # `Di lays down and takes the rest` is one claim.
            if not moves or (moves[-1]["type"], moves[-1]["seat"]) != ("claim", seat):
                moves.append({"seat": seat, "line": said.line} | said.value)

    def _announce(self, said: Said) -> None:
        self.announced = said.value is not None
        due = len(self.tricks) + bool(self.tricks[-1])
        if (said.value or 0) > 0 and said.value != due:
            question = f"This says trick {said.value}, but trick {due} comes next. Is one missing?"
            self.draft.doubt(said.line, question, *ANY_PLAY, "wrong_result")

    def _run(self, said: Said) -> None:
        draft, trick, plays = self.draft, self.tricks[-1], said.value.plays
        named = self._seats(said) or self.leader
        if plays[0].get("perhaps_again"):
            earlier = [p for p in draft.moves[-self.size :] if p.get("card") == plays[0]["card"]]
            if earlier and earlier[0]["type"] == "play" and named:
                holder = Comment("holder", named[0], plays[0]["card"])
                return self.remarks.append(said._replace(kind="remark", value=holder))
        if len(plays) > self.size:
            draft.ask(
                said.line,
                f"A trick has {self.size} cards, not {len(plays)}. "
                "Each trick has its own line, and hands go above the first action.",
            )
            return None
        follows = bool(trick) and named in ([], draft.clockwise(trick[-1]["seat"])[1:2])
        anew = self.announced or said.value.after == "leads" or len(plays) > 1
        fits = len(trick) + len(plays) <= self.size
        if trick and anew and not draft.exact and not (follows and fits):
            self._short(trick, sure=not fits or not named)
            trick = self.tricks[-1]
        if named:
            first = named[0]
        elif trick:
            first = draft.clockwise(trick[-1]["seat"])[1]
        else:
            first = self._leader(said)
        for seat, play in zip(draft.clockwise(first), plays, strict=False):
            brackets = play.get("brackets", ())
            if not said.who and _all_named(plays):
                seat = next(value for kind, value in brackets if kind == "name")
                play = play | {"brackets": [b for b in brackets if b != ("name", seat)]}
            self._play({"seat": seat, "line": said.line} | play)
        return None

    def _short(self, trick: list[Move], *, sure: bool) -> None:
        question = f"This trick has {len(trick)} of its {self.size} cards. Add what is missing."
        if not sure:
            return self.draft.doubt(trick[-1]["line"], question, *ANY_PLAY)
        # The rest may be on a line that could not be read.
        if not self.unread or sum(play["line"] == trick[0]["line"] for play in trick) > 2:
            self.draft.ask(trick[-1]["line"], question)
        self.winners.append(trick[0]["seat"])
        return self.tricks.append([])

    def _leader(self, said: Said) -> int:
        if said.kind == "run" and (_all_named(said.value.plays) or "seat" in said.value.plays[0]):
            return self.draft.order[0]
        if self.draft.exact:
            self.draft.ask(said.line, "Who led? Write the trick as `Ann leads KH AH 7H 9H JD`.")
        self.unnamed.add(len(self.tricks))
        return self.winners[-1] if self.winners else self.draft.order[0]

    def _row(self, said: Said) -> None:
        columns, plays = said.value
        if self.tricks[-1]:
            self._short(self.tricks[-1], sure=True)
        [leader] = self._seats(said) or [self._leader(said)]
        turns = self.draft.clockwise(leader)
        if not (self.draft.seated or self.winners or said.who or self.draft.first("pass")):
            self._check_first_lead(said)
        seats = [seat for seat in columns if seat in turns[: len(plays)]]
        if len(seats) != len(plays):
            question = f"There are {len(plays)} cards here, which do not fit the players' columns."
            return self.draft.ask(said.line, question)
        for seat in turns[: len(plays)]:
            self._play({"seat": seat, "line": said.line} | plays[seats.index(seat)])
        return None

    def _check_first_lead(self, row: Said) -> None:
        """A grid's columns may be in any order, and then nothing says who led its first trick."""
        columns, cards = row.value[0], [play["card"] for play in row.value[1]]
        dealer, question = self.draft.fields["dealer"], f"Who led first? {ASK_FOR_PLAYERS}"
        suits = {SUIT[c] for seat, c in zip(columns, cards, strict=False) if seat != dealer}
        if len({winning_card(cards, suit) for suit in suits}) > 1:
            self.draft.ask(row.line, question)
        elif len(suits) > 1:
            self.draft.doubt(row.line, question, *ANY_PLAY)

    def _play(self, play: Move) -> None:
        trick = self.tricks[-1]
        self.draft.moves.append(play)
        trick.append(play)
        self.leader, self.announced = [], False
        if len(trick) == self.size:
            cards = [each["card"] for each in trick]
            best = taking_card(cards, self.call.get("card"), self.call.get("under"))
            self.winners.append(trick[cards.index(best)]["seat"])
            self.tricks.append([])

    def _remark(self, said: Said) -> None:
        """Tie it to the trick that it follows, if it is about one."""
        comment: Comment = said.value
        number = len(self.tricks) - (not self.tricks[-1] and not self.announced)
        trick = f"trick {number}"
        if comment.of == "trick or hand":
            last = self.tricks[number - 1][-1:] if number else []
            over = len(self.winners) == self.hand_size or self.draft.first("claim")
            about = "points" if comment.about.startswith("points") else "winner"
            noted = {each.value.of for each in self.remarks if each.value.about == about}
            habit = trick not in noted and f"trick {number - 1}" in noted
            beside = bool(last) and last[0]["line"] == said.line
            crowded = beside and sum(m["line"] == said.line for m in self.draft.moves) > self.size
            if number and (not over or habit or (beside and not crowded)):
                for seat in (who for who in said.who if isinstance(who, int)):
                    self.remarks.append(said._replace(value=Comment("winner", seat, trick)))
                if about == "points":
                    self.remarks.append(said._replace(value=Comment(about, comment.value, trick)))
                return None
            comment = comment._replace(of="" if said.who else "hand")
        elif comment.of == "trick" and not number:
            return self.draft.ask(said.line, "Which trick is this about? Put it after the cards.")
        elif comment.of == "trick":
            # `Bob lost, 30 points` counts the hand.
            counts_on = comment.about == "points" and self.remarks[-1:] != []
            before = self.remarks[-1] if counts_on else said
            of_hand = before.line == said.line and not before.value.of.startswith("trick")
            comment = comment._replace(of="hand" if of_hand else trick)
        return self.remarks.append(said._replace(value=comment))

    def _brackets(self, number: int, trick: list[Move]) -> None:
        """A number after every card is the card's. After the last alone, it is the trick's."""
        each_counted = any(k == "count" for p in trick[:-1] for k, _ in p.get("brackets", ()))
        for play in trick:
            last = play is trick[-1] and len(trick) == self.size
            counts = [value for kind, value in play.get("brackets", ()) if kind == "count"]
            of_card = counts[: not last or each_counted or len(counts) > 1]
            found = [Comment("points", count, play["card"]) for count in of_card]
            found += [Comment("points", c, f"trick {number}") for c in counts[len(of_card) :]]
            for seat in (value for kind, value in play.get("brackets", ()) if kind == "name"):
                of = ("winner", f"trick {number}") if last else ("holder", play["card"])
                found.append(Comment(of[0], seat, of[1]))
            self.remarks += [Said("remark", comment, line=play["line"]) for comment in found]

    def _check_stars(self) -> None:
        """Some mark the card that took each trick, and some the card that led it."""
        starred = [
            (play, play["seat"] == winner, play is trick[0])
            for trick, winner in zip(self.tricks, self.winners, strict=False)
            for play in trick
            if ("star", 0) in play.get("brackets", ())
        ]
        wrong = [play for play, won, _ in starred if not won]
        if wrong and not all(led for *_, led in starred):
            question = f"{wrong[0]['card']} has a star, but did not take its trick. Who did?"
            self.draft.ask(wrong[0]["line"], question)

    def _check_leaders(self) -> None:
        if self.unnamed and not self.draft.exact:
            self.draft.assume(
                "Where no leader is named, the player on the dealer's left led first, and whoever "
                "took a trick led the next."
            )
        for each in self.remarks:
            about, seat, of, _ = each.value
            number = int(of.split()[1]) if about == "winner" else 0
            if number and number + 1 in self.unnamed and self.winners[number - 1] != seat:
                names = map(self.draft.seats.called, (self.winners[number - 1], seat))
                question = "The cards give this trick to {}, and not to {}. Who led the next?"
                self.draft.doubt(each.line, question.format(*names), *ANY_PLAY)


def _all_named(plays: list[Move]) -> bool:
    """`KD (Ann) 9D (Bob)`."""
    named = (any(kind == "name" for kind, _ in play.get("brackets", ())) for play in plays)
    return all(named)
