import click

from tutorial.web.core.catalogs.check import faults
from tutorial.web.core.catalogs.extract import messages_by_part, update_catalogs


@click.group()
def translations() -> None:
    """Keep the catalogs in step with the source."""


@translations.command()
@click.argument("parts", nargs=-1)
def update(parts: tuple[str, ...]) -> None:
    """Add new messages to the catalogs of PARTS (default: all), and drop unused ones."""
    for path in update_catalogs(messages_by_part(parts), parts):
        click.echo(f"updated {path}")


@translations.command()
@click.argument("parts", nargs=-1)
def check(parts: tuple[str, ...]) -> None:
    """Fail on a missing, fuzzy, stale or mismatched message in PARTS (default: all)."""
    found = list(faults(messages_by_part(parts), parts))
    for fault in found:
        click.echo(fault)
    if found:
        raise click.ClickException(f"{len(found)} to mend; `translations update` adds and drops messages")
    click.echo("The catalogs are complete.")
