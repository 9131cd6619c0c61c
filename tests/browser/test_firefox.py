"""The table in Firefox, which treats the cards' sprite differently from Chromium."""

import os
import shutil
import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from tests.support.server import Server
from tests.support.table import PLAYABLE
from tutorial.bots.search import wait_until_ready

CHANGED_SHARE = """
const [before, after, done] = arguments;
async function pixels(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return canvas.getImageData(0, 0, image.width, image.height).data;
}
Promise.all([pixels(before), pixels(after)]).then(([one, other]) =>
  done(one.filter((value, index) => Math.abs(value - other[index]) > 64).length / one.length));
"""


@pytest.fixture
def firefox(tmp_path):
    names = (os.environ.get("SPADES_TEST_FIREFOX", "firefox-esr"), "firefox")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        reason = "needs Firefox: install it, or name it in SPADES_TEST_FIREFOX"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    # Whatever is not for loopback goes to a proxy that refuses it: a port that we hold and do not listen on.
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": dead_end.getsockname()[1],
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "ui.prefersReducedMotion": 1,
        }
        browser = Marionette(
            app="fxdesktop",
            bin=program,
            port=0,
            headless=True,
            prefs=preferences,
            workspace=str(tmp_path),
            gecko_log=str(tmp_path / "firefox.log"),
        )
        try:
            browser.start_session()
            yield browser
        finally:
            browser.cleanup()


def settled(firefox, selector):
    """The first such element, once htmx has started and has nothing in flight."""
    script = """
        const busy = document.querySelector(".htmx-request, .htmx-swapping, .htmx-settling, .pacing");
        return window.htmx && !busy ? document.querySelector(arguments[0]) : null;
    """
    return Wait(firefox, timeout=60).until(
        lambda _: firefox.execute_script(script, [selector], sandbox=None), message=selector
    )


def ink(firefox, card):
    """The share of a card's pixels that its face accounts for."""
    drawn = firefox.screenshot(card)
    firefox.execute_script("arguments[0].querySelector('use').remove()", [card])
    return firefox.execute_async_script(CHANGED_SHARE, [drawn, firefox.screenshot(card)], sandbox=None)


def test_a_card_is_drawn_and_can_be_played(firefox, tmp_path):
    wait_until_ready()
    with Server({"DATA_DIR": tmp_path / "site", "HTMX_CDN": "off"}) as server:
        firefox.navigate(f"{server.url}/en/play/")
        form = settled(firefox, "#new-match")
        firefox.execute_script("arguments[0].elements.guidance.value = 'off'", [form])
        form.find_element(By.CSS_SELECTOR, "button.primary").click()
        settled(firefox, "#bid-3").click()
        card = settled(firefox, PLAYABLE)
        name = card.get_attribute("data-card")
        assert ink(firefox, card) > 0.01

        card.send_keys(" ")
        settled(firefox, f".own-cards:not(:has([data-card={name}]))")
        firefox.refresh()
        settled(firefox, ".own-cards")
        held = firefox.find_elements(By.CSS_SELECTOR, ".own-cards [data-card]")
        assert len(held) == 12
        assert name not in [each.get_attribute("data-card") for each in held]
