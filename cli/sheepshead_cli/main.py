"""The `sheepshead` command."""

import os
import sys
from importlib import import_module
from typing import Final

import click

_COMMANDS: Final = {
    "serve": "serve",
    "api": "api",
    "worker": "worker",
    "verify": "verify",
    "review": "review",
    "arena": "arena",
    "bot": "bot",
    "keygen": "keygen",
    "export": "export",
    "import": "import_",
    "rebuild": "rebuild",
    "audit": "audit",
    "end-table": "moderation",
    "suspend": "moderation",
    "erase": "moderation",
}
"""Each command's module. They load on demand, so that `verify` does not wait for Flask."""

_PORTABLE: Final = ("verify", "review", "arena", "bot")
"""The rest serve or keep a server, which needs `fork`, file locks and Unix signals."""


def _unavailable(name: str) -> click.Command:
    about = (
        f"`sheepshead {name}` needs Linux or macOS. On Windows, run it in WSL or a container. "
        f"These commands run anywhere: {', '.join(_PORTABLE)}."
    )

    @click.command(
        name,
        help=about,
        short_help="Needs Linux or macOS.",
        context_settings={"ignore_unknown_options": True},
    )
    @click.argument("arguments", nargs=-1)
    def command(arguments: tuple[str, ...]) -> None:
        click.echo(f"Error: {about}", err=True)
        sys.exit(2)  # the data commands keep 1 for a job that was done

    return command


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        if cmd_name not in _PORTABLE and not hasattr(os, "fork"):
            return _unavailable(cmd_name)
        module = import_module(f"sheepshead_cli.{_COMMANDS[cmd_name]}")
        return next(
            command
            for command in vars(module).values()
            if isinstance(command, click.Command) and command.name == cmd_name
        )


@click.group(cls=_Commands)
@click.version_option(package_name="sheepshead")
def main() -> None:
    """A referee for Sheepshead."""
