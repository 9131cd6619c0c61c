"""The application factory. Every blueprint and template global is registered here, by name."""

from collections.abc import Mapping

from flask import Flask

from tutorial.bots.counting import count_hand
from tutorial.drills.rounds import MAX_STARS, stars
from tutorial.lessons.document import is_shown
from tutorial.lessons.search import MAX_QUERY_LENGTH
from tutorial.paths import TEMPLATES
from tutorial.spades import PRESETS, Seat, points_needed
from tutorial.spades.notation import rules_text
from tutorial.web import wording
from tutorial.web.core import (
    assets,
    compression,
    db,
    errors,
    languages,
    limits,
    links,
    replies,
    security,
    suit_colours,
    turnstile,
    visitor,
)
from tutorial.web.core.hosts import Site
from tutorial.web.core.settings import load_settings
from tutorial.web.core.templates import CompileOnceEnvironment, drawn
from tutorial.web.features.account.views import blueprint as account
from tutorial.web.features.analysis.views import blueprint as analysis
from tutorial.web.features.course.views import blueprint as course
from tutorial.web.features.drills.views import blueprint as drills
from tutorial.web.features.home.sitemap import blueprint as crawlers
from tutorial.web.features.home.views import blueprint as home
from tutorial.web.features.house_rules.views import blueprint as house_rules
from tutorial.web.features.play import polls
from tutorial.web.features.play.views import blueprint as play
from tutorial.web.features.problems.views import blueprint as problems
from tutorial.web.features.progress.views import blueprint as progress
from tutorial.web.features.review.views import blueprint as review
from tutorial.web.features.rules import cache
from tutorial.web.features.rules.views import blueprint as rules
from tutorial.web.features.scoresheet.views import blueprint as scoresheet
from tutorial.web.features.search.views import blueprint as search
from tutorial.web.ui import analysis_links, feedback
from tutorial.web.ui import problems as problem_texts
from tutorial.web.ui.next_step import next_step
from tutorial.web.ui.reading import captions
from tutorial.web.ui.reading.attempts import Attempt
from tutorial.web.ui.reading.reader import lesson_title, library, section_url
from tutorial.web.wording import coach, misconceptions, options
from tutorial.web.wording import drills as drill_names
from tutorial.web.wording import problems as problem_wording
from tutorial.web.wording.prices import top_trumps_text

# Each is mounted under /<lang>, followed by its own `url_prefix`.
FEATURES = (
    home,
    rules,
    course,
    search,
    house_rules,
    drills,
    problems,
    progress,
    play,
    scoresheet,
    account,
    review,
    analysis,
)

_TEMPLATE_CALLABLES = (
    Attempt,
    Seat,
    lesson_title,
    analysis_links.deal_url,
    analysis_links.question_url,
    analysis_links.view_url,
    assets.asset_url,
    assets.htmx_sources,
    coach.action_name,
    coach.answer_advice,
    coach.count_badges,
    coach.count_total,
    count_hand,
    drawn,
    drill_names.kind_name,
    drill_names.kind_question,
    drill_names.kind_rule,
    drill_names.level_topic,
    top_trumps_text,
    drill_names.round_name,
    drill_names.topic_name,
    rules_text,
    feedback.trick_chart,
    languages.current_language,
    links.url_in_language,
    links.url_under_rules,
    links.url_with,
    feedback.card_marks,
    feedback.choice_marks,
    misconceptions.correction,
    next_step,
    options.option_words,
    options.rule_changes,
    points_needed,
    problem_texts.lesson_on,
    problem_texts.problem_words,
    problem_texts.with_chips,
    problem_wording.goal_sentence,
    problem_wording.hoped_seats,
    problem_wording.void_tags,
    replies.is_htmx,
    replies.shows_stored_data,
    security.csrf_field,
    suit_colours.current_deck,
    visitor.borrowed_rules,
    visitor.current_rules,
    visitor.own_house_rules,
)
TEMPLATE_GLOBALS = {
    **{each.__name__: each for each in _TEMPLATE_CALLABLES},
    **{name: getattr(wording, name) for name in wording.__all__},
    "languages": tuple(languages.LANGUAGES.values()),
    "max_query_length": MAX_QUERY_LENGTH,
    "max_stars": MAX_STARS,
    "presets": PRESETS,
    "rules_wording": captions,
    "is_shown": is_shown,
    "section_url": section_url,
    "stars_for": lambda right: stars(right) if right is not None else 0,
}


class _Application(Site, visitor.CarriesBorrowedRules):
    """Flask, with the two methods that the site overrides."""


def create_app(settings: Mapping[str, object] | None = None) -> Flask:
    """Build the site. `settings` overrides the SPADES_* variables, by their names without the prefix."""
    app = _Application(__package__, template_folder=TEMPLATES, static_folder=None)
    app.jinja_environment = CompileOnceEnvironment
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.extensions["settings"] = load_settings(settings)
    compression.init_app(app)  # first, so that it is the last to touch a reply
    for part in (
        languages,
        limits,
        security,
        db,
        visitor,
        suit_colours,
        replies,
        assets,
        errors,
        cache,
        polls,
        turnstile,
    ):
        part.init_app(app)
    app.jinja_env.globals.update(TEMPLATE_GLOBALS)
    app.register_blueprint(crawlers)
    for feature in FEATURES:
        app.register_blueprint(feature, url_prefix=f"/<language:lang>{feature.url_prefix or ''}")
    library()  # so that bad content stops the start, and not a reader
    return app
