import socket
import sqlite3

import pytest
from click.testing import CliRunner

from tutorial.cli import COMMANDS, main


def serve(*arguments, **environment):
    result = CliRunner().invoke(main, ["serve", *map(str, arguments)], env=environment)
    assert result.exit_code == 1
    return result.output


def test_help_lists_every_command():
    listed = CliRunner().invoke(main, "--help").output
    assert all(f"\n  {name} " in listed for name in COMMANDS)


def test_a_port_in_use_suggests_another(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Try another --port" in serve("--port", taken.getsockname()[1], "--data-dir", tmp_path)


def test_a_bad_setting_is_one_line(tmp_path):
    said = serve("--port", 0, "--data-dir", tmp_path, SPADES_PROXIES="many")
    assert said == "Error: SPADES_PROXIES must be a whole number, 0 or more\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [("spades.sqlite3", b"not a database" * 100), ("secret-key", b"\xff" * 64), ("secret-key", bytes(64))],
)
def test_a_damaged_file_is_named_and_left_alone(name, content, tmp_path):
    (tmp_path / name).write_bytes(content)
    assert str(tmp_path / name) in serve("--port", 0, "--data-dir", tmp_path)
    assert (tmp_path / name).read_bytes() == content


def test_a_database_in_a_missing_folder_is_named(tmp_path):
    path = tmp_path / "typo/site.db"
    said = serve("--port", 0, "--data-dir", tmp_path, SPADES_DATABASE_URL=f"sqlite:///{path}")
    assert said == f"Error: cannot use the database {path}: unable to open database file\n"


def test_a_server_that_is_down_is_named_without_the_password(tmp_path):
    url = f"postgresql://ali:hunter2@/club?host={tmp_path}&password=hunter2"
    said = serve("--port", 0, "--data-dir", tmp_path, SPADES_DATABASE_URL=url)
    assert "cannot use the database postgresql+psycopg://ali:***@/club" in said
    assert "hunter2" not in said


def test_an_old_sqlite_is_refused_with_the_reason(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    assert "has SQLite 3.34.1, and saving needs 3.35" in serve("--port", 0, "--data-dir", tmp_path)
