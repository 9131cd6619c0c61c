import pytest

from tutorial.web.core.settings import SettingError, load_settings

TRUSTED = "spades.example.org:8000, .club.example *.school.example,[::1] fd00:0::2 My_PC öğren.example"


@pytest.mark.parametrize("host", ["ali_pc:8000", "[::1]:8000", "192.168.1.5", "example.org."])
def test_links_and_redirects_keep_the_host(client, host):
    assert f"http://{host}/sitemap.xml" in client.get("/robots.txt", headers={"Host": host}).text
    assert client.get("/en/rules", headers={"Host": host}).location == f"http://{host}/en/rules/"
    assert f'href="http://{host}/en/rules/' in client.get("/en/rules/", headers={"Host": host}).text


@pytest.mark.parametrize("host", ["two words", "a..b", "a/b", "[1.2]", "pc:port"])
def test_what_is_no_host_name_is_refused(client, host):
    assert client.get("/en/", environ_overrides={"HTTP_HOST": host}).status_code == 400


def test_every_trusted_host_is_served_and_no_other(make_app):
    client = make_app(TRUSTED_HOSTS=TRUSTED).test_client()

    def served(hosts):
        return [
            host for host in hosts if client.get("/robots.txt", headers={"Host": host}).status_code == 200
        ]

    ours = ["spades.example.org", "SPADES.example.org.", "club.example", "www.club.example:8000"]
    ours += ["a.b.school.example", "[::1]:8000", "[fd00::2]", "my_pc:8000", "xn--ren-rna9r.example"]
    assert served(ours) == ours
    assert not served(["www.spades.example.org", "myclub.example", "school.example", "[::2]", "your_pc"])
    refused = client.get("/tr/", headers={"Host": "other.example"})
    assert (refused.status_code, refused.text) == (400, "Site bu alan adıyla açılamıyor.")


@pytest.mark.parametrize("host", ["*", "*.", ".", "www.*.org", "*example.org", "a..b", "[::x]", "pc:port"])
def test_a_trusted_host_that_no_request_could_match_stops_the_start(host):
    with pytest.raises(SettingError, match="TRUSTED_HOSTS") as refusal:
        load_settings({"TRUSTED_HOSTS": f"example.org,{host}"})
    assert f"and {host} is not one" in str(refusal.value)
