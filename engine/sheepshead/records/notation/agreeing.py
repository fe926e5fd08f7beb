"""The one set of rules that all of a text's lines agree on."""

from typing import Any

from sheepshead.errors import Located, Malformed, quoted
from sheepshead.records.fields import rules_from
from sheepshead.records.notation.said import Draft, Said
from sheepshead.records.notation.sheet import on_line
from sheepshead.rules import PRESETS, Rules


def agreed_rules(draft: Draft, said: list[Said]) -> Rules:
    given: dict[str, Any] = {}
    told = [each for each in said if each.kind == "rule"]
    chosen = any(each.kind == "move" and each.value["type"] == "choose" for each in said)
    if chosen or any(each.value == ("no_pick", "dealers_choice") for each in told):
        # There, `Leaster` tells of the choice and not of the rule.
        told = [
            each for each in told if (each.value, each.who) != (("no_pick", "leaster"), ("all",))
        ]
    presets = {each.value[1] for each in told if each.value[0] == "preset"}
    main = next((name for name in ("tournament", "called_ace") if name in presets), None)
    for each in told:
        name, value = each.value
        changes = {name: value}
        if name == "preset" and main not in (None, value):  # `tournament, called ace`
            changes = {k: own for k, own in PRESETS[value].items() if k in ("players", "partner")}
        for name, value in changes.items():
            if given.setdefault(name, value) != value:
                cause = f"The rules give {name} twice: {quoted(given[name])} and {quoted(value)}."
                draft.problems.append(Located(each.line, cause, "rules", name))
    players = len(draft.seats.names)
    if players and "players" not in PRESETS.get(str(given.get("preset")), {}):
        given.setdefault("players", players)
    if not draft.exact and draft.seats.players > 4:
        _rules_of_the_call(draft, given, said)
    if not draft.exact:
        _rules_implied(draft, given, said, chosen=chosen)
    draft.fields["rules"] = given
    with on_line(draft.problems, told[0].line if told else 1, "rules"):
        due = given.get("players") or PRESETS.get(str(given.get("preset")), {}).get("players", 5)
        if due != draft.seats.players:
            cause = f"These rules are for {due} players, but {draft.seats.players} are named."
            raise Malformed(cause, "names")
        try:
            return rules_from(given)
        except Malformed as error:
            raise error.within("rules") from None
    return rules_from({"players": draft.seats.players})


def _rules_implied(draft: Draft, given: dict[str, Any], said: list[Said], *, chosen: bool) -> None:
    if chosen and "no_pick" not in given:
        given["no_pick"] = "dealers_choice"
        draft.assume("The table plays dealer's choice, since a choice was made.")
    if "misdeal" not in given and any(map(tells_of_a_misdeal, said)):
        given["misdeal"] = "no_ace_face_or_trump"
        draft.assume("A hand with no ace, no face and no trump is a misdeal at this table.")
    if given.get("call_up_from_blind_only"):
        given.setdefault("call_up", True)


def tells_of_a_misdeal(said: Said) -> bool:
    return said.kind == "misdeal" or said.value == (("result", "kind"), "misdeal")


def _rules_of_the_call(draft: Draft, given: dict[str, Any], said: list[Said]) -> None:
    deeds = (each for each in said if each.kind in ("move", "noted"))
    call = next((each for each in deeds if each.value["type"] == "call"), None)
    if not call or given.get("preset") in ("standard", "called_ace"):
        return
    card = call.value["card"]
    if card in ("JH", "JS", "JC") and "call_up" not in given:
        if given.get("partner", "jack_of_diamonds") == "jack_of_diamonds":
            given["call_up"] = True
            draft.assume(f"The table lets a picker call up, since {card} was called.")
    elif card[0] in "AT" and card[1] != "D" and "partner" not in given:
        given |= {"partner": "called_ace"} if "preset" in given else {"preset": "called_ace"}
        draft.assume(f"The game is called ace, since {card} was called.")
