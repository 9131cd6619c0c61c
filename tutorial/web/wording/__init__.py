"""The words for the game's own values, which every part of the site shares. All are template globals too."""

from tutorial.bots.prices import is_near_penalty
from tutorial.web.wording.cards import (
    by_suit,
    card_label,
    card_list,
    card_name,
    card_sign,
    card_text,
    suit_name,
)
from tutorial.web.wording.figures import percent, points
from tutorial.web.wording.leaks import leak_cost, leak_lesson, leak_name, leak_rate
from tutorial.web.wording.rules import (
    preset_name,
    refusal_at,
    refusal_rule,
    refusal_text,
    rule_url,
    rules_name,
    rules_with_target,
)
from tutorial.web.wording.scores import (
    bag_count,
    bag_warning,
    line_detail,
    line_label,
    line_rule,
    lines_by_kind,
)
from tutorial.web.wording.seats import (
    Names,
    bid_name,
    level_name,
    player_name,
    seat_label,
    seat_name,
    tallies,
    team_name,
)

__all__ = [
    "Names",
    "bag_count",
    "bag_warning",
    "bid_name",
    "by_suit",
    "card_label",
    "card_list",
    "card_name",
    "card_sign",
    "card_text",
    "is_near_penalty",
    "leak_cost",
    "leak_lesson",
    "leak_name",
    "leak_rate",
    "level_name",
    "line_detail",
    "line_label",
    "line_rule",
    "lines_by_kind",
    "percent",
    "player_name",
    "points",
    "preset_name",
    "refusal_at",
    "refusal_rule",
    "refusal_text",
    "rule_url",
    "rules_name",
    "rules_with_target",
    "seat_label",
    "seat_name",
    "suit_name",
    "tallies",
    "team_name",
]
