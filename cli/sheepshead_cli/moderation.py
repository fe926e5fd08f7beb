"""`sheepshead end-table`, `suspend` and `erase`: what an operator can do to any table or player."""

from pathlib import Path

import click

from sheepshead.errors import Refusal
from sheepshead_cli.running import own_key
from sheepshead_cli.stored_data import Bars, counted, opened, where

_AGAIN = "Run it again."
_NO_KEY = (
    "With no signing key, the hand in play would stay unsigned for good. Set "
    "SHEEPSHEAD_SIGNING_KEY_FILE, or pass --after-hand. If the server has no key, --allow-unsigned."
)


@click.command("end-table", short_help="End any table.")
@click.argument("table_id")
@click.option("--after-hand", is_flag=True, help="Let the hand in play be played out first.")
@click.option("--allow-unsigned", is_flag=True, help="For a server that has no signing key.")
@where
def end_table(
    table_id: str, after_hand: bool, allow_unsigned: bool, data_dir: Path, redis_url: str | None
) -> None:
    """End a table now, whoever hosts it. The hand in play is void, and earlier ones stand.

    It signs that hand, with SHEEPSHEAD_SIGNING_KEY_FILE or else the data folder's key.
    Exits with 2 if it could not.
    """
    own_key.use(data_dir.expanduser())  # a hand that is cut short is signed like any other
    with opened(data_dir, redis_url, _AGAIN) as service:
        closes_a_hand = not after_hand and service.table_log.load(table_id).state.hand_in_play
        if closes_a_hand and not (service.keys.signing or allow_unsigned):
            raise Refusal("unavailable", _NO_KEY)
        table = service.tables.end_as_operator(table_id, after_hand=after_hand)
    played = counted(table.hands_played, "hand")
    finished = table.status == "finished"
    click.echo(f"It has ended, after {played}." if finished else "It will end after this hand.")


@click.command(short_help="Suspend any player, or lift that.")
@click.argument("player_id")
@click.option("--lift", is_flag=True, help="Lift the suspension.")
@where
def suspend(player_id: str, lift: bool, data_dir: Path, redis_url: str | None) -> None:
    """Refuse every request as this player, until you lift that. Their app cannot lift it.

    Exits with 2 if it could not.
    """
    with opened(data_dir, redis_url, _AGAIN) as service:
        account = service.accounts.suspend(player_id, "operator", lift=lift)
    state = " and ".join(f"by the {by}" for by in account.suspended_by)
    Bars().finish(f"{account.name} is {f'suspended {state}' if state else 'not suspended'}.")


@click.command(short_help="Erase any player, for good.")
@click.argument("player_id")
@where
def erase(player_id: str, data_dir: Path, redis_url: str | None) -> None:
    """Erase a player's account, and their name and reasons from every log. Nothing undoes it.

    Exits with 1 if a log could not be read and may still name them, and with 2 if it could not
    finish. The workers keep trying either way.
    """
    with opened(data_dir, redis_url, _AGAIN) as service, Bars() as bars:
        service.erasures.begin(player_id)
        for error in bars.track(service.erasures.scrub(player_id, lambda: None), "Erasing"):
            if error:
                bars.fault(f"{error} It may still name the player.")
    bars.finish("The player is erased.")
