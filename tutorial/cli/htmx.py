import click

from tutorial.cli.options import plain_errors
from tutorial.web.core import htmx
from tutorial.web.core.settings import load_settings


@click.command()
def fetch_htmx() -> None:
    """Keep a copy of htmx, for browsers that cannot reach its CDN."""
    with plain_errors():
        settings = load_settings()
        if not htmx.fetch(settings.htmx_file, use_cdn=settings.htmx_cdn):
            raise click.ClickException(
                "found no true copy of htmx, on its CDN or through npm. The site works without one."
            )
    click.echo(f"htmx {htmx.VERSION} is at {settings.htmx_file}")
