from collections import Counter

from flask import render_template_string

from tutorial.spades import DECK

HANDS = """{% extends "base.html" %}{% import "macros/cards.html" as cards %}{% block content %}
{% for size in range(1, 16) %}
<div class="felt">{{ cards.hand(deck[:size], input="button", id=size) }}</div>
{% endfor %}{% endblock %}"""


def test_a_hand_of_any_size_splits_evenly_on_a_phone(app, phone):
    with app.test_request_context("/en/"):
        app.preprocess_request()
        html = render_template_string(HANDS, deck=list(DECK))
    phone.route("**/en/hands", lambda route: route.fulfill(body=html, content_type="text/html"))
    phone.goto("/en/hands")
    for width in (320, 360, 412):
        phone.set_viewport_size({"width": width, "height": 740})
        tops = phone.locator(".hand").evaluate_all(
            "hands => hands.map(hand => [...hand.children].map(card => card.offsetTop))"
        )
        rows = [list(Counter(hand).values()) for hand in tops]
        assert rows[:7] == [[size] for size in range(1, 8)]
        assert rows[7:] == [[4, 4], [5, 4], [5, 5], [6, 5], [6, 6], [7, 6], [7, 7], [5, 5, 5]]
