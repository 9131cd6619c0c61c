"""The `spades-tutorial` command."""

from importlib import import_module

import click

# Each command and its module, imported only when used: `engine` must start without loading the site.
COMMANDS = {
    "serve": "serve",
    "engine": "engine",
    "arena": "arena",
    "problems": "problems",
    "backup": "upkeep",
    "prune": "upkeep",
    "tally": "upkeep",
    "fetch-htmx": "upkeep",
    "translations": "translations",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command


@click.group(cls=LazyGroup)
@click.version_option(package_name="spades-tutorial")
def main() -> None:
    """Learn Spades in Turkish, Hungarian or English."""
