import shutil
from datetime import timedelta
from pathlib import Path

import click
from tqdm import tqdm

from tutorial.bots.search import wait_until_ready
from tutorial.cli.options import data_dir_option, plain_errors
from tutorial.services.insights import go_through
from tutorial.store.base import now
from tutorial.store.database import StoreSession, naming_errors, sqlite_file, transaction
from tutorial.store.tallies import blank_all, everyones_unfinished
from tutorial.store.upkeep import copy_sqlite, count_idle, prune_idle
from tutorial.web.core import htmx
from tutorial.web.core.cookies import COOKIE_LIFETIME
from tutorial.web.core.db import open_database
from tutorial.web.core.settings import DATABASE_FILE, Settings, load_settings


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@data_dir_option
def backup(folder: Path, data_dir: Path | None) -> None:
    """Copy the database and the secret key to a new FOLDER, and check the copy.

    The site can keep running. To restore, use FOLDER as the data directory.
    """
    with plain_errors():
        settings = load_settings({"DATA_DIR": data_dir})
        source = _existing_file(settings)
        if source is None:
            raise click.ClickException("this site uses PostgreSQL: back it up with pg_dump")
        if folder.exists() and any(folder.iterdir()):
            raise click.ClickException(f"{folder} is not empty; name a new folder for each backup")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        copy_sqlite(source, folder / DATABASE_FILE)
        if settings.key_file.exists():
            shutil.copy(settings.key_file, folder)
    click.echo(f"Backed up to {folder}")


@click.command()
@click.option(
    "--days",
    default=COOKIE_LIFETIME.days,
    show_default=True,
    type=click.IntRange(2, 36500),
    help="How long a learner must have saved nothing.",
)
@click.option("--dry-run", is_flag=True, help="Only count them.")
@data_dir_option
def prune(days: int, dry_run: bool, data_dir: Path | None) -> None:
    """Delete idle learners, with everything that they own."""
    since = now() - timedelta(days=days)
    with plain_errors():
        settings = load_settings({"DATA_DIR": data_dir})
        _existing_file(settings)
        with naming_errors(settings.database), StoreSession(open_database(settings)) as session:
            idle = count_idle(session, since)
            if dry_run:
                click.echo(f"Learners idle for {days} days: {idle}")
                return
            deleted = 0
            with tqdm(total=idle, unit=" learners", disable=None, delay=1) as progress:
                for count in prune_idle(session, since):
                    deleted += count
                    progress.update(count)
    click.echo(f"Learners deleted: {deleted}")


@click.command()
@click.option("--rebuild", is_flag=True, help="Count every deal again, from the verdicts that are kept.")
@data_dir_option
def tally(rebuild: bool, data_dir: Path | None) -> None:
    """Judge and count the finished deals that learners' Progress pages still lack.

    The site can keep running, and the command can be stopped and started again.
    """
    with plain_errors():
        settings = load_settings({"DATA_DIR": data_dir})
        _existing_file(settings)
        with naming_errors(settings.database), StoreSession(open_database(settings)) as session:
            if rebuild:
                with transaction(session):
                    blank_all(session)
            deals = everyones_unfinished(session)
            wait_until_ready()
            for deal in tqdm(deals, unit=" deals", disable=None, delay=1):
                go_through(session, [deal])
    click.echo(f"Deals counted: {len(deals)}")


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


def _existing_file(settings: Settings) -> Path | None:
    """A mistyped path must be an error, not a new, empty database."""
    path = sqlite_file(settings.database)
    if path and not path.is_file():
        raise click.ClickException(f"there is no database at {path}")
    return path
