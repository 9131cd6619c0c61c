import pytest

from tutorial.web.core.settings import SettingError, load_settings


def test_an_override_beats_the_environment_which_beats_the_default(monkeypatch, tmp_path):
    monkeypatch.setenv("SPADES_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("SPADES_PROXIES", "1")
    monkeypatch.setenv("SPADES_HTMX_CDN", "")
    settings = load_settings({"PROXIES": 2, "DATA_DIR": None, "RATE_LIMITS": False})
    assert (settings.data_dir, settings.proxies) == (tmp_path, 2)
    assert settings.htmx_cdn
    assert not settings.rate_limits


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_any_usual_postgresql_url_gets_the_right_driver(scheme):
    settings = load_settings({"DATABASE_URL": f"{scheme}://spades:secret@localhost/spades"})
    assert settings.database.drivername == "postgresql+psycopg"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PROXIES", "yes"),
        ("HTMX_CDN", "maybe"),
        ("SECRET_KEY", "short"),
        ("TRUSTED_HOSTS", "https://spades.example.org"),
        ("DATABASE_URL", "mysql://localhost/spades"),
        ("DATABASE_URL", "sqlite://"),
        ("DATABASE_URL", "spades.db"),
        ("DATADIR", "data"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(SettingError, match=name):
        load_settings({name: value})
