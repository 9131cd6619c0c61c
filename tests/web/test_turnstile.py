from threading import Event, Thread

import pytest

from tutorial.web.core.turnstile import Turnstile

FOR_EVER = 60


def enter_in_background(turnstile):
    has_entered = Event()

    def enter():
        with turnstile.turn():
            has_entered.set()

    Thread(target=enter, daemon=True).start()
    return has_entered


def test_the_next_request_waits_until_the_first_is_done():
    turnstile = Turnstile(head_start=FOR_EVER * 2)
    with turnstile.turn():
        has_entered = enter_in_background(turnstile)
        assert not has_entered.wait(0.1)
    assert has_entered.wait(FOR_EVER)


def test_a_slow_request_holds_up_nobody_for_long():
    turnstile = Turnstile(head_start=0.01)
    with turnstile.turn():
        assert enter_in_background(turnstile).wait(FOR_EVER)


def test_a_request_that_fails_gives_up_its_turn():
    turnstile = Turnstile(head_start=FOR_EVER * 2)
    with pytest.raises(KeyError), turnstile.turn():
        raise KeyError
    assert enter_in_background(turnstile).wait(FOR_EVER)
