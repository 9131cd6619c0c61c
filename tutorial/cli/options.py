"""What the commands that touch a site's data have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from tutorial.store.database import UnusableDatabaseError
from tutorial.store.upkeep import BackupError
from tutorial.web.core.settings import SettingError

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the database and the secret key are kept.  [default: your data directory]",
)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Report what a host can put right as one line, not as a traceback."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name != "psycopg":
            raise
        raise click.ClickException('PostgreSQL needs its driver: pip install "psycopg[binary]"') from error
    except (SettingError, UnusableDatabaseError, BackupError, OSError) as error:
        raise click.ClickException(str(error)) from error
