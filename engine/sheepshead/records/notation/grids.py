"""A grid pasted from a spreadsheet: its header, and the rows below it."""

from typing import Final

from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.card_words import read_run, sees_cards
from sheepshead.records.notation.results import Amount, read_amount, trick_number
from sheepshead.records.notation.said import Clauses, Comment, Run, Who

_EMPTY: Final = ("-", "--", "x", "out", "n/a", "sits out")
_PLACE: Final = rf"([0-9]{{1,2}})(?:st|nd|rd|th)?|{'|'.join(v.ORDINALS)}"


class Grid:
    """Reads the lines that belong to a grid, and leaves the rest."""

    def __init__(self) -> None:
        self.columns: list[Who] = []  # seats, `card`, and keys of `COLUMNS`
        self.by_player = False
        self.scored = False  # each player's row ends with their score

    def read(self, line: Clauses) -> bool:
        for reader in (self._header, self._row, self._scored_row, self._footer):
            line.words.at, line.said = 0, []
            if line.words.more() and reader(line) and not line.words.more():
                return True
        line.words.at, line.said = 0, []
        return False

    def _header(self, line: Clauses) -> bool:
        words, places = line.words, list[int]()
        columns: list[Who] = []
        numbered_tricks = False
        while words.more():
            if line.seats.sees(words):
                columns.append(line.seats.take(words))
                for role in ("dealer", "picker", "partner"):
                    if words.take(f"( {role} )"):
                        line.role(role, int(columns[-1]))
            elif (number := trick_number(words)) and (number == len(places) + 1):
                numbered_tricks = True
                places.append(number)
            elif number is not None:
                return False
            elif found := words.match(_PLACE) or (words.take("card") and words.match(_PLACE)):
                places.append(int(found[1]) if found[1] else v.ORDINALS.index(found[0]) + 1)
                columns.append("card")
            elif len(places) > 5 and words.take(*v.SCORE):
                self.scored = True
            else:
                kind = max(v.COLUMNS, key=lambda kind: words.sees(*v.COLUMNS[kind]))
                if not (words.take(*v.COLUMNS[kind]) or words.take(":")):
                    return False
                columns += [kind] * (words.keys[words.at - 1] != ":")
        seats = [column for column in columns if isinstance(column, int)]
        if len(set(seats)) == len(seats) >= 3 and not places:
            self.columns, self.by_player = columns, False
            return line.say("columns", who=tuple(seats))
        if seats or len(places) < 2 or places != list(range(places[0], places[0] + len(places))):
            return False
        self.by_player = numbered_tricks or len(places) > min(line.seats.players, 5)
        if places[0] == 2 and "leader" in columns:  # `Lead 2nd 3rd`
            columns[len(columns) - 1 - columns[::-1].index("leader")] = "card"
        self.columns = [] if self.by_player else columns
        return not self.by_player or line.say("section", "grid")

    def _row(self, line: Clauses) -> bool:
        words, plays = line.words, None
        leader: tuple[Who, ...] = ()
        remarks: list[Comment] = []
        if (number := trick_number(words)) is not None:
            line.say("trick", number)
        elif not sees_cards(line) and (found := words.match(r"#?([0-9]{1,2})")):
            line.say("trick", int(found[1]))
        for column in self.columns:
            while words.more() and words.take(":", ")", *_EMPTY):
                pass
            if column in ("leader", "winner") and line.seats.sees(words):
                seat = line.seats.take(words)
                leader = (seat,) if column == "leader" else leader
                remarks += [Comment("winner", seat, "trick")] * (column == "winner")
            elif column == "points" and (found := words.match("[0-9]{1,3}")):
                remarks.append(Comment("points", int(found[0]), "trick"))
            elif column not in v.COLUMNS and plays is None:
                plays = []
                while words.more() and (sees_cards(line) or words.sees(*_EMPTY)):
                    plays += [] if words.take(*_EMPTY) else read_run(line)
        if not plays:
            return False
        if seats := [column for column in self.columns if isinstance(column, int)]:
            line.say("row", (seats, plays), leader)
        else:
            line.say("run", Run(plays, "leads"), leader)
        return all(line.say("remark", remark) for remark in remarks)

    def _scored_row(self, line: Clauses) -> bool:
        words = line.words
        if not (self.scored and line.seats.sees(words)):
            return False
        who = (line.seats.take(words),)
        words.take(":")
        plays = read_run(line)
        if not (plays and words.more() and (amount := read_amount(words))):
            return False
        line.say("run", Run(plays, "name"), who)
        return line.say("remark", _figure(amount), who)

    def _footer(self, line: Clauses) -> bool:
        """A row of winners, points or scores, with a figure for each column."""
        words = line.words
        labels = {"score": v.SCORE, **v.COLUMNS}
        label = max(labels, key=lambda label: words.sees(*labels[label]))
        if not words.take(*labels[label]) or label == "number":
            return False
        words.take(":")
        cells: list[Comment] = []
        while words.more():
            if line.seats.sees(words):
                cells.append(Comment("winner", line.seats.take(words)))
            elif amount := read_amount(words):
                cells.append(_figure(amount))
            else:
                return False
        named = {cell.about == "winner" for cell in cells}
        seats = [column for column in self.columns if isinstance(column, int)]
        if named == {False} and len(cells) == len(seats):
            return all(line.say("remark", c, (s,)) for s, c in zip(seats, cells, strict=True))
        if len(cells) < 4 or named != {label == "winner"} or not self.by_player:
            return False
        about = "winner" if label == "winner" else "points"
        for number, cell in enumerate(cells, 1):
            line.say("remark", Comment(about, cell.value, f"trick {number}"))
        return True


def _figure(amount: Amount) -> Comment:
    about = "payment" if amount.signed or amount.in_cents else "points_or_payment"
    return Comment(about, amount.value, in_cents=amount.in_cents)
