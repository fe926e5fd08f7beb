"""`sheepshead keygen`"""

from pathlib import Path

import click
import msgspec

from sheepshead.records.evidence.keys import KeySet
from sheepshead_cli.running.own_key import write_new_key


@click.command(short_help="Make a key for signing hands.")
@click.argument("file", type=click.Path(path_type=Path))
def keygen(file: Path) -> None:
    """Write a new Ed25519 private key to FILE, and print its public half as a JWK set.

    Name the file in SHEEPSHEAD_SIGNING_KEY_FILE, for the API and the workers alike.
    """
    try:
        key = write_new_key(file.expanduser())
    except FileExistsError:
        detail = f"{file} exists, and may be a key that hands are signed with. Choose another name."
        raise click.ClickException(detail) from None
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(msgspec.json.encode(KeySet((key.public,))))
    click.echo(f"The private key is in {file}. Keep it secret, and back it up.", err=True)
