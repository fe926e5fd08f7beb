import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks.service import bounds, fairness, latency, players, storage, throughput, whole_hand

PARTS = {
    "floor": throughput.against_the_floor,
    "hand": whole_hand.against_the_last_release,
    "receipts": throughput.with_receipts,
    "age": throughput.by_age,
    "crowd": throughput.by_crowd,
    "bounds": bounds.with_fixed_deals,
    "profile": players.profile_by_tables,
    "erasure": players.erasure_by_tables,
    "bots": latency.with_bots,
    "fairness": fairness.against_a_busy_player,
    "streams": latency.with_streams,
    "storage": storage.of_finished_tables,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", default=30, show_default=True, type=click.IntRange(2, 400))
@click.option("--hands", default=1_000_000, type=click.IntRange(2000), help="To store.")
def main(parts: tuple[str, ...], rounds: int, hands: int) -> None:
    """Measure the service, on servers that this starts on loopback. By default, every part."""
    for part in parts or PARTS:
        click.echo(f"\n{part}")
        with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
            size = hands if part == "storage" else rounds
            for line in PARTS[part](stack, Path(folder), size):
                click.echo(f"  {line}")


main()
