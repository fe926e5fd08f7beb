"""The `sheepshead` command."""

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
    "export": "export",
    "import": "import_",
    "rebuild": "rebuild",
    "audit": "audit",
}
"""Each command's module. They load on demand, so that `verify` does not wait for Flask."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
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
